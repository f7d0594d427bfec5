import logging

import pytest
from django.apps import apps

from campaigns.access.cookies import VEIL_COOKIE
from config.logs import RedactingFormatter
from sessions.models import Webhook
from sessions.webhooks import greeting
from tests.discord import SECRET, send_what_is_due
from tests.test_secrecy import everything_in


def test_choosing_changing_and_ending(cast, channel):
    cast.ana.post("notes", text="too early")
    on = {"connected": True, "sends": "all", "language": "en", "problem": ""}
    assert cast.mc.post("webhook", url=f" {channel.url}\n") == cast.mc.get("webhook") == on
    cast.ana.post("notes", text="one")
    send_what_is_due()
    assert cast.mc.patch("webhook", sends="rolls") == on | {"sends": "rolls"}
    cast.ana.post("notes", text="no roll")
    send_what_is_due()
    assert "one of: en" in cast.mc.patch("webhook", language="xx", expect=400)["error"]["message"]
    cast.mc.patch("webhook", sends="all")
    cast.ana.post("notes", text="too late")
    assert cast.mc.delete("webhook") == on | {"connected": False}
    send_what_is_due()
    assert channel.lines == ["Ana: one"]
    cast.mc.patch("webhook", sends="all", expect=404)


@pytest.mark.parametrize(
    ("status", "words"),
    [
        (404, "no such"),
        (400, "refused"),
        (429, "too many"),
        (500, "get through"),
        (302, "get through"),
        (None, "answer"),
    ],
)
def test_a_failed_test_says_why_and_keeps_the_old_address(cast, connected, status, words):
    before = list(Webhook.objects.values())
    connected.will_answer(status)
    error = cast.mc.post("webhook", url=f"{connected.url}2", expect=400)["error"]
    assert words in error["fields"]["url"][0]
    assert SECRET not in str(error)
    assert list(Webhook.objects.values()) == before


def test_a_slow_test_is_given_up(cast, channel, monkeypatch):
    monkeypatch.setattr(greeting, "WAIT_SECONDS", 0.1)
    channel.awake.clear()
    cast.mc.post("webhook", url=channel.url, expect=400)
    assert not Webhook.objects.exists()


def test_the_stand_in_is_refused_unless_the_host_names_it(cast, channel, settings):
    settings.WEBHOOK_ORIGINS = []
    assert "isn't the address" in cast.mc.post("webhook", url=channel.url, expect=400)["error"]["message"]
    assert channel.requests == []


def test_the_address_is_in_one_column_and_nowhere_else(cast, channel, caplog):
    caplog.set_level(logging.DEBUG)
    seq, mc = cast.mc.get("table")["seq"], cast.mc.browser()
    answers = [cast.mc.send("POST", "webhook", {"url": channel.url}, {"Idempotency-Key": "k"}) for _ in range(2)]
    assert (len(channel.requests), cast.mc.get("table")["seq"]) == (1, seq)
    channel.will_answer(None)
    cast.ana.post("notes", text="one")
    send_what_is_due()
    answers += [cast.mc.send("GET", path) for path in ("webhook", "export", "log", "table")]
    answers.append(mc.get(cast.campaign.url("discord_page")))
    assert all(each.status_code < 300 for each in answers)
    assert SECRET not in caplog.text + "".join(map(everything_in, answers))
    assert [model for model in apps.get_models() if SECRET in str(list(model.objects.values()))] == [Webhook]

    quoted = logging.makeLogRecord({"msg": f"Failing row contains ({Webhook.objects.get().address}, all)"})
    assert RedactingFormatter().format(quoted) == "Failing row contains ([webhook], all)"


def test_a_screen_that_is_passed_round_neither_shows_nor_changes_it(cast, connected):
    veiled = cast.mc.browser()
    veiled.cookies[VEIL_COOKIE] = cast.campaign.id
    assert veiled.get(cast.campaign.url("discord_page")).status_code == 403
    for name in ("set_webhook", "edit_webhook", "end_webhook"):
        assert veiled.post(cast.campaign.url(f"do:{name}"), {"url": connected.url}).status_code == 403


def test_it_goes_with_its_campaign(cast, connected):
    cast.mc.post("campaign/delete", name="Night Shift")
    assert not Webhook.objects.exists()
