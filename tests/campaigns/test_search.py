import random
import re
from io import BytesIO

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.access.cookies import VEIL_COOKIE
from campaigns.bulk import discard
from campaigns.models import Passage, SearchIndex
from campaigns.search import engines, index
from campaigns.search.words import snippet_of
from tests.cast import Caller, Cast
from tests.markers import Planter, found_in


def results(caller, q, **more):
    response = caller.client.get("/api/v1/search", {"q": q, **more})
    assert response.status_code == 200, response.content
    return response.json()["results"]


def things(caller, q):
    return [(each["kind"], each["title"]) for each in results(caller, q) if each["kind"] != "log"]


def logged(caller, q):
    return [each["snippet"] for each in results(caller, q) if each["kind"] == "log"]


def test_it_finds_the_start_of_a_word_whatever_its_case_or_accents(cast):
    names = [
        "Zoë Ångström",
        "Große Straße",
        "Łódź O'Brien",
        "Ελένη",
        "霧の街の探偵",
        "Rene\u0301e",
        "İzmir",
        "a_b-2",
        "Ｗide",
    ]
    for name in names:
        cast.danger(name)
    asked = {
        0: ["zoe", "ZOË ang", "angstrom, zo!"],
        1: ["grosse", "STRASS"],
        2: ["lodz", "o'bri", "brien", "O’Brien"],
        3: ["ελεν", "ΕΛΈΝΗ"],
        4: ["探偵"],
        5: ["renée", "renee"],
        6: ["izm"],
        7: ["b-2"],
        8: ["wid"],
        None: ["ngstrom", "zoe strasse", "", '"', "* OR NOT", "') | !x:*", "%", "\\", "🕯", "z" * 900],
    }
    for place, queries in asked.items():
        for q in queries:
            assert things(cast.ana, q) == ([] if place is None else [("danger", names[place])]), q


def test_each_kind_of_thing_is_found_and_its_address_opens(cast):
    session = cast.mc.post("sessions", title="Quince night")
    scene = cast.mc.post("scenes", name="Quince orchard")
    clue = cast.mc.post(f"scenes/{scene['id']}/handouts", name="A ticket", text="It smells of quince.", kind="clue")
    cast.mc.patch(f"handouts/{clue['id']}", hidden=False)
    cast.mc.patch(f"sheets/{cast.vera['id']}", notes="Allergic to quince.")
    cast.ana.post(f"sheets/{cast.vera['id']}/tags", name="quince jelly")
    cast.mc.give(cast.max, "quinced-2")
    cast.ben.post("findings", question="Who?", answer="The quince seller.")
    cast.ben.post("notes", text="Ask about the quince.")

    found = results(cast.ana, "quinc")
    # Names come before texts, and the log last.
    kinds = ["scene", "tag", "status", "recap", "character", "clue", "finding", "log"]
    assert list(dict.fromkeys(each["kind"] for each in found)) == kinds
    assert (found[0]["url"], found[3]["url"], found[1]["within"]) == (scene["url"], session["url"], "Vera")
    browser = cast.ana.browser()
    for each in found[:8]:
        assert "quinc" in browser.get(each["url"]).text.lower(), each


def test_power_world_has_it_too(db):
    cast = Cast("power-world", characters=False)
    hero = cast.ana.post("heroes", name="Comet")
    cast.ana.post(f"sheets/{hero['id']}/powers", name="Starfall", text="A rain of sparks.")
    notes = cast.mc.get("narrator-notes")["notes"][0]
    cast.mc.patch(f"narrator-notes/{notes['id']}", text="The sparks are eggs.")
    assert things(cast.ben, "sparks") == [("power", "Starfall")]
    assert things(cast.mc, "sparks") == [("notes", "Private notes"), ("power", "Starfall")]


def test_it_follows_edits_deletion_undo_and_redo(cast):
    danger = cast.danger("Heron", tags=["long beak"])
    assert things(cast.ana, "heron") == [("danger", "Heron")]
    cast.mc.patch(f"sheets/{danger['id']}", name="Egret")
    assert (things(cast.ana, "heron"), things(cast.ana, "egret")) == ([], [("danger", "Egret")])
    cast.mc.undo()
    assert results(cast.mc, "egret") == []
    cast.mc.undo()
    assert logged(cast.mc, "egret")
    cast.mc.post(f"dangers/{danger['id']}/hide")
    assert (things(cast.ana, "beak"), things(cast.mc, "beak")) == ([], [("tag", "long beak")])
    cast.mc.undo()
    cast.mc.delete(f"sheets/{danger['id']}")
    assert things(cast.mc, "beak") == []
    cast.mc.undo()
    assert things(cast.ana, "beak") == [("tag", "long beak")]


def test_a_restored_campaign_has_an_index_of_its_own_and_a_deleted_one_none(cast):
    cast.danger("Heron")
    before = things(cast.mc, "heron"), logged(cast.mc, "heron")
    file = BytesIO(cast.mc.send("GET", "export").getvalue())
    file.name = "campaign.json"
    copy = Caller(cast.stranger.client.post("/api/v1/restore", {"file": file}).json()["token"])
    assert (things(copy, "heron"), logged(copy, "heron")) == before
    assert all(each["url"].startswith(copy.seat.campaign.root) for each in results(copy, "heron"))
    discard(cast.campaign.id)
    assert set(Passage.objects.values_list("campaign", flat=True)) == {copy.seat.campaign_id}
    assert things(copy, "heron") == [("danger", "Heron")]


def test_a_secret_changes_nothing_in_a_players_results(cast):
    older = cast.mc.post("scenes", name="Pier", description="Fog lies on the water. " * 12 + "A bell.")
    cast.mc.post("scenes", name="Quay", description="A bell in the fog.")
    danger = cast.danger("Fog thing")
    veiled = cast.mc.browser()
    veiled.cookies[VEIL_COOKIE] = cast.campaign.id

    def seen():
        page = veiled.get(f"{cast.root}search?q=fog").text
        shown = page[page.index('id="tally"') : page.index("</main>")]
        asked = [
            (who, q) for who in (cast.ana, cast.spectator) for q in ("fog", "bell", "fog bell", "knife", "fog knife")
        ]
        return shown, [results(*each) for each in asked]

    before = seen()
    cast.mc.patch(
        f"sheets/{older['id']}", description="Fog lies on the water. " * 12 + "A bell.{fog knife}", notes="fog"
    )
    cast.mc.patch(f"sheets/{danger['id']}", description="fog knife", mc_notes="bell")
    for number in range(35):
        cast.mc.post(f"scenes/{older['id']}/handouts", name=f"Fog {number}", text="knife")
    cast.mc.post(f"sheets/{cast.vera['id']}/tags", name="fog knife", hidden=True)
    cast.ben.post("notes", text="fog knife", private=True)
    cast.ben.post("findings", answer="fog knife", private=True)
    assert len(results(cast.mc, "fog knife")) == 30
    assert seen() == before
    assert {each["kind"] for each in results(cast.ben, "knife")} == {"finding", "log"}


def test_catching_up_gives_what_starting_afresh_does_and_no_marker_gets_out(cast, monkeypatch):
    monkeypatch.setattr(index, "STEP", 7)
    monkeypatch.setattr(index, "MOST_CHANGED", 25)
    chance = random.Random(1)

    def searching(caller):
        def call(method, path, **body):
            answer = caller.call(method, path, body or None)
            if chance.random() < 0.3:
                index.catch_up(caller.seat)
            return answer

        return call

    def stored():
        index.catch_up(cast.mc.seat)
        rows = Passage.objects.values_list("source", "key", "seq", "rank", "terms")
        return sorted((*row, re.sub(r"\b\d+(?=[nxl])", "", terms)) for *row, terms in rows)

    planted = Planter(searching(cast.mc), searching(cast.ben), cast.ben.seat.id, cast.max["id"]).plant()
    caught_up = stored()
    for model in (SearchIndex, Passage):
        model.objects.all().delete()
    assert stored() == caught_up
    for caller in (cast.ana, cast.spectator):
        assert results(caller, "zqxjvk") == []
        assert found_in(str([results(caller, q) for q in ("a", "t", "man", "rain", "way", "waits")])) == set()
    assert found_in(str(results(cast.ben, "zqxjvk"))) >= {"zqxjvkfinding", "zqxjvkwhisper"}
    assert {each for each in planted if not results(cast.mc, each)} <= {"zqxjvkspectrum", "zqxjvkimmunity"}


def test_a_write_never_touches_the_index_and_a_second_search_writes_nothing(cast):
    results(cast.mc, "vera")
    with CaptureQueriesContext(connection) as queries:
        cast.mc.give(cast.vera, "wet-1")
    assert not [each for each in queries if re.search("passage|searchindex", each["sql"])]
    assert things(cast.mc, "wet") == [("status", "wet-1")]
    with CaptureQueriesContext(connection) as queries:
        results(cast.ana, "wet")
    assert not [each for each in queries if each["sql"].startswith(("INSERT", "UPDATE", "DELETE"))]


def test_two_searches_that_take_the_same_step_store_it_once(cast):
    results(cast.mc, "vera")
    cast.ana.post("notes", text="Heron")
    seq = cast.mc.seat.campaign.seq
    while step := index._next_step(cast.campaign.id, seq):
        rival = index._next_step(cast.campaign.id, seq)
        step.store()
        rival.store()
    assert Passage.objects.filter(seq=seq).count() == 1


def test_pages_reach_every_result_once(cast, monkeypatch):
    monkeypatch.setattr(engines, "VOLUME", 3)
    for number in range(20):
        cast.danger(f"Heron {number}")
    first = cast.ana.get("search?q=heron")
    last = cast.ana.get(f"search?q=heron&page={first['next_page']}")
    found = first["results"] + last["results"]
    assert (len(first["results"]), len({each["id"] for each in found}), len(found), last["next_page"]) == (
        30,
        40,
        40,
        None,
    )


def test_too_many_words_are_refused_and_stay_in_the_box(cast):
    q = " ".join("abcdefghijk")
    assert "at most 10 words" in str(cast.ana.get(f"search?q={q}", expect=400))
    page = cast.ana.browser().get(f"{cast.root}search", {"q": q})
    assert (page.status_code, f'value="{q}"' in page.text, "at most 10 words" in page.text) == (400, True, True)


def test_the_page_marks_the_words_and_keeps_markup_as_text(cast):
    cast.danger("<i>Héron</i>")
    page = cast.ana.browser().get(f"{cast.root}search?q=heron").text
    assert "&lt;i&gt;<mark>Héron</mark>&lt;/i&gt;" in page


@pytest.mark.parametrize("before", [0, 3, 50, 100])
def test_a_snippet_is_whole_words_around_the_match(before):
    words = ["filler"] * 100
    words.insert(before, "Héron")
    snippet = snippet_of(" ".join(words), ["her"])
    assert set(snippet.strip("…").split()) == {"filler", "Héron"}
    assert len(snippet) <= 162


def test_a_place_is_found_by_name_alone_while_a_revealed_clue_leads_to_it(cast):
    case = cast.mc.post("cases", name="Last Ferry", hook="Ask at the [[Boiler room]].", truth="Hale did it.")
    deck, boiler = (
        cast.mc.post("scenes", name=name, description="Coal dust.", case=case["id"], prepared=True)
        for name in ("Deck", "Boiler room")
    )
    clue = cast.mc.post(f"scenes/{deck['id']}/handouts", name="A key", leads_to=[boiler["id"]])
    assert results(cast.ana, "ferry") == []
    cast.mc.post(f"cases/{case['id']}/open")
    cast.mc.post(f"scenes/{deck['id']}/open")
    assert [things(cast.ana, q) for q in ("ferry", "boiler", "hale")] == [[("case", "Last Ferry")], [], []]
    cast.mc.patch(f"handouts/{clue['id']}", hidden=False)
    found = results(cast.ana, "boiler")[0]
    assert (found["kind"], found["snippet"], found["url"]) == ("place", "", case["url"])
    assert things(cast.ana, "coal") == [("place", "Deck")]
    cast.mc.delete(f"handouts/{clue['id']}")
    assert things(cast.ana, "boiler") == []
    cast.mc.undo()
    assert things(cast.ana, "boiler") == [("place", "Boiler room")]
