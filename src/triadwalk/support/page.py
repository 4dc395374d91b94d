"""Render a template into one page that needs no other file."""

import base64
from pathlib import Path

import jinja2

from triadwalk import __version__
from triadwalk.shipped import PACKAGE
from triadwalk.support import text


def render_page(template: str, **context: object) -> str:
    """Templates extend base.html. All values are escaped unless marked `safe`."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(sorted(PACKAGE.glob("*/templates"))),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        as_printed=text.as_printed,
        embedded=_embedded,
        listing=text.listing,
        number=text.number,
        percent=text.percent,
        with_spread=text.with_spread,
    )
    return environment.get_template(template).render(version=__version__, **context)


def _embedded(png: str | Path) -> str:
    return "data:image/png;base64," + base64.b64encode(Path(png).read_bytes()).decode()
