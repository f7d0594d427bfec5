import re

import pytest

from tests.cast import ids


@pytest.fixture
def batch(cast):
    tags, target = ids(cast.vera, "nosy", "press pass"), cast.danger("Clerk")["id"]
    cast.ana.roll(cast.vera, "investigate", tags=tags, target=target, dice=[5, 5])
    return cast.ana.sheet(cast.vera)["clues"][0]


def board(caller, search=""):
    return [(each["question"], each["answer"]) for each in caller.get(f"findings?search={search}")["findings"]]


def test_a_batch_is_filled_in_from_the_roll_and_can_be_edited_banked_and_expired(cast, batch):
    assert (batch["amount"], batch["method"], batch["source"]) == (2, "nosy, press pass", "Clerk")
    edited = cast.ana.patch(f"batches/{batch['id']}", source="the ledger", banked=True)
    assert (edited["source"], edited["banked"]) == ("the ledger", True)
    assert cast.mc.delete(f"batches/{batch['id']}")["clues"] == []


def test_spending_needs_no_typing_and_stops_at_nothing(cast, batch):
    for _ in range(2):
        cast.ana.post(f"clues/{batch['id']}/spend")
    cast.ana.post(f"clues/{batch['id']}/spend", expect=404)
    assert ([prompt["spoken"] for prompt in cast.mc.prompts()], board(cast.ana)) == ([True, True], [])


def test_an_answer_goes_on_the_board_for_the_crew(cast, batch):
    finding = cast.ana.post(f"clues/{batch['id']}/spend", question="Who paid?")
    cast.mc.post(f"findings/{finding['id']}/answer", answer="The Mayor.")
    assert board(cast.ben, "mayor PAID") == [("Who paid?", "The Mayor.")]
    assert (board(cast.ben, "bishop"), cast.mc.prompts()) == ([], [])


def test_a_private_answer_is_for_the_asker_until_they_share_it(cast, batch):
    finding = cast.ana.post(f"clues/{batch['id']}/spend", question="Who paid?")
    cast.mc.post(f"findings/{finding['id']}/answer", answer="Max did.", private=True)
    assert "Max did" not in str([cast.ben.get("findings"), cast.ben.get("log"), cast.ben.get("log?search=did")])
    assert board(cast.ana) == [("Who paid?", "Max did.")]
    cast.ana.patch(f"findings/{finding['id']}", private=False)
    assert board(cast.ben) == board(cast.ana)


def test_another_player_can_be_asked(cast, batch):
    finding = cast.ana.post(f"clues/{batch['id']}/spend", question="Where were you?", asked_of=cast.max["id"])
    assert [prompt["about"]["question"] for prompt in cast.ben.prompts()] == ["Where were you?"]
    assert cast.ben.post(f"findings/{finding['id']}/answer", answer="The docks.")["answerer"] == "Max"


def test_the_plain_plus_and_minus(cast, batch):
    path = f"sheets/{cast.vera['id']}/clues"
    cast.ana.post(path, amount=1)
    assert [each["amount"] for each in cast.ana.post(path, amount=1)["clues"]] == [2, 2]
    assert [each["amount"] for each in cast.ana.post(path, amount=-3)["clues"]] == [1]
    cast.ana.post(path, amount=-2, expect=409)


def test_a_question_is_answered_by_whoever_plays_the_character_now(cast, batch):
    finding = cast.ana.post(f"clues/{batch['id']}/spend", question="Where were you?", asked_of=cast.max["id"])
    cy, path = cast.join("Cy"), f"findings/{finding['id']}/answer"
    cy.post(path, answer="The docks.", expect=403)
    cast.mc.post(f"sheets/{cast.max['id']}/assign", seat=cy.seat.id)
    cy.post(path, answer="The docks.", private=True)
    assert board(cy) == board(cast.ana) == [("Where were you?", "The docks.")]


def test_a_private_question_is_not_to_be_answered_aloud(cast):
    cast.ana.roll(cast.vera, "investigate", dice=[6, 6])
    cast.ana.post(f"clues/{cast.ana.sheet(cast.vera)['clues'][0]['id']}/spend", question="Who?", private=True)
    page = cast.mc.browser().get(cast.root).text
    assert ("In private" in page, "Say it aloud" in page) == (True, False)


def prepared_clue(cast, **words):
    scene = cast.mc.sheets("scene")[0]
    return cast.mc.post(f"scenes/{scene['id']}/handouts", **words)["id"]


@pytest.mark.parametrize("private", [False, True])
def test_a_prepared_clue_answers_less_its_braces_and_is_revealed_unless_in_private(cast, batch, private):
    clue = prepared_clue(cast, name="The ledger", text="A page is torn out. {The Mayor has it.}")
    finding = cast.ana.post(f"clues/{batch['id']}/spend", question="Who paid?", private=private)
    cast.mc.post(f"findings/{finding['id']}/answer", handout=clue)
    assert (board(cast.ana), cast.mc.prompts()) == ([("Who paid?", "The ledger: A page is torn out.")], [])
    assert len(cast.ben.sheets("scene")[0]["handouts"]) == len(board(cast.ben)) == (0 if private else 1)
    assert "Mayor" not in str(cast.ana.get("log"))


def test_a_clue_that_was_an_answer_is_not_pinned_again_when_its_scene_ends(cast, batch):
    clue = prepared_clue(cast, name="The ledger", text="A page is torn out.")
    finding = cast.ana.post(f"clues/{batch['id']}/spend", question="Who paid?")
    cast.mc.post(f"findings/{finding['id']}/answer", handout=clue)
    cast.mc.post(f"scenes/{cast.mc.sheets('scene')[0]['id']}/end")
    assert board(cast.ben) == [("Who paid?", "The ledger: A page is torn out.")]


def test_a_revealed_clue_is_no_longer_to_be_found(cast):
    def listed():
        page = cast.mc.browser().get(cast.root).text
        found = re.findall(r'>(To be found|Already found)<|id="handout-(\w+)"', page)
        return [heading or clue for heading, clue in found]

    first, second, third = (prepared_clue(cast, text=text) for text in "abc")
    assert listed() == ["To be found", first, second, third]
    cast.mc.patch(f"handouts/{first}", hidden=False)
    assert listed() == ["To be found", second, third, "Already found", first]


def test_only_the_mc_answers_with_a_clue_and_not_with_one_that_is_all_secret(cast, batch):
    clue = prepared_clue(cast, text="{The Mayor has it.}")
    finding = cast.ana.post(f"clues/{batch['id']}/spend")
    answer = f"findings/{finding['id']}/answer"
    cast.ana.post(answer, handout=clue, expect=404)
    cast.mc.post(answer, handout=clue, expect=400)
    cast.mc.patch(f"handouts/{clue}", text="Torn.", hidden=False)
    cast.ana.post(answer, handout=clue, expect=403)
    assert len(cast.mc.prompts()) == 1


def test_a_search_of_the_answers_ignores_accents_as_the_boards_own_does(cast):
    cast.ana.post("findings", answer="Inés was at the café")
    assert board(cast.ben, "ines CAFE") == [("", "Inés was at the café")]
