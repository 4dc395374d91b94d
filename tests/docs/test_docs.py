import doctest
import os
import re
import shutil
import sys
from importlib import import_module
from pathlib import Path

import pytest
import yaml
from docs.generated import BLOCK, PAGES, refreshed
from running import run

from triadwalk.pipeline.config import complete
from triadwalk.shipped import PACKAGE, SHIPPED

DOCS = [SHIPPED / "README.md", SHIPPED / "config" / "README.md", *sorted(SHIPPED.glob("docs/*.md"))]
FENCE = re.compile(r"^```(\w+)\n(.*?)^```", re.DOTALL | re.MULTILINE)
WITH_EXAMPLES = [
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted(PACKAGE.rglob("*.py"))
    if ">>> " in path.read_text(encoding="utf-8")
]


def name(page):
    return str(page.relative_to(SHIPPED))


def blocks_of(page, *languages):
    found = FENCE.findall(page.read_text(encoding="utf-8"))
    return [(language, code) for language, code in found if language in languages]


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_findings_are_in_step_with_the_baseline(page):
    text = page.read_text(encoding="utf-8")
    assert BLOCK.search(text)
    assert text == refreshed(text), "run `make findings`"


@pytest.mark.parametrize("page", DOCS, ids=name)
def test_links_lead_somewhere(page):
    prose = FENCE.sub("", page.read_text(encoding="utf-8"))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    readme = DOCS[0].read_text(encoding="utf-8")
    assert [name(page) for page in DOCS[1:] if f"({name(page)})" not in readme] == []


def test_example_configs_are_valid():
    examples = [yaml.safe_load(code) for page in DOCS for _, code in blocks_of(page, "yaml")]
    assert [complete(example) for example in examples if "datasets" in example]


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_examples_in_docstrings(module):
    outcome = doctest.testmod(import_module(module))
    assert outcome.attempted
    assert not outcome.failed


@pytest.mark.slow
@pytest.mark.parametrize(
    "page", [page for page in DOCS if blocks_of(page, "sh", "python")], ids=name
)
def test_commands_and_examples_run(page, tmp_path):
    shutil.copytree(SHIPPED / "examples", tmp_path / "examples")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    options = {"cwd": tmp_path, "env": os.environ | {"PATH": path}}
    program = ""  # A page's Python blocks build on each other.
    for language, code in blocks_of(page, "sh", "python"):
        if language == "python":
            program += code
        elif page.name != "your-network.md":  # tests/install runs its commands from the wheel.
            # `make` needs the checkout, where CI runs it.
            script = re.sub(r"^(make|\. \.venv).*", "", code, flags=re.MULTILINE)
            run(["bash", "-euc", script], **options)
    run([sys.executable, "-c", program], **options)
