import json
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from triadwalk.cli import init
from triadwalk.cli.main import main
from triadwalk.errors import TriadwalkError
from triadwalk.pipeline.config import complete
from triadwalk.pipeline.datasets import read_registry, select
from triadwalk.support.yaml_files import read_yaml


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def plant(*names):
    for name in names:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(f"my {name}")


def titles(*entries):
    datasets = select(complete({"datasets": list(entries)})["datasets"], read_registry())
    return [dataset.title for dataset in datasets.values()]


def test_an_entry_may_be_a_folder_or_a_glob():
    plant("nets/b.gml.gz", "nets/a.txt", "nets/in/a.csv", "nets/.DS_Store", "x[1]/email.csv")
    assert titles({"path": "nets"}) == titles("nets/") == ["a.txt", "b", "a.csv"]
    assert titles({"path": "nets/*.txt"}, "roget") == ["a", "Roget's thesaurus"]
    assert titles({"name": "old", "path": "nets/**/*.csv"}, "nets/a.txt") == ["old-a", "a"]
    assert titles({"path": "x[1]"}) == ["email.csv"]  # The registry has an `email`.
    with pytest.raises(TriadwalkError, match=r"'nets/\*\.net', which is no file"):
        titles({"path": "nets/*.net"})


def test_without_data_it_writes_the_defaults_once(capsys):
    assert main(["init", "new"]) == 0
    assert read_yaml(Path("new/config/config.yaml")) == complete({})
    plant("new/config/config.yaml")
    assert main(["init", "new"]) == 2
    assert "exists already" in capsys.readouterr().err
    assert Path("new/config/config.yaml").read_text() == "my new/config/config.yaml"


@pytest.mark.parametrize(
    ("data", "paths"),
    [
        (["p/own/a.txt", "p/own/*.csv"], ["own/a.txt", "own/*.csv"]),
        (["out/a.txt", "p/data/raw/c.txt"], ["networks/a.txt", "networks/c.txt"]),
        (["out/a.txt", "far/a.txt"], ["networks/out/a.txt", "networks/far/a.txt"]),
        (["out", "far/*.txt"], ["networks/out", "networks/a.txt"]),
    ],
)
def test_every_path_survives_a_clone(data, paths, monkeypatch):
    plant("p/own/a.txt", "p/own/b.csv", "p/data/raw/c.txt", "out/a.txt", "far/a.txt")
    assert main(["init", "p", "--data", *data, "--no-header"]) == 0
    monkeypatch.chdir(Path("p").rename("clone"))
    config = complete(read_yaml(Path("config/config.yaml")))
    assert (config["papers"], config["title"]) == (False, "p")
    assert config["datasets"] == [{"path": path, "read": {"header": False}} for path in paths]
    datasets = select(config["datasets"], {}).values()
    assert len({Path(dataset.path).read_text() for dataset in datasets}) == 2


def test_nothing_is_overwritten(capsys):
    theirs = ["p/.gitignore", f"p/{init.ACTIONS}", "p/networks/a.txt"]
    plant("a.txt", "b.txt", *theirs)
    for data in ("a.txt", "absent.txt", "p"):
        assert main(["init", "p", "--data", "b.txt", data]) == 2
    assert not Path("p/networks/b.txt").exists()
    assert main(["init", "p", "--data", "b.txt"]) == 0
    assert capsys.readouterr().out.count("left as it is") == 2
    assert all(Path(name).read_text() == f"my {name}" for name in theirs)


@pytest.mark.parametrize(
    ("origin", "requirement"),
    [
        ({}, f"triadwalk=={init.__version__}"),
        ({"url": "file:///home/me/triadwalk"}, f"triadwalk=={init.__version__}"),
        ({"url": "https://example.org/t.zip"}, "triadwalk @ https://example.org/t.zip"),
        (
            {"url": "https://example.org/t", "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            "triadwalk @ git+https://example.org/t@abc",
        ),
    ],
)
def test_ci_installs_what_is_installed_here(origin, requirement, monkeypatch):
    installed = SimpleNamespace(read_text=lambda name: json.dumps(origin))
    monkeypatch.setattr(init, "distribution", lambda name: installed)
    plant("a.txt")
    main(["init", "p", "--data", "a.txt"])
    steps = yaml.safe_load(Path("p", init.ACTIONS).read_text())["jobs"]["check"]["steps"]
    assert steps[2]["env"] == {"TRIADWALK": requirement}
    assert [step["run"].split()[1] for step in steps[2:5]] == ["install", "reproduce", "check"]
