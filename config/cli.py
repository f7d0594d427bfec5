"""The `lamplight` command."""

import argparse
import os
import sys
from contextlib import suppress
from pathlib import Path

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command
from django.db import OperationalError, connections
from django.template.defaultfilters import pluralize

from campaigns.database import is_shared
from config import backups, restoring, server, upgrade


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="lamplight", description="Character sheets and a live table.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    add = {}
    for run in (serve, links, backup, restore):
        command = commands.add_parser(run.__name__, help=run.__doc__, description=run.__doc__)
        command.set_defaults(run=run)
        add[run] = command.add_argument
        add[run]("--data", metavar="DIR", help="the folder for the database and the secret key")
    for run in (serve, links):
        add[run]("--port", type=_port, default=8000, help="the server's port (default: 8000)")
        add[run]("--share", action="store_true", help="for other devices on this network too")
    add[backup]("file", nargs="?", type=Path, help="a new file, or a folder (default: backups in the data folder)")
    add[restore]("file", type=Path, help="a file that `lamplight backup` made")
    add[restore]("--replace", action="store_true", help="replace the campaigns that are here, after backing them up")
    return parser


def _set_up(port: int = 0, *, share: bool = False) -> str:
    """Start Django, and return the address that links should carry."""
    if share and (address := server.network_address()):
        os.environ["LAMPLIGHT_SHARED_URL"] = f"http://{address}:{port}"
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()
    return settings.PUBLIC_URL or settings.SHARED_URL or f"http://localhost:{port}"


def serve(options: argparse.Namespace) -> None:
    """Set up the database and run the server."""
    try:
        listener = server.listen("0.0.0.0" if options.share else "127.0.0.1", options.port)
    except OSError as error:
        sys.exit(f"Can't listen on port {options.port}: {os.strerror(error.errno or 0)}. Choose another with --port.")
    port = listener.getsockname()[1]
    address = _set_up(port, share=options.share)
    if saved := upgrade.bring_up_to_date():
        print(f"The database is upgraded. It was first backed up to {saved}")
    connections.close_all()
    print(f"Lamplight is at http://localhost:{port}")
    if settings.PUBLIC_URL or settings.SHARED_URL:
        print(f"Other devices use {address}")
    elif options.share:
        print("No local network was found, so links will work on this machine alone.")
    else:
        print("Only this machine can reach it. Add --share to let in phones on your network.")
    if settings.HTTPS and not settings.TRUSTED_PROXIES:
        print("Name your proxy in LAMPLIGHT_TRUSTED_PROXIES, or all visitors will share one address's rate limits.")
    kept = "PostgreSQL" if is_shared() else settings.DATA_DIR
    print(f"Data is kept in {kept}. Ctrl-C stops the server.", flush=True)
    server.run(listener)


def links(options: argparse.Namespace) -> None:
    """Print the MC's link for each campaign."""
    call_command("links", _set_up(options.port, share=options.share))


def backup(options: argparse.Namespace) -> None:
    """Save the database, its uploads and the secret key in one file. It is safe while serving."""
    _set_up()
    print(f"Saved {backups.save(options.file)}\nIt holds the key to every link, so keep it private.")


def restore(options: argparse.Namespace) -> None:
    """Bring back a backup, into SQLite or PostgreSQL. Stop the server first."""
    _set_up()
    upgrade.bring_up_to_date()
    count, saved = restoring.restore(options.file, replace=options.replace)
    if saved:
        print(f"What was here is saved in {saved}")
    print(f"Restored {count} campaign{pluralize(count)}. Links work as they did when the backup was made.")


def main() -> None:
    options = _parser().parse_args()
    if options.data:
        os.environ["LAMPLIGHT_DATA"] = options.data
    try:
        with suppress(KeyboardInterrupt):
            options.run(options)
    except (ImproperlyConfigured, CommandError) as error:
        sys.exit(str(error))
    except OperationalError as error:
        sys.exit(f"Can't use the database: {error}")


if __name__ == "__main__":
    main()
