"""How the API reads a request: its token and its JSON."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import parsers
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from campaigns.access import links, rates
from campaigns.errors import BadInput, BadToken
from campaigns.models import Seat

DEEPEST_JSON = 20


class SeatToken(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[None, Seat]:
        scheme, _space, token = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            raise BadToken(_("Send a seat's token as “Authorization: Bearer TOKEN”."))
        seat = links.seat_for(token.strip())
        if seat is None:
            raise rates.wrong_link(request, BadToken(_("That token is wrong, or has been replaced.")))
        return None, seat


class ShallowJSONParser(parsers.JSONParser):
    def parse(self, *args: Any, **kwargs: Any) -> Any:
        too_deep = BadInput(
            _("The JSON is nested more than {deepest_json} levels deep.").format(deepest_json=DEEPEST_JSON)
        )
        try:
            data = super().parse(*args, **kwargs)
        except RecursionError:
            raise too_deep from None
        level = [data]
        for _depth in range(DEEPEST_JSON):
            level = [
                part
                for value in level
                if isinstance(value, dict | list)
                for part in (value.values() if isinstance(value, dict) else value)
            ]
        if level:
            raise too_deep
        return data
