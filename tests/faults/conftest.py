import pytest
from running import copy_of_finished_run, finished_run, numbers


@pytest.fixture
def undisturbed(tmp_path_factory):
    return numbers(finished_run(tmp_path_factory))


@pytest.fixture
def finished(tmp_path_factory):
    return copy_of_finished_run(tmp_path_factory)
