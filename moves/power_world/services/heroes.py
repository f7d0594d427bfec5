"""Making a Hero, and writing on the sheet."""

from typing import Annotated, Any, NotRequired, TypedDict

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Table
from campaigns.errors import BadInput, NotAllowed
from campaigns.history.events import event
from campaigns.models import NAME_LENGTH
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.editing import editable
from campaigns.operations.inputs import Name, OptionalName, Text, between, tidy
from moves.power_world.selectors.heroes import scores_of
from moves.power_world.selectors.playbook import GAME, attribute_called, attribute_names
from moves.power_world.selectors.starter_words import attribute_phrase
from moves.power_world.services.playbook import add_attribute
from sheets.models import Injury, Perseverance, Power, Score, Sheet
from sheets.models.heroes import HIGHEST_SCORE, MOST_PP, WORST_INJURY
from sheets.notation import split_status
from sheets.permissions import require_edit, require_kind
from sheets.selectors.loading import Folder
from sheets.services.edits import edit_part, remove_part

ScoreValue = Annotated[int, between(-HIGHEST_SCORE, HIGHEST_SCORE)]
Points = Annotated[int, between(0, MOST_PP)]

CREATED = event("hero-created", gettext_lazy("{who} steps into the story."))
SCORE_SET = event("hero-score-set", gettext_lazy("{who}: {attribute} is now {score}."))
PP_SET = event("pp-set", gettext_lazy("{who} now has {points} PP."))
INJURED = event("injury-taken", gettext_lazy("{who} takes an Injury at −{penalty}: {injury}."), cost=True)
HEALED = event("injury-healed", gettext_lazy("{who} recovers from an Injury: {injury}."))
POWER_GAINED = event("power-gained", gettext_lazy("{who} has a new power: {power}."))
# What the log calls each when it is edited, and when it is removed.
INJURY = event("label-injury", gettext_lazy("Injury “{name}”"))
POWER = event("label-hero-power", gettext_lazy("power “{name}”"))
THE_POWER = event("label-the-hero-power", gettext_lazy("the power “{name}”"))
# Only older logs have this one.
event("label-the-injury", gettext_lazy("the Injury “{name}”"))


class NewPower(TypedDict):
    name: Name
    text: NotRequired[Text]


def require_hero(act: Act, sheet: Sheet) -> None:
    require_edit(act, sheet)
    require_kind(sheet, "hero")


@operation("POST heroes", kind="sheet", created=True, game=GAME)
def create_hero(
    act: Act,
    *,
    name: Name,
    attributes: dict[str, ScoreValue] | None = None,
    pronouns: OptionalName = "",
    notes: Text = "",
    pp: Points = 0,
    powers: list[NewPower] | None = None,
) -> Sheet:
    """A Hero, owned by the player who posts it. The Narrator's waits to be claimed, and may bring new Attributes."""
    owner = act.seat if act.seat.is_player else None
    sheet = act.create(Sheet, kind="hero", name=name, pronouns=pronouns, notes=notes, owner=owner)
    act.create(Perseverance, sheet=sheet, points=pp)
    act.say(CREATED(who=name), sheet)
    for written, value in (attributes or {}).items():
        score = act.create(Score, sheet=sheet, attribute=_known_or_added(act, written), value=value)
        if score.rivals():
            raise BadInput.on("attributes", _("{name} is given twice.").format(name=score.attribute))
    for power in powers or ():
        act.create(Power, sheet=sheet, **power)
    return sheet


def _known_or_added(act: Act, written: str) -> str:
    name, table = tidy(written, lines=False), Table(act.campaign)
    if not (0 < len(name) <= NAME_LENGTH and name.isprintable()):
        message = _("An Attribute's name is 1 to {most} printable characters.")
        raise BadInput.on("attributes", message.format(most=NAME_LENGTH))
    if act.seat.is_mc and name.casefold() not in attribute_names(table):
        return add_attribute(act, name=name).name
    return attribute_called(table, name, "attributes")


def _new_value(now: int, value: int | None, by: int | None, field: str) -> int:
    if value is not None and by is None:
        return value
    if value is None and by is not None:
        return now + by
    raise BadInput.on(field, _("Give either “{field}” or “by”.").format(field=field))


@operation("POST sheets/{sheet}/attributes", kind="growth", game=GAME)
def set_score(
    act: Act, *, sheet: Sheet, name: Name, score: ScoreValue | None = None, by: ScoreValue | None = None
) -> Sheet:
    """Set a Hero's score in an Attribute, or change it `by` so much."""
    require_hero(act, sheet)
    table = Table(act.campaign)
    name = attribute_called(table, name, "name")
    row = scores_of(Folder([sheet]), sheet.id).get(name.casefold())
    now = row.value if row else 0
    value = _new_value(now, score, by, "score")
    if abs(value) > HIGHEST_SCORE:
        raise NotAllowed(_("A score runs from −{most} to {most}.").format(most=HIGHEST_SCORE), code="limit")
    if value != now:
        act.update(row or act.create(Score, sheet=sheet, attribute=name), value=value)
        act.say(SCORE_SET(who=sheet.name, attribute=attribute_phrase(table, name), score=value), sheet)
    return sheet


def held_pp(sheet: Sheet) -> int:
    return Perseverance.objects.filter(sheet=sheet).values_list("points", flat=True).first() or 0


def store_pp(act: Act, sheet: Sheet, points: int) -> None:
    row = Perseverance.objects.filter(sheet=sheet).first() or act.create(Perseverance, sheet=sheet)
    act.update(row, points=min(max(points, 0), MOST_PP))


@operation("POST sheets/{sheet}/pp", kind="edit", game=GAME)
def set_pp(
    act: Act, *, sheet: Sheet, pp: Points | None = None, by: Annotated[int, between(-MOST_PP, MOST_PP)] | None = None
) -> Sheet:
    """Correct a Hero's Perseverance Points by hand. Rolls earn and spend them by themselves."""
    require_hero(act, sheet)
    now = held_pp(sheet)
    points = _new_value(now, pp, by, "pp")
    if not 0 <= points <= MOST_PP:
        message = _("{who} has {held} PP, and PP run from 0 to {most}.")
        raise NotAllowed(message.format(who=sheet.name, held=now, most=MOST_PP), code="limit")
    if points != now:
        store_pp(act, sheet, points)
        act.say(PP_SET(who=sheet.name, points=points), sheet)
    return sheet


@operation("POST sheets/{sheet}/injuries", kind="injury", created=True, game=GAME)
def add_injury(
    act: Act, *, sheet: Sheet, name: Name, penalty: Annotated[int, between(0, WORST_INJURY)] | None = None
) -> Injury:
    """An Injury. Its penalty counts in each of the Hero's rolls, unless the Narrator waives it.

    Without `penalty`, a name like `burned-2` gives it, and otherwise it is 1.
    """
    require_hero(act, sheet)
    if penalty is None:
        bare, written = split_status(name, spaced=False)
        name, penalty = (bare, written) if written is not None and written <= WORST_INJURY else (name, 1)
    injury = act.create(Injury, sheet=sheet, name=name, penalty=penalty)
    act.say(INJURED(who=sheet.name, penalty=penalty, injury=name), injury)
    return injury


@operation("PATCH injuries/{injury}", kind="edit", game=GAME, more_fields=editable(Injury, "name penalty"))
def edit_injury(act: Act, *, injury: Injury, **given: Any) -> Injury:
    """Rename an Injury, or change its penalty."""
    edit_part(act, injury, given, INJURY(name=injury.name))
    return injury


@operation("DELETE injuries/{injury}", kind="injury", game=GAME)
def heal_injury(act: Act, *, injury: Injury) -> Sheet:
    """The Injury heals."""
    require_hero(act, injury.sheet)
    act.say(HEALED(who=injury.sheet.name, injury=injury.name), injury)
    act.delete(injury)
    return injury.sheet


@operation("POST sheets/{sheet}/powers", kind="growth", created=True, game=GAME)
def add_power(act: Act, *, sheet: Sheet, name: Name, text: Text = "") -> Power:
    """Write a power on a Hero's sheet."""
    require_hero(act, sheet)
    power = act.create(Power, sheet=sheet, name=name, text=text)
    act.say(POWER_GAINED(who=sheet.name, power=name), power)
    return power


@operation("PATCH powers/{power}", kind="edit", game=GAME, more_fields=editable(Power, "name text"))
def edit_power(act: Act, *, power: Power, **given: Any) -> Power:
    """Rename or describe a power."""
    edit_part(act, power, given, POWER(name=power.name))
    return power


@operation("DELETE powers/{power}", kind="growth", game=GAME)
def remove_power(act: Act, *, power: Power) -> Sheet:
    """Take a power off a Hero's sheet."""
    return remove_part(act, power, THE_POWER(name=power.name))
