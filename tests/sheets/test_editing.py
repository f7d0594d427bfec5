import pytest

from sheets.models import Theme
from tests.cast import THEMES


def test_the_later_of_two_saves_is_told(cast):
    path = f"sheets/{cast.vera['id']}"
    cast.mc.patch(path, notes="The MC's.", was={"notes": ""})
    error = cast.ana.patch(path, notes="Ana's.", was={"notes": ""}, expect=409)["error"]
    assert (error["code"], error["fields"]) == ("edit_conflict", {"notes": ["The MC's."]})
    assert cast.ana.patch(path, notes="Ana's.", was={"notes": "The MC's."})["notes"] == "Ana's."


def test_a_browsers_line_ends_are_no_conflict(cast):
    browser, path = cast.ana.browser(), f"{cast.root}do/sheets/{cast.vera['id']}/edit"
    browser.post(path, {"notes": "one\r\ntwo ", "was.notes": ""})
    assert browser.post(path, {"notes": "three", "was.notes": "one\r\ntwo "}).status_code == 200


def test_text_over_the_limit_is_refused_not_cut(cast):
    path = f"sheets/{cast.vera['id']}"
    assert len(cast.ana.patch(path, notes="é" * 20_000)["notes"]) == 20_000
    assert "at most 20,000 characters" in cast.ana.patch(path, notes="é" * 20_001, expect=400)["error"]["message"]


@pytest.mark.parametrize("change", [{"name": ""}, {"alias": "Vee"}, {"build_up": 6}])
def test_bad_edits_are_refused(cast, change):
    cast.ana.patch(f"sheets/{cast.vera['id']}", expect=400, **change)


def test_private_notes_are_the_mcs(cast):
    cast.mc.patch(f"sheets/{cast.vera['id']}", mc_notes="zzplot")
    cast.ana.patch(f"sheets/{cast.vera['id']}", mc_notes="x", was={"mc_notes": ""}, expect=403)
    assert "zzplot" not in str([cast.ana.get("table"), cast.ana.get("log")])


def test_every_player_edits_the_crew(cast):
    (crew,) = cast.ben.sheets("crew")
    assert cast.ben.patch(f"themes/{crew['themes'][0]['id']}", title="Us")["title"] == "Us"
    cast.ben.delete(f"sheets/{crew['id']}", expect=409)


def test_editing_by_hand_sets_off_no_rule(cast):
    theme = cast.ana.patch(f"themes/{cast.vera['themes'][0]['id']}", attention=3, decay=3)
    assert (theme["attention"], theme["decay"], theme["improvements_due"]) == (3, 3, 0)
    assert len(cast.ana.sheet(cast.vera)["themes"]) == len(THEMES)


def test_a_duplicate_is_whole_separate_and_nobodys(cast):
    cast.mc.give(cast.vera, "wet-2")
    copy = cast.mc.post(f"sheets/{cast.vera['id']}/duplicate")
    assert (copy["name"], copy["owner"], cast.mc.statuses(copy)) == ("Vera (copy)", None, ["wet-2"])
    assert [[tag["name"] for tag in theme["tags"]] for theme in copy["themes"]] == [
        theme["power_tags"] + theme["weakness_tags"] for theme in THEMES
    ]
    cast.mc.delete(f"sheets/{cast.vera['id']}")
    assert cast.mc.post(f"sheets/{copy['id']}/assign", seat=cast.ana.seat.id)["themes"] == copy["themes"]
    assert cast.ana.get("table")["url"] == copy["url"]


def test_a_cap_is_stated(cast):
    themes = [{"kind": "logos"}] * 61
    assert "at most 60 themes" in cast.ana.post("characters", name="Cy", themes=themes, expect=409)["error"]["message"]


def test_the_builder_takes_an_odd_character_and_help_points(cast):
    form = {"name": "Cy", "t2_kind": "mist", "t2_power2": "veil", f"bond_{cast.max['id']}": "hurt"}
    cast.ana.browser().post(f"{cast.root}build", form)
    cy = cast.ana.sheets("character")[-1]
    assert [(theme["kind"], [tag["name"] for tag in theme["tags"]]) for theme in cy["themes"]] == [("mist", ["veil"])]
    assert cy["bonds"] == [{"toward": cast.max["id"], "help": 0, "hurt": 1}]


def test_the_builder_keeps_what_was_typed_when_it_refuses(cast):
    response = cast.ana.browser().post(f"{cast.root}build", {"name": "", "t0_title": "The long night"})
    assert response.status_code == 400
    assert b'value="The long night"' in response.content


def test_an_empty_choice_in_a_form_means_nobody(cast):
    cast.mc.browser().post(f"{cast.root}do/sheets/{cast.vera['id']}/assign", {"seat": ""})
    assert cast.mc.sheet(cast.vera)["owner"] is None


def test_the_card_of_a_lost_theme_is_gone(cast):
    theme = Theme.objects.filter(sheet_id=cast.vera["id"]).first()
    page = f"{cast.root}theme/{theme.id}/card"
    assert cast.ana.browser().get(page).status_code == 200
    Theme.objects.filter(id=theme.id).update(lost=True)
    assert cast.ana.browser().get(page).status_code == 404
