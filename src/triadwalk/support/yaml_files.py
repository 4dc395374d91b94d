"""Reading YAML, and holding it to a schema in workflow/schemas."""

import difflib
import json
import math
from contextlib import suppress
from copy import deepcopy
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any

import yaml
lazy from jsonschema import Draft202012Validator as Standard
lazy from jsonschema.validators import extend

from triadwalk.errors import TriadwalkError
from triadwalk.shipped import SHIPPED


def read_yaml(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as stream:
            content = yaml.safe_load(stream)
    except yaml.YAMLError as error:
        raise TriadwalkError(f"{path} is not valid YAML: {error}") from None
    if not isinstance(content, dict | None):
        raise TriadwalkError(f"{path} must hold `key: value` pairs")
    return content or {}


def validated(content: dict[str, Any], schema: str) -> dict[str, Any]:
    """Return a checked copy, or raise one error that names every misspelt key and bad value."""
    # The standard takes 2.0 for an integer and NaN for a number; `range` and the models do not.
    types = Standard.TYPE_CHECKER.redefine_many(
        {
            "integer": lambda _, value: type(value) is int,
            "number": lambda _, value: type(value) in (int, float) and math.isfinite(value),
        }
    )
    rules = read_yaml(SHIPPED / "workflow" / "schemas" / f"{schema}.schema.yaml")
    errors_in, content = extend(Standard, type_checker=types)(rules).iter_errors, deepcopy(content)
    errors = list(errors_in(content))
    if mistyped := [e for e in errors if e.validator == "type" and isinstance(e.instance, str)]:
        for error in mistyped:
            _read_text_as_value(content, *error.absolute_path)
        errors = list(errors_in(content))
    if faults := [fault for error in errors for fault in _describe(error)]:
        raise TriadwalkError(f"bad {schema}:" + "".join(f"\n  {fault}" for fault in faults))
    return content


def _read_text_as_value(section: Any, *place: str | int) -> None:
    """YAML leaves 1e-3 as text, and Snakemake does so with all that is nested in `--config`."""
    section = reduce(getitem, place[:-1], section)
    with suppress(ValueError):
        section[place[-1]] = json.loads(str(section[place[-1]]).lower())


def _describe(error: Any) -> list[str]:
    place = [str(key) for key in error.absolute_path]
    if error.validator != "additionalProperties":
        return [f"{'.'.join(place)}: {error.message}"]
    known = list(error.schema["properties"])
    faults = []
    for key in (str(key) for key in error.instance if key not in known):
        near = difflib.get_close_matches(key, known, n=1)
        hint = f"did you mean {near[0]}?" if near else f"the keys here are {', '.join(known)}"
        faults.append(f"{'.'.join([*place, key])}: unknown key; {hint}")
    return faults
