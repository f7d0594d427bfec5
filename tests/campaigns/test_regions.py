"""What an open page is sent after a change."""

import random
import sys
from collections import OrderedDict

import orjson
import pytest

from campaigns.access.visibility import Sight
from campaigns.history import log
from campaigns.live import regions
from campaigns.live.regions import PAGES, Layout, Region
from campaigns.views.frame import entry_region, recent_log


def layout(caller, page, subject=""):
    return Layout(PAGES[page], Sight.of(caller.seat), subject)


def test_only_what_changed_is_sent(cast):
    before = layout(cast.ana, "character", cast.vera["id"]).shown
    cast.mc.patch(f"themes/{cast.vera['themes'][1]['id']}", title="Currents")
    message = layout(cast.ana, "character", cast.vera["id"]).message(before)
    assert set(message["html"]) == {f"theme-{cast.vera['themes'][1]['id']}", f"entry-{message['seq']}"}
    assert list(message["slots"]) == ["log"]


@pytest.mark.parametrize("secret_share", [0.1, 0.7])
def test_seats_that_share_the_log_each_get_their_own_entries_and_buttons(cast, secret_share):
    dice, callers = random.Random(1), (cast.mc, cast.ana, cast.ben, cast.spectator)
    secret = [lambda: cast.mc.post("notes", text="Psst", to=cast.ben.seat.id)]
    public = [lambda: cast.ana.post("notes", text="Hm"), lambda: cast.mc.roll(cast.vera, dice=[1, 2])]
    for _step in range(36):
        dice.choice(secret if dice.random() < secret_share else public)()
        seats = [caller.seat for caller in (*callers, cast.mc)]
        seats[-1].veiled = True
        table = Sight.of(seats[0]).table
        for sight in (Sight(table, seat) for seat in seats):
            alone = [entry_region(sight, entry).digest for entry in log.visible_entries(sight.seat)[: log.RECENT]]
            assert [region.digest for region in recent_log(sight, "")] == alone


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


def test_the_renderings_stay_within_their_room_once_they_have_been_sent(monkeypatch):
    for name, value in {"_rendered": OrderedDict(), "_rendered_size": 0, "CACHE_BYTES": 100_000}.items():
        monkeypatch.setattr(regions, name, value)
    for number in range(2000):
        regions._remember(str(number), html := f"“{number}” " * 100)
        orjson.dumps(html)
    assert 80_000 < sum(map(sys.getsizeof, regions._rendered.values())) < 110_000
