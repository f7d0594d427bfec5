"""The standing cast is made through the API once in each process. Later tests get its rows again, under new ids.

A test that changes how a campaign is made, by a setting or a patch, needs `Cast` itself.
"""

import json
import re
from datetime import datetime

from django.apps import apps
from django.db import connection, transaction
from django.db.models import AutoField
from django.utils import timezone

from campaigns.access import links
from campaigns.ids import ID_LENGTH, ID_PATTERN, new_id
from campaigns.models import Campaign
from tests.cast import Caller, Cast

ID_OR_TOKEN = re.compile(f"{ID_PATTERN}[0-9a-f]*")
_moulds = {}


def stored(campaign):
    """Each row of a campaign as the database gives it, by the statement that would put it back."""
    quote, found = connection.ops.quote_name, {}
    with connection.cursor() as cursor:
        for model in apps.get_models():
            columns = [each.column for each in model._meta.concrete_fields if not isinstance(each, AutoField)]
            if model is Campaign or "campaign_id" in columns:
                table, names = quote(model._meta.db_table), ", ".join(map(quote, columns))
                key = "id" if model is Campaign else "campaign_id"
                cursor.execute(f"SELECT {names} FROM {table} WHERE {key} = %s ORDER BY id", [campaign.id])
                if rows := cursor.fetchall():
                    found[f"INSERT INTO {table} ({names}) VALUES ({', '.join(['%s'] * len(columns))})"] = rows
    return found


class Mould:
    def __init__(self, cast):
        self.rows, self.campaign_id = stored(cast.campaign), cast.campaign.id
        self.ids = sorted({each for each in ID_OR_TOKEN.findall(str(self.rows)) if len(each) == ID_LENGTH})
        self.tokens = {name: each.token for name, each in vars(cast).items() if isinstance(each, Caller)}
        self.answers = json.dumps({name: each for name, each in vars(cast).items() if isinstance(each, dict | str)})
        self.invite = cast.made["invite"]

    def pour(self):
        new, now = {each: new_id() for each in self.ids}, connection.ops.adapt_datetimefield_value(timezone.now())

        def renewed(value):
            if isinstance(value, str):
                return ID_OR_TOKEN.sub(lambda found: new.get(found[0], found[0]), value)
            return now if isinstance(value, datetime) else value

        with transaction.atomic(), connection.cursor() as cursor:
            for statement, rows in self.rows.items():
                cursor.executemany(statement, [list(map(renewed, row)) for row in rows])
        cast = Cast.__new__(Cast)
        cast.campaign = Campaign.objects.get(id=new[self.campaign_id])
        seats = {seat.id: links.seat_token(seat) for seat in cast.campaign.seats.all()}
        new |= {token: seats[new[token[:ID_LENGTH]]] for token in self.tokens.values() if token}
        new[self.invite] = links.invite_token(cast.campaign)
        vars(cast).update({name: Caller(new.get(token)) for name, token in self.tokens.items()})
        vars(cast).update(json.loads(renewed(self.answers)))
        return cast


def copied_cast(game="city-of-mist", characters=True):
    if (game, characters) not in _moulds:
        with transaction.atomic():
            _moulds[game, characters] = Mould(Cast(game, characters))
            transaction.set_rollback(True)
    return _moulds[game, characters].pour()
