"""The `lamplight` command."""

import argparse
import os
import sys
from contextlib import suppress

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command

from config import server


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="lamplight", description="Character sheets and a live table.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for run in (serve, links):
        command = commands.add_parser(run.__name__, help=run.__doc__, description=run.__doc__)
        command.set_defaults(run=run)
        command.add_argument("--data", metavar="DIR", help="the folder for the database and the secret key")
        command.add_argument("--port", type=_port, default=8000, help="the server's port (default: 8000)")
        command.add_argument("--share", action="store_true", help="for other devices on this network too")
    return parser


def _set_up(port: int, *, share: bool) -> str:
    """Start Django, and return the address that links should carry."""
    if share and (address := server.network_address()):
        os.environ["LAMPLIGHT_SHARED_URL"] = f"http://{address}:{port}"
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()
    return settings.PUBLIC_URL or settings.SHARED_URL or f"http://localhost:{port}"


def serve(options: argparse.Namespace) -> None:
    """Set up the database and run the server."""
    try:
        listener = server.listen(options.port, share=options.share)
    except OSError as error:
        sys.exit(f"Can't listen on port {options.port}: {os.strerror(error.errno or 0)}. Choose another with --port.")
    port = listener.getsockname()[1]
    address = _set_up(port, share=options.share)
    call_command("migrate", verbosity=0, interactive=False)
    print(f"Lamplight is at http://localhost:{port}")
    if settings.PUBLIC_URL or settings.SHARED_URL:
        print(f"Other devices use {address}")
    elif options.share:
        print("No local network was found, so links will work on this machine alone.")
    else:
        print("Only this machine can reach it. Add --share to let in phones on your network.")
    print(f"Data is kept in {settings.DATA_DIR}. Ctrl-C stops the server.", flush=True)
    server.run(listener)


def links(options: argparse.Namespace) -> None:
    """Print the MC's link for each campaign."""
    call_command("links", _set_up(options.port, share=options.share))


def main() -> None:
    options = _parser().parse_args()
    if options.data:
        os.environ["LAMPLIGHT_DATA"] = options.data
    try:
        with suppress(KeyboardInterrupt):
            options.run(options)
    except ImproperlyConfigured as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
