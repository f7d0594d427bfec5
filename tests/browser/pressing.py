"""Puts one control through a double tap, a lost answer and a second try."""

import base64
import re
import sqlite3
from contextlib import closing

from campaigns.access.cookies import SEAT_COOKIE
from tests.browser import controls
from tests.browser.line import DoubleTap, Line
from tests.browser.visitors import LAPTOP, PHONE

SUBMITS = "button:not([type=button], [disabled], [hx-post], [hx-get])"
GONE = "an earlier control did away with it"


class Seat:
    """One person's browser, which goes from table to table. The MC has a mouse, and a player a finger."""

    def __init__(self, visitors, who):
        self.who, self.server, self.url = who, visitors.server, visitors.url
        self.page = visitors.arrive(LAPTOP if who == "mc" else PHONE, reduced_motion="reduce")
        self.line = Line(self.page)
        self.page.add_init_script(controls.WATCH)
        # The page that the last control left in good order, which needn't be loaded again.
        self.standing = None

    def sit(self, table):
        self.table, self.token, self.name = table, table["seats"][self.who], SEAT_COOKIE + table["root"].split("/")[2]
        self.cookie = f"{self.name}={self.token}"
        ways_in = [f"/join/{table['invite']}", f"/s/{table['seats']['ana']}"] if self.who == "mc" else []
        return controls.crawl(self.server, self.cookie, [table["root"], *ways_in])

    def fetch(self, address):
        return controls.fetch(self.server.url + address, self.cookie)[1]

    def stored(self):
        """Acting again would add to one of these."""
        with closing(sqlite3.connect(self.server.data / "lamplight.sqlite3")) as database:
            tables = ("entry", "receipt", "campaign")
            return [database.execute(f"SELECT count(*) FROM campaigns_{each}").fetchone() for each in tables]

    def go(self, address):
        page = self.page
        page.context.clear_cookies(name=re.compile("^(?!csrf)"))
        page.context.add_cookies([{"name": self.name, "value": self.token, "url": self.url}])
        page.evaluate("localStorage.clear()")
        page.goto(address)
        # A field tries again by itself when the socket opens, which would come between the halves of a test.
        page.wait_for_function("() => !document.body.dataset.seq || document.body.dataset.signal === 'live'", polling=5)

    def open(self, control):
        page, standing, self.standing = self.page, self.standing, None
        if standing != control.page:
            if control.mark not in self.fetch(control.dialog or control.page):
                self.standing = standing
                return None
            self.go(control.page)
        if not page.evaluate(controls.OPEN, [control.dialog, control.mark]):
            self.standing = control.page
            return None
        return page.query_selector("[data-tried]")

    def choose(self, chooser, file):
        chooser.set_input_files({"name": "chosen", "mimeType": "", "buffer": base64.b64decode(file["file"])})

    def fill(self, element, effort):
        """Gives what is to be tapped, or a form that has no button."""
        values = self.table["arguments"]
        if element.get_attribute("id") == "import":
            # Choosing a file only looks into it, and brings the button that writes.
            self.choose(element.query_selector("[type=file]"), values["character"])
            return self.page.wait_for_selector("button[form=import]")
        if element.get_attribute("id") == "command":
            # Only what it has listed can be run.
            element.query_selector("[name=line]").fill("Vera winded-1")
            return self.page.wait_for_selector(".command [data-choice]:has-text('winded')")
        element.evaluate(controls.FILL, [effort, values])
        if (chooser := element.query_selector("[type=file]")) and chooser.get_attribute("name") in values:
            self.choose(chooser, values[chooser.get_attribute("name")])
        buttons = element.query_selector_all(SUBMITS)
        return buttons[effort % len(buttons)] if buttons else element

    def use(self, element, effort):
        """If that takes a tap, it is the first half of a double tap, which is returned."""
        if element.evaluate("each => each.matches('form[hx-trigger=change]')"):
            self.line.lose_the_next_answer()
            if element.query_selector("[type=file]"):
                self.fill(element, effort)
            elif choice := element.query_selector("select"):
                return choice.evaluate(controls.CHANGE)
            return element.evaluate(
                "form => form.querySelector('[type=radio]:not(:checked), [type=checkbox]')?.click()"
            )
        typed_in = element.evaluate("each => each.matches('select, textarea, input:not([type=checkbox])')")
        element = element if typed_in else self.fill(element, effort)
        kind = element.evaluate(controls.BRING_INTO_SIGHT)
        self.line.lose_the_next_answer()
        if typed_in or kind == "form":
            return element.evaluate(controls.CHANGE if typed_in else "form => form.requestSubmit()")
        taps = DoubleTap(self.line, element)
        self.tap(taps.first, taps.spot)
        return None if kind == "counter" else taps

    def tap(self, half, spot):
        """Returns once the page has had the tap, and the answer to whatever that sent."""
        wanted = self.page.evaluate("({x, y}) => clicks + !document.elementFromPoint(x, y)?.closest(':disabled')", spot)
        half()
        self.page.wait_for_function("(wanted) => clicks >= wanted", arg=wanted, polling=5)
        self.page.evaluate("quiet()")

    def acts_once(self, control):
        """Asserts it. Returns why not, if the control can't be made to act at this table."""
        page, line = self.page, self.line
        for effort in range(3):
            if (element := self.open(control)) is None:
                return GONE
            if element.query_selector("[type=file][required]") and not self.table["files"]:
                return "it needs a file"
            leaves = element.evaluate(controls.LEAVES)
            taps = self.use(element, effort)
            page.evaluate("quiet()")
            if line.writes and line.writes[0].status < 400:
                self.again(control, taps, leaves)
                return None
        return f"it was refused: {line.writes[0].answer}" if line.writes else "it sent nothing"

    def again(self, control, taps, leaves):
        page, line = self.page, self.line
        first, after_one = line.writes[0], self.stored()
        if re.search("delete|replace|undo", control.posts_to) and not self.fetch(control.page):
            # It has done away with its own page, which goes on to another.
            page.wait_for_function("() => !window.tried")
            if not self.fetch(self.table["root"]):
                return  # And with its own seat, so there is nobody left to try again.
            # A tap can't be dated before the page that it lands on.
            taps, leaves = taps and not taps.by_finger and taps, False
        retry = page.get_by_role("button", name=re.compile("^(Try again|Save mine)$"))
        retry = retry.or_(page.locator("#found:has(.problem) button[form=import]")).first
        retry.wait_for(state="attached")
        if taps:
            # By then the control has changed under the finger, if it is going to.
            page.wait_for_function("seq => !(document.body.dataset.seq < seq)", arg=first.answer.get("seq", 0))
            self.tap(taps.second, taps.spot)
            assert len(line.writes) == 1, "The second half of a double tap sent something"
        retry.evaluate("button => (button.click(), (window.tried = true))")
        assert line.wait_for(2), "Trying again sent nothing"
        page.wait_for_function("() => !window.tried" if leaves else "() => !sending", polling=5)
        if taps and not leaves:
            # On a good line the answer comes between the halves, and the key is spent.
            self.tap(taps.second, taps.spot)
        tries = [(each.key, each.status, each.location) for each in line.writes]
        assert tries == [tries[0], tries[0]], "It wasn't sent just twice, under one key and with one answer"
        assert self.stored() == after_one, "It acted again"
        self.standing = not leaves and page.url.endswith(control.page) and control.page
