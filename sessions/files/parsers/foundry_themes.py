"""Foundry's themes, and the tags and improvements that name them."""

import re

from sessions.files.parsers.errors import quoted
from sessions.files.parsers.found import FoundImprovement, FoundTag, FoundTheme, ThemeKind
from sessions.files.parsers.foundry_fields import Fields, as_flag, as_id, as_words
from sessions.files.parsers.words import gettext as _

LOADOUT = "__LOADOUT__"
THEMEBOOKS: dict[ThemeKind, str] = {
    "mythos": "mythos|adaptation|bastion|conjuration|destiny|divination|enclave|esoterica|expression|familiar"
    "|mobility|relic|subversion",
    "logos": "logos|defining event|defining relationship|mission|personality|possessions|routine|struggle|tradition"
    "|training|turf",
    "mist": "mist|advanced art|shrouding|unit",
    "extra": "extra|ally|base of operations|ride",
    "crew": "crew|crew theme",
}
DYNAMITE_CLASSES = {
    "THEME_DYN_HIT": "hit-with-all-youve-got",
    "THEME_DYN_CHANGE": "change-the-game",
    "THEME_DYN_RISK": "take-the-risk",
    "THEME_DYN_SNEAK": "sneak-around",
    "THEME_DYN_FACE": "face-danger",
}
MOVE_KEYS = (*DYNAMITE_CLASSES.values(), "investigate", "look-beyond-the-mist", "convince", "go-toe-to-toe")

# By Foundry's id. The loadout container is None.
Themes = dict[str, FoundTheme | None]


def read_theme(item: Fields, themes: Themes, *, extra: bool) -> None:
    draft, limits = item.draft, item.draft.limits
    if item.name == LOADOUT:
        item.take("themebook_name", "subtype")
        themes[item.id] = None
        return
    if draft.is_danger:
        item.set_aside(_("{label} has no place on a danger"))
        return
    themebook = item.line("themebook_name", limits.name_length)
    theme = FoundTheme(
        kind=_kind(item, themebook, extra=extra),
        title=item.fitted_name() if item.is_named else "",
        themebook=themebook,
        motivation=item.text("mystery", limits.line_length),
        attention=item.number("attention", most=limits.attention),
        decay=item.number("crack", most=limits.decay),
        nascent=item.flag("nascent"),
        improvements_due=item.number("unspent_upgrades", most=limits.improvements_due),
    )
    draft.sheet.themes.append(theme)
    if item.id in themes and item.id:
        draft.warn(_("{label} has the same id as an earlier theme, which got the tags of both.", label=item.label))
    themes.setdefault(item.id, theme)


def _kind(item: Fields, themebook: str, *, extra: bool) -> ThemeKind:
    subtype, extra = item.word("subtype"), item.flag("isExtra") or extra
    if item.draft.sheet.kind == "crew" and not extra:
        return "crew"
    if extra:
        return "extra"
    for clue in (subtype, themebook.lower()):
        for kind, names in THEMEBOOKS.items():
            if re.fullmatch(names, clue):
                return kind
    unknown = _("the themebook {text}", text=quoted(themebook)) if themebook else item.label
    if subtype:
        cause = _("{label} is of no kind that Lamplight knows ({kind} in the file), so the theme came in as Logos.")
    else:
        cause = _("{label} is of no kind that Lamplight knows, so the theme came in as Logos.")
    item.draft.warn(cause.format(label=unknown, kind=quoted(subtype)))
    return "logos"


def read_tag(item: Fields, themes: Themes) -> None:
    draft = item.draft
    theme_id, subtype = as_id(item.take("theme_id")), as_words(item.values.get("subtype")).strip().lower()
    theme = themes.get(theme_id) if theme_id and subtype in ("power", "weakness", "") else None
    if as_flag(item.values.get("burned")) and not theme:
        item.set_aside(_("{label} is burnt, and a burnt story tag leaves play"))
        return
    item.take("subtype", "hidden")
    if subtype in ("power", "weakness") and not (theme_id and theme_id in themes):
        power = _("{label} is a power tag without a theme, so it came in as a story tag.")
        weakness = _("{label} is a weakness tag without a theme, so it came in as a story tag.")
        draft.warn((power if subtype == "power" else weakness).format(label=item.label))
    tag = FoundTag(
        name=item.fitted_name(),
        kind="story" if not theme else "weakness" if subtype == "weakness" else "power",
        note=_tag_note(item, "" if theme or subtype == "story" else subtype),
        burns_on_use=item.flag("crispy"),
        duration=item.duration(),
        hidden=item.hidden,
    )
    if item.flag("burned"):
        tag.burnt = tag.kind == "power"
        if not tag.burnt:
            draft.warn(_("{label} is marked as burnt, but weakness tags never burn.", label=item.label))
    (theme.tags if theme else draft.sheet.story_tags).append(tag)


def _tag_note(item: Fields, former_kind: str) -> str:
    letter, question = item.text("question_letter").strip("_"), item.text("question")
    asked = ": ".join(filter(None, (_("Question {letter}", letter=letter) if letter else "", question)))
    kind = _("{kind} tag", kind=former_kind.capitalize()) if former_kind else ""
    note = "\n".join(filter(None, (kind, item.text("description"), asked)))
    return item.draft.fit(
        note, item.draft.limits.line_length, _("the note on {label}", label=item.label), secret=item.hidden
    )


def read_improvement(item: Fields, themes: Themes) -> None:
    limits = item.draft.limits
    theme_id = as_id(item.take("theme_id"))
    if not (theme_id and (theme := themes.get(theme_id))):
        item.set_aside(_("{label} belongs to no theme"))
        return
    if isinstance(uses := item.values.get("uses"), dict):
        del item.values["uses"]
        item.values |= {"max": uses.get("max"), "current": uses.get("current", uses.get("max"))}
    item.take("isExpendable")
    most = item.number("max", "maxUses", most=limits.uses_per_session)
    # Foundry counts the uses that are left.
    left = item.number("current", "currentUses", most=limits.uses_per_session)
    theme.improvements.append(
        FoundImprovement(
            name=item.fitted_name(),
            text=item.text("description", limits.text_length),
            uses_per_session=most,
            used=max(0, most - left),
            dynamite_move=_dynamite_move(item),
        )
    )


def _dynamite_move(item: Fields) -> str:
    """An effect that isn't understood stays among the item's fields, and so reaches the notes."""
    effect = as_words(item.values.get("effect_class")).strip().upper()
    move = DYNAMITE_CLASSES.get(effect, "")
    if effect == "THEME_DYN_SELECT":
        choice = re.sub("[^a-z]", "", as_words(item.values.get("choice_item")).lower())
        move = next((key for key in MOVE_KEYS if key.replace("-", "") == choice), "")
        if move:
            item.take("choice_item")
    if move:
        item.take("effect_class")
    return move
