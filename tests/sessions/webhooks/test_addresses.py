"""Only the validator is called here, so nothing is sent to any of these."""

import pytest
from django.core.exceptions import ImproperlyConfigured

from config.environment import origins
from sessions.webhooks.addresses import accepted

HOOK = "/api/webhooks/123/a-B_c"
OURS = "https://discord.com/api/v10/webhooks/123/a-B_c?wait=true"
NAMED = ["http://127.0.0.1:9000", "https://chat.example"]


@pytest.mark.parametrize(
    ("pasted", "address"),
    [
        (f"https://discord.com{HOOK}", OURS),
        (f"HTTPS://Discord.com:443{HOOK}/", OURS),
        (f"https://discordapp.com{HOOK}?wait=false", OURS),
        (f"https://canary.discord.com{HOOK}", OURS),
        ("https://ptb.discord.com/api/v9/webhooks/123/a-B_c", OURS),
        (f"https://discord.com{HOOK}?thread_id=45", f"{OURS}&thread_id=45"),
        (f"http://127.0.0.1:9000{HOOK}", f"http://127.0.0.1:9000{HOOK}?wait=true"),
        ("https://chat.example:443/hook", "https://chat.example/hook?wait=true"),
    ],
)
def test_accepted(pasted, address):
    assert accepted(pasted, NAMED) == accepted(address, NAMED) == address


@pytest.mark.parametrize(
    "pasted",
    [
        "",
        f"discord.com{HOOK}",
        f"http://discord.com{HOOK}",
        f"https://discord.com:8443{HOOK}",
        f"https://discord.com.other.example{HOOK}",
        f"https://notdiscord.com{HOOK}",
        f"https://discord.com@other.example{HOOK}",
        f"https://other.example\\@discord.com{HOOK}",
        f"https://other.example#@discord.com{HOOK}",
        f"https://diſcord.com{HOOK}",
        f"https://discord.com{HOOK}/../../../users",
        f"https://discord.com{HOOK}/slack",
        f"https://discord.com{HOOK}\n",
        "https://discord.com/api/webhooks/123",
        "https://discord.com/channels/1/2",
        f"http://127.0.0.1:90001{HOOK}",
        f"http://127.0.0.1{HOOK}",
        f"http://127.0.0.1:9000@other.example{HOOK}",
        f"http://chat.example{HOOK}",
    ],
)
def test_refused(pasted):
    assert accepted(pasted, NAMED) is None


def test_loopback_is_refused_unless_the_host_names_it():
    assert accepted(f"{NAMED[0]}{HOOK}", []) is None


def test_the_hosts_list(monkeypatch):
    monkeypatch.setenv("ORIGINS", "http://127.0.0.1:9000/, HTTPS://Chat.example:443")
    assert origins("ORIGINS") == NAMED
    monkeypatch.setenv("ORIGINS", "chat.example")
    with pytest.raises(ImproperlyConfigured, match="ORIGINS must be like"):
        origins("ORIGINS")
