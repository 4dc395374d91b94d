"""Results as plain data that strict JSON can hold."""

import dataclasses
import math
from typing import Any


def plain(value: Any) -> Any:
    """Turn dataclasses into dicts and NaN into None, and keep twelve significant digits."""
    if dataclasses.is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if hasattr(value, "item"):  # A NumPy scalar.
        value = value.item()
    if isinstance(value, float):
        return float(f"{value:.12g}") if math.isfinite(value) else None
    return value
