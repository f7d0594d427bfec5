"""What an open page is sent after a change."""

import pytest

from campaigns.access.visibility import Sight
from campaigns.live.regions import PAGES, Layout, Region


def layout(caller, page, subject=""):
    return Layout(PAGES[page], Sight.of(caller.seat), subject)


def test_only_what_changed_is_sent(cast):
    before = layout(cast.ana, "character", cast.vera["id"]).shown
    cast.mc.patch(f"themes/{cast.vera['themes'][1]['id']}", title="Currents")
    message = layout(cast.ana, "character", cast.vera["id"]).message(before)
    assert set(message["html"]) == {f"theme-{cast.vera['themes'][1]['id']}", f"entry-{message['seq']}"}
    assert list(message["slots"]) == ["log"]


def test_a_seat_that_may_not_see_a_change_gets_only_its_number(cast):
    pages = [(cast.ana, "character", cast.vera["id"]), (cast.spectator, "screen")]
    before = [layout(*page).shown for page in pages]
    # More than fill the log's panel.
    for number in range(40):
        cast.mc.patch(f"sheets/{cast.vera['id']}", mc_notes=f"Plot {number}")
    cast.mc.give(cast.vera, "cursed-5", hidden=True)
    cast.danger(hidden=True)
    for page, shown in zip(pages, before, strict=True):
        assert layout(*page).message(shown) == {"seq": cast.mc.get("table")["seq"]}


def test_a_model_cant_reach_a_template(cast):
    with pytest.raises(TypeError):
        Region(Sight.of(cast.ana.seat), "bar", "campaigns/frame.html#bar", seat=cast.ana.seat)
