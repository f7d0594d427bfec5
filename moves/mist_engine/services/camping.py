"""Camp, and a longer sojourn: a step that the whole table takes together."""

from typing import Annotated, Literal

from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext_lazy

from campaigns.access.visibility import Table
from campaigns.errors import BadInput, NotAllowed, NotFound
from campaigns.history.events import event
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import Id, OptionalName, between
from campaigns.status_track import TOP_TIER
from moves.mist_engine import LEGEND
from moves.mist_engine.selectors.terms import camp_of
from moves.mist_engine.services.relationships import write_relationship
from moves.mist_engine.services.tracks import mark_growth, require_growing
from moves.models import Prompt
from moves.prompts.services import ask, clear_spoken, require_answerable
from moves.spotlight import being_played
from moves.tags.services.burning import recover
from moves.tags.services.reducing import lower
from sheets.models import Sheet, Status, Tag, Theme
from sheets.selectors.loading import Folder

Stay = Literal["camp", "days", "weeks", "months"]
# Each, with what it adds to a camp action's Power.
STAYS = {
    "camp": (event("camp-made", gettext_lazy("The Fellowship makes camp."), recap="scenes"), 0),
    "days": (event("sojourn-days", gettext_lazy("The Fellowship stays for days."), recap="scenes"), 1),
    "weeks": (event("sojourn-weeks", gettext_lazy("The Fellowship stays for weeks."), recap="scenes"), 2),
    "months": (event("sojourn-months", gettext_lazy("The Fellowship stays for months."), recap="scenes"), 3),
}
EXPIRED = event("expired-at-camp", gettext_lazy("{who}: “{name}” expires."))
RESTS = event("rests", gettext_lazy("{who} rests."))
REFLECTS = event("reflects", gettext_lazy("{who} reflects."))
IDLES = event(
    "camp-idled", ngettext_lazy("{who} lets {count} period pass.", "{who} lets {count} periods pass.", "count")
)
READY = event("camp-left", gettext_lazy("{who} is ready to move on."))


def expiring(table: Table) -> list[Tag | Theme]:
    """The story tags and story themes that a camp ends, unless they are kept."""
    folder = Folder.on_stage(table)
    holders = [sheet.id for sheet in folder.sheets.values() if sheet.kind in ("character", "crew", "scene")]
    tags = [
        tag
        for each in holders
        for tag in folder.parts(Tag, each)
        if tag.kind == "story" and tag.duration != "permanent"
    ]
    return [*tags, *(theme for each in holders for theme in folder.parts(Theme, each) if theme.kind == "story")]


def carried(thing: Tag | Theme) -> bool:
    """The Narrator is offered to keep these, so that no backpack is lost by a slip."""
    return thing.sheet.kind != "scene" and getattr(thing, "duration", "") != "temporary"


@operation("POST camp", kind="session", mc_only=True, game=LEGEND)
def make_camp(
    act: Act,
    *,
    stay: Stay = "camp",
    periods: Annotated[int, between(2, 3)] = 2,
    rest_tiers: Annotated[int, between(0, TOP_TIER)] = 1,
    keep: list[Id] | None = None,
) -> None:
    """Make camp, or `stay` longer. Story tags and story themes expire, but for those to `keep`.

    Each Hero gets a `camp` prompt. A Rest takes `rest_tiers` off the statuses that hinder them.
    """
    table = Table(act.campaign)
    if not (heroes := being_played(table)):
        raise NotAllowed(_("Nobody has a Hero yet."))
    unknown = set(keep or ())
    for model in (Tag, Theme):
        unknown -= set(model.objects.filter(campaign=act.campaign, id__in=unknown).values_list("id", flat=True))
    if unknown:
        raise NotFound(_("A picked tag isn't here. It may have been used up or removed."))
    told, bonus = STAYS[stay]
    act.say(told())
    clear_spoken(act)
    act.delete(*Prompt.objects.filter(campaign=act.campaign, kind="camp"))
    for each in expiring(table):
        if each.id not in (keep or ()):
            act.say(EXPIRED(who=each.sheet.shown_name, name=each.name if isinstance(each, Tag) else each.label), each)
            act.delete(each)
    for hero in heroes:
        ask(act, "camp", hero, periods=periods, bonus=bonus, rest_tiers=rest_tiers, done=[], optional=True)


def _pass(act: Act, camp: Prompt, periods: int = 1, *done: str) -> None:
    act.update(camp, data=camp.data | {"periods": camp.data["periods"] - periods, "done": [*camp.data["done"], *done]})


def spend_a_period(act: Act, table: Table, hero: Sheet) -> None:
    camp = camp_of(table, hero.id)
    assert camp
    _pass(act, camp)


def _rest(act: Act, hero: Sheet, tiers: int) -> None:
    act.say(RESTS(who=hero.name), hero)
    eased = Status.objects.filter(~Q(duration="permanent"), ~Q(stance="helpful"), sheet=hero, hidden=False)
    for status in eased.order_by("id") if tiers else ():
        lower(act, status, tiers)
    scratched = Tag.objects.filter(sheet=hero, burnt=True, theme__lost=False).exclude(theme__kind="relationships")
    for tag in scratched.order_by("id"):
        recover(act, tag)


@operation("POST prompts/{prompt}/camp", kind="growth", game=LEGEND)
def spend_camp(
    act: Act, *, prompt: Prompt, activity: Literal["rest", "reflect", "pass"], theme: Theme | None = None
) -> Sheet:
    """Spend a period: `rest` or `reflect` on a `theme`, each once; or let the periods that are left `pass`.

    A camp action is a roll, with the move `camp`, or `camp-sure` for half its Power with no dice.
    """
    require_answerable(act, prompt, "camp")
    hero, left = prompt.sheet, prompt.data["periods"]
    if not left:
        raise NotAllowed(_("{who} has no period of a camp to spend.").format(who=hero.name))
    if activity in prompt.data["done"]:
        raise NotAllowed(_("That can be done only once in a camp."))
    if activity != "reflect":
        # Only reflecting changes a Hero for good, and so belongs in the recap.
        act.kind = "status"
    if activity == "pass":
        act.say(IDLES(who=hero.name, count=left), hero)
        _pass(act, prompt, left)
        return hero
    if activity == "rest":
        _rest(act, hero, prompt.data["rest_tiers"])
    else:
        act.say(REFLECTS(who=hero.name), hero)
        mark_growth(act, require_growing(act, hero, theme))
    _pass(act, prompt, 1, activity)
    return hero


@operation("POST prompts/{prompt}/break-camp", kind="tag", game=LEGEND)
def break_camp(
    act: Act, *, prompt: Prompt, tag: Tag | None = None, toward: Sheet | None = None, name: OptionalName = ""
) -> Sheet:
    """End a Hero's camp: recover a relationship or Fellowship `tag`, or `name` one `toward` a companion."""
    require_answerable(act, prompt, "camp")
    hero = prompt.sheet
    if tag and name:
        raise BadInput.on("name", _("Recover a tag, or write one: not both."))
    if tag:
        kind = tag.theme.kind if tag.theme and not tag.theme.lost else ""
        if kind != "crew" and (kind, tag.sheet_id) != ("relationships", hero.id):
            raise BadInput.on("tag", _("Pick one of their relationship tags, or a tag of the Fellowship."))
        recover(act, tag)
    elif name:
        if toward is None:
            raise BadInput.on("toward", _("Say which companion it is about."))
        write_relationship(act, sheet=hero, toward=toward, name=name)
    act.delete(prompt)
    act.say(READY(who=hero.name), hero)
    return hero
