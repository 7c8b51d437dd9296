from playwright.sync_api import sync_playwright

from tests.support.command import bitrook

MARKUP = "</title><img src=x onerror=alert(1)><script>alert(1)</script>&amp;"
GAMES = f"""[Event "{MARKUP}"]
[White "{MARKUP}"]
[WhiteElo "{MARKUP}"]

{{{MARKUP}}} 1. e4 {{{MARKUP}}} e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0

[FEN "k7/8/8/8/8/8/8/KR6 b - - 0 30"]

30... Ka7 *

[White "No moves"]

*
"""


def test_the_report_in_a_browser(program, tmp_path):
    report = tmp_path / "report.html"
    bitrook("analyse", "-", "--depth", 6, "--html", report, stdin=GAMES)
    chromium = program("chromium")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(report.as_uri())
        first = page.locator("#game1")
        assert requests == [report.as_uri()] and page.locator("script, img").count() == 0
        assert first.inner_text().count(MARKUP) == 6 and MARKUP in page.inner_text("nav")
        found = [text[:1].isdigit() for text in first.locator(".accuracy b").all_inner_texts()]
        assert found == [True, True]
        assert first.locator("figure", has_text="3... Nf6??").locator(".arrow").count() == 2
        first.locator('a[href="#game1-6"] circle').click()
        assert page.inner_text(":target").startswith("Nf6??")
        assert page.inner_text("#game2 .moves").split()[:2] == ["30", "…"]
        page.set_viewport_size({"width": 360, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") == 360
