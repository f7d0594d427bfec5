"""Tries every route in the pseudo-language. Whatever English is left, somebody must have typed."""

import ast
import re
from collections import defaultdict
from html.parser import HTMLParser

import pytest
from django.test import override_settings
from django.utils import translation

from campaigns.access import links
from campaigns.games import GAMES
from campaigns.history.events import TEXT
from campaigns.models import Entry
from sessions.views.screen import monogram
from tests.cast import Caller, Cast
from tests.routes import CASES
from tests.running import CHECKOUT
from tests.test_routes import attempts, rolled_back, table_for
from tests.wording import pseudo
from translating.extracting import SOURCES

WORD = re.compile(r"(?<![\w/{$])[A-Za-z]{2,}(?![\w/}])")
ADDRESS = re.compile(r"https?://\S+")
NAMES = "Lamplight " + " ".join(game.name for game in GAMES.values())
READ_OUT = ("aria-label", "title", "placeholder", "alt", "hx-confirm", "data-empty", "label")


class Reader(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.texts, self.leads, self.in_code = [], set(), False
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.in_code = tag in ("code", "kbd", "script", "style")
        self.texts += [value for name, value in attrs if name in READ_OUT and value]
        self.leads |= {value.partition("#")[0] for name, value in attrs if name in ("href", "hx-get")}

    def handle_endtag(self, tag):
        self.in_code = False

    def handle_data(self, data):
        self.texts += [] if self.in_code else [data]


def texts_in(response):
    if "html" in response.get("Content-Type", ""):
        return Reader(response.text).texts
    return [response.json()["error"]["message"]] if response.status_code >= 400 else []


class Misses:
    def __init__(self):
        self.typed, self.found = set(), defaultdict(set)
        self.hear(NAMES)

    def hear(self, typed):
        self.typed |= set(re.findall("[a-z]+", str(typed).lower()))

    def read(self, place, texts):
        for text in texts:
            if {word.lower() for word in WORD.findall(ADDRESS.sub("", text))} - self.typed:
                self.found[" ".join(text.split())[:200]].add(place)

    def listed(self):
        return "\n".join(f"{min(places)}: {text}" for text, places in self.found.items())


def values_in(body):
    if isinstance(body, dict | list | tuple):
        return [values_in(each) for each in (body.values() if isinstance(body, dict) else body)]
    return body.file.getvalue() if hasattr(body, "file") else body


@pytest.fixture
def misses(db, tmp_path, settings, monkeypatch):
    pseudo.install(tmp_path, settings)
    misses, send = Misses(), Caller.send

    def overheard(caller, method, path, body=None, headers=None):
        misses.hear(values_in(body))
        return send(caller, method, path, body, headers)

    monkeypatch.setattr(Caller, "send", overheard)
    with translation.override(pseudo.LANGUAGE):
        yield misses


def test_english_that_nobody_typed_is_noticed(misses):
    misses.hear("Vera")
    misses.read("here", [translation.gettext("Undo"), "Vera", translation.gettext("Not in the source"), "Roll it"])
    assert list(misses.found) == ["Not in the source", "Roll it"]


@pytest.mark.parametrize("game", GAMES)
def test_every_route_and_what_it_leaves_on_the_table(misses, game):
    cases = {route: case for (route, its_game), case in CASES.items() if its_game == game}
    # The cases name what a new campaign is given, so that is written in English, and counts as typed.
    with override_settings(LANGUAGE_CODE="en", LANGUAGES=[("en", "English")]):
        cast = table_for(next(iter(cases.values())), Cast)
        misses.hear(values_in(cast.mc.send("GET", "playbook").json().get("attributes")))
        misses.hear(values_in(cast.mc.send("GET", "playbook").json().get("moves")))
        misses.hear(
            [[seat.name for seat in cast.campaign.seats.all()], [each["name"] for each in cast.mc.sheets("crew")]]
        )
    screens = [cast.mc.browser(), cast.ana.browser()]
    for route, case in cases.items():
        with rolled_back():
            before, arguments = cast.mc.last_entry()["seq"], case.arguments(cast)
            misses.hear(values_in(arguments))
            for who in ("ben", "ana", "mc") if route.startswith("PAGE") else ("ben", *case.allowed[:1]):
                *_, (_, attempt) = attempts(route, cast, getattr(cast, who), arguments)
                misses.read(route, texts_in(attempt()))
            told = Entry.objects.filter(campaign_id=cast.campaign.id, seq__gt=before)
            assert not any(TEXT.among(entry.events) for entry in told), f"{route} says a string, and not an event."
            for screen in screens if told else ():
                misses.read(route, texts_in(screen.get(cast.root, follow=True)))
    assert not misses.found, misses.listed()


@pytest.mark.parametrize("game", GAMES)
def test_every_page_of_a_demo(misses, game):
    mc = Caller(Caller().post("demo", game=game)["token"])
    campaign = mc.seat.campaign
    misses.hear([(sheet["name"], monogram(sheet["name"])) for sheet in mc.sheets("character")])
    for role in ("mc", "player", "spectator"):
        browser = Caller(links.seat_token(campaign.seats.filter(role=role).earliest("id"))).browser()
        ahead, met = [campaign.root], {campaign.root}
        while ahead:
            response = browser.get(path := ahead.pop(), follow=True)
            misses.read(path.removeprefix(campaign.root), texts_in(response))
            for lead in Reader(response.text).leads if "html" in response["Content-Type"] else ():
                if lead.startswith(campaign.root) and (kind := re.sub("[0-9a-f]{18}", "ID", lead)) not in met:
                    met.add(kind)
                    ahead.append(lead)
    assert not misses.found, misses.listed()


SPEAKS = re.compile(r"(BadInput(\.on)?|BadToken|Not(Yours|Found|Allowed)|Too(Large|Fast)|Unavailable|.*\.say)")


def english_in(source):
    """Most refusals are in branches that the walk above never takes."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and SPEAKS.fullmatch(called := ast.unparse(node.func)):
            for words in node.args[called.endswith(".on") :][:1]:
                branches = (words.body, words.orelse) if isinstance(words, ast.IfExp) else (words,)
                if any(isinstance(each, ast.Constant | ast.JoinedStr) for each in branches):
                    yield node.lineno


def test_no_refusal_or_log_entry_is_a_bare_string():
    assert list(english_in('NotFound("Gone.")\nBadInput.on("x", _("Bad."))\nact.say(f"{x}.")')) == [1, 3]
    assert [f"{path}:{line}" for path in SOURCES for line in english_in(path.read_text())] == []


def sentences_in(script):
    script = re.sub(r"^\s*//.*|\bn?p?gettext\((\s*\"(\\.|[^\"\\])*\",?)+", "", script, flags=re.M)
    strings = (match[0][1:-1] for match in re.finditer(r"\"(\\.|[^\"\\\n])*\"|`[^`]*`|'[^'\n]*'", script))
    return [text for text in strings if re.search(r"(^|\} )[A-Z][a-z']*( [a-z]|[.…!?]$)", text)]


def test_no_script_has_a_bare_sentence():
    assert sentences_in('say(gettext("Try again")); say("Saved."); key === "Enter"; `Hello to ${x}`') == [
        "Saved.",
        "Hello to ${x}",
    ]
    found = {path.name: sentences_in(path.read_text()) for path in (CHECKOUT / "static/js").glob("*.js")}
    assert {name: texts for name, texts in found.items() if texts} == {}
