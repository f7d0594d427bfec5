"""The MC's settings for Discord, and the notice on their every page when its messages have stopped."""

from collections.abc import Iterator

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Sight
from campaigns.live.regions import Region, fills, live_page, mc_alone, render_live
from campaigns.views.frame import MENU, MenuItem
from campaigns.views.routing import seat_page
from sessions.models import Webhook
from sessions.webhooks.services import read_webhook

live_page("discord", "sessions/discord.html", "summons discord", guard=mc_alone)
MENU.append(MenuItem(gettext_lazy("Discord"), "discord_page", "bell", order=65, roles=("mc",)))

PROBLEMS = {
    "deleted": gettext_lazy("The webhook was deleted in Discord, so messages have stopped. Connect a new one."),
    "forbidden": gettext_lazy("This server no longer allows that address, so messages have stopped."),
    "unreachable": gettext_lazy("Discord can't be reached just now. Messages are waiting, and will go in order."),
    "busy": gettext_lazy("Discord has asked for a pause. Messages are waiting, and will go in order."),
    "unanswered": gettext_lazy("Discord didn't answer the last message, so it may be missing from the channel."),
    "refused": gettext_lazy("Discord refused the last message, so it is missing from the channel."),
}


@seat_page("discord", mc_only=True)
def discord_page(request: HttpRequest, sight: Sight) -> HttpResponse:
    return render_live(request, sight, "discord")


@fills("discord")
def discord_settings(sight: Sight, subject: str) -> Iterator[Region]:
    if sight.seat.sees_secrets:
        webhook = read_webhook(sight)
        yield Region(
            sight,
            "discord-on" if webhook["connected"] else "discord-off",
            "sessions/discord.html#settings",
            webhook=webhook,
            problem=PROBLEMS.get(webhook["problem"], ""),
            choices=Webhook.Sends.choices,
            languages=settings.LANGUAGES,
        )


@fills("alerts")
def stopped(sight: Sight, subject: str) -> Iterator[Region]:
    if sight.seat.sees_secrets and sight.table.rows(Webhook, address=""):
        yield Region(sight, "discord-stopped", "sessions/discord.html#stopped")
