"""`triadwalk init`: give a working folder a config, or make it a project of one's own networks."""

import argparse
import filecmp
import json
import os
import shlex
import shutil
import sys
from collections.abc import Sequence
from importlib.metadata import distribution
from pathlib import Path
from string import Template
from typing import Any

import yaml

from triadwalk import __version__
from triadwalk.cli.options import add_folder, add_reading_options, reading_options
from triadwalk.errors import TriadwalkError
from triadwalk.pipeline.datasets import files_at
from triadwalk.shipped import PACKAGE, SHIPPED
from triadwalk.support.files import replacing, write_text

CONFIG, ACTIONS, NETWORKS = "config/config.yaml", ".github/workflows/triadwalk.yml", "networks"
IGNORED = (".snakemake", "data/raw", "logs", "results")
CONFIG_HEADING = """\
# A path is a file, a folder or a glob, and starts at the project's folder. An entry may also have
# a `name`, and reading options under `read`. Keys that are left out keep their defaults.
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_folder(parser)
    text = "start a project of these files, folders or globs, without the papers"
    parser.add_argument("--data", nargs="+", action="extend", metavar="FILE", help=text)
    add_reading_options(parser)


def run(args: argparse.Namespace) -> int:
    config, read = args.folder / CONFIG, reading_options(args)
    if os.path.lexists(config):
        raise TriadwalkError(f"{config} exists already, and was left as it is")
    if args.data:
        start_project(args.folder, args.data, read)
    elif read:
        raise TriadwalkError("reading options apply to the files of --data, and none was given")
    else:
        write_text(config, (SHIPPED / CONFIG).read_text(encoding="utf-8"))
    print(f"Wrote {config}. Edit it, then run: triadwalk reproduce {shlex.quote(str(args.folder))}")
    return 0


def start_project(folder: Path, data: Sequence[str], read: dict[str, Any]) -> None:
    """The config is written last, so the command can be repeated if it is cut short."""
    paths, copies = _places_in(folder.resolve(), data)
    for target, source in copies.items():
        if os.path.lexists(target) and not filecmp.cmp(source, target, shallow=False):
            raise TriadwalkError(f"{source} cannot be copied to {target}, which is another file")
    for target, source in copies.items():
        if not target.exists():
            with replacing(target) as scratch:
                shutil.copyfile(source, scratch)
    if copies:
        print(f"Copied the data to {folder / NETWORKS}, so that a clone of the project has it.")

    _write_if_new(folder / ".gitignore", "".join(f"/{place}/\n" for place in IGNORED))
    _write_if_new(folder / ACTIONS, _actions_file())
    entries = [{"path": path, "read": dict(read)} if read else {"path": path} for path in paths]
    config = {"papers": False, "title": folder.resolve().name, "seed": 1, "datasets": entries}
    text = yaml.safe_dump(config, allow_unicode=True, sort_keys=False)
    write_text(folder / CONFIG, CONFIG_HEADING + text)


def _places_in(project: Path, data: Sequence[str]) -> tuple[list[str], dict[Path, Path]]:
    """Return the config's paths, and the source of each file to be copied into the project."""
    paths, outside = [], []
    for given in data:
        files, place = files_at(given), Path(given).expanduser().resolve()
        if not files:
            raise TriadwalkError(f"--data: there is no file at {given}")
        if place == project:
            raise TriadwalkError("--data: name the files, since the results go in that folder too")
        if all(_is_committed(path.resolve(), project) for path in (place, *files)):
            paths.append(place.relative_to(project).as_posix())
        else:
            outside += [Path(given).expanduser()] if place.is_dir() else files

    # A copy keeps as much of its path as sets it apart from the others.
    sources = list(dict.fromkeys(Path(os.path.abspath(path)) for path in outside))  # noqa: PTH100
    names_differ = len({source.name for source in sources}) == len(sources)
    copies: dict[Path, Path] = {}
    for source in sources:
        top = source.parent if names_differ else os.path.commonpath([s.parent for s in sources])
        paths.append(Path(NETWORKS, source.relative_to(top)).as_posix())
        copies |= {project / NETWORKS / f.relative_to(top): f for f in files_at(str(source))}
    return list(dict.fromkeys(paths)), copies


def _is_committed(path: Path, project: Path) -> bool:
    is_ignored = any(path.is_relative_to(project / place) for place in IGNORED)
    return path.is_relative_to(project) and not is_ignored


def _actions_file() -> str:
    """CI installs triadwalk from where this copy came, unless that was a local path."""
    origin = json.loads(distribution("triadwalk").read_text("direct_url.json") or "{}")
    requirement = f"triadwalk=={__version__}"
    if origin.get("url", "").startswith("file:"):
        print(f"triadwalk was installed from a local path: in {ACTIONS}, say where CI finds it.")
    elif vcs := origin.get("vcs_info"):
        requirement = f"triadwalk @ {vcs['vcs']}+{origin['url']}@{vcs['commit_id']}"
    elif origin:
        requirement = f"triadwalk @ {origin['url']}"
    template = Template((PACKAGE / "cli/templates/triadwalk.yml").read_text(encoding="utf-8"))
    python = f"{sys.version_info.major}.{sys.version_info.minor}"
    return template.safe_substitute(python=python, requirement=json.dumps(requirement))


def _write_if_new(path: Path, text: str) -> None:
    if os.path.lexists(path):
        print(f"{path} exists already, and was left as it is.")
    else:
        write_text(path, text)
        print(f"Wrote {path}.")
