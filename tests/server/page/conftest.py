import pytest
from playwright.sync_api import expect, sync_playwright

from tests.server.page.visitors import DESKTOP, Visitor, private_link
from tests.support.servers import PATIENCE

# Chromium would emulate a GPU, and start two processes for each context's unseen address bar.
LEAN = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",
]
expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="package")
def browser(program):
    chromium = program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=LEAN)


@pytest.fixture
def visit(browser):
    """Open a page in a new browser. A script error or an outside request fails the test."""
    contexts, faults = [], []

    def open_page(url, device=DESKTOP, *, script=None, **options):
        def note_request(request):
            if not request.url.startswith(("/".join(url.split("/")[:3]), "data:", "blob:")):
                faults.append(request.url)

        context = browser.new_context(**device, **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE * 1000)
        context.on("weberror", lambda fault: faults.append(fault.error.stack))
        context.on("dialog", faults.append)
        context.on("request", note_request)
        if script:
            context.add_init_script(script)
        return Visitor(context, url)

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def sit(visit):
    """Open a game at one of its seats."""

    def open_seat(table, color, device=DESKTOP, **options):
        player = visit(private_link(table, color), device, **options)
        expect(player["#bottom-player .tag"]).to_contain_text("you")
        return player

    return open_seat
