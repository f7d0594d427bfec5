"""Through nginx with TLS, as a tunnel that goes away, answers for a laptop that is asleep, and comes back."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.chromium import HOST
from tests.browser.visitors import PHONE, Visitors, button, live, roll, take_box
from tests.hosting.test_behind_a_proxy import nginx
from tests.hosting.test_tunnels import MANNERS, SITE
from tests.running import Server, free_port
from tests.sessions.files.parsers.files import STAT_BLOCK

# The last is as like one of Lamplight's own refusals as it can be.
STRANGERS = {
    404: "default_type text/html; return 404 'The tunnel is offline';",
    502: "default_type text/html; return 502 'The tunnel is offline';",
    200: "default_type text/html; return 200 'The tunnel is offline';",
    403: """default_type application/json; return 403 '{"error": {"code": "not_yours", "message": "Offline"}}';""",
}


def test_only_the_servers_own_answer_tells_a_page_that_its_seat_is_gone(browser, tmp_path):
    port = free_port()
    address = f"https://{HOST}:{port}"

    @contextmanager
    def tunnel(instead=""):
        with nginx(tmp_path, SITE.format(port=port, target=server.url, headers=MANNERS["usual"] + instead), port):
            yield

    with Server(tmp_path / "data", flags=["--tunnel", address]) as server:
        visitors = Visitors(browser, server)
        visitors.url = address
        seats = visitors.table("Ana:Vera")
        sheet = f"sheets/{seats['Vera']['id']}"
        with tunnel():
            ana = visitors.sit(seats["Ana"], PHONE, ignore_https_errors=True)
            ana.evaluate("window.neverLeft = true")
        expect(ana.locator("#signal")).to_have_text("reconnecting…")
        take_box(ana).fill("bruised-2")
        ana.keyboard.press("Enter")
        server.call("POST", f"{sheet}/statuses", seats["mc"], name="soaked-1")

        for status, answer in STRANGERS.items():
            with tunnel(answer):
                with ana.expect_response(lambda each, status=status: (each.url, each.status) == (ana.url, status)):
                    ana.evaluate("Lamplight.expect(0)")
                with ana.expect_response(lambda each: each.request.method == "POST"):
                    button(ana, "Try again").tap()
                expect(button(ana, "Try again")).to_be_visible()
                button(ana, "Menu").tap()
                expect(ana.get_by_text("can't be reached just now")).to_be_visible()
                assert "offline" not in ana.locator("body").inner_text().lower()

        with tunnel():
            expect(live(ana).locator("main")).to_contain_text("soaked-1")
            button(ana, "Try again").tap()
            expect(ana.locator("main")).to_contain_text("bruised-2")
            expect(ana.get_by_label("New status")).to_have_value("")
            assert ana.evaluate("window.neverLeft")

        # A seat that went during an outage is told when that ends.
        server.call("POST", f"seats/{seats['Vera']['owner']}/replace-link", seats["mc"])
        with tunnel():
            expect(ana.get_by_text("This browser has no seat at that table")).to_be_visible()
        visitors.leave()
    assert [each for each in visitors.errors if " " in each] == []


def test_a_strangers_page_is_never_shown_as_a_preview(visitors):
    def answer_for_the_server(route):
        route.fulfill(content_type="text/html", body="The tunnel is offline")

    seats = visitors.table("Ana:Vera")
    ana, mc = visitors.sit(seats["Ana"]), visitors.sit(seats["mc"])
    roll(ana, "Take the Risk", "nosy", dice="65")
    ana.route("**/amend/preview", answer_for_the_server)
    button(ana.locator("[data-slot=log]"), "Amend").click()
    expect(ana.locator("[data-previewed]")).to_have_text("The server can't be reached, so there is no preview.")

    button(mc, "Menu").click()
    mc.get_by_role("link", name="Import", exact=True).click()
    mc.get_by_label("Or paste it").fill(STAT_BLOCK)
    mc.route("**/import", answer_for_the_server, times=1)
    button(mc, "See what's in it").click()
    expect(mc.locator("#found")).to_contain_text("The server can't be reached")
    button(mc, "See what's in it").click()
    expect(mc.locator("#found")).to_contain_text("Night Ferry Pilot")
