"""The builder's pages, one step to a screen. They are live, so the MC and a player can fill in one together."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.errors import NotFound
from campaigns.live.regions import Region, fills, live_page, render_live
from campaigns.operations.act import require_writer
from campaigns.views.routing import seat_page
from campaigns.wording import worded
from sheets.builder import asking
from sheets.builder.answers import answers_of
from sheets.builder.drafts import THEME_STEPS, DraftView, drafts_of, is_begun, steps_of, title_of
from sheets.models import Tag, Theme
from sheets.models.drafts import DraftTheme
from sheets.selectors.editable import editable_sheet, editable_theme
from sheets.selectors.values import SheetView
from sheets.themebooks.making import making_of

STEPS = "builder/steps.html#"


def _require_maker(sight: Sight, subject: str) -> None:
    require_writer(sight.seat)


def _draft_at(sight: Sight, subject: str) -> tuple[DraftView, str] | None:
    draft_id, _dot, step = subject.partition(".")
    for draft in drafts_of(sight):
        if draft["id"] == draft_id and step in steps_of(draft["themes"]):
            return draft, step
    return None


def _theme_at(sight: Sight, subject: str) -> tuple[Theme, SheetView, str]:
    theme_id, _dot, step = subject.partition(".")
    if step not in THEME_STEPS:
        raise NotFound(_("There is nothing at this address."))
    return *editable_theme(sight, theme_id)[:2], step


live_page("make", "builder/page.html", "summons first_step", guard=_require_maker)
live_page("draft", "builder/page.html", "summons draft_step")
live_page("theme_steps", "builder/page.html", "theme_step", guard=_theme_at)


@seat_page("make", feature="tags")
def make_page(request: HttpRequest, sight: Sight) -> HttpResponse:
    return render_live(request, sight, "make", title=_("A new character"))


@seat_page("make/<slug:draft_id>/<slug:step>", feature="tags")
def draft_page(request: HttpRequest, sight: Sight, draft_id: str, step: str) -> HttpResponse:
    subject = f"{draft_id}.{step}"
    status = 200 if _draft_at(sight, subject) else 404
    return render_live(request, sight, "draft", subject, status, title=_("A new character"))


@seat_page("theme/<slug:theme_id>/questions/<slug:step>", feature="tags")
def theme_steps_page(request: HttpRequest, sight: Sight, theme_id: str, step: str) -> HttpResponse:
    return render_live(request, sight, "theme_steps", f"{theme_id}.{step}", title=_("A new theme"))


@seat_page("sheet/<slug:sheet_id>/new-theme", feature="tags")
def newest_theme_page(request: HttpRequest, sight: Sight, sheet_id: str) -> HttpResponse:
    """Where a page goes after a write that may have left a blank theme."""
    view = editable_sheet(sight, sheet_id)
    newest = max(view["themes"], key=lambda theme: theme["id"], default=None)
    if newest and not newest["tags"] and newest["kind"] in making_of(sight.campaign.game).kinds:
        return redirect(sight.campaign.url("theme_steps_page", newest["id"], THEME_STEPS[0]))
    return redirect(view["url"])


def _places(steps: list[str], urls: list[str], step: str, outside: str) -> dict[str, Any]:
    """How far along this step is, and where Back and Next lead."""
    at = steps.index(step)
    stops = [{"step": name, "url": url} for name, url in zip(["", *steps, ""], [outside, *urls, outside], strict=True)]
    return {"number": at + 1, "steps": len(steps), "back": stops[at], "next": stops[at + 2]}


def _concept(sight: Sight, draft: DraftView | None) -> dict[str, Any]:
    making = making_of(sight.campaign.game)
    asked = [
        ("name", _("What is your character called?"), _("Odile Marsh"), ""),
        *((each.field, worded(each.question), worded(each.example), worded(each.label)) for each in making.concept),
        ("pronouns", _("Pronouns, if you like."), _("she/her"), ""),
    ]
    return {
        "premise": worded(making.premise),
        "concept": [
            {"name": name, "text": text, "example": example, "label": label, "answer": draft.get(name) if draft else ""}
            for name, text, example, label in asked
        ],
    }


def _theme_step(
    sight: Sight, theme: DraftTheme, step: str, kinds: list[str], *, nascent: bool = False, used: Sequence[str] = ()
) -> dict[str, Any]:
    values = {"theme": theme | {"title": title_of(sight.table, theme)}, "nascent": nascent}
    if step == "book":
        return values | {"shelves": asking.shelves(sight.table, theme, kinds, used)}
    return values | asking.questions(sight.table, theme, nascent=nascent)


def _review(sight: Sight, draft: DraftView) -> dict[str, Any]:
    game = sight.campaign.game
    themes: list[Any] = [theme | {"title": title_of(sight.table, theme)} for theme in draft["themes"]]
    making, kinds = making_of(game), {theme["kind"] for theme in draft["themes"]}
    return {
        "name": {"name": "name", "text": _("What is your character called?"), "answer": draft["name"]},
        "mix": "" if kinds.issuperset(making.usual_kinds) else worded(making.mix),
        "themes": [
            theme
            | {
                "lacking": asking.lacking(game, theme) if is_begun(theme) else [],
                "kind_name": worded(game.theme_words[theme["kind"]]["kind"]),
                "url": sight.campaign.url("draft_page", draft["id"], f"{n}-{'powers' if is_begun(theme) else 'book'}"),
            }
            for n, theme in enumerate(themes, 1)
        ],
    }


def _draft_region(sight: Sight, draft: DraftView, step: str, **more: Any) -> Region:
    campaign, steps = sight.campaign, steps_of(draft["themes"])
    urls = [campaign.url("draft_page", draft["id"], each) for each in steps]
    values = _places(steps, urls, step, campaign.url("lobby")) | {
        "draft_id": draft["id"],
        "save": campaign.url("do:edit_draft", draft["id"]),
        "last": urls[-1],
        "helping": sight.table.seats[draft["seat"]].name if draft["seat"] != sight.seat.id else "",
    }
    number, _dash, part = step.rpartition("-")
    if number:
        making, theme = making_of(campaign.game), draft["themes"][int(number) - 1]
        used = [each["themebook"] for each in draft["themes"] if each is not theme]
        guide = making.kinds.get(theme["kind"])
        values |= _theme_step(sight, theme, part, list(making.usual_kinds), used=used) | {
            "save": campaign.url("do:answer_draft", draft["id"], number),
            "theme_number": int(number),
            "theme_count": len(draft["themes"]),
            "reminder": draft[guide.concept] if guide and guide.concept else "",
        }
    else:
        values |= _concept(sight, draft) if step == "concept" else _review(sight, draft)
    return Region(sight, "step", STEPS + part, **values, **more)


@fills("first_step", feature="tags")
def first_step(sight: Sight, subject: str) -> Iterator[Region]:
    """It never leads on by itself to where a draft has got, or Back could not leave the builder."""
    if mine := [draft for draft in drafts_of(sight) if draft["seat"] == sight.seat.id]:
        yield _draft_region(sight, mine[-1], "concept", resume=mine[-1] if mine[-1]["step_number"] > 1 else None)
    else:
        steps = steps_of(making_of(sight.campaign.game).starting_kinds)
        values = {"number": 1, "steps": len(steps), "next": {"step": steps[1], "url": ""}}
        yield Region(sight, "step", STEPS + "concept", **values, **_concept(sight, None))


@fills("draft_step", feature="tags")
def draft_step(sight: Sight, subject: str) -> Iterator[Region]:
    """Back leads here from every character that has just been made, so a draft that is gone isn't a dead end."""
    found = _draft_at(sight, subject)
    yield _draft_region(sight, *found) if found else Region(sight, "draft-gone", STEPS + "gone")


@fills("theme_step", feature="tags")
def theme_step(sight: Sight, subject: str) -> Iterator[Region]:
    theme, view, step = _theme_at(sight, subject)
    campaign, usual = sight.campaign, list(making_of(sight.campaign.game).usual_kinds)
    urls = [campaign.url("theme_steps_page", theme.id, each) for each in THEME_STEPS]
    answers = answers_of(theme, sight.table.rows(Tag, theme_id=theme.id))
    yield Region(
        sight,
        "step",
        STEPS + step,
        save=campaign.url("do:answer_theme", theme.id),
        who=view["name"],
        **_places(list(THEME_STEPS), urls, step, view["url"]),
        **_theme_step(sight, answers, step, usual if theme.kind in usual else [], nascent=theme.nascent),
    )


@fills("drafts_in_hand", feature="tags")
def drafts_in_hand(sight: Sight, subject: str) -> Iterator[Region]:
    for draft in drafts_of(sight):
        yield Region(
            sight,
            f"unfinished-{draft['id']}",
            STEPS + "in_hand",
            draft={name: draft[name] for name in ("id", "url", "name", "step_number", "steps")},
            helping=sight.table.seats[draft["seat"]].name if draft["seat"] != sight.seat.id else "",
        )
