"""Opening a page in headless Chromium, and finding what a reader would stumble on."""

import shutil
from contextlib import contextmanager

import pytest

CHROMIUM = (
    shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
)
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
FIND_FAULTS = """() => {
    document.querySelectorAll('details').forEach(folded => folded.open = true);
    const all = selector => [...document.querySelectorAll(selector)];
    const ids = all('[id]').map(element => element.id);
    return [
        ...all('html, .table, pre').filter(box => box.scrollWidth > box.clientWidth + 1)
            .map(box => 'clipped: ' + box.innerText.slice(0, 60)),
        ...all('img').filter(image => !image.naturalWidth).map(image => 'broken: ' + image.alt),
        ...all('a[href^="#"]').filter(link => !ids.includes(link.hash.slice(1)))
            .map(link => 'dead link: ' + link.hash),
        ...ids.filter((id, place) => ids.indexOf(id) != place).map(id => 'repeated id: ' + id),
    ];
}"""


@contextmanager
def chromium():
    if not CHROMIUM:
        pytest.skip("needs Chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)


@contextmanager
def opened(browser, path, width=1280):
    """The page at `path`. It must log no error and ask for no other file while it is open."""
    faults, requests = [], []
    with browser.new_page(viewport={"width": width, "height": 800}) as page:
        page.set_default_timeout(10_000)
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", lambda request: requests.append(request.url))
        page.goto(path.as_uri())
        yield page
    assert faults == []
    assert [url for url in requests if not url.startswith((path.as_uri(), "data:"))] == []


def layout_faults(page, widths=(1280, 900, 390, 360)):
    """Clipped parts, broken pictures and dead links, with every folded part open."""
    faults = []
    for width in widths:
        page.set_viewport_size({"width": width, "height": 800})
        faults += [f"{fault} at {width}" for fault in page.evaluate(FIND_FAULTS)]
    return faults


def browse(path):
    """Return the page's text and its layout's faults."""
    with chromium() as browser, opened(browser, path) as page:
        faults = layout_faults(page)
        return page.inner_text("body"), faults
