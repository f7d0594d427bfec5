from playwright.sync_api import expect

from tests.browser.visitors import PHONE, button, live
from tests.markers import Planter, found_in


def overhear(page):
    """Everything that the page's socket is sent, from a fresh connection on."""
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    page.reload()
    live(page)
    return frames


def test_no_socket_message_holds_a_marker(visitors):
    seats, server = visitors.table("Ana:Vera", "Ben:Max"), visitors.server
    spectator = next(seat for seat in server.call("GET", "seats", seats["mc"])["seats"] if seat["role"] == "spectator")
    pages = {
        "mc": visitors.sit(seats["mc"]),
        "veiled": visitors.sit(seats["mc"]),
        "player": visitors.sit(seats["Ana"], PHONE),
        "player on Max's sheet": visitors.sit(seats["Ana"], PHONE),
        "spectator": visitors.sit(spectator["link"].split("/")[-1]),
    }
    pages["player on Max's sheet"].goto(seats["Max"]["url"])
    button(pages["veiled"], "Hide secrets").click()
    expect(button(pages["veiled"], "Hide secrets")).to_have_attribute("aria-pressed", "true")
    heard = {who: overhear(page) for who, page in pages.items()}

    def speaking_as(token):
        def call(method, path, **body):
            answer = server.call(method, path, token, **body)
            # A burst of writes shares one message, which would skip the states in between.
            seq = server.call("GET", "table", token)["seq"]
            pages["spectator"].locator(f"body[data-seq='{seq}']").wait_for(state="attached")
            return answer

        return call

    Planter(speaking_as(seats["mc"]), speaking_as(seats["Ben"]), seats["Max"]["owner"], seats["Max"]["id"]).plant()
    last = str(server.call("GET", "table", seats["mc"])["seq"])
    for page in pages.values():
        expect(page.locator("body")).to_have_attribute("data-seq", last)

    assert {"zqxjvktruename", "zqxjvkmovebraces", "zqxjvkmisttag", "zqxjvkwhisper"} <= found_in(
        " ".join(heard.pop("mc"))
    )
    for who, frames in heard.items():
        assert "A man in grey" in " ".join(frames), who
        assert found_in(" ".join(frames) + pages[who].content()) == set(), who
