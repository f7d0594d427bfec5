from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand
from django.db import connection
from django.utils.translation import gettext as _

from campaigns.access.links import seat_link
from campaigns.database import is_shared
from campaigns.models import Seat


class Command(BaseCommand):
    help = "Print the MC's link for each campaign."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("address", nargs="?", default="http://localhost:8000", help="how the links begin")

    def handle(self, *args: Any, **options: Any) -> None:
        seats = Seat.objects.filter(role="mc", campaign__expires_at=None).select_related("campaign").order_by("id")
        # Only what every release has, since the database is upgraded only when it is next served.
        seats = seats.only("nonce", "campaign__name", "campaign__game_key")
        if Seat._meta.db_table not in connection.introspection.table_names() or not seats:
            self.stdout.write(
                _("There are no campaigns in that PostgreSQL database.")
                if is_shared()
                else _("There are no campaigns in %(folder)s. Name another folder with --data.")
                % {"folder": settings.DATA_DIR}
            )
            return
        for seat in seats:
            # A name is a user's text, and must not steer the host's terminal.
            name = "".join(letter if letter.isprintable() else "?" for letter in seat.campaign.name)
            self.stdout.write(f"{name} ({seat.campaign.game_name})\n  {seat_link(options['address'], seat)}")
