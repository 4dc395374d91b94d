import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from triadwalk.errors import TriadwalkError
from triadwalk.pipeline.datasets import folder_name, read_registry, select

REGISTRY = read_registry()


@given(st.text(min_size=1), st.text(min_size=1))
def test_any_name_gets_a_plain_folder_of_its_own(name, other):
    assert re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,59}", folder_name(name))
    assert (folder_name(name) == folder_name(other)) == (name == other)


@pytest.mark.parametrize("path", ["/..", "/a/..%2F..%2Fx", "/", "/a;b c.csv?d=../e"])
def test_a_download_stays_in_its_own_folder(path):
    entry = {"name": "../x", "url": f"http://127.0.0.1{path}", "sha256": "0" * 64}
    (dataset,) = select([entry], REGISTRY).values()
    assert re.fullmatch(r"data/raw/x-\w{8}/\w[\w.-]*", dataset.path)


@pytest.mark.parametrize(
    ("wanted", "cause"),
    [
        (["celegan"], "did you mean celegans"),
        (["roget", "roget"], "twice"),
        ([{"name": "a", "path": __file__}, {"name": "A", "path": __file__}], "twice"),
        ([{"name": "Roget", "path": __file__}], "already has"),
        ([{"name": "a", "path": "absent.csv"}], "'absent.csv', which is no file"),
    ],
)
def test_a_bad_list_is_named(wanted, cause):
    with pytest.raises(TriadwalkError, match=cause):
        select(wanted, REGISTRY)


def test_borrowed_data_is_labelled():
    assert REGISTRY["email"].label == "E-mail (stand-in)"
    assert REGISTRY["dicosyn"].label == "DicoSyn verbs (another edition)"
    assert REGISTRY["roget"].label == REGISTRY["roget"].title
