def test_a_hidden_term_stays_ticked_for_the_mc_and_unseen_by_the_player(cast):
    curse = cast.mc.give(cast.vera, "cursed-2", hidden=True)
    path = f"{cast.root}roll/{cast.mc.roll(cast.vera, detrimental=[curse['id']])['id']}/amend"
    assert b'aria-label="cursed-2 hinders" checked' in cast.mc.browser().get(path).content
    assert b"cursed" not in cast.ana.browser().get(path).content


def test_it_offers_no_status_that_the_roll_itself_gave(cast):
    cast.mc.give(cast.vera, "tired-1")
    faced = cast.ana.roll(cast.vera, "face-danger", incoming={"name": "beaten-2"}, dice=[1, 1])
    page = cast.ana.browser().get(f"{cast.root}roll/{faced['id']}/amend").text
    assert ("tired-1" in page, "beaten-2" in page) == (True, False)
