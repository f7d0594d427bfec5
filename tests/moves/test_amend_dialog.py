def test_a_hidden_term_stays_ticked_for_the_mc_and_unseen_by_the_player(cast):
    curse = cast.mc.give(cast.vera, "cursed-2", hidden=True)
    path = f"{cast.root}roll/{cast.mc.roll(cast.vera, detrimental=[curse['id']])['id']}/amend"
    assert b'aria-label="cursed-2 hinders" checked' in cast.mc.browser().get(path).content
    assert b"cursed" not in cast.ana.browser().get(path).content
