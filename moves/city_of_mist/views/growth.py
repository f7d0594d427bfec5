"""The card of other moves on a character's page, and the dialogs in which a character changes."""

from collections.abc import Iterator

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.errors import NotFound
from campaigns.live.regions import Region, fills, render_in
from campaigns.views.routing import seat_page
from campaigns.wording import worded
from moves.city_of_mist import GAME
from moves.city_of_mist.rules.growth import BUILD_UP_TRACK, USUAL_REPLACEMENT
from moves.city_of_mist.rules.sacrifice import SACRIFICES, in_words
from moves.city_of_mist.rules.words import THEME_WORDS
from moves.city_of_mist.selectors.growth import growth
from moves.city_of_mist.services.growth import build_up_for_losing
from moves.city_of_mist.views.roller import move_buttons
from moves.tags.selectors.growth import effects_on_offer, moments_taken, on_offer, page_after_loss
from moves.tags.selectors.themes import brief
from sheets.selectors.editable import editable_sheet, editable_theme
from sheets.selectors.sheets import may_edit, of_kind, sheet_without_statuses
from sheets.views.sheet import only

OTHER_MOVES = ("flashback", "hard-choice", "answers", "stop-holding-back", "evolution")


@fills("about", order=10, game=GAME)
def growth_card(sight: Sight, sheet_id: str) -> Iterator[Region]:
    view = sheet_without_statuses(sight, sheet_id)
    if "lost_themes" in view:
        yield Region(
            sight,
            "growth",
            "city_of_mist/growth.html#card",
            sheet=only(view, "id url kind build_up evolutions_due flashback_used"),
            can_evolve=bool(view.get("evolutions_due")) or view.get("build_up") == BUILD_UP_TRACK,
            taken=moments_taken(sight, view),
            lost=len(view["lost_themes"]),
            edit=may_edit(sight, view),
        )


@fills("tools", order=20, game=GAME)
def montage_button(sight: Sight, subject: str) -> Iterator[Region]:
    yield Region(sight, "montage-tool", "city_of_mist/growth_prompts.html#call_montage")


@seat_page("theme/<slug:theme_id>/improve", game=GAME)
def improve_dialog(request: HttpRequest, sight: Sight, theme_id: str) -> HttpResponse:
    theme = editable_theme(sight, theme_id)[2]
    return render_in(
        request,
        sight,
        "tags/growth.html#improve",
        improve="do:improve_theme",
        theme=brief(sight, theme),
        tags_only=growth(theme).tags_only,
        moves=move_buttons(sight),
        **on_offer(sight, theme),
    )


@seat_page("theme/<slug:theme_id>/lose", game=GAME)
def loss_dialog(request: HttpRequest, sight: Sight, theme_id: str) -> HttpResponse:
    row, view, theme = editable_theme(sight, theme_id)
    usual = USUAL_REPLACEMENT[theme["kind"]]
    kinds = dict.fromkeys([theme["kind"]] if view["kind"] == "crew" else ["mythos", "logos", theme["kind"]])
    return render_in(
        request,
        sight,
        "city_of_mist/growth.html#lose",
        theme=brief(sight, theme),
        flipside=theme["flipside"],
        build_up=build_up_for_losing(row),
        kinds=[*((kind, worded(THEME_WORDS[kind]["kind"])) for kind in kinds), ("none", _("Nothing"))],
        usual=usual if usual in kinds or usual == "none" else theme["kind"],
        then=page_after_loss(sight, view),
    )


@seat_page("sheet/<slug:sheet_id>/move/<slug:key>", game=GAME)
def other_move_dialog(request: HttpRequest, sight: Sight, sheet_id: str, key: str) -> HttpResponse:
    view = editable_sheet(sight, sheet_id)
    if key not in OTHER_MOVES or view["kind"] != "character":
        raise NotFound(_("There is no such move."))
    if key == "evolution":
        values = effects_on_offer(sight, view) | {"posts_to": sight.campaign.url("do:evolve", sheet_id)}
        return render_in(request, sight, "city_of_mist/growth.html#evolution", sheet=only(view, "id"), **values)
    themes = [brief(sight, theme) for each in (view, *of_kind(sight, "crew")) for theme in each["themes"]]
    return render_in(
        request,
        sight,
        f"city_of_mist/turning_points.html#{key.replace('-', '_')}",
        sheet=only(view, "id flashback_used"),
        themes=themes,
        mysteries=[theme for theme in themes if theme["kind"] not in ("logos", "mist")],
        logos=sum(theme["kind"] == "logos" for theme in view["themes"]),
        sacrifices=[
            {"key": name, "name": worded(move.short)}
            | {each: worded(in_words(move.outcomes[each].effects)) for each in ("success", "partial")}
            for name, move in SACRIFICES.items()
        ],
    )
