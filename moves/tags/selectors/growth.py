"""What the dialogs of growth offer, for `tags/growth.html`."""

from typing import Any

from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.wording import worded
from sheets.builder.answers import book_for, title_question
from sheets.models.themebooks import Question
from sheets.selectors.values import SheetView, ThemeView
from sheets.themebooks.making import making_of
from sheets.themebooks.shelf import as_held


def on_offer(sight: Sight, theme: ThemeView) -> dict[str, Any]:
    """Its themebook's questions that no tag answers yet, and the improvements that it hasn't taken."""
    game, book = sight.campaign.game, book_for(sight.table, theme["kind"], theme["themebook"])
    answered = {tag.get("question", "") for tag in theme["tags"]}
    taken = {each["name"] for each in theme["improvements"]}
    if theme["title"] and (first := title_question(game, book)):
        answered.add(first)

    def unanswered(questions: list[Question]) -> list[Question]:
        return [each for each in questions if as_held(game, each["text"], answered) not in answered]

    return {
        "has_book": bool(book["id"]),
        "power_questions": unanswered(book["power_questions"]),
        "weakness_questions": unanswered(book["weakness_questions"]),
        "offers": [each for each in book["improvements"] if as_held(game, each["name"], taken) not in taken],
        "dynamite_moves": game.dynamite_moves.items(),
        "weaknesses": [tag for tag in theme["tags"] if tag["kind"] == "weakness" and not tag["hidden"]],
    }


def page_after_loss(sight: Sight, view: SheetView) -> str:
    """Where the questions of a replacement are asked."""
    campaign = sight.campaign
    return campaign.url("crew_page") if view["kind"] == "crew" else campaign.url("newest_theme_page", view["id"])


def moments_taken(sight: Sight, view: SheetView) -> list[str]:
    """A line for each."""
    moves, lines = sight.campaign.game.dynamite_moves, []
    for moment in view.get("moments", ()):
        about = moment["about"]
        line = {
            "theme": _("A new theme"),
            "dynamite": _("{move} is Dynamite").format(move=moves.get(about, about)),
            "reword": _("A tag reworded: {tag}").format(tag=about),
            "end-status": _("Rid of {status}").format(status=about) if about else _("Rid of a permanent status"),
            "retire": _("Retired"),
            "other": "" if moment["text"] else _("A change that was told aloud"),
        }[moment["effect"]]
        lines.append(" · ".join(filter(None, (line, moment["text"]))))
    return lines


def effects_on_offer(sight: Sight, view: SheetView) -> dict[str, Any]:
    game, moments = sight.campaign.game, view.get("moments", [])
    kind = making_of(game).extra_kind
    dynamite = {moment["about"] for moment in moments if moment["effect"] == "dynamite"}
    return {
        "taken": moments_taken(sight, view),
        "extra_kind": worded(game.theme_words[kind]["kind"]) if kind else "",
        "dynamite_moves": [(key, name) for key, name in game.dynamite_moves.items() if key not in dynamite],
        "own_tags": [tag for theme in view["themes"] for tag in theme["tags"] if not tag["hidden"]],
        "permanent": [status for status in view["statuses"] if status["duration"] == "permanent"],
    }
