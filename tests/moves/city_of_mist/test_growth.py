"""Improvements, lost themes, Build-Up and nascent themes."""

import pytest

from tests.cast import ids, tag


def path(cast, index=0):
    return f"themes/{cast.vera['themes'][index]['id']}"


def now(cast, index=0):
    return cast.ana.sheet(cast.vera)["themes"][index]


def names(theme, kind):
    return [each["name"] for each in theme["tags"] if each["kind"] == kind]


def earn(cast):
    cast.ana.patch(path(cast), attention=2)
    return cast.ana.roll(cast.vera, tags=ids(cast.vera, "moths"), dice=[6, 6])


def test_the_third_attention_earns_one_improvement_and_says_so(cast):
    cast.ana.post(f"{path(cast)}/improve", take="power", name="dazzle", expect=409)
    earn(cast)
    assert (now(cast)["attention"], now(cast)["improvements_due"]) == (0, 1)
    assert [each["about"]["theme"]["label"] for each in cast.ana.prompts("improvement")] == ["Lantern"]

    theme = cast.ana.post(f"{path(cast)}/improve", take="power", name="dazzle")
    assert names(theme, "power") == ["glow", "flare", "beacon", "dazzle"]
    assert cast.ana.prompts() == []
    cast.ana.post(f"{path(cast)}/improve", take="power", name="again", expect=409)


def test_an_improvement_put_off_can_be_taken_later(cast):
    earn(cast)
    cast.ana.post(f"prompts/{cast.ana.prompts('improvement')[0]['id']}/dismiss")
    assert "Take an improvement" in cast.ana.browser().get(cast.vera["url"]).text
    cast.ana.post(f"{path(cast)}/improve", take="improvement", name="Blaze", dynamite_move="convince")
    assert cast.ana.roll(cast.vera, "convince", tags=ids(cast.vera, "glow"), dice=[6, 6])["outcome"] == "dynamite"


@pytest.mark.parametrize(
    ("old", "new", "left"), [(True, "wind", ["wind"]), (True, "", []), (False, "wind", ["moths", "wind"])]
)
def test_a_weakness_is_replaced_removed_or_added(cast, old, new, left):
    earn(cast)
    weakness = tag(cast.vera, "moths")["id"] if old else None
    theme = cast.ana.post(f"{path(cast)}/improve", take="weakness", weakness=weakness, name=new)
    assert names(theme, "weakness") == left


def test_a_bad_improvement_costs_nothing(cast):
    earn(cast)
    for body in (
        {"take": "power"},
        {"take": "weakness", "weakness": tag(cast.vera, "glow")["id"]},
        {"take": "weakness", "weakness": tag(cast.max, "moths")["id"]},
        {"take": "improvement", "name": "Blaze", "dynamite_move": "juggle"},
    ):
        cast.ana.post(f"{path(cast)}/improve", expect=400, **body)
    assert now(cast)["improvements_due"] == 1


def test_amending_the_roll_takes_back_what_it_earned_unless_that_is_spent(cast):
    roll = earn(cast)
    cast.ana.post(f"rolls/{roll['id']}/amend", tags=[])
    assert (now(cast)["attention"], now(cast)["improvements_due"], cast.ana.prompts()) == (2, 0, [])

    cast.ana.post(f"rolls/{roll['id']}/amend", tags=ids(cast.vera, "moths"))
    cast.ana.post(f"{path(cast)}/improve", take="power", name="dazzle")
    assert "dazzle" in cast.ana.post(f"rolls/{roll['id']}/amend", tags=[], expect=409)["error"]["message"]


def test_filling_tracks_by_hand_sets_off_nothing_but_offers_to_go_on(cast):
    offers = ("Take an improvement", "Lose this theme", "Take a Moment of Evolution")
    page = cast.ana.browser().get(cast.vera["url"]).text
    assert not any(offer in page for offer in offers)

    cast.ana.patch(path(cast), attention=3, decay=3)
    sheet = cast.ana.patch(f"sheets/{cast.vera['id']}", build_up=5)
    assert (now(cast)["improvements_due"], sheet["evolutions_due"], sheet["lost_themes"]) == (0, 0, [])
    assert cast.mc.prompts() == []
    page = cast.ana.browser().get(cast.vera["url"]).text
    assert all(offer in page for offer in offers)

    assert cast.ana.post(f"{path(cast)}/improve", take="power", name="dazzle")["attention"] == 0
    assert cast.ana.post(f"sheets/{cast.vera['id']}/evolve")["build_up"] == 0
    cast.ana.post(f"sheets/{cast.vera['id']}/evolve", expect=409)


def test_a_lost_theme_builds_up_and_is_replaced_in_one_undoable_step(cast):
    cast.ana.post(f"{path(cast)}/tags", name="dazzle")
    cast.ana.post(f"{path(cast)}/improvements", name="Blaze")
    cast.ana.patch(f"sheets/{cast.vera['id']}", build_up=3)
    for _ in range(3):
        cast.ana.post(f"{path(cast)}/lose", expect=409)
        cast.ana.post(f"{path(cast)}/hard-choice")
    cast.ana.post(f"{path(cast)}/hard-choice", expect=409)
    before = cast.ana.sheet(cast.vera)
    assert (before["lost_themes"], [each["kind"] for each in cast.ana.prompts()]) == ([], ["loss"])

    sheet = cast.ana.post(f"{path(cast)}/lose", title="Night school", power_tag="studious", weakness_tag="broke")
    assert [theme["title"] for theme in sheet["lost_themes"]] == ["Lantern"]
    assert (sheet["build_up"], sheet["evolutions_due"]) == (1, 1)
    new = sheet["themes"][-1]
    assert (new["kind"], new["nascent"], names(new, "power")) == ("logos", True, ["studious"])
    assert [each["kind"] for each in cast.ana.prompts()] == ["evolution"]
    cast.ana.roll(cast.vera, tags=ids(cast.vera, "glow"), expect=409)
    cast.ana.post(f"{path(cast)}/lose", expect=409)

    cast.ana.undo()
    assert cast.ana.sheet(cast.vera) == before
    assert [each["kind"] for each in cast.ana.prompts()] == ["loss"]


def test_extra_and_crew_themes_give_no_build_up(cast):
    crew = cast.ana.sheets("crew")[0]
    for theme in (path(cast, 3), f"themes/{crew['themes'][0]['id']}"):
        cast.ana.patch(theme, decay=3)
        cast.ana.post(f"{theme}/lose")
    vera = cast.ana.sheet(cast.vera)
    assert (vera["build_up"], len(vera["themes"])) == (0, 3)
    assert [(theme["kind"], theme["nascent"]) for theme in cast.ana.sheet(crew)["themes"]] == [("crew", True)]


def test_a_nascent_theme_gains_a_tag_at_its_first_attention_and_its_third(cast):
    cast.ana.patch(path(cast), decay=3)
    new = "themes/" + cast.ana.post(f"{path(cast)}/lose", power_tag="one")["themes"][-1]["id"]
    earned = []
    for name in ("two", "none", "three"):
        cast.ana.post(f"{new}/hard-choice", sacrifice=True)
        earned.append(bool(cast.ana.prompts("improvement")))
        cast.ana.post(f"{new}/improve", take="improvement", name="Too soon", expect=409)
        cast.ana.post(f"{new}/improve", take="power", name=name, expect=200 if earned[-1] else 409)
    assert earned == [True, False, True]
    theme = now(cast, -1)
    assert (names(theme, "power"), theme["nascent"], theme["improvements_due"]) == (["one", "two", "three"], False, 0)


def test_the_timeline_tells_growth_by_session_and_leaves_out_edits_and_what_was_undone(cast):
    cast.ana.patch(path(cast), decay=2)
    cast.ana.post(f"{path(cast)}/hard-choice")
    session = cast.mc.post("sessions")
    cast.ana.post(f"{path(cast)}/lose", title="Night school")
    cast.ana.post(f"sheets/{cast.vera['id']}/flashback")
    cast.ana.undo()
    cast.ben.post(f"sheets/{cast.max['id']}/flashback")
    cast.mc.post(f"sessions/{session['id']}/end")
    cast.ana.post(f"{path(cast, 2)}/hard-choice")

    timeline = cast.ben.get(f"sheets/{cast.vera['id']}/timeline")
    parts = {part["heading"]: [each["text"] for each in part["moments"]] for part in timeline["parts"]}
    assert list(parts) == ["After session 1", "Session 1", "Before session 1"]
    assert parts["Session 1"] == [
        "Vera loses “Lantern”. That gives 1 Build-Up. A nascent Logos theme takes its place: Night school."
    ]
    assert names(timeline["lost_themes"][0], "power") == ["glow", "flare", "beacon"]
