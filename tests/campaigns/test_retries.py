"""What the server does for a page that has lost an answer."""

from django.test import Client

from campaigns.models import Campaign


def give(browser, cast, name, **headers):
    address = f"{cast.root}do/sheets/{cast.vera['id']}/statuses"
    return browser.post(address, {"name": name}, headers={"HX-Request": "true", "Idempotency-Key": "k", **headers})


def test_a_retry_is_answered_as_the_first_try_was_whatever_it_now_holds(cast):
    browser = cast.ana.browser()
    first = give(browser, cast, "cut-1").json()
    assert give(browser, cast, "cut-2", **{"X-Retry": "1"}).json() == first | {"repeat": True}
    assert give(browser, cast, "cut-2").json()["error"]["code"] == "key_reused"
    assert cast.ana.statuses(cast.vera) == ["cut-1"]


def test_a_retry_acts_if_the_first_try_never_arrived(cast):
    assert "repeat" not in give(cast.ana.browser(), cast, "cut-1", **{"X-Retry": "1"}).json()
    assert cast.ana.statuses(cast.vera) == ["cut-1"]


def test_a_seat_can_ask_whether_its_own_write_arrived(cast):
    def ask(caller):
        return caller.browser().get(f"{cast.root}receipts/k").json()["answer"]

    assert ask(cast.ana) is None
    first = give(cast.ana.browser(), cast, "cut-1").json()
    assert (ask(cast.ana), ask(cast.mc)) == (first | {"repeat": True}, None)


def test_a_spent_form_that_is_changed_says_so_and_can_be_sent_again(cast):
    browser, builder = cast.ana.browser(), f"{cast.root}build"
    assert browser.post(builder, {"name": "Iris", "intent": "k"}).status_code == 302
    refused = browser.post(builder, {"name": "Juno", "intent": "k"})
    assert "An earlier try was saved" in refused.text
    form = refused.context["form"]
    assert browser.post(builder, {name: form[name].value() for name in ("name", "intent")}).status_code == 302
    assert [each["name"] for each in cast.ana.sheets("character")] == ["Vera", "Max", "Iris", "Juno"]


def test_a_demo_that_is_asked_for_twice_is_made_once(db):
    places = {Client().post("/demo", {"game": "power-world", "intent": "k"})["Location"] for _ in range(2)}
    assert places == {Campaign.objects.get().root}
