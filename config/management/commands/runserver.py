import os
import sys
from typing import Any

from django.core.management import CommandError
from django.core.management.commands import runserver
from django.db import connections
from django.utils import autoreload

from config import server, upgrade


class Command(runserver.Command):
    help = "Migrate, and run the real server with debug pages and reloading. Django's own has no WebSockets."
    addr: str
    port: str

    def inner_run(self, *args: Any, **options: Any) -> None:
        autoreload.raise_last_exception()
        if not options["skip_checks"]:
            self.check(display_num_errors=True)
        try:
            listener = server.listen(self.addr, int(self.port))
            upgrade.bring_up_to_date()
        except (OSError, OverflowError, CommandError) as error:
            print(f"Error: {error}", file=sys.stderr, flush=True)
            # Under the reloader this is a thread, which sys.exit would end alone.
            os._exit(1)
        connections.close_all()
        host = {"127.0.0.1": "localhost", "0": "localhost"}.get(
            self.addr, f"[{self.addr}]" if ":" in self.addr else self.addr
        )
        print(f"Lamplight is at http://{host}:{listener.getsockname()[1]}. Ctrl-C stops the server.", flush=True)
        server.run(listener)
