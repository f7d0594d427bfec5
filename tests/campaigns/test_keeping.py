"""A table that is kept between writes shows every seat just what one that is worked out afresh does."""

import json
import random
from collections import defaultdict
from contextlib import suppress
from types import SimpleNamespace

import pytest

from campaigns import hub
from campaigns.access.visibility import Sight
from campaigns.database import snapshot
from campaigns.errors import NotFound
from campaigns.live import regions, shelf
from campaigns.live.regions import PAGES, Page, Region
from campaigns.models import Campaign
from campaigns.operations import OPERATIONS
from campaigns.services import seating
from sheets.models import Sheet, Status, Tag
from sheets.selectors.sheets import sheet_by_id
from tests.cast import Cast, ids
from tests.screens import Screens
from tests.test_routes import CASES, attempts, rolled_back, table_for

WRITES = {f"{each.method} {each.path}": each for each in OPERATIONS if each.method != "GET" and each.access == "seat"}
STEPS = 12


def walks():
    """Every route that writes is in one walk, so a new feature is walked too."""
    by_game = defaultdict(list)
    for route, game in sorted(CASES):
        if route in WRITES and route != "POST campaign/delete":
            by_game[game].append(route)
    for game, routes in by_game.items():
        random.Random(game).shuffle(routes)
        for start in range(0, len(routes), STEPS):
            yield pytest.param(game, routes[start : start + STEPS], id=f"{game}-{start}")


def look_about(cast, screens, chance):
    """Each seat keeps a few pages open, and now and then goes to another."""
    game = cast.campaign.game
    pages = [(game.sheet_pages[sheet.kind], sheet.id) for sheet in Sheet.objects.filter(campaign=cast.campaign)]
    plain = [(name, "") for name in PAGES if name not in game.sheet_pages.values() and _is_for(name, game)]
    seats = [(cast.mc, False), (cast.mc, True), (cast.ana, False), (cast.ben, False), (cast.spectator, False)]
    if not screens.sockets:
        screens.open(cast.mc, game.dashboard)
        screens.open(cast.mc, game.dashboard, veiled=True)
        screens.open(cast.spectator, game.screen, language="de")
        for caller in (cast.ana, cast.ben):
            screens.open(caller, *next((page for page in pages if page[0] in Sheet.PLAYABLE), ("lobby", "")))
    del screens.sockets[5 : len(screens.sockets) - 3]
    caller, veiled = chance.choice(seats)
    page = chance.choice(chance.choice([pages[-2:], pages, plain]) or plain)
    screens.open(caller, *page, veiled=veiled, language=chance.choice(["en", "en", "de"]))


def _is_for(name, game):
    own = [each for slot in PAGES[name].slots for each in regions._fillers[slot]]
    return name in (game.dashboard, game.screen) or not any(each[1] not in ("", game.key) for each in own)


@pytest.mark.parametrize(("game", "routes"), list(walks()))
def test_a_random_walk(db, monkeypatch, game, routes):
    cast, chance = table_for(CASES[routes[0], game]), random.Random(routes[0])
    screens, done = Screens(cast, monkeypatch), 0
    for route in routes:
        case = CASES[route, game]
        try:
            arguments = case.arguments(cast)
        except (AssertionError, LookupError, StopIteration):
            continue  # The walk so far is in its way.
        online = frozenset(each.token[:18] for each in chance.sample([cast.mc, cast.ana, cast.ben], 2))
        monkeypatch.setattr(hub, "online", lambda _, online=online: online)
        look_about(cast, screens, chance)
        screens.check(f"before {route}")
        _, attempt = next(attempts(route, cast, getattr(cast, chance.choice(case.allowed)), arguments))
        if WRITES[route].kind == "seats":
            # It may end a link that the walk needs. Going back is also what restoring a backup does.
            with rolled_back():
                done += attempt().status_code < 300
                screens.check(route)
            screens.news = None
            continue
        done += attempt().status_code < 300
        if chance.random() < 0.2:
            screens.news = None
        if chance.random() < 0.2:
            # What a page reads outlasts updates that have no use for it, and is met again when `look_about` opens it.
            visited = cast.root + chance.choice(["", "board/now"])
            assert cast.ana.browser().get(visited, follow=True).status_code == 200
        screens.check(route)
        if "delete" in route.lower() or chance.random() < 0.4:
            cast.mc.send("POST", f"log/{cast.mc.last_entry()['seq']}/undo", {})
            screens.check(f"undoing {route}")
    assert done >= len(routes) // 3


@pytest.fixture
def watch(cast, monkeypatch):
    """Opens a page, for Ana and for Ben, with one region that shows what a function reads. Gives its calls so far."""
    screens, calls = Screens(cast, monkeypatch), []

    def watch(read):
        def filler(sight, subject):
            calls.append(sight.seat.name)
            yield Region(sight, "read", "campaigns/frame.html#summons", count=1, read=read(sight))

        monkeypatch.setitem(regions._fillers, "trial", [])
        regions.fills("trial")(filler)
        monkeypatch.setitem(PAGES, "trial", Page("trial", "table.html", ("trial",)))
        screens.open(cast.ana, "trial")
        screens.open(cast.ben, "trial")
        screens.update()
        calls.clear()
        return screens, calls

    return watch


def name_or_nothing(sight, sheet_id):
    with suppress(NotFound):
        return sheet_by_id(sight, sheet_id)["name"]


def shared_tags(sight, sheet_id):
    return sight.table.once("tags", lambda: list(Tag.objects.filter(sheet_id=sheet_id)))


CARELESS = {
    "the ORM": lambda sight, sheet: Sheet.objects.filter(id=sheet, hidden=False).count(),
    "a join": lambda sight, sheet: Tag.objects.filter(sheet_id=sheet, sheet__hidden=False).count(),
    "a row's parent": lambda sight, sheet: [tag.name for tag in sight.rows(Tag, sheet_id=sheet)],
    "a shared row's parent": lambda sight, sheet: [tag.sheet.hidden for tag in shared_tags(sight, sheet)],
    "the sequence number": lambda sight, sheet: sight.seat.campaign.seq,
    "a refusal that it catches": name_or_nothing,
}


@pytest.mark.parametrize("way", CARELESS)
def test_a_filler_may_read_in_any_way(cast, watch, way):
    danger = cast.danger(hidden=True)
    cast.mc.post(f"sheets/{danger['id']}/tags", name="armoured")
    screens, _ = watch(lambda sight: CARELESS[way](sight, danger["id"]))
    for step in ("reveal", "hide", "reveal"):
        before = screens.sockets[1].shown
        cast.mc.post(f"dangers/{danger['id']}/{step}")
        screens.check()
        assert screens.sockets[1].shown != before


def test_a_filler_runs_again_only_when_what_it_read_has_changed(cast, watch):
    screens, calls = watch(lambda sight: sheet_by_id(sight, cast.vera["id"]))
    for news in ([], None):
        screens.news = news
        cast.mc.give(cast.max, "wet-1")
        cast.mc.give(cast.vera, "cursed-1", hidden=True)
        cast.mc.patch(f"sheets/{cast.vera['id']}", mc_notes=f"A plot, {news}")
        screens.update()
        assert calls == []
    cast.mc.post(f"tags/{ids(cast.vera, 'glow')[0]}/burn")
    screens.update()
    assert calls == ["Ana", "Ben"]


def test_languages_share_their_queries_and_no_words(cast, monkeypatch, django_assert_num_queries):
    screens = Screens(cast, monkeypatch)
    for language in ("en", "de"):
        screens.open(cast.mc, "dashboard", language=language)
    screens.check()
    cast.mc.give(cast.vera, "wet-1")
    # The campaign, the statuses on stage, and the newest entries.
    with django_assert_num_queries(3):
        sent = screens.update()
    screens.check()
    english, german = (" ".join(json.loads(sent[socket])["html"].values()) for socket in screens.sockets)
    assert ("Vera takes wet-1." in english, "wet-1" in german, "Vera takes" in german) == (True, True, False)


def test_what_a_page_read_is_spared_but_not_what_it_has_stopped_reading(cast, monkeypatch):
    screens, sizes = Screens(cast, monkeypatch), []
    screens.open(cast.ana, "character", cast.vera["id"])
    for number in range(100):
        cast.mc.post("notes", text=f"Note {number}")
        screens.update()
        cast.mc.browser().get(cast.root)
        sizes.append(shelf._tables[cast.campaign.id].size)
    # It rises and falls between sweeps.
    assert max(sizes[70:]) < max(sizes[40:70]) * 1.02


def test_a_page_whose_snapshot_is_older_than_the_last_update_misleads_no_later_one(cast, monkeypatch):
    screens = Screens(cast, monkeypatch)
    screens.open(cast.ana, "character", cast.vera["id"])
    monkeypatch.setitem(hub.rooms, cast.campaign.id, SimpleNamespace(settled=True, watchers=[]))
    screens.update()
    with snapshot():
        screens.update()
        # It sees the table as it once was.
        with rolled_back():
            Tag.objects.filter(name="glow").update(name="glimmer")
            assert "glimmer" in cast.ana.browser().get(cast.vera["url"]).text
    screens.check()


def test_a_write_that_is_seen_before_it_is_heard_of_is_not_missed(cast, watch):
    screens, _ = watch(lambda sight: len(sight.rows(Status)))
    cast.mc.post("notes", text="Heard of")
    heard = screens.news
    cast.mc.give(cast.vera, "wet-1")
    screens.news = heard
    screens.check()


def test_a_page_is_never_behind_its_kept_table(cast, monkeypatch):
    screens = Screens(cast, monkeypatch)
    screens.open(cast.ana, "character", cast.vera["id"])
    screens.update()
    # As another process would, with no word to this one.
    Tag.objects.filter(name="glow").update(name="shimmer")
    assert "shimmer" in cast.ana.browser().get(cast.vera["url"]).text


def test_kept_tables_are_bounded_and_an_idle_one_makes_room(db, monkeypatch):
    monkeypatch.setattr(shelf, "_tables", {})
    monkeypatch.setattr(shelf, "USUAL_BYTES", 0)

    def play(cast):
        with shelf.table_for_update(Campaign.objects.get(id=cast.campaign.id), None) as table:
            regions.Layout(PAGES["dashboard"], Sight(table, table.seats[cast.mc.token[:18]]), "")
        return list(shelf._tables), table.size

    first, second = Cast(), Cast()
    monkeypatch.setattr(shelf, "MOST_BYTES", play(first)[1] * 1.5)
    assert play(second)[0] == [first.campaign.id]
    shelf._tables[first.campaign.id].used_at -= shelf.IDLE_SECONDS + 1
    assert play(second)[0] == [second.campaign.id]
    shelf.forget_closed()
    assert shelf._tables == {}


def test_a_seat_that_is_made_before_its_first_act_reaches_open_pages(cast, monkeypatch):
    screens = Screens(cast, monkeypatch)
    screens.open(cast.mc, "people")
    screens.check("before")
    seating.join(invite=cast.mc.get("seats")["invite"], name="Cleo")
    screens.check("joined")


def test_every_slot_that_is_filled_is_on_a_page():
    filled = {slot for slot, fillers in regions._fillers.items() if fillers}
    assert filled <= {slot for page in PAGES.values() for slot in page.slots}


def test_a_table_that_finds_no_room_gives_each_language_its_own_words(cast, monkeypatch):
    monkeypatch.setattr(shelf, "MOST_BYTES", 0)
    screens = Screens(cast, monkeypatch)
    cast.ana.post("rolls/declare", sheet=cast.vera["id"], move="convince", tags=ids(cast.vera, "glow"))
    cast.ben.roll(cast.max, "investigate", dice=[5, 5])
    for language in ("en", "de", "es"):
        screens.open(cast.mc, "dashboard", language=language)
        screens.open(cast.ana, "character", cast.vera["id"], language=language)
        screens.open(cast.spectator, cast.campaign.game.screen, language=language)
    screens.check()
    assert cast.campaign.id not in shelf._tables
