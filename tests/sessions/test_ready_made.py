import pytest

from campaigns.models import Campaign
from sessions.ready_made.registry import TROUPES
from tests.cast import Cast, ids
from tests.languages import said


@pytest.fixture
def cast(db):
    return Cast(characters=False)


def take(caller, key, **more):
    return caller.post(f"ready-mades/{key}/take", **more)


def crew(cast):
    return cast.mc.sheets("crew")[0]


@pytest.mark.parametrize("game", TROUPES)
def test_each_can_be_taken_once_and_opens_as_its_players_page(db, game):
    cast = Cast(game, characters=False)
    offered = cast.spectator.get("ready-mades")["characters"]
    sheets = [take(cast.ana, each["key"]) for each in offered]
    assert [sheet["name"] for sheet in sheets] == [each["name"] for each in offered]
    assert [each["sheet"] for each in cast.ben.get("ready-mades")["characters"]] == [each["id"] for each in sheets]
    assert cast.ana.browser().get(cast.root, follow=True).request["PATH_INFO"] == sheets[-1]["url"]
    assert "Ana already plays" in take(cast.ben, offered[0]["key"], expect=409)["error"]["message"]


def test_the_six_are_whole_characters_and_a_crew(cast):
    for each in cast.mc.get("ready-mades")["characters"]:
        take(cast.mc, each["key"])
    six = cast.mc.sheets("character")
    books = {(book["kind"], book["name"]) for book in cast.mc.get("themebooks")["themebooks"]}
    assert len(six) == 6
    for sheet in six:
        assert {theme["kind"] for theme in sheet["themes"]} == {"mythos", "logos"}
        assert len(sheet["themes"]) == 4
        assert sorted((bond["help"], bond["hurt"]) for bond in sheet["bonds"]) == [(0, 1), (1, 0)]
    for theme in (theme for sheet in (*six, crew(cast)) for theme in sheet["themes"]):
        assert [tag["kind"] for tag in theme["tags"]] == ["power"] * 3 + ["weakness"]
        assert max(len(tag["name"]) for tag in theme["tags"]) <= 20
        assert (theme["kind"], theme["themebook"]) in books
        assert theme["kind"] == "crew" or theme["motivation"].endswith("?") == (theme["kind"] == "mythos")


def test_the_first_brings_the_crew_and_one_undo_takes_both_away(cast):
    blank = crew(cast)
    ines = take(cast.ana, "ines")
    tags = ids(ines, "spots the liar") + ids(crew(cast), "the big ledger")
    assert cast.ana.roll(ines, "investigate", tags=tags, dice=[3, 3])["power"] == 2
    cast.mc.undo()
    cast.ana.undo(cast.ana.get("log?kind=sheet")["entries"][0]["seq"])
    assert cast.mc.sheets("character") == []
    assert crew(cast) == blank


@pytest.mark.parametrize(
    "before",
    [
        lambda cast: cast.mc.post("first-evening"),
        lambda cast: cast.ben.post("characters", name="Max"),
        lambda cast: cast.ben.patch(f"themes/{crew(cast)['themes'][0]['id']}", title="Our diner"),
    ],
    ids=["led", "has a character", "has a crew"],
)
def test_a_table_that_makes_its_own_crew_keeps_it(cast, before):
    before(cast)
    ours = crew(cast)
    take(cast.ana, "dov")
    assert crew(cast) == ours


def test_the_ready_made_crew_overwrites_nothing(cast):
    assert cast.ana.post("ready-mades/crew")["name"] == "Lost Property"
    assert cast.ana.get("ready-mades")["crew"] is None
    cast.ana.post("ready-mades/crew", expect=409)


def test_one_that_the_mc_has_added_is_claimed_and_not_made_twice(cast):
    waiting = take(cast.mc, "wren")
    assert waiting["owner"] is None
    take(cast.mc, "wren", expect=409)
    cast.mc.patch(f"sheets/{waiting['id']}", name="Robin")
    assert take(cast.ana, "wren")["id"] == waiting["id"]
    take(cast.ana, "nobody", expect=404)


def test_they_are_spread_out_only_for_a_newcomer_to_a_new_table(cast):
    def lobby(caller):
        page = caller.browser().get(f"{cast.root}lobby").text
        return "none" if "Birgit Rook" not in page else "spread" if "<details open>" in page else "folded"

    take(cast.ben, "teo")
    assert [lobby(each) for each in (cast.ana, cast.ben, cast.mc, cast.spectator)] == [
        "spread",
        "none",
        "folded",
        "none",
    ]
    Campaign.objects.update(first_evening="")
    assert lobby(cast.ana) == "folded"


def test_a_hero_fits_a_playbook_that_was_begun_in_another_language(db):
    cast = Cast("power-world", characters=False)
    might, *others = cast.mc.get("playbook")["attributes"]
    cast.mc.delete(f"playbook/attributes/{might['id']}")
    for each in others:
        cast.mc.patch(f"playbook/attributes/{each['id']}", name=said("de", each["name"]))
    assert list(take(cast.ana, "jump-cut")["attributes"].values()) == [3, 2, 1]


def test_a_hero_fits_whatever_playbook_the_table_has(db):
    cast = Cast("power-world", characters=False)
    attributes = cast.mc.get("playbook")["attributes"]
    cast.mc.delete(f"playbook/attributes/{attributes[0]['id']}")
    assert take(cast.ana, "jump-cut")["attributes"] == {"Speed": 3, "Wits": 2, "Heart": 1}
    for each in attributes[1:]:
        cast.mc.patch(f"playbook/attributes/{each['id']}", name=each["name"][::-1])
    assert list(take(cast.ben, "tugboat")["attributes"].values()) == [3, 0, 1]
