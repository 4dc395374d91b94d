"""Render a template into one page that needs no other file."""

import base64
import re
from pathlib import Path

import jinja2

from triadwalk import __version__
from triadwalk.shipped import PACKAGE
from triadwalk.support import text

_MEDIA_TYPES = {".png": "image/png", ".csv": "text/csv;charset=utf-8"}
# Users' text cannot match this, because its `<` is escaped.
_HEADING = re.compile(r'<h([23]) id="([^"]+)">(.*?)</h\1>', re.DOTALL)


def render_page(template: str, **context: object) -> str:
    """Templates extend base.html and import parts.html. Values are escaped unless marked `safe`."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(sorted(PACKAGE.glob("*/templates"))),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        as_printed=text.as_printed,
        counted=text.counted,
        embedded=_embedded,
        headings=_HEADING.findall,
        listing=text.listing,
        number=text.number,
        percent=text.percent,
        with_spread=text.with_spread,
    )
    return environment.get_template(template).render(version=__version__, **context)


def _embedded(file: str | Path) -> str:
    path = Path(file)
    return f"data:{_MEDIA_TYPES[path.suffix]};base64,{base64.b64encode(path.read_bytes()).decode()}"
