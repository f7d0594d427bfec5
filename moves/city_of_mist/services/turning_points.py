"""Flashback, Make a Hard Choice, Finally Some Answers, and Stop. Holding. Back."""

from typing import Literal

from django.utils.translation import gettext as _

from campaigns.errors import BadInput, NotAllowed
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import Line
from campaigns.phrases import with_full_stop
from moves.city_of_mist import GAME
from moves.city_of_mist.rules.growth import FULL_TRACK, OWN_KINDS
from moves.city_of_mist.rules.sacrifice import SACRIFICES, Price, can_pay
from moves.city_of_mist.rules.stacking import TOP_TIER
from moves.city_of_mist.selectors import rulebook
from moves.city_of_mist.services import growth_events as told
from moves.city_of_mist.services.drafts import declare_roll
from moves.city_of_mist.services.effects import Aftermath, carry_out
from moves.city_of_mist.services.rolls import throw_dice
from moves.city_of_mist.services.theme_tracks import mark_attention, mark_decay
from moves.dice import Die
from moves.models import Prompt, Roll
from moves.prompts.services import answer, ask
from moves.tags.blows import Blow
from moves.tags.services.burning import burn
from moves.tags.services.dice import DiceTotal
from moves.tags.services.statuses import land
from moves.tags.services.themes import require_living, require_theme_of
from sheets.models import Sheet, Theme
from sheets.permissions import require_control, require_kind
from sheets.services.holdings import gain

rulebook.BUILT_IN.update({move.key: move for move in SACRIFICES.values()})


@operation("POST sheets/{sheet}/flashback", kind="growth", game=GAME)
def flash_back(act: Act, *, sheet: Sheet, backstory: bool = False, text: Line = "") -> Sheet:
    """Use this session's Flashback: to make a move in the past, or to tell `backstory`, which the MC may reward."""
    require_control(act, sheet)
    require_kind(sheet, "character")
    if sheet.flashback_used:
        raise NotAllowed(
            _("{who} has had their Flashback. The next session renews it.").format(who=sheet.name), code="used"
        )
    act.update(sheet, flashback_used=True)
    act.say(told.FLASHBACKS[backstory, bool(text)](who=sheet.name, text=text), sheet)
    if backstory:
        ask(act, "flashback", sheet, for_mc=True, text=text)
    return sheet


@operation("POST prompts/{prompt}/reward", kind="choice", mc_only=True, game=GAME)
def reward_flashback(act: Act, *, prompt: Prompt, reward: Literal["juice", "clue", "none"]) -> Sheet:
    """Answer a Flashback's backstory with 1 Juice, 1 Clue or nothing."""
    answer(act, prompt, "flashback")
    if reward == "none":
        act.say(told.UNREWARDED(who=prompt.sheet.name), prompt.sheet)
    else:
        gain(act, prompt.sheet, reward, 1, method=_("a Flashback"))
    return prompt.sheet


@operation("POST themes/{theme}/hard-choice", kind="growth", game=GAME)
def make_hard_choice(act: Act, *, theme: Theme, sacrifice: bool = False) -> Theme:
    """Make a Hard Choice: mark Fade or Crack for going against a theme, or Attention for a `sacrifice` to it."""
    require_living(act, theme)
    if sacrifice and theme.kind == "mythos":
        raise BadInput.on(
            "sacrifice",
            _("A sacrifice is made for an Identity, and “{theme}” has a Mystery.").format(theme=theme.label),
        )
    deed = told.SACRIFICE if sacrifice else told.PASSES_UP if theme.kind == "mythos" else told.GOES_AGAINST
    cause = with_full_stop(f"“{theme.motivation or theme.label}”")
    act.say(deed(who=theme.sheet.name, cause=cause), theme)
    (mark_attention if sacrifice else mark_decay)(act, theme)
    return theme


@operation("POST themes/{theme}/answers", kind="growth", game=GAME)
def find_answers(
    act: Act, *, theme: Theme, attention: bool = False, decay: Theme | None = None, mystery: Line = ""
) -> Theme:
    """Finally, Some Answers. Any of: `attention` here, Fade or Crack on the theme `decay`, and a new `mystery`."""
    require_living(act, theme)
    if theme.kind in ("logos", "mist"):
        raise BadInput.on("theme", _("“{theme}” has no Mystery to answer.").format(theme=theme.label))
    if not (attention or decay or mystery):
        raise BadInput(_("Pick at least one: Attention, Fade or Crack, or a new Mystery."))
    found = told.ANSWERS if theme.motivation else told.ANSWERS_OF
    act.say(found(who=theme.sheet.name, mystery=theme.motivation, theme=theme.label), theme)
    if attention:
        mark_attention(act, theme)
    if decay:
        # The crew and its members can shake one another.
        whose = decay.sheet if "crew" in (theme.sheet.kind, decay.sheet.kind) else theme.sheet
        mark_decay(act, require_theme_of(act, whose, decay, "decay"))
    if mystery:
        act.update(theme, motivation=mystery)
        act.say(told.NEW_MYSTERY(mystery=mystery), theme)
    return theme


@operation("POST sheets/{sheet}/stop-holding-back", kind="roll", created=True, game=GAME)
def stop_holding_back(
    act: Act,
    *,
    sheet: Sheet,
    sacrifice: Literal["significant", "no-return", "ultimate"],
    dice: list[Die] | None = None,
    dice_total: DiceTotal | None = None,
) -> Roll:
    """Choose a sacrifice and roll, adding the character's Logos themes. Each price then waits as a prompt."""
    roll = declare_roll(act, sheet=sheet, move=SACRIFICES[sacrifice].key)
    # It takes no tags, so the MC has none to review.
    roll.review = "approved"
    return throw_dice(act, roll=roll, dice=dice, dice_total=dice_total)


@carry_out.register
def _price(effect: Price, after: Aftermath) -> None:
    after.act.detail["notable"] = True
    if effect.what == "doom":
        land(after.act, after.roller, Blow(rulebook.move_of(after.roll).status, TOP_TIER))
    else:
        ask(after.act, "price", after.roller, roll=after.roll, price=effect.what)


@operation("POST prompts/{prompt}/pay", kind="growth", game=GAME)
def pay_price(act: Act, *, prompt: Prompt, theme: Theme) -> Sheet:
    """Name the theme that pays a price of Stop. Holding. Back."""
    price, sheet = answer(act, prompt, "price")["price"], prompt.sheet
    require_theme_of(act, sheet, theme)
    if theme.kind not in OWN_KINDS:
        raise BadInput.on("theme", _("A Mythos, Logos or Mist theme must pay, not an extra or crew theme."))
    tags = theme.tags.filter(kind="power", burnt=False).order_by("id")
    if not can_pay(price, decay=theme.decay, unburnt_powers=len(tags)):
        if price == "burn":
            words = _("“{theme}” has no power tags left to burn. Pick another theme.")
        else:
            words = _("“{theme}” is already about to be lost. Pick another theme.")
        raise NotAllowed(words.format(theme=theme.label))
    act.say(told.PAYS(who=sheet.name), sheet)
    if price == "burn":
        for tag in tags:
            burn(act, tag)
    else:
        mark_decay(act, theme, FULL_TRACK if price == "replace" else 1)
    return sheet
