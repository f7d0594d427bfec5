import re
from itertools import combinations

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from hypothesis import given
from hypothesis import strategies as st

from sheets.board.layout import CARD, Wall
from tests.cast import Cast
from tests.pictures import upload
from tests.sessions.files.carrying import restore


class Mystery:
    """An open case: the office is open and holds a clue that leads to the deck."""

    def __init__(self, cast):
        self.cast, mc = cast, cast.mc
        self.id = mc.post("cases", name="Last Ferry")["id"]
        self.path = f"cases/{self.id}"
        mc.post(f"{self.path}/open")
        self.deck = mc.post("scenes", name="Lower deck", case=self.id, depth=2, prepared=True)["id"]
        self.office = mc.post("scenes", name="Ticket office", case=self.id, prepared=True)["id"]
        self.stub, self.manifest = self.clue("A stub"), self.clue("A manifest {forged}", self.deck)
        self.inez = mc.post("people", name="Inez Calloway", alias="The clerk")["id"]
        mc.post(f"scenes/{self.office}/cast", sheet=self.inez)
        mc.post(f"scenes/{self.office}/open")

    def clue(self, text, *leads_to):
        return self.cast.mc.post(f"scenes/{self.office}/handouts", text=text, leads_to=leads_to)["id"]

    def reveal(self, clue, hidden=False):
        self.cast.mc.patch(f"handouts/{clue}", hidden=hidden)

    def board(self, who=None):
        return (who or self.cast.ben).get(f"{self.path}/board")

    def cards(self, who=None):
        return [(card["kind"], card["text"]) for card in self.board(who)["cards"]]

    def spots(self, who=None):
        return {card["id"]: (card["x"], card["y"]) for card in self.board(who)["cards"]}

    def pin(self, text, who=None, **more):
        return (who or self.cast.ana).post(f"{self.path}/cards", text=text, **more)["id"]

    def tie(self, *ends, who=None, **more):
        return (who or self.cast.ana).post(f"{self.path}/strings", ends=ends, **more)


@pytest.fixture
def ferry(cast):
    return Mystery(cast)


def touch(one, other):
    return all(abs(one[axis] - other[axis]) < CARD[axis] for axis in (0, 1))


@given(st.lists(st.tuples(st.integers(0, 1600), st.integers(0, 900)), max_size=12), st.data())
def test_a_new_card_touches_no_other(taken, data):
    wall, hung = Wall(taken), []
    for number in range(12):
        near = data.draw(st.sampled_from([None, *taken, *hung]))
        hung.append(wall.hang(str(number), near=near, private=data.draw(st.booleans())))
        assert min(hung[-1]) >= 0
        assert not any(touch(hung[-1], other) for other in (*taken, *hung[:-1]))


def test_the_board_fills_itself_with_what_the_table_knows_and_no_more(cast, ferry):
    assert ferry.cards() == [("place", "Ticket office"), ("person", "The clerk")]
    cast.mc.client.post(f"/api/v1/sheets/{ferry.deck}/portrait", {"file": upload()})
    ferry.reveal(ferry.manifest)
    cast.ana.post("findings", question="Who paid?", answer="Nobody")
    cast.mc.post(f"scenes/{ferry.office}/end")
    assert ferry.cards() == [
        ("place", "Ticket office"),
        ("place", "Lower deck"),
        ("clue", "A manifest"),
        ("person", "The clerk"),
        ("answer", "Who paid?: Nobody"),
    ]
    assert ferry.board(cast.mc) == ferry.board(cast.spectator)
    _office, deck, clue, *_rest = ferry.board()["cards"]
    assert (deck["picture"], deck["url"], clue["leads_to"]) == (None, None, [ferry.deck])
    assert not any(touch(*pair) for pair in combinations(ferry.spots().values(), 2))


def test_no_card_shifts_when_another_comes_goes_or_is_moved(cast, ferry):
    steps = [
        lambda: ferry.reveal(ferry.manifest),
        lambda: ferry.reveal(ferry.stub),
        lambda: ferry.pin("It was Hale"),
        lambda: ferry.reveal(ferry.manifest, hidden=True),
        lambda: cast.ana.post("findings", answer="Nobody paid"),
        lambda: ferry.reveal(ferry.manifest),
    ]
    known = ferry.spots()
    for step in steps:
        step()
        assert known | ferry.spots() == ferry.spots() | known
        known |= ferry.spots()
    last = cast.mc.last_entry()
    cast.ben.post(f"cards/{ferry.inez}/move", case=ferry.id, x=900, y=700)
    assert ferry.spots(cast.ana) == known | {ferry.inez: (900, 700)}
    assert cast.mc.last_entry() == last


def test_a_move_stands_in_the_way_of_no_undo(cast, ferry):
    card = ferry.pin("It was Hale")
    cast.ben.post(f"cards/{card}/move", case=ferry.id, x=900, y=700)
    cast.ana.undo()
    assert card not in ferry.spots()
    cast.ana.undo()
    assert ferry.spots()[card] == (900, 700)


def test_a_private_card_and_its_string_leave_no_trace_for_the_others(cast, ferry):
    before, last = ferry.board(), cast.ben.last_entry()
    secret = ferry.pin("Max is in on it", private=True)
    string = ferry.tie(secret, ferry.inez, label="pays")["id"]
    anything = ferry.pin("Anything")
    free = ferry.spots()[anything]
    cast.ana.undo()
    cast.ana.post(f"cards/{secret}/move", case=ferry.id, x=free[0] + 250, y=free[1])
    assert ferry.board() == before
    assert "Max is" not in str(cast.ben.get("log"))
    assert [each["seq"] for each in cast.ben.get("log")["entries"]][2] == last["seq"]
    following = ferry.pin("Next", cast.ben)
    assert touch(ferry.spots()[following], ferry.spots(cast.ana)[secret])
    cast.ben.delete(f"strings/{string}", expect=404)
    cast.ben.post(f"cards/{secret}/move", expect=404, case=ferry.id, x=1, y=1)
    ferry.tie(secret, ferry.office, who=cast.ben, expect=404)
    assert len(ferry.board(cast.mc)["strings"]) == 1
    cast.ana.patch(f"cards/{secret}", private=False)
    assert ferry.board()["strings"] == [{"id": string, "ends": [secret, ferry.inez], "label": "pays"}]


def test_string_goes_and_comes_back_with_a_clue(cast, ferry):
    ferry.tie(ferry.deck, ferry.inez, expect=404)
    ferry.reveal(ferry.manifest)
    string = ferry.tie(ferry.deck, ferry.inez)["id"]
    cast.ben.patch(f"strings/{string}", label="sleeps there")
    ferry.reveal(ferry.manifest, hidden=True)
    assert ferry.board()["strings"] == []
    cast.ben.patch(f"strings/{string}", expect=404, label="x")
    cast.mc.undo()
    assert [each["label"] for each in ferry.board()["strings"]] == ["sleeps there"]


@pytest.mark.parametrize("count", [0, 1, 3])
def test_a_string_has_two_ends(ferry, count):
    refusal = ferry.tie(*[ferry.inez, ferry.office, ferry.inez][:count], expect=400)
    assert "two ends" in refusal["error"]["message"]


def test_nothing_is_lost_to_two_people_at_once(cast, ferry):
    card = ferry.pin("It was Hale")
    cast.mc.patch(f"cards/{card}", text="It was Mr Hale", was={"text": "It was Hale"})
    refusal = cast.ana.patch(f"cards/{card}", expect=409, text="It was Inez", was={"text": "It was Hale"})
    assert refusal["error"]["fields"] == {"text": ["It was Mr Hale"]}
    assert cast.ben.patch(f"cards/{card}", settled=True)["settled"]
    for who, label in ((cast.ana, "knows"), (cast.ben, "knows"), (cast.ben, "fears")):
        ferry.tie(card, ferry.inez, who=who, label=label)
    tied = ferry.board()["strings"]
    assert [each["label"] for each in tied] == ["knows", "fears"]
    cast.ana.delete(f"cards/{card}")
    cast.ana.undo()
    assert ferry.board()["strings"] == tied


def test_findings_from_before_cases_stay_on_the_own_board_until_they_are_carried(cast):
    old = [cast.ana.post("findings", answer=text, private=text == "Hush")["id"] for text in ("One", "Two", "Hush")]
    cast.ana.post("strings", ends=old[:2])
    ferry = Mystery(cast)
    assert [card["text"] for card in cast.ben.get("board")["cards"]] == ["One", "Two"]
    cast.ana.post("cards/carry", expect=403, case=ferry.id)
    cast.mc.post("cards/carry", expect=409, case=cast.mc.post("cases", name="Later")["id"])
    cast.mc.post("cards/carry", case=ferry.id)
    assert cast.ben.last_entry()["text"] == "2 cards go to the board of Last Ferry."
    assert cast.ana.get("board") == {"cards": [], "strings": []}
    assert (ferry.cards()[2:], len(ferry.board()["strings"])) == ([("answer", "One"), ("answer", "Two")], 1)
    cast.mc.undo()
    assert len(cast.ana.get("board")["cards"]) == 3


def test_the_board_comes_back_from_the_campaigns_file(cast, ferry):
    card = ferry.pin("It was Hale", x=700, y=20)
    cast.ana.client.post(f"/api/v1/cards/{card}/picture", {"file": upload()})
    ferry.tie(card, ferry.inez, label="pays")
    mc = restore(cast.mc.client.get("/api/v1/export").content)
    board = mc.get(f"cases/{mc.get('cases')['cases'][0]['id']}/board")
    assert [(each["x"], each["y"]) for each in board["cards"]] == list(ferry.spots().values())
    assert board["strings"][0]["ends"] == [board["cards"][2]["id"], board["cards"][1]["id"]]
    assert mc.browser().get(board["cards"][2]["picture"]).status_code == 200


def test_the_shared_screen_shows_the_part_of_the_wall_that_was_last_touched(cast, ferry):
    far = ferry.pin("Far away", x=10, y=5000)
    ferry.pin("Hush", private=True, x=300, y=5000)
    cast.mc.post("screen", what="board")
    tv = cast.spectator.browser()

    def shown():
        wall = tv.get(cast.root, follow=True).text.partition('class="wall"')[2].partition('class="threads"')[0]
        return [text for text in ("Far away", "Hush", "The clerk") if text in wall]

    assert shown() == ["Far away"]
    cast.ben.post(f"cards/{ferry.inez}/move", case=ferry.id, x=0, y=0)
    assert shown() == ["The clerk"]
    cast.ben.post(f"cards/{far}/move", case=ferry.id, x=600, y=300)
    assert shown() == ["Far away", "The clerk"]


def test_a_board_takes_no_more_queries_however_many_cards_it_has(cast, ferry):
    def queries():
        browser = cast.ana.browser()
        with CaptureQueriesContext(connection) as asked:
            browser.get(cast.campaign.url("board_page", ferry.id))
            cast.ana.post(f"cards/{ferry.inez}/move", case=ferry.id, x=5, y=5)
        return len(asked)

    def grow():
        clue = ferry.clue("More", ferry.deck)
        ferry.reveal(clue)
        ferry.tie(ferry.pin("Another"), clue)

    for _more in range(5):
        grow()
    few = queries()
    for _more in range(4):
        grow()
    assert queries() <= few


def test_power_world_has_a_board_only_while_it_has_an_adventure(db):
    cast = Cast("power-world", characters=False)
    player, now = cast.ana.browser(), cast.campaign.url("current_board")
    assert player.get(now).url == cast.root
    ferry = Mystery(cast)
    ferry.pin("It was Hale")
    assert "It was Hale" in player.get(now, follow=True).text


def test_the_page_holds_the_boards_cards_and_nothing_else(cast, ferry):
    page = cast.mc.browser().get(cast.campaign.url("board_page", ferry.id)).text
    assert (page.count("<article"), "Vera" in page) == (len(ferry.cards()), False)


def test_an_answer_that_is_only_a_clue_hangs_once(cast, ferry):
    batch = cast.mc.post(f"sheets/{cast.vera['id']}/clues", amount=2)["clues"][0]["id"]
    for question, clue in (("", ferry.stub), ("Who sailed?", ferry.manifest)):
        asked = cast.ana.post(f"clues/{batch}/spend", question=question)
        cast.mc.post(f"findings/{asked['id']}/answer", handout=clue)
    found = [card for card in ferry.cards() if card[0] in ("clue", "answer")]
    assert found == [("clue", "A stub"), ("clue", "A manifest")]
    page = cast.ana.browser().get(cast.campaign.url("board_page", ferry.id), {"search": "sailed"}).text
    assert (page.count("<article"), "Who sailed?" in page, "A manifest" in page) == (1, True, True)
    ferry.reveal(ferry.stub, hidden=True)
    assert ("answer", "A stub") in ferry.cards()


@pytest.mark.parametrize("kind", ["clue", "handout"])
def test_a_card_is_labelled_as_it_was_prepared(cast, ferry, kind):
    cast.mc.patch(f"handouts/{ferry.stub}", kind=kind, hidden=False)
    page = cast.ana.browser().get(cast.campaign.url("board_page", ferry.id)).text
    assert re.findall(r'class="sort">\s*(Clue|Handout)', page) == [kind.title()]


def test_a_closed_case_keeps_the_tab_until_something_else_is_pinned(cast, ferry):
    def tab():
        return cast.ana.browser().get(f"{cast.root}board/now").url.removeprefix(cast.root)

    cast.mc.post(f"{ferry.path}/close")
    assert tab() == f"{ferry.path}/board"
    cast.ana.post("findings", answer="A new rumour")
    assert tab() == "board"


def test_a_card_takes_a_dropped_picture_from_its_author_under_any_name(cast, ferry):
    card = ferry.pin("The clerk did it")
    cast.mc.patch(f"seats/{cast.ana.seat.id}", name="Anna")
    cast.mc.patch(f"seats/{cast.ben.seat.id}", name="Ana")
    pages = [who.browser().get(f"{cast.root}{ferry.path}/board").text for who in (cast.ana, cast.ben, cast.mc)]
    assert [f"cards/{card}/picture" in page for page in pages] == [True, False, True]
