import pytest

from sessions.files.parsers.outline.writing import write_outline
from sheets.models import Sheet
from tests.cast import Cast
from tests.sessions.files.outline.made_up import MadeUp
from tests.sessions.files.outline.test_reading import FERRY, read


def make(cast, text=FERRY, **more):
    return cast.mc.post("outlines", text=text, **more)


def outline_of(cast, case):
    return cast.mc.send("GET", f"cases/{case['id']}/outline").content.decode()


def test_an_outline_makes_a_secret_case_in_one_step(cast):
    before = cast.ana.get("table")["sheets"], cast.ana.get("log")["entries"]
    made = make(cast)
    (case,) = made["cases"]
    sheets = {sheet["name"]: sheet for sheet in made["sheets"]}
    office, deck, inez = sheets["Ticket office"], sheets["Lower deck"], sheets["Inez Calloway"]
    assert (case["state"], [place["depth"] for place in case["places"]]) == ("prepared", [1, 2])
    assert case["gaps"] == [{"place": deck["id"], "kind": "single-lead"}]
    assert [tag["name"] for tag in office["story_tags"]] == ["flickering light", "cramped"]
    assert office["handouts"][0]["leads_to"] == [deck["id"]]
    assert office["cast"] == deck["cast"] == [inez["id"]]
    assert [each["limit"] for each in sheets["Ferry Toughs 2"]["spectrums"]] == [3, None]
    assert case["clocks"][0]["segments"] == ["", "The lights go out", "", ""]
    assert (cast.ana.get("table")["sheets"], cast.ana.get("log")["entries"]) == before
    cast.mc.undo()
    assert cast.mc.get("cases") == {"cases": []}
    assert not Sheet.objects.filter(id__in=[sheet["id"] for sheet in made["sheets"]])


def test_a_made_case_plays(cast):
    (case,) = make(cast)["cases"]
    cast.mc.post(f"cases/{case['id']}/open")
    cast.mc.post(f"scenes/{case['places'][0]['id']}/open")
    assert [each["name"] for each in cast.ana.sheets("person")] == ["The clerk"]
    assert cast.ana.sheets("scene")[0]["description"] == "Rain on the glass."


def test_any_case_exports_as_the_outline_that_made_it(db):
    for seed in range(12):
        cast, outline = Cast(characters=False), MadeUp(seed).outline()
        outline.places.sort(key=lambda place: place.depth)
        for sheet in (*outline.people, *outline.places, *(each for place in outline.places for each in place.dangers)):
            # A sheet holds one status of each name.
            sheet.effects = list({(each.name, each.tier): each for each in sheet.effects}.values())
        for place in outline.places:
            for clue in place.clues:
                clue.leads = [lead for lead in clue.leads if lead.name != place.name]
        (case,) = make(cast, write_outline(outline))["cases"]
        assert read(outline_of(cast, case)) == outline, seed


def test_namesakes_stay_apart(cast):
    case = cast.mc.post("cases", name="Twins")
    piers = [cast.mc.post("scenes", name="Pier", case=case["id"], prepared=True) for _ in range(2)]
    guards = [cast.mc.post("people", name="Guard", scene=pier["id"]) for pier in piers]
    cast.mc.post(f"scenes/{piers[0]['id']}/handouts", text="Key", leads_to=[piers[1]["id"], guards[1]["id"]])
    text, other = outline_of(cast, case), Cast()
    assert "Key -> Pier (no. 2) -> Guard (no. 2)" in text
    (again,) = make(other, text)["cases"]
    assert (len(again["people"]), outline_of(other, again)) == (2, text)


def test_places_join_a_case_with_its_people_and_the_library(cast):
    (case,) = make(cast)["cases"]
    cast.danger("Gull", in_library=True)
    text = "## Pier (depth 2)\n- Person: inez calloway\n- Danger: gull x2\n- Clue: Ticket -> Lower deck, Inez Calloway"
    (pier,) = make(cast, text, case=case["id"])["sheets"]
    assert (pier["case"], pier["cast"]) == (case["id"], [case["people"][0]["id"]])
    assert pier["handouts"][0]["leads_to"] == [case["places"][1]["id"], *pier["cast"]]
    gulls = Sheet.objects.filter(scene_id=pier["id"]).order_by("id")
    assert [(each.name, each.spectrum_set.count()) for each in gulls] == [("Gull", 1), ("Gull 2", 1)]


def test_a_table_with_no_case_prepares_a_scene(cast):
    made = make(cast, "## Pier\n[fog]")
    assert [(each["kind"], each["case"], each["hidden"]) for each in made["sheets"]] == [("scene", None, True)]
    assert made["cases"] == []


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (FERRY.replace("-> Lower deck", "-> Upper deck"), 14, "“Upper deck”, and no place or person"),
        ("## A\n- Clue: x -> A", 2, "where it is found"),
        ("## A\n- Clue: x -> B\n## B\n## B", 2, "Say which"),
        ("## A\n- Person: B\n  - Alias: C\n- Person: B\n  - Alias: D", 4, "already described on line 2"),
        ("## A\n[wet-1] [wet-2]", 2, "twice"),
        ("# A\n" + "## B\n" * 201, 202, "200 places"),
    ],
    ids=range(6),
)
def test_one_bad_line_stops_it_all(cast, text, line, cause):
    seq = cast.mc.last_entry()["seq"]
    (problem,) = cast.mc.post("outlines/preview", text=text)["problems"]
    assert problem["line"] == line
    assert cause in problem["cause"]
    assert make(cast, text, expect=400)["error"]["message"] == f"Line {line}: {problem['cause']}"
    assert cast.mc.last_entry()["seq"] == seq


def test_too_much_is_refused(cast):
    text = "## A\n" + "- Danger: B x12\n" * 9000
    assert make(cast, text, expect=409)["error"]["code"] == "limit"


def test_import_takes_an_outline_from_the_mc_alone(cast):
    cast.ana.post("import", text=FERRY, expect=403)
    assert [case["name"] for case in cast.mc.post("import", text=FERRY)["cases"]] == ["Last Ferry"]
