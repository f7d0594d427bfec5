"""What nobody answers holds nothing up."""

from moves.models import Prompt
from tests.moves.city_of_mist.test_following_up import HIT


def pile_up(cast):
    stale = {"campaign": cast.campaign, "sheet_id": cast.vera["id"], "kind": "price", "data": {"price": "mark"}}
    return Prompt.objects.bulk_create(Prompt(**stale) for _ in range(Prompt.cap[0]))


def test_a_full_pile_blocks_neither_a_roll_nor_a_montage(cast):
    oldest = min(prompt.id for prompt in pile_up(cast))
    assert cast.ana.roll(cast.vera, HIT, dice=[4, 4])["state"] == "rolled"
    assert "the oldest question is let go" in cast.ana.last_entry()["text"]
    cast.mc.post("montage")
    assert (len(cast.ana.prompts("montage")), Prompt.objects.filter(sheet=cast.vera["id"]).count()) == (1, 200)
    assert not Prompt.objects.filter(id=oldest).exists()


def test_a_montage_can_be_called_though_nobody_answered_the_last(cast):
    for _ in range(2):
        cast.mc.post("montage")
    assert len(cast.mc.prompts("montage")) == 2


def test_the_mc_clears_them_together_and_one_undo_brings_them_back(cast):
    cast.mc.post("statuses", targets=[cast.vera["id"], cast.max["id"]], name="wet-1")
    cast.mc.post("statuses", targets=[cast.danger(spectrums=(("hurt", 3), ("scare", 2)))["id"]], name="cowed-1")
    waiting = cast.mc.prompts()
    for page in (cast.root, cast.campaign.url("waiting_page")):
        assert "Let all 3 questions go" in cast.mc.browser().get(page).text
    cast.mc.post("prompts/clear")
    assert (cast.mc.prompts(), cast.ana.last_entry()["text"]) == ([], "2 waiting questions are let go.")
    cast.mc.post("prompts/clear", expect=409)
    cast.mc.undo()
    assert cast.mc.prompts() == waiting
    cast.mc.post("prompts/clear", sheet=cast.vera["id"])
    assert cast.mc.prompts() == waiting[1:]
