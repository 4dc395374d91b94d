import pytest
from snakemake.cli import parse_config

from triadwalk.errors import TriadwalkError
from triadwalk.pipeline.config import complete, shipped_config
from triadwalk.shipped import SHIPPED


@pytest.mark.parametrize("name", ["config", "quick", "thorough"])
def test_shipped_configs_are_valid(name):
    assert complete(shipped_config(name)).keys() == shipped_config("config").keys()


def test_a_partial_section_keeps_its_other_defaults():
    eta = complete({"eta": {"table2": {"eta": [1]}}})["eta"]
    assert eta["table2"] == {"m": 2, "eta": [1]}
    assert eta["vertices"] == 10_000


def test_values_nested_on_the_command_line_get_their_types():
    pairs = ["eta={vertices: 200, table2: {eta: [0, 1e-3]}}", "compare={wandering: False}"]
    config = complete(parse_config([*pairs, "datasets=[{name: 7, path: 8}]"]))
    assert (config["eta"]["vertices"], config["eta"]["table2"]["eta"]) == (200, [0, 0.001])
    assert config["compare"]["wandering"] is False
    assert config["datasets"] == [{"name": "7", "path": "8"}]


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ({"replicate": 5}, "replicate: unknown key; did you mean replicates?"),
        ({"eta": {"table2": {"etta": [1]}}}, "eta.table2.etta"),
        ({"replicates": 1}, "replicates: 1 is less than"),
        ({"replicates": 10.0}, "replicates: 10.0 is not of type"),
        ({"eta": {"table3": {"eta": "1,5"}}}, "eta.table3.eta: '1,5'"),
        ({"eta": {"vertices": "1"}}, "eta.vertices: 1 is less than"),
        ({"eta": {"table3": {"eta": float("nan")}}}, "eta.table3.eta: nan"),
        ({"eta": {"linked_pair": "retry"}}, "'retry' is not one of"),
        ({"eta": None}, "eta: None"),
        ({"wandering": {"t": {"first": 9, "last": 3}}}, "from 9 down to 3"),
        ({"wandering": {"edges": 10_001}}, "wandering.edges is 10001"),
        ({"wandering": {"input_edges": 500}}, "wandering.input_edges is 500"),
        ({"datasets": [{"name": "x", "url": "https://example.org/x"}]}, "'sha256' is a required"),
        ({"datasets": [{"name": "x"}]}, "'path' is a required"),
    ],
)
def test_a_bad_config_is_named(given, named):
    with pytest.raises(TriadwalkError) as error:
        complete(given)
    assert named in str(error.value)


def leaves(section, prefix=""):
    for key, value in section.items():
        yield from leaves(value, f"{prefix}{key}.") if isinstance(value, dict) else [prefix + key]


def test_every_key_is_documented():
    config = shipped_config("config")
    studies = leaves(config.pop("studies"))
    for name, keys in (("config/README.md", leaves(config)), ("docs/studies.md", studies)):
        page = (SHIPPED / name).read_text(encoding="utf-8")
        assert [key for key in keys if f"`{'.'.join(key.split('.')[:2])}" not in page] == []
