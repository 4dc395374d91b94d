import shutil

import pytest
from running import reproduce


@pytest.fixture(scope="session")
def quick_run(tmp_path_factory):
    """`triadwalk reproduce --quick --offline`, on the bundled data alone, and what it printed."""
    folder = tmp_path_factory.mktemp("quick")
    return folder, reproduce(folder, "--quick")


@pytest.fixture
def results(quick_run):
    return quick_run[0] / "results"


@pytest.fixture
def scratch(quick_run, tmp_path):
    """A copy of that run, to spoil."""
    return shutil.copytree(quick_run[0], tmp_path / "run")
