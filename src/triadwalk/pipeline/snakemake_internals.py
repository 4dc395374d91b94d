"""All that we ask of Snakemake beyond its documented interface.

tests/workflow/test_snakemake_internals.py fails when one of these changes, and pyproject.toml
admits only the versions that it has passed on. `workflow` is the Snakefile's global of that name.
"""

import shlex
import sys
from base64 import urlsafe_b64decode
from pathlib import Path
from typing import Any


def owns_folder(workflow: Any) -> bool:
    """Whether the Snakefile is being read neither by a job on a cluster nor as a module."""
    return workflow.is_main_process and workflow.modifier.is_main_snakefile()


def targets_of(workflow: Any) -> set[str]:
    return set(workflow.dag_settings.targets)


def config_files_of(workflow: Any) -> list[Path]:
    """The files that were given with --configfile, in order."""
    return [Path(path) for path in workflow.overwrite_configfiles or ()]


def can_write(workflow: Any, path: str) -> bool:
    return any(rule.is_producer(path) for rule in workflow.rules)


def unfinished_outputs() -> set[str]:
    """The outputs of jobs that were started, and never recorded as finished."""
    markers = Path(".snakemake/incomplete").glob("[!@]*")
    return {urlsafe_b64decode(marker.name).decode() for marker in markers}


def quote_python() -> None:
    """Snakemake puts Python's path into shell commands unquoted, which fails if it has a space."""
    if Path(sys.executable).exists():
        sys.executable = shlex.quote(sys.executable)
