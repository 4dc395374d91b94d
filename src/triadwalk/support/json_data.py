"""Results as plain data that strict JSON can hold."""

import dataclasses
import json
import math
from typing import Any


def json_ready(value: Any) -> Any:
    """Turn dataclasses into dicts and NaN into None, and keep twelve significant digits."""
    if dataclasses.is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, dict):
        return {key: json_ready(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [json_ready(item) for item in value]
    if hasattr(value, "item"):  # A NumPy scalar.
        value = value.item()
    if isinstance(value, float):
        return float(f"{value:.12g}") if math.isfinite(value) else None
    return value


def print_json(value: object) -> None:
    print(json.dumps(json_ready(value), indent=2, allow_nan=False))
