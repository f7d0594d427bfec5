"""Sending one webhook's next message, once, with no lock held while Discord is waited for.

Discord's webhooks take no idempotency key. So the cursor moves just before a message leaves, and moves back only when
Discord is known not to have posted it. Every change names the state that it expects, so of several processes one wins.
"""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db.models import F, QuerySet
from django.utils import timezone

from campaigns import hub
from campaigns.database import writer
from sessions.models import Webhook
from sessions.webhooks import posting
from sessions.webhooks.addresses import accepted
from sessions.webhooks.messages import Message, next_message

# How long a message is its sender's own. If that process dies, the next message waits this out.
CLAIM_SECONDS = posting.ANSWER_SECONDS + 5
LONGEST_PAUSE = 60

# Calls a function that uses the database, with these arguments, wherever the caller keeps its connection.
Clerk = Callable[..., Any]


def due() -> QuerySet[Webhook]:
    behind = Webhook.objects.filter(cursor__lt=F("campaign__seq"), due_at__lte=timezone.now())
    return behind.exclude(address="").order_by("due_at")


def deliver(webhook_id: str, clerk: Clerk) -> None:
    if not (found := clerk(_look, webhook_id)):
        return
    webhook, message = found
    start = {"cursor": webhook.cursor, "lines_sent": webhook.lines_sent}
    if answer := posting.post(webhook.address, message.content, lambda: clerk(_claim, webhook, message)):
        clerk(_settle, webhook, answer, start)


def _look(webhook_id: str) -> tuple[Webhook, Message] | None:
    webhook = due().select_related("campaign").filter(id=webhook_id).first()
    if webhook is None:
        return None
    if not accepted(webhook.address, settings.WEBHOOK_ORIGINS):
        _change(webhook, address="", problem="forbidden")
        return None
    message = next_message(webhook)
    if not message.content:
        _change(webhook, cursor=message.cursor, lines_sent=message.lines_sent)
        return None
    return webhook, message


def _claim(webhook: Webhook, message: Message) -> bool:
    until = timezone.now() + timedelta(seconds=CLAIM_SECONDS)
    return _change(webhook, cursor=message.cursor, lines_sent=message.lines_sent, due_at=until)


def _settle(webhook: Webhook, answer: posting.Answer, start: dict[str, int]) -> None:
    outcome, wait = answer.outcome, answer.wait
    changes: dict[str, Any] = {"problem": "" if outcome == "posted" else outcome, "failures": 0}
    if outcome == "deleted":
        # Discord bars a server that keeps trying one.
        changes["address"] = ""
    elif outcome != "posted":
        changes["failures"] = min(webhook.failures + 1, 10)
        if not (outcome == "busy" and wait):
            wait = max(wait, min(2**webhook.failures, LONGEST_PAUSE))
    if outcome in ("unreachable", "busy"):
        changes |= start
    _change(webhook, **changes, due_at=timezone.now() + timedelta(seconds=wait))


def _change(webhook: Webhook, **fields: Any) -> bool:
    """Only if nobody else has moved it on, replaced it or ended it."""
    expected = {name: getattr(webhook, name) for name in ("id", "cursor", "lines_sent", "due_at")}
    with writer():
        if not Webhook.objects.filter(**expected).update(**fields):
            return False
        if fields.get("problem", webhook.problem) != webhook.problem:
            hub.announce(webhook.campaign_id)
    vars(webhook).update(fields)
    return True
