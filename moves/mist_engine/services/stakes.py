"""Paying for a Sacrifice, or for Going Out in a Blaze."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns import phrases
from campaigns.access.visibility import Sight
from campaigns.errors import BadInput
from campaigns.history.events import event
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.status_track import TOP_TIER
from campaigns.wording import worded
from moves.mist_engine import ENGINE
from moves.mist_engine.rules.rulesets import RULESETS
from moves.mist_engine.rules.stakes import PRICES, TAGS_PAID, price_of
from moves.mist_engine.selectors.stakes import themes_to_pay_with
from moves.mist_engine.services.tracks import doom_theme
from moves.models import Prompt, Roll
from moves.prompts.services import answer, ask
from moves.tags.blows import Blow
from moves.tags.services.burning import burn
from moves.tags.services.statuses import land
from moves.tags.services.themes import require_theme_of
from sheets.models import Sheet, Tag, Theme

PRICE = event("stakes-price", gettext_lazy("The price: {price}."))
NOTHING_LEFT = event("stakes-unpaid", gettext_lazy("“{theme}” has no power tag left to give."))
DOOMS = {"sacrifice": phrases._("sacrificed"), "blaze": phrases._("gone in a blaze")}


def ask_the_price(act: Act, roll: Roll) -> None:
    move = roll.picks["move"]
    price = price_of(move, roll.picks["stakes"], roll.result["outcome"])
    act.say(PRICE(price=PRICES[price]), roll.sheet)
    if price == "doom":
        land(act, roll.sheet, Blow(DOOMS[move], TOP_TIER))
    else:
        ask(act, "stakes", roll.sheet, roll=roll, price=price)


def _require_unspent(act: Act, theme: Theme, price: str) -> None:
    if any(each["id"] == theme.id for each in themes_to_pay_with(Sight.of(act.seat), theme.sheet_id, price)):
        return
    track = worded(act.campaign.game.theme_words[theme.kind]["decay"])
    words = (
        _("The {track} track of “{theme}” is full.")
        if price == "theme"
        else _("“{theme}” has no power tag left to give.")
    )
    raise BadInput.on("theme", words.format(track=track, theme=theme.label))


@operation("POST prompts/{prompt}/pay", kind="growth", feature=ENGINE)
def pay_the_stakes(act: Act, *, prompt: Prompt, theme: Theme, tags: list[Tag] | None = None) -> Sheet:
    """Name the theme that pays. Where the price is one tag or two, name those `tags` of it too."""
    price, sheet = answer(act, prompt, "stakes")["price"], prompt.sheet
    require_theme_of(act, sheet, theme)
    if theme.kind not in RULESETS[act.campaign.game_key].own_kinds:
        raise BadInput.on("theme", _("Pick one of {who}'s own themes.").format(who=sheet.name))
    _require_unspent(act, theme, price)
    if price == "theme":
        doom_theme(act, theme)
        return sheet
    paid = list(theme.tags.filter(kind="power", burnt=False, hidden=False).order_by("id"))
    if price in TAGS_PAID and len(paid) > TAGS_PAID[price]:
        paid = [tag for tag in paid if tag in (tags or ())]
        if len(paid) != TAGS_PAID[price]:
            message = _("Pick {count} of the power tags that “{theme}” still has.")
            raise BadInput.on("tags", message.format(count=TAGS_PAID[price], theme=theme.label))
    for tag in paid:
        burn(act, tag)
    if not paid:
        act.say(NOTHING_LEFT(theme=theme.label), theme)
    return sheet
