import os
import sys
from typing import Any

from django.core.management import CommandError
from django.core.management.commands import runserver
from django.db import connections
from django.utils import autoreload
from django.utils.translation import gettext as _

from config import listening, server, upgrade


class Command(runserver.Command):
    help = "Migrate, and run the real server with debug pages and reloading. Django's own has no WebSockets."
    addr: str
    port: str

    def inner_run(self, *args: Any, **options: Any) -> None:
        autoreload.raise_last_exception()
        if not options["skip_checks"]:
            self.check(display_num_errors=True)
        try:
            listener = listening.listen(self.addr, int(self.port))
            upgrade.bring_up_to_date()
        except (OSError, OverflowError, CommandError) as error:
            print(_("Error: %(reason)s") % {"reason": error}, file=sys.stderr, flush=True)
            # Under the reloader this is a thread, which sys.exit would end alone.
            os._exit(1)
        connections.close_all()
        host = {"127.0.0.1": "localhost", "0": "localhost"}.get(
            self.addr, f"[{self.addr}]" if ":" in self.addr else self.addr
        )
        address = f"http://{host}:{listener.getsockname()[1]}"
        print(_("Lamplight is at %(address)s. Ctrl-C stops the server.") % {"address": address}, flush=True)
        server.run(listener)
