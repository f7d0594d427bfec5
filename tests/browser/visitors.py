"""People at a table, each with a browser of their own."""

from playwright.sync_api import Locator, expect

from tests.browser.chromium import HOST
from tests.cast import THEMES

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

expect.set_options(timeout=15_000)

# A test taps faster than a person can, and two taps in one place would be taken for a double tap.
NOTE_TAPS = 'addEventListener("click", ({ x, y }) => (sessionStorage.tapped = [Date.now(), x, y]), true)'
PAUSE = """(control) => {
  const [at, x, y] = (sessionStorage.tapped ?? "0").split(",").map(Number);
  const { left, top, width, height, right, bottom } = control.getBoundingClientRect();
  const centre = [left + width / 2, top + height / 2];
  const staysPut = control.contains(document.elementFromPoint(...centre)) && Math.min(left, top, innerWidth - right, innerHeight - bottom) >= 0;
  if (!staysPut || Math.hypot(centre[0] - x, centre[1] - y) < 48) return new Promise((go) => setTimeout(go, Math.max(0, at + 520 - Date.now())));
}"""  # noqa: E501
_tap = Locator.tap


def _unhurried_tap(control, **options):
    control.evaluate(PAUSE)
    _tap(control, **options)


Locator.tap = _unhurried_tap


class Visitors:
    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.url = f"http://{HOST}:{server.port}"
        self.contexts, self.errors = [], []

    def arrive(self, device=LAPTOP, path="/", **options):
        context = self.browser.new_context(base_url=self.url, **{"locale": "en-US"} | device | options)
        context.set_default_timeout(15_000)
        context.add_init_script(NOTE_TAPS)
        self.contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(f"{page.url}: {error.stack}"))
        page.on("console", lambda line: "Content Security Policy" in line.text and self.errors.append(line.text))
        page.on("response", lambda response: response.status >= 500 and self.errors.append(response.url))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(path)
        return page

    def sit(self, token, device=LAPTOP, **options):
        return live(self.arrive(device, f"/s/{token}", **options))

    def table(self, *players, game="city-of-mist"):
        """A campaign made through the API. Each player is a name, or a name and their character's."""
        made = self.server.call("POST", "campaigns", name="Night Shift", game=game)
        seats = {"mc": made["token"], "invite": made["invite"]}
        for name, *character in (player.split(":") for player in players):
            seats[name] = self.server.call("POST", "join", invite=made["invite"], name=name)["token"]
            for each in character:
                seats[each] = self.server.call("POST", "characters", seats[name], name=each, themes=THEMES)
        return seats

    def leave(self):
        for context in self.contexts:
            context.close()


def live(page):
    expect(page.locator("body")).to_have_attribute("data-signal", "live")
    return page


def button(within, name, exact=True):
    return within.get_by_role("button", name=name, exact=exact)


def chip(page, name):
    return page.locator("main [data-pick]", has_text=name).first


def roll(page, move, *tags, dice=None, target=None):
    """Tap the tags and the move, and roll. Real dice make the outcome certain."""
    entries = page.locator("[data-slot=log] .rolled")
    before = entries.first.evaluate("e => e.closest('.entry').dataset.seq") if entries.count() else "0"
    for name in tags:
        chip(page, name).click()
    if not button(page.locator("#roller"), move).is_visible():
        button(page, "Make a move").click()
    button(page.locator("#roller"), move).click()
    if dice or target:
        button(page, "Options").click()
    if dice:
        page.get_by_label("Real dice").fill(dice)
    if target:
        page.locator("[data-set=target]").select_option(label=target)
    page.locator("#roll").click()
    expect(page.locator("[data-slot=log] .entry:has(.rolled)").first).not_to_have_attribute("data-seq", before)
    expect(page.locator("#roller.open")).to_have_count(0)


def card(page, name):
    return page.get_by_role("article", name=name, exact=True)


def status_box(page, name):
    """Open the box on a character's card of the dashboard."""
    page.get_by_label(f"Give {name} a status").click()
    return page.get_by_label(f"Status for {name}")


def profile(page, name):
    """Open a character's Mysteries and weaknesses on the dashboard."""
    card(page, name).get_by_role("heading").click()
    return card(page, name)


def take_box(page):
    """Where a player takes a status."""
    if not page.get_by_label("New status").is_visible():
        page.get_by_label("Take a status or a tag").click()
    return page.get_by_label("New status")


def undo(page):
    page.locator("#undo").click()
    button(page, "Undo it").click()
