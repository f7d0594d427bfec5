"""Making the crew together."""

from html import unescape

import pytest
from django.utils import translation

from campaigns.access.visibility import Sight
from campaigns.models import Seat
from moves.tags.selectors.growth import on_offer
from tests.languages import said, speaking


def held(cast):
    return [(bond["help"], bond["hurt"]) for bond in cast.ana.sheet(cast.vera)["bonds"]]


def answer(cast, **body):
    return cast.ana.post(f"sheets/{cast.vera['id']}/relationships/{cast.max['id']}", **body)


def test_one_call_reaches_every_screen_until_the_crew_is_made(cast):
    (theme,) = cast.mc.sheets("crew")[0]["themes"]
    cast.ben.post(f"themes/{theme['id']}/questions", powers={"Where do you meet?": "the depot"})
    cast.mc.post("crew/gather")
    cast.mc.post("crew/gather")
    assert [len(caller.prompts("crew")) for caller in (cast.mc, cast.ana, cast.ben)] == [1, 1, 1]
    screen = cast.spectator.browser()
    assert "Where do you meet?" in screen.get(cast.root, follow=True).text
    cast.ana.post("crew/finish")
    assert cast.ben.prompts() == []
    assert "Where do you meet?" not in screen.get(cast.root, follow=True).text


def test_a_relationship_gives_one_point_however_often_it_is_answered(cast):
    answer(cast, point="help")
    answer(cast, point="help", story="He came at once.")
    assert held(cast) == [(1, 0)]
    answer(cast, point="hurt")
    assert held(cast) == [(0, 1)]
    cast.ana.post(f"sheets/{cast.vera['id']}/bonds", toward=cast.max["id"], hurt=-1)
    answer(cast, point="help")
    assert held(cast) == []
    (told,) = cast.ben.get(f"sheets/{cast.vera['id']}/relationships")["relationships"]
    assert (told["point"], told["story"]) == ("help", "He came at once.")


def test_questions_differ_and_an_answered_one_stays_when_the_crew_changes(cast):
    def asked(sheet):
        found = cast.ana.get(f"sheets/{sheet['id']}/relationships")["relationships"]
        return {each["toward"]: each["help"] for each in found}

    iris, juno = (cast.ana.post("characters", name=name) for name in ("Iris", "Juno"))
    before = asked(iris)
    assert len(set(before.values())) == 3
    assert before[juno["id"]] != asked(juno)[iris["id"]]
    cast.ana.post(f"sheets/{iris['id']}/relationships/{juno['id']}", point="help")
    cast.ben.delete(f"sheets/{cast.max['id']}")
    assert asked(iris)[juno["id"]] == before[juno["id"]]


def test_finishing_leads_the_mc_back_to_where_the_evening_stands(cast):
    def page():
        return cast.mc.browser().get(f"{cast.root}crew").text

    cast.mc.post("crew/gather")
    assert f'data-go="{cast.root}">We have finished' in page()
    cast.mc.post("first-evening", step="crew")
    assert f'data-go="{cast.root}first-evening">We have finished' in page()


@pytest.mark.parametrize("book", ["", "Thrown Together"])
def test_a_question_is_the_same_one_in_each_players_language(cast, book):
    (theme,) = cast.mc.sheets("crew")[0]["themes"]
    cast.mc.patch(f"themes/{theme['id']}", themebook=book)
    path, ben = f"themes/{theme['id']}/questions", speaking(cast.ben, "de")
    english = "What did that night leave all of you able to do?" if book else "How does it get you out of trouble?"
    german = said("de", english)
    cast.ana.post(path, powers={english: "hear the bell"})

    page = unescape(ben.browser().get(f"{cast.root}crew", headers={"accept-language": "de"}).text)
    assert f'name="powers.{german}" value="hear the bell"' in page
    assert english not in page
    (theme,) = cast.mc.sheets("crew")[0]["themes"]
    with translation.override("de"):
        offered = on_offer(Sight.of(Seat.objects.get(role="mc")), theme)
    assert german not in [each["text"] for each in offered["power_questions"]]

    late = ben.post(path, powers={german: "Glocke"}, was={f"powers.{german}": ""}, expect=409)
    assert late["error"]["fields"] == {f"powers.{german}": ["hear the bell"]}
    after = ben.post(path, powers={german: "Glocke"}, was={f"powers.{german}": "hear the bell"})
    assert [tag["name"] for tag in after["tags"] if tag.get("question")] == ["Glocke"]
