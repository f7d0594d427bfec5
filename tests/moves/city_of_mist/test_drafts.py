"""A roll being built."""

from tests.cast import ids


def declare(cast, *tags, **more):
    return cast.ana.post(
        "rolls/declare", sheet=cast.vera["id"], move="take-the-risk", tags=ids(cast.vera, *tags), **more
    )


def test_the_table_sees_it_and_the_log_does_not(cast):
    seq = cast.mc.get("table")["seq"]
    draft = declare(cast, "glow", "nosy")
    assert cast.ben.get("rolls")["rolls"] == [draft]
    assert (draft["power"], draft["odds"]) == (2, {"miss": 6, "partial": 15, "success": 15, "dynamite": 0})
    cast.ana.post(f"sheets/{cast.vera['id']}/withdraw")
    assert (cast.ben.get("rolls")["rolls"], cast.mc.get("table")["seq"]) == ([], seq)


def test_help_and_hurt_are_spent_when_the_dice_fall(cast):
    cast.ben.post(f"sheets/{cast.max['id']}/bonds", toward=cast.vera["id"], help=2, hurt=1)
    path = f"rolls/{declare(cast, 'glow')['id']}"
    cast.ben.post(f"{path}/help", sheet=cast.max["id"], points=3, expect=409)
    assert cast.ben.post(f"{path}/help", sheet=cast.max["id"], points=-1)["power"] == 0
    assert cast.ben.post(f"{path}/help", sheet=cast.max["id"], points=2)["power"] == 3
    assert cast.ben.sheet(cast.max)["bonds"][0]["help"] == 2

    assert cast.ana.roll(cast.vera, burn=ids(cast.vera, "glow")[0])["total"] == 12
    assert cast.ben.sheet(cast.max)["bonds"] == [{"toward": cast.vera["id"], "help": 0, "hurt": 1}]
    cast.ben.post(f"{path}/help", sheet=cast.max["id"], points=-1, expect=409)


def test_a_struck_tag_stays_struck_and_is_not_used_up(cast):
    draft = declare(cast, "glow", "roomy")
    cast.mc.post(f"rolls/{draft['id']}/review", strike=ids(cast.vera, "roomy"), dynamite=True, modifier=1)
    roll = cast.ana.roll(cast.vera, tags=ids(cast.vera, "glow", "roomy"), dice=[5, 5])
    assert (roll["id"], roll["power"], roll["outcome"]) == (draft["id"], 2, "dynamite")
    assert cast.ana.sheet(cast.vera)["themes"] == cast.vera["themes"]


def test_with_review_on_the_mc_rules_first_and_the_player_still_rolls(cast):
    cast.mc.patch("house-rules", review_tags=True)
    asked = cast.ana.roll(cast.vera, tags=ids(cast.vera, "glow", "nosy"))
    assert (asked["state"], asked["review"], asked["dice"]) == ("declared", "asked", None)
    path = f"rolls/{asked['id']}"
    assert cast.ana.post(f"{path}/roll")["state"] == "declared"

    cast.mc.post(f"{path}/review", strike=ids(cast.vera, "nosy"), add=ids(cast.vera, "moths"), approve=True)
    assert cast.ana.post(f"{path}/roll", dice=[5, 5])["total"] == 10
    assert cast.ana.sheet(cast.vera)["themes"][0]["attention"] == 1
    cast.ana.post(f"{path}/roll", expect=409)
    cast.ana.post(f"{path}/amend", modifier=3, expect=403)


def test_changing_the_picks_needs_a_new_review(cast):
    cast.mc.patch("house-rules", review_tags=True)
    asked = cast.ana.roll(cast.vera, tags=ids(cast.vera, "glow"))
    cast.mc.post(f"rolls/{asked['id']}/review", approve=True)
    assert cast.ana.roll(cast.vera, tags=ids(cast.vera, "glow", "nosy"))["state"] == "declared"
    assert cast.mc.roll(cast.max)["state"] != "declared"
