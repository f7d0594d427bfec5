"""Reads settings from the environment. A value that makes no sense stops the server, and the message names the fix."""

import ipaddress
import os
import re
from pathlib import Path
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from environ import Env

SWITCH = {"on": True, "true": True, "yes": True, "1": True, "off": False, "false": False, "no": False, "0": False}
ORIGIN = re.compile(r"(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d{1,5})?/?")


def switch(name: str, *, default: bool) -> bool:
    value = os.environ.get(name, "").strip().lower()
    if value and value not in SWITCH:
        raise ImproperlyConfigured(f"{name} must be on or off, and is {value!r}.")
    return SWITCH.get(value, default)


def count(name: str, *, default: int) -> int:
    value = os.environ.get(name, "").strip()
    if value and not value.isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number, and is {value!r}.")
    return int(value or default)


def origin(name: str) -> str:
    value = os.environ.get(name, "").strip().lower()
    return value and _origin(name, value)


def origins(name: str) -> list[str]:
    return [_origin(name, each) for each in os.environ.get(name, "").lower().replace(",", " ").split()]


def _origin(name: str, value: str) -> str:
    """Spelt as a browser spells it in the Origin header, with which it is compared."""
    if not (match := ORIGIN.fullmatch(value)):
        raise ImproperlyConfigured(f"{name} must be like https://table.example.org, with no path, and is {value!r}.")
    scheme, host, port = match.groups("")
    return f"{scheme}://{host}{'' if (scheme, port) in (('http', ':80'), ('https', ':443')) else port}"


def networks(name: str) -> list[str]:
    try:
        return [str(ipaddress.ip_network(each)) for each in os.environ.get(name, "").replace(",", " ").split()]
    except ValueError as error:
        raise ImproperlyConfigured(f"{name} must list addresses or networks, like 127.0.0.1: {error}.") from None


def database(name: str, *, otherwise: Path) -> dict[str, Any]:
    url = os.environ.get(name, "")
    if not url:
        return sqlite(otherwise)
    # The message leaves the value out, since it may hold a password.
    wrong = ImproperlyConfigured(f"{name} must be like postgres://USER:PASSWORD@HOST/NAME, or unset for SQLite.")
    if not url.startswith(("postgres://", "postgresql://", "sqlite:///")):
        raise wrong
    try:
        found = Env.db_url_config(url)
    except ValueError:
        raise wrong from None
    if found["NAME"] in ("", ":memory:"):
        raise wrong
    if url.startswith("sqlite"):
        return sqlite(Path(found["NAME"]).resolve())
    _need_driver(name)
    # A page waits 15 seconds for its answer. The health check replaces a connection that a restart has ended.
    options = {"connect_timeout": 5, "options": "-c lock_timeout=9s"} | found.get("OPTIONS", {})
    return dict(found, CONN_MAX_AGE=None, CONN_HEALTH_CHECKS=True, OPTIONS=options)


def _need_driver(name: str) -> None:
    try:
        import psycopg  # noqa: F401
    except ImportError:
        raise ImproperlyConfigured(
            f"{name} needs PostgreSQL's library, libpq, which doesn't come with Lamplight on Windows for ARM64. "
            f"Put its folder on PATH, or unset {name} to use SQLite."
        ) from None


def sqlite(path: Path) -> dict[str, Any]:
    # A transaction that reads and then writes fails at once under contention, unless it starts as a write.
    options = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 5,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }
    return {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "CONN_MAX_AGE": None, "OPTIONS": options}
