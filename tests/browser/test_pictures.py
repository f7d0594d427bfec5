import base64

from playwright.sync_api import expect

from tests.browser.visitors import PHONE, button, card
from tests.pictures import picture

HAND_OVER = """(element, [how, data]) => {
  const files = new DataTransfer();
  files.items.add(new File([Uint8Array.from(atob(data), (each) => each.charCodeAt(0))], "docks.png"));
  const options = { bubbles: true, cancelable: true };
  element.dispatchEvent(how === "drop" ? new DragEvent(how, { ...options, dataTransfer: files }) : new ClipboardEvent(how, { ...options, clipboardData: files }));
}"""  # noqa: E501


def hand_over(element, how, data):
    element.evaluate(HAND_OVER, [how, base64.b64encode(data).decode()])


def test_a_picture_is_dropped_or_pasted_and_shown_to_everyone_until_dismissed(visitors, server):
    seats = visitors.table("Ana:Vera")
    server.call("POST", "scenes", seats["mc"], name="The docks")
    mc, ana = visitors.sit(seats["mc"]), visitors.sit(seats["Ana"], PHONE)
    vista = card(mc, "The docks").locator(".vista")
    hand_over(vista, "drop", b"not a picture")
    expect(mc.locator("#toasts")).to_contain_text("isn't a JPEG")
    hand_over(vista, "drop", picture())
    expect(vista.locator("img")).to_be_visible()
    first = vista.locator("img").get_attribute("src")

    button(mc, "Picture of The docks").click()
    hand_over(mc.locator("#dialog-title"), "paste", picture(size=(2000, 1000)))
    expect(vista.locator("img")).not_to_have_attribute("src", first)
    expect(mc.locator("#dialog")).to_be_hidden()

    shown = ana.get_by_role("complementary", name="Shown to everyone")
    for _again in range(2):
        button(mc, "Picture of The docks").click()
        button(mc, "Show everyone").click()
        expect(shown).to_be_visible()
        expect(shown.locator("img")).to_have_js_property("complete", True)
        assert "?size=" in shown.locator("img").evaluate("picture => picture.currentSrc")
        button(shown, "Close").tap()
        ana.reload()
        expect(shown).to_be_hidden()
    button(mc, "Dismiss").click()
    expect(ana.locator("[data-showing]")).to_have_count(0)


def test_a_tall_picture_stays_within_its_place_in_the_dialog(visitors, server):
    seats = visitors.table("Ana:Vera")
    server.call("POST", "scenes", seats["mc"], name="The docks")
    mc, ana = visitors.sit(seats["mc"]), visitors.sit(seats["Ana"], PHONE)
    hand_over(card(mc, "The docks").locator(".vista"), "drop", picture(size=(600, 1200)))
    button(ana, "Scene").tap()
    button(ana, "Picture of The docks").tap()
    link = ana.locator("#dialog .likeness")
    expect(link.locator("img")).not_to_have_js_property("naturalHeight", 0)
    assert link.bounding_box()["height"] == link.locator("img").bounding_box()["height"] > 0
