"""Which addresses the server may post to. Nothing here touches the network."""

import re
from collections.abc import Collection

# Matched whole and in ASCII, so that no parser of URLs can later read another host into it.
ADDRESS = re.compile(
    r"(?P<origin>(?i:https?://[a-z0-9.:\[\]-]+))(?P<path>(/[\w~-][\w.~-]*)*)/?(\?(?P<query>[\w=&]*))?", re.ASCII
)
DISCORD = re.compile(r"https://((ptb|canary)\.)?discord(app)?\.com")
WEBHOOK = re.compile(r"/api(/v\d+)?/webhooks/(?P<secret>\d+/[\w-]+)")
USUAL_PORT = re.compile(r"(http://.*):80|(https://.*):443")
THREAD = re.compile(r"thread_id=\d+")


def accepted(pasted: str, other_origins: Collection[str]) -> str | None:
    """The address to post to, if it is a webhook of Discord's or lies at an origin that the host has named."""
    if not (parts := ADDRESS.fullmatch(pasted)):
        return None
    origin, path = parts["origin"].lower(), parts["path"]
    if bare := USUAL_PORT.fullmatch(origin):
        origin = bare[1] or bare[2]
    if DISCORD.fullmatch(origin) and (webhook := WEBHOOK.fullmatch(path)):
        # Without a version Discord answers as its deprecated sixth, which counts a wait in milliseconds.
        origin, path = "https://discord.com", f"/api/v10/webhooks/{webhook['secret']}"
    elif origin not in other_origins:
        return None
    # Unless it is asked to wait, Discord reports success for a message that it then fails to save.
    query = ["wait=true", *filter(THREAD.fullmatch, (parts["query"] or "").split("&"))]
    return f"{origin}{path or '/'}?{'&'.join(query)}"
