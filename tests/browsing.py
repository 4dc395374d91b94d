"""Opening a page in headless Chromium, and finding what a reader would stumble on."""

import shutil

import pytest

CHROMIUM = (
    shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
)
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
FIND_FAULTS = """() => {
    document.querySelectorAll('details').forEach(folded => folded.open = true);
    const all = selector => [...document.querySelectorAll(selector)];
    return [
        ...all('html, .table, pre').filter(box => box.scrollWidth > box.clientWidth + 1)
            .map(box => 'clipped: ' + box.innerText.slice(0, 60)),
        ...all('img').filter(image => !image.naturalWidth).map(image => 'broken: ' + image.alt),
        ...all('a[href^="#"]').filter(link => !document.getElementById(link.hash.slice(1)))
            .map(link => 'dead link: ' + link.hash),
    ];
}"""


def browse(path, widths=(1280, 900, 375)):
    """Return the page's text, and its errors, outside requests and clipped parts at any width."""
    if not CHROMIUM:
        pytest.skip("needs Chromium")
    from playwright.sync_api import sync_playwright

    faults = []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS).new_page()
        page.on("console", lambda message: faults.append(f"console: {message.text}"))
        page.on("pageerror", lambda error: faults.append(f"error: {error}"))
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(path.as_uri())
        for width in widths:
            page.set_viewport_size({"width": width, "height": 900})
            faults += [f"{fault} at {width}" for fault in page.evaluate(FIND_FAULTS)]
        outside = [url for url in requests if url != path.as_uri() and not url.startswith("data:")]
        return page.inner_text("body"), faults + outside
