"""Walks the route table, so that a route added later is searched for the markers too.

The sockets are searched in `tests/browser/test_secrecy.py`.
"""

import re
from collections import defaultdict
from io import BytesIO
from zipfile import ZipFile, is_zipfile

import pytest
from django.apps import apps

from campaigns.access.cookies import VEIL_COOKIE
from campaigns.games import GAMES
from campaigns.models import Entry, Row, Seat
from campaigns.operations import OPERATIONS
from campaigns.operations.inputs import Reference
from tests.cast import Caller
from tests.markers import Planter, found_in
from tests.routes import CASES
from tests.test_routes import ID, attempts, fill, rolled_back

ROUTES = {route: case for (route, game), case in CASES.items() if game == "city-of-mist"}
READS = [route for route in ROUTES if route.startswith(("GET ", "PAGE ")) and not route.startswith("PAGE /")]


class SameBrowser(Caller):
    """Signs in once. `veiled` is the MC's laptop as it is passed round."""

    def __init__(self, cast, caller, veiled=False):
        super().__init__(caller.token)
        self.veiled, self.pages = veiled, caller.browser()
        if veiled:
            self.pages.cookies[VEIL_COOKIE] = cast.campaign.id

    def browser(self):
        return self.pages


def speaking_as(caller):
    return lambda method, path, **body: caller.call(method, path, body or None)


@pytest.fixture
def planted(cast):
    return Planter(speaking_as(cast.mc), speaking_as(cast.ben), cast.ben.seat.id, cast.max["id"]).plant()


@pytest.fixture
def watchers(cast):
    return {
        "player": SameBrowser(cast, cast.ana),
        "spectator": SameBrowser(cast, cast.spectator),
        "veiled MC": SameBrowser(cast, cast.mc, veiled=True),
    }


def everything_in(response):
    body = response.getvalue()
    if is_zipfile(BytesIO(body)):
        archive = ZipFile(BytesIO(body))
        body = b"".join(name.encode() + archive.read(name) for name in archive.namelist())
    return f"{response.headers} {body.decode(errors='replace')}"


def answers(route, cast, watcher, arguments):
    """By each way in. The veil is a browser's, so the MC's API token is not searched."""
    for way, attempt in attempts(route, cast, watcher, arguments):
        if not (watcher.veiled and way == "api"):
            with rolled_back():
                response = attempt()
            assert response.status_code < 500
            yield response
    if route.startswith("PAGE "):
        address, query = fill(cast.root + route.removeprefix("PAGE "), arguments)
        yield watcher.pages.get(address, query, headers={"X-Refetch": "1", "HX-Request": "true"})


def rows_of(cast):
    models = [model for model in apps.get_models() if issubclass(model, Row)]
    return {model: list(model.objects.filter(campaign=cast.campaign)) for model in models}


def ids_to_try(route, cast, mc, arguments, name, rows):
    """Every row of each model that the route takes there. Which those are is learned by trying one, as the MC."""
    for found in filter(None, rows.values()):
        samples = {getattr(row, "kind", ""): row for row in found}.values()
        tried = (answers(route, cast, mc, arguments | {name: row.id}) for row in samples)
        if any(next(responses).status_code != 404 for responses in tried):
            yield from (row.id for row in found)


def test_no_page_or_reading_holds_a_marker(cast, planted, watchers):
    mc, rows = SameBrowser(cast, cast.mc), rows_of(cast)
    leaks, seen_by_mc, answered = defaultdict(set), set(), set()
    for route in READS:
        with rolled_back():
            arguments = ROUTES[route].arguments(cast) if re.search("[{<]", route) else {}
            variants = [arguments, arguments | {"search": "zqxjvk"}, arguments | {"q": "zqxjvk"}]
            for name in (name for name, value in arguments.items() if ID.match(str(value))):
                variants += [arguments | {name: each} for each in ids_to_try(route, cast, mc, arguments, name, rows)]
            for variant in variants if "POST" not in arguments else ():
                seen_by_mc |= found_in(everything_in(next(answers(route, cast, mc, variant))))
                for who, watcher in watchers.items():
                    for response in answers(route, cast, watcher, variant):
                        leaks[who, route] |= found_in(everything_in(response))
                        answered |= {route} if response.status_code == 200 else set()

    assert {place: markers for place, markers in leaks.items() if markers} == {}
    # The search can find a marker, and it was let into the pages that matter.
    assert seen_by_mc == planted
    pages = {f"PAGE {page}" for page in ("", "log", "sheet/<slug:sheet_id>", "sheet/<slug:sheet_id>/print")}
    assert pages | {"GET table", "GET sessions/{session}/recap", "GET sessions/{session}/markdown"} <= answered


def test_no_write_answers_with_a_marker_even_to_refuse(cast, planted, watchers):
    """A player names every sheet and every secret row. The veiled MC's screen offers only what players can see."""
    rows, leaks, statuses = rows_of(cast), defaultdict(set), set()
    for operation in OPERATIONS:
        route = f"{operation.method} {operation.path}"
        if operation.access != "seat" or not operation.is_for(GAMES["city-of-mist"]) or route not in ROUTES:
            continue
        with rolled_back():
            arguments = ROUTES[route].arguments(cast)
            variants = [(arguments, True)]
            for name, field in operation.fields.items():
                if isinstance(field, Reference) and name in arguments:
                    found = [
                        row for row in rows[field.model] if row.audience() is not None or not hasattr(row, "sheet")
                    ]
                    samples = {
                        (getattr(row, "kind", ""), getattr(row, "alias", ""), row.audience()): row for row in found
                    }
                    variants += [(arguments | {name: row.id}, row.audience() is None) for row in samples.values()]
            for variant, public in variants:
                for who in ("player", "veiled MC") if public else ("player",):
                    for response in answers(route, cast, watchers[who], variant):
                        leaks[who, route] |= found_in(everything_in(response))
                        statuses.add(response.status_code)
    assert {place: markers for place, markers in leaks.items() if markers} == {}
    assert {200, 400, 403, 404, 409} <= statuses


def test_the_whole_log_and_every_refused_undo_are_clean(cast, planted, watchers):
    player, told = watchers["player"], []
    for seq in Entry.objects.filter(campaign=cast.campaign).values_list("seq", flat=True):
        told.append(str(player.get(f"log?before={seq + 1}")["entries"][:1]))
        for watcher in (player, watchers["veiled MC"]):
            told += map(everything_in, answers("POST log/{seq}/undo", cast, watcher, {"seq": seq}))
    assert found_in(" ".join(told)) == set()
    assert "A man in grey takes cut-2" in " ".join(told)
    assert "undo_conflict" in " ".join(told)


def test_events_hold_no_secret_and_no_id_of_one(cast, planted):
    """What was hidden all along. A row that was seen once may be named by the entries of that time."""

    def events(caller):
        pages = (caller.get(f"log?before={seq}") for seq in range(1, caller.get("table")["seq"] + 50, 50))
        return str([entry["events"] for page in pages for entry in page["entries"]])

    rows = [row for found in rows_of(cast).values() for row in found]
    hidden = {row.id for row in rows if row.audience() is not None and found_in(getattr(row, "name", ""))}
    hidden -= {sheet["id"] for sheet in cast.ana.sheets()}
    told = events(cast.mc)
    assert len(found_in(told)) > 15
    assert sum(each in told for each in hidden) > 15
    for caller in (cast.ana, cast.spectator):
        told = events(caller)
        assert (found_in(told), {each for each in hidden if each in told}) == (set(), set())


def test_a_player_reads_their_own_secrets_and_no_others(cast, planted):
    log = [cast.ben.get(f"log?before={seq}") for seq in range(1, cast.ben.get("table")["seq"] + 40, 40)]
    read = found_in(str([cast.ben.get("table"), cast.ben.get("findings"), log]))
    assert read == {"zqxjvkmisttag", "zqxjvkmiststatus", "zqxjvkfinding", "zqxjvkwhisper", "zqxjvkwhisperback"}


def test_the_veiled_screen_shows_nobodys_link(cast, watchers):
    seats = Seat.objects.filter(campaign=cast.campaign)
    pages = ["people", *(f"people/{seat.id}" for seat in seats)]

    def shown(browser):
        text = " ".join(everything_in(browser.get(cast.root + page)) for page in pages)
        return {caller for caller in (cast.mc, cast.ana, cast.ben) if caller.token in text}

    assert shown(cast.mc.browser()) == {cast.mc, cast.ana, cast.ben}
    assert shown(watchers["veiled MC"].pages) == set()
