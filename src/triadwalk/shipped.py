"""Where the workflow, config and data that ship with the package are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A wheel holds them inside the package; a checkout, at its top.
SHIPPED = PACKAGE / "_shipped" if (PACKAGE / "_shipped").is_dir() else PACKAGE.parents[1]
