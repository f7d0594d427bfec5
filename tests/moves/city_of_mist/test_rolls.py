import pytest

from tests.cast import ids, tag


def attention(cast, sheet=None):
    return [theme["attention"] for theme in cast.mc.sheet(sheet or cast.vera)["themes"]]


def test_power_is_tags_and_the_highest_status_each_way(cast):
    alert, keen, limp, sore = (
        cast.mc.give(cast.vera, name)["id"] for name in ("alert-1", "keen-2", "limp-3", "sore-1")
    )
    tags = ids(cast.vera, "glow", "nosy", "moths")
    roll = cast.ana.roll(cast.vera, tags=tags, helpful=[alert, keen], detrimental=[limp, sore], modifier=1, dice=[3, 4])
    assert (roll["dice"], roll["power"], roll["total"], roll["outcome"]) == ([3, 4], 1, 8, "partial")
    assert [(term["label"], term["value"]) for term in roll["terms"] if not term["void"]] == [
        ("glow", 1),
        ("nosy", 1),
        ("moths", -1),
        ("keen-2", 2),
        ("limp-3", -3),
        ("modifier", 1),
    ]
    assert "real dice" in cast.ben.last_entry()["text"]


def test_the_server_rolls_every_face(cast):
    rolls = [cast.ana.roll(cast.vera, "sneak-around") for _ in range(60)]
    assert {die for roll in rolls for die in roll["dice"]} == {1, 2, 3, 4, 5, 6}
    assert all(roll["total"] == sum(roll["dice"]) for roll in rolls)


def test_just_the_total_of_real_dice(cast):
    assert cast.ana.roll(cast.vera, dice_total=9, modifier=1)["outcome"] == "success"


@pytest.mark.parametrize(
    "bad", [{"dice": [7, 1]}, {"dice": [3]}, {"dice": [1, 2, 3]}, {"dice_total": 13}, {"move": "fly"}]
)
def test_bad_rolls_change_nothing(cast, bad):
    before = cast.mc.get("table")
    cast.ana.roll(cast.vera, tags=ids(cast.vera, "moths"), expect=400, **bad)
    assert (cast.mc.get("table"), cast.mc.get("rolls")["rolls"]) == (before, [])


def test_a_weakness_earns_attention_even_on_a_miss_but_not_when_it_helps(cast):
    roll = cast.ana.roll(
        cast.vera, tags=ids(cast.vera, "moths"), inverted=ids(cast.vera, "deadline", "glow"), dice=[1, 1]
    )
    assert (roll["power"], attention(cast)) == (-1, [1, 0, 0, 0])


def test_the_third_attention_clears_the_track_and_earns_an_improvement(cast):
    for _ in range(3):
        cast.ana.roll(cast.vera, tags=ids(cast.vera, "moths"))
    theme = cast.ana.sheet(cast.vera)["themes"][0]
    assert (theme["attention"], theme["improvements_due"]) == (0, 1)


def test_a_tag_counts_once(cast):
    assert cast.ana.roll(cast.vera, tags=ids(cast.vera, "glow", "glow"))["power"] == 1
    cast.ana.roll(cast.vera, tags=ids(cast.vera, "glow"), inverted=ids(cast.vera, "glow"), expect=400)


def test_another_characters_power_tag_is_not_mine_but_their_status_counts(cast):
    cast.ana.roll(cast.vera, tags=ids(cast.max, "glow"), expect=403)
    assert cast.ana.roll(cast.vera, helpful=[cast.mc.give(cast.max, "dazed-2")["id"]])["power"] == 2


def test_burning_for_a_hit_ignores_other_tags_and_not_statuses(cast):
    limp = cast.mc.give(cast.vera, "limp-1")["id"]
    glow = tag(cast.vera, "glow")["id"]
    roll = cast.ana.roll(
        cast.vera, burn=glow, tags=ids(cast.vera, "glow", "roomy", "moths"), detrimental=[limp], dice=[1, 1]
    )
    assert (roll["dice"], roll["power"], roll["total"], roll["outcome"]) == ([], 2, 9, "partial")
    sheet = cast.ana.sheet(cast.vera)
    assert (tag(sheet, "glow")["burnt"], tag(sheet, "roomy")["burnt"], attention(cast)) == (True, False, [0, 0, 0, 0])


def test_a_burnt_tag_is_refused_until_it_is_recovered(cast):
    glow = tag(cast.vera, "glow")["id"]
    assert cast.ana.roll(cast.vera, burn=glow)["total"] == 10
    for use in ({"tags": [glow]}, {"inverted": [glow]}, {"burn": glow}):
        assert "“glow” is burnt" in cast.ana.roll(cast.vera, expect=409, **use)["error"]["message"]
    cast.ana.post(f"tags/{glow}/recover")
    assert cast.ana.roll(cast.vera, tags=[glow])["power"] == 1


def test_two_tags_never_burn_for_one_hit(cast):
    refused = cast.ana.roll(cast.vera, burn=ids(cast.vera, "glow", "flare"), expect=400)
    assert list(refused["error"]["fields"]) == ["burn"]
    sheet = cast.ana.sheet(cast.vera)
    assert not any(each["burnt"] for theme in sheet["themes"] for each in theme["tags"])


def test_only_ones_own_power_tags_burn_for_a_hit(cast):
    crew_tag = cast.ana.post(f"themes/{cast.ana.sheets('crew')[0]['themes'][0]['id']}/tags", name="hideout")
    story = cast.ana.post(f"sheets/{cast.vera['id']}/tags", name="rope")
    for each in (crew_tag, story, tag(cast.vera, "moths")):
        cast.ana.roll(cast.vera, burn=each["id"], expect=409)


def test_crew_and_extra_tags_burn_when_used_and_the_log_says_why(cast):
    crew = cast.ana.sheets("crew")[0]
    hideout = cast.ben.post(f"themes/{crew['themes'][0]['id']}/tags", name="hideout")["id"]
    assert cast.ana.roll(cast.vera, tags=[hideout, *ids(cast.vera, "roomy")])["power"] == 2
    assert tag(cast.ana.sheet(crew), "hideout")["burnt"]
    assert tag(cast.ana.sheet(cast.vera), "roomy")["burnt"]
    assert "crew theme tags burn when they are used" in cast.ben.last_entry()["text"]


def test_burning_by_hand(cast):
    rope = cast.ana.post(f"sheets/{cast.vera['id']}/tags", name="rope")
    assert cast.ana.post(f"tags/{rope['id']}/burn")["story_tags"] == []
    cast.ana.post(f"tags/{tag(cast.vera, 'moths')['id']}/burn", expect=409)


def test_temporary_things_go_only_when_they_count(cast):
    high, low = (cast.mc.give(cast.vera, name, duration="temporary")["id"] for name in ("braced-2", "aimed-1"))
    used, _ = (
        cast.ana.post(f"sheets/{cast.vera['id']}/tags", name=name, duration="temporary") for name in ("smoke", "rope")
    )
    cast.ana.roll(cast.vera, tags=[used["id"]], helpful=[high, low])
    assert cast.ana.statuses(cast.vera) == ["aimed-1"]
    assert [each["name"] for each in cast.ana.sheet(cast.vera)["story_tags"]] == ["rope"]


def test_each_status_is_remembered_as_it_last_counted(cast):
    angry, limp, _ = (cast.mc.give(cast.vera, name)["id"] for name in ("angry-1", "limp-1", "wet-1"))
    cast.ana.roll(cast.vera, helpful=[angry], detrimental=[limp])
    assert [each["stance"] for each in cast.ana.sheet(cast.vera)["statuses"]] == ["helpful", "detrimental", "neutral"]


@pytest.mark.parametrize(
    ("always", "move", "used", "outcome"),
    [
        (False, "take-the-risk", "glow", "dynamite"),
        (False, "take-the-risk", "nosy", "success"),
        (True, "take-the-risk", "nosy", "dynamite"),
        (True, "sneak-around", "glow", "success"),
    ],
)
def test_an_improvement_makes_its_move_dynamite(cast, always, move, used, outcome):
    path = f"themes/{cast.vera['themes'][0]['id']}/improvements"
    cast.ana.post(path, name="Blaze", dynamite_move="take-the-risk", dynamite_always=always)
    assert cast.ana.roll(cast.vera, move, tags=ids(cast.vera, used), dice=[6, 6])["outcome"] == outcome
    assert cast.ben.roll(cast.max, move, tags=ids(cast.max, used), dice=[6, 6])["outcome"] == "success"


def test_a_hidden_tag_counts_without_being_named(cast):
    charm = cast.mc.post(f"sheets/{cast.vera['id']}/tags", name="secret charm", hidden=True)["id"]
    cast.ana.roll(cast.vera, tags=[charm], expect=404)
    roll = cast.mc.roll(cast.vera, "investigate", tags=[charm], dice=[5, 5])
    assert roll["power"] == 1
    assert "secret charm" in cast.mc.last_entry()["text"]
    assert "secret charm" not in str([cast.ana.get(path) for path in ("log", "table", f"rolls/{roll['id']}")])


@pytest.mark.parametrize(
    ("rules", "power", "marks"),
    [({}, 3, 2), ({"grit": True}, 2, 2), ({"power_cap": 1}, 1, 2), ({"weakness_cap": 1}, 4, 1)],
)
def test_house_rules_on_power(cast, rules, power, marks):
    cast.mc.patch("house-rules", **rules)
    tags = ids(cast.vera, "glow", "flare", "beacon", "nosy", "undertow", "moths", "deadline")
    assert (cast.ana.roll(cast.vera, tags=tags)["power"], sum(attention(cast))) == (power, marks)
    assert cast.ana.roll(cast.vera, burn=tags[0])["total"] == 10


def test_house_rules_on_naturals_and_stacking(cast):
    cast.mc.patch("house-rules", naturals=True, order_free=True)
    assert cast.ana.roll(cast.vera, dice=[1, 1], modifier=9)["outcome"] == "miss"
    cast.mc.give(cast.vera, "cut-2")
    cast.mc.give(cast.vera, "cut-3")
    assert cast.mc.statuses(cast.vera) == ["cut-3+2"]


@pytest.mark.parametrize(("picks", "stance"), [({}, "detrimental"), ({"helpful": []}, "neutral")])
def test_a_roll_that_says_nothing_about_statuses_leaves_them_as_they_counted(cast, picks, stance):
    cast.mc.give(cast.vera, "limp-1")
    cast.ana.roll(cast.vera, **picks)
    assert cast.ana.sheet(cast.vera)["statuses"][0]["stance"] == stance


@pytest.mark.parametrize(("move", "offered"), [("investigate", True), ("look-beyond-the-mist", False)])
def test_the_roll_bar_offers_only_a_burn_that_would_be_allowed(cast, move, offered):
    cast.ana.post("rolls/declare", sheet=cast.vera["id"], move=move, tags=ids(cast.vera, "glow"))
    assert ("Burn glow for a hit" in cast.ana.browser().get(cast.vera["url"]).text) == offered


def test_a_mistyped_die_is_refused_in_plain_words(cast):
    error = cast.ana.roll(cast.vera, dice=[7, 1], expect=400)["error"]
    assert (error["message"], list(error["fields"])) == ("Dice: Give a whole number from 1 to 6.", ["dice.0"])
