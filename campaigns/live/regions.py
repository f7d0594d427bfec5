"""Live pages.

A page is a frame with named slots, and a slot is a list of regions: a template and plain values for it. After each
write the regions of every open page are brought up to date from that seat's `Sight`, and those whose values differ are
sent. A filler runs again only if something that it read has changed (see `keeping`). So no service has to say what
it touched, and a seat that may not see a change is sent nothing.
"""

import hashlib
import threading
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import orjson
from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template import Context, Engine, Template
from django.utils.functional import Promise
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from campaigns.access.visibility import Sight, kept
from campaigns.database import snapshot
from campaigns.games import Feature
from campaigns.live.shelf import sight_for_page
from campaigns.live.tracking import Comparable
from campaigns.wordless import language_asked

PLAIN_VALUES_ONLY = orjson.OPT_PASSTHROUGH_DATACLASS | orjson.OPT_NON_STR_KEYS
CACHE_BYTES = 10_000_000
_rendered: OrderedDict[str, str] = OrderedDict()
_rendered_size = 0
_rendered_lock = threading.Lock()


def _plain(value: object) -> str:
    if isinstance(value, Part):
        return value.digest
    if not isinstance(value, Promise):
        raise TypeError
    return str(value)


def _digest(value: Any) -> str:
    return hashlib.blake2b(orjson.dumps(value, _plain, PLAIN_VALUES_ONLY), digest_size=12).hexdigest()


@lru_cache(maxsize=1024)
def _template(name: str) -> Template:
    """Django keeps whole templates, but looks for a partial each time."""
    return Engine.get_default().get_template(name)


def _size(html: str) -> int:
    """With its key and its place in the cache.

    Python adds a UTF-8 copy to a string that isn't ASCII when it is first sent, so `sys.getsizeof` would change.
    """
    return len(html) * (1 if html.isascii() else 3) + 240


def _recall(key: str) -> str | None:
    with _rendered_lock:
        if html := _rendered.get(key):
            _rendered.move_to_end(key)
        return html


def _remember(key: str, html: str) -> None:
    global _rendered_size
    with _rendered_lock:
        _rendered_size += _size(html) - (_size(_rendered[key]) if key in _rendered else 0)
        _rendered[key] = html
        while _rendered_size > CACHE_BYTES:
            _rendered_size -= _size(_rendered.popitem(last=False)[1])


class Part(Comparable):
    """A template and its values, which must be JSON, so no model object, with secrets a lookup away, can reach it.

    A part may be among another's values: `{{ part.html }}` is then not rendered again when only the rest changes.
    """

    id = ""

    def __init__(self, sight: Sight, template: str, /, **values: Any) -> None:
        self.template, self._campaign, self._values = template, sight.campaign, values
        # It leaves out the language, so that a part whose values have no words in them serves every reader.
        self.digest = _digest([self.id, template, sight.campaign.id, values])

    @property
    def values(self) -> dict[str, Any]:
        """With what every template may use. Most parts are never rendered, so that is added only here."""
        campaign, game = self._campaign, self._campaign.game
        return {"campaign_id": campaign.id, "mc_word": game.mc, "character_word": game.character, **self._values}

    def _render(self) -> str:
        template = (_template.__wrapped__ if settings.DEBUG else _template)(self.template)
        # A whole number reads the same in every language here, and Django takes long to find that out.
        return template.render(Context(self.values, use_l10n=False))

    def html(self) -> str:
        """Seats that see the same values share one rendering, and it can never be stale.

        It is kept by digest, and by language too unless it turned out to have no words of ours in it.
        """
        if not settings.DEBUG and (html := _recall(self.digest) or _recall(f"{self.digest} {get_language()}")):
            return html
        asked = language_asked.times
        html = self._render()
        _remember(self.digest if language_asked.times == asked else f"{self.digest} {get_language()}", html)
        return html


class Region(Part):
    """A part that a browser can replace by its id."""

    def __init__(self, sight: Sight, element_id: str, template: str, /, **values: Any) -> None:
        self.id = element_id
        super().__init__(sight, template, **values)

    def _render(self) -> str:
        return f'<div id="{self.id}" class="region">{super()._render()}</div>'


# A filler takes the sight and the page's subject: the id of what the page is about, if anything.
Filler = Callable[[Sight, str], Iterable[Region]]
_fillers: dict[str, list[tuple[int, str, Feature | None, Filler]]] = defaultdict(list)


def fills(*slots: str, order: int = 50, game: str = "", feature: Feature | None = None) -> Callable[[Filler], Filler]:
    """Add regions to these slots, on every page that has them. Any app may fill any slot."""

    def register(filler: Filler) -> Filler:
        for slot in slots:
            _fillers[slot].append((order, game, feature, filler))
            _fillers[slot].sort(key=lambda each: each[0])
        return filler

    return register


@dataclass(frozen=True)
class Page:
    name: str
    template: str
    slots: tuple[str, ...]
    # Raises a `Refusal` if the seat may not, or may no longer, have this page.
    guard: Callable[[Sight, str], object] = lambda sight, subject: None


def mc_alone(sight: Sight, subject: str) -> None:
    sight.seat.require_mc()


PAGES: dict[str, Page] = {}


def live_page(name: str, template: str, slots: str, **options: Any) -> Page:
    PAGES[name] = Page(name, template, ("bar", "unread", "alerts", "extras", *slots.split()), **options)
    return PAGES[name]


# The slot "summons" is for pages that can't show what waits for a seat, and so only say that something does.
ASIDE = PAGES["aside"] = Page("aside", "table.html", ("unread", "alerts", "summons"))


@dataclass(frozen=True)
class Shown:
    """What a browser has: each slot's region ids with their digests, and one digest of it all."""

    slots: dict[str, dict[str, str]]
    digest: str


class Slot(Comparable):
    """A filler may give one that it has kept, which seats then share."""

    def __init__(self, regions: list[Region]) -> None:
        self.regions = regions
        self.digests = {region.id: region.digest for region in regions}
        self.digest = _digest([*self.digests.values()])

    def __iter__(self) -> Iterator[Region]:
        return iter(self.regions)

    def html_since(self, had: dict[str, str]) -> dict[str, str]:
        return {region.id: region.html() for region in self.regions if had.get(region.id) != region.digest}


EMPTY = Slot([])


@kept
def _filled(sight: Sight, filler: Filler, subject: str) -> list[Region]:
    return list(filler(sight, subject))


def _slot(sight: Sight, slot: str, subject: str) -> Slot:
    offers = sight.campaign.game.offers
    offered = [filler for _, game, feature, filler in _fillers[slot] if offers(game, feature)]
    if len(offered) == 1:
        # The slot is kept, so what its only filler gives needn't be.
        if isinstance(given := offered[0](sight, subject), Slot):
            return given
        regions = list(given)
    else:
        regions = [region for filler in offered for region in _filled(sight, filler, subject)]
    return Slot(regions) if regions else EMPTY


@kept
def _guard(sight: Sight, page_name: str, subject: str) -> None:
    PAGES[page_name].guard(sight, subject)


class Layout:
    """One seat's regions for one page."""

    def __init__(self, page: Page, sight: Sight, subject: str) -> None:
        self.seq = sight.campaign.seq
        _guard(sight, page.name, subject)
        # As `kept` would, without its checks, since every write does this for every slot of every page.
        result = sight.table.result
        self.slots: dict[str, Slot] = {name: result(call := (_slot, sight, name, subject), call) for name in page.slots}
        whole = _digest([get_language(), *[slot.digest for slot in self.slots.values()]])
        self.shown = Shown({name: slot.digests for name, slot in self.slots.items()}, whole)

    def message(self, since: Shown | None = None) -> dict[str, Any]:
        """What takes a browser from `since`, or from nothing, to this layout."""
        if since and since.digest == self.shown.digest:
            return {"seq": self.seq}
        orders: dict[str, list[str]] = {}
        html: dict[str, str] = {}
        for name, slot in self.slots.items():
            had = since.slots.get(name) if since else None
            if had is slot.digests:
                continue
            if had is None or list(had) != list(slot.digests):
                orders[name] = list(slot.digests)
            html |= slot.html_since(had or {})
        before = since.digest if since else None
        return {"seq": self.seq, "digest": self.shown.digest, "since": before, "slots": orders, "html": html}

    def as_html(self) -> dict[str, SafeString]:
        return {name: mark_safe("".join(each.html() for each in slot.regions)) for name, slot in self.slots.items()}


def frame_context(sight: Sight) -> dict[str, Any]:
    """What every page and dialog of a campaign may use."""
    seat, campaign = sight.seat, sight.campaign
    return {
        "campaign_id": campaign.id,
        "campaign_name": campaign.name,
        "game": campaign.game,
        "mc_word": campaign.game.mc,
        "character_word": campaign.game.character,
        "seat_id": seat.id,
        "is_mc": seat.is_mc,
        "is_player": seat.is_player,
        "veiled": seat.veiled,
    }


def render_in(request: HttpRequest, sight: Sight, template: str, status: int = 200, /, **context: Any) -> HttpResponse:
    """A dialog, or a page to print."""
    return render(request, template, frame_context(sight) | context, status=status)


def render_live(
    request: HttpRequest, sight: Sight, page_name: str, subject: str = "", status: int = 200, /, **context: Any
) -> HttpResponse:
    return _render_page(request, sight, PAGES[page_name], subject, status, context)


def render_aside(
    request: HttpRequest, sight: Sight, template: str, status: int = 200, /, **context: Any
) -> HttpResponse:
    """A form, or a page to read. Its seat stays at the table and can be called back.

    Its content stands still, and its bar says so. With `follows=True`, the browser asks for it again after a change.
    """
    return _render_page(request, sight, replace(ASIDE, template=template), "", status, context)


def _render_page(
    request: HttpRequest, sight: Sight, page: Page, subject: str, status: int, context: dict[str, Any]
) -> HttpResponse:
    """The whole page; or all its regions, for a browser that has lost track."""
    # A form that is shown again after a POST has no snapshot yet.
    with snapshot(), sight_for_page(sight) as same_sight:
        layout = Layout(page, same_sight, subject)
    if request.headers.get("X-Refetch"):
        return JsonResponse(layout.message())
    live = {"page": page.name, "subject": subject, "seq": layout.seq, "digest": layout.shown.digest}
    return render_in(request, sight, page.template, status, slots=layout.as_html(), live=live, **context)
