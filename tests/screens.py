"""Open pages without a server: their sockets' updates, and the full recomputation that they must agree with."""

import json

from django.utils import translation

from campaigns import hub
from campaigns.access import links
from campaigns.access.visibility import Sight, Table
from campaigns.errors import Refusal
from campaigns.live import sockets
from campaigns.live.regions import PAGES, Layout
from campaigns.models import Campaign
from campaigns.own_words import words_of


class Screens:
    def __init__(self, cast, monkeypatch):
        self.campaign_id, self.sockets, self.news = cast.campaign.id, [], None
        monkeypatch.setattr(hub, "announce", self._hear)

    def _hear(self, campaign_id, write=None):
        if campaign_id == self.campaign_id and self.news is not None:
            self.news = write and [*self.news, write]

    def open(self, caller, page, subject="", *, veiled=False, language="en"):
        socket = sockets.PageSocket()
        socket.seat_id, socket.token, socket.veiled = caller.token[:18], caller.token, veiled
        socket.nonce = links.seat_for(caller.token).nonce
        socket.page, socket.subject, socket.language = PAGES[page], subject, language
        socket.digest, socket.address = "", "http://testserver"
        self.sockets.append(socket)
        return socket

    def update(self):
        news, self.news = self.news, []
        return sockets.updates(self.campaign_id, self.sockets, news)

    def check(self, told=""):
        messages, tables = self.update(), {}
        for socket in self.sockets:
            table = tables.setdefault(socket.language, Table(Campaign.objects.get(id=self.campaign_id)))
            has = None if messages[socket] == sockets.GONE else socket.shown.slots
            sent = json.loads(messages[socket]).get("html", {}) if isinstance(messages[socket], str) else {}
            assert (has, sent) == _afresh(table, socket, sent), (told, socket.page.name, socket.seat_id, socket.veiled)


def _afresh(table, socket, sent):
    seat = links.seat_for(socket.token)
    if seat is None:
        return None, {}
    seat.veiled, seat.address = socket.veiled, socket.address
    try:
        with translation.override(socket.language), words_of(table.campaign.game_key):
            layout = Layout(socket.page, Sight(table, seat), socket.subject)
            regions = [region for slot in layout.slots.values() for region in slot.regions if region.id in sent]
            return layout.shown.slots, {region.id: region._render() for region in regions}
    except Refusal:
        return None, {}
