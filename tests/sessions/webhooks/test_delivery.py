import pytest
from django.utils import timezone

from sessions.models import Webhook
from sessions.webhooks import delivery, posting
from tests.discord import Channel, here, send_what_is_due


def say(cast, *texts):
    for text in texts:
        cast.ana.post("notes", text=text)
    send_what_is_due()


def wait_it_out():
    """Gives how many seconds that would have taken."""
    seconds = (Webhook.objects.get().due_at - timezone.now()).total_seconds()
    Webhook.objects.update(due_at=timezone.now())
    send_what_is_due()
    return seconds


def problem(cast):
    return cast.mc.get("webhook")["problem"]


@pytest.mark.parametrize(
    ("headers", "body"),
    [({"Retry-After": "65"}, {}), ({}, {"retry_after": 64.57}), ({"Retry-After": "x"}, {"retry_after": 65})],
)
def test_a_429_is_waited_out_and_loses_nothing(cast, connected, headers, body):
    connected.will_answer(429, headers, **body)
    say(cast, "one")
    say(cast, "two")
    assert (len(connected.requests), problem(cast)) == (2, "busy")
    assert 50 < wait_it_out() <= 65
    assert (connected.lines, problem(cast)) == (["Ana: one", "Ana: two"], "")


def test_an_empty_bucket_is_waited_out_before_any_429(cast, connected):
    connected.will_answer(200, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "30.5"})
    say(cast, "one")
    say(cast, "two")
    assert connected.lines == ["Ana: one"]
    assert 15 < wait_it_out() <= 30.5
    assert connected.lines == ["Ana: one", "Ana: two"]


def test_an_outage_is_tried_ever_less_often_and_loses_nothing(cast, connected):
    connected.close()
    say(cast, "one", "two")
    pauses = [wait_it_out() for _ in range(8)]
    assert pauses[0] <= 1 < pauses[3] <= 8 < pauses[-1] <= delivery.LONGEST_PAUSE
    assert problem(cast) == "unreachable"
    with Channel(connected.server_port) as back:
        back.will_answer(502)
        wait_it_out()
        wait_it_out()
        assert back.posted == ["Ana: one\nAna: two"]


@pytest.mark.parametrize(("status", "named", "lines"), [(None, "unanswered", ["Ana: one"]), (400, "refused", [])])
def test_what_is_unanswered_or_refused_is_not_sent_again(cast, connected, status, named, lines):
    connected.will_answer(status)
    say(cast, "one")
    assert problem(cast) == named
    say(cast, "two")
    wait_it_out()
    assert connected.lines == [*lines, "Ana: two"]


def test_an_answer_is_not_waited_for_for_ever(cast, connected, monkeypatch):
    monkeypatch.setattr(posting, "ANSWER_SECONDS", 0.1)
    connected.awake.clear()
    say(cast, "one")
    assert problem(cast) == "unanswered"


def test_no_redirect_is_followed(cast, connected):
    with Channel() as elsewhere:
        connected.will_answer(307, {"Location": elsewhere.url})
        say(cast, "one")
        assert (elsewhere.requests, problem(cast)) == ([], "unreachable")


@pytest.mark.parametrize("status", [401, 404])
def test_a_deleted_webhook_is_never_tried_again_and_the_mc_alone_is_told(cast, connected, status):
    connected.will_answer(status, code=10015)
    say(cast, "one")
    say(cast, "two")
    wait_it_out()
    assert len(connected.requests) == 2
    told = [
        "Discord" in each.browser().get(cast.root, follow=True).text for each in (cast.mc, cast.ana, cast.spectator)
    ]
    assert told == [True, False, False]
    assert "was deleted" in cast.mc.browser().get(cast.campaign.url("discord_page")).text

    cast.mc.post("webhook", url=connected.url)
    say(cast, "three")
    assert connected.posted[-1] == "Ana: three"
    assert "Discord" not in cast.mc.browser().get(cast.root, follow=True).text


def test_an_origin_that_the_host_has_withdrawn_gets_no_more(cast, connected, settings):
    settings.WEBHOOK_ORIGINS = []
    say(cast, "one")
    assert (len(connected.requests), problem(cast)) == (1, "forbidden")


@pytest.mark.parametrize("meanwhile", ["another process sends it", "the MC disconnects"])
def test_a_message_that_was_ready_is_dropped_if(cast, connected, meanwhile):
    def overtaken(function, *args):
        if function is delivery._claim:
            send_what_is_due() if meanwhile.startswith("another") else cast.mc.delete("webhook")
        return here(function, *args)

    cast.ana.post("notes", text="one")
    delivery.deliver(Webhook.objects.get().id, overtaken)
    assert connected.lines == (["Ana: one"] if meanwhile.startswith("another") else [])


def test_nothing_overtakes_a_message_that_is_on_its_way(cast, connected):
    def slow(function, *args):
        if function is delivery._settle:
            say(cast, "two")
        return here(function, *args)

    connected.will_answer(503)
    cast.ana.post("notes", text="one")
    delivery.deliver(Webhook.objects.get().id, slow)
    wait_it_out()
    assert connected.lines == ["Ana: one", "Ana: two"]
