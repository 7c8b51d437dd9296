"""Someone at a tab of the page, with a mouse, a finger or a keyboard."""

from playwright.sync_api import expect

from tests.support.servers import wait_until

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 560}, "is_mobile": True, "has_touch": True}
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError"); }});
"""
FINISH_ANIMATIONS = "() => document.getAnimations().forEach((each) => each.finish())"
TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


def watch_link(table):
    return f"{table.server.url}/?game={table.id}"


def invitation(table):
    return f"{watch_link(table)}#invite={table.invite}"


def private_link(table, color):
    return f"{watch_link(table)}#seat={table.tokens[color]}"


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Visitor:
    def __init__(self, context, url):
        self.page = context.new_page()
        self.devtools = context.new_cdp_session(self.page)
        self.moves_sent = []
        self.page.on("request", self._note_move)
        self.page.goto(url)

    def _note_move(self, request):
        if request.url.endswith("/moves"):
            self.moves_sent.append(request.post_data_json["move"])

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def new_tab(self, url):
        return Visitor(self.page.context, url)

    def square(self, name):
        return self[f"[data-square={name}]"]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def click(self, *names):
        """Press buttons, without the wait that a new one imposes on people."""
        for name in names:
            self.button(name).evaluate(FINISH_ANIMATIONS)
            self.button(name).click()

    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).first.click()

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def await_turn(self):
        expect(self["#status"]).to_contain_text("Your move")
        expect(self["#board:not(.premoving)"]).to_be_visible()

    def drag(self, origin, target):
        mouse = self.page.mouse
        mouse.move(*centre(self.square(origin)))
        mouse.down()
        mouse.move(*centre(self.square(target)), steps=2)
        mouse.up()

    def tap(self, *squares):
        for name in squares:
            self.page.touchscreen.tap(*centre(self.square(name)))

    def touch(self, kind, *points):
        fingers = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def swipe(self, start, across, down, steps=4):
        x, y = start
        self.touch("touchStart", start)
        for step in range(1, steps + 1):
            self.touch("touchMove", (x + across * step / steps, y + down * step / steps))
        self.touch("touchEnd")
        self.page.evaluate(TWO_FRAMES)

    def type_move(self, move):
        self.await_turn()
        self.page.get_by_label("Type a move").fill(move)
        self.press("Enter")

    def lose_answers(self, route, **options):
        """The server gets these requests, and the page hears nothing back."""

        def lose(request):
            request.fetch()
            request.abort()

        self.page.route(f"**/{route}", lose, **options)

    def hold(self, route, **options):
        """Keep these requests from the server. The list fills with them, to be let go at will."""
        held = []
        self.page.route(f"**/{route}", lambda request: held.append(request), **options)
        return held

    def wait_for(self, condition):
        """Playwright runs its handlers only during a call to it."""
        return wait_until(lambda: self.page.evaluate("0") or condition())

    def expect_moves(self, moves):
        expect(self["#moves .move"]).to_have_text(moves.split())

    def expect_status(self, text):
        expect(self["#status"]).to_have_text(text)

    def expect_piece(self, name, letter):
        expect(self.square(name).locator(".piece")).to_have_attribute("data-piece", letter)

    def expect_marked(self, mark, squares):
        expect(self[f".square.{mark}"]).to_have_count(len(squares.split()))
        for name in squares.split():
            expect(self[f".{mark}[data-square={name}]"]).to_be_visible()
