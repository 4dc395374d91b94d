"""Printing for programs."""

import json

from triadwalk.plain import plain


def print_json(value: object) -> None:
    print(json.dumps(plain(value), indent=2, allow_nan=False))
