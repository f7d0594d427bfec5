"""What a roll uses up."""

from campaigns.operations.act import Act
from moves.city_of_mist.selectors.terms import Reckoning
from moves.city_of_mist.services.tracks import mark_attention
from moves.tags.services.burning import burn
from sheets.models import Bond, Tag


def spend_terms(act: Act, reckoning: Reckoning, *, attention: bool = True) -> None:
    """Only what counted is spent, and the log says why."""
    for term in reckoning.terms:
        row = reckoning.rows.get(term.id)
        if row is None or term.void:
            continue
        theme = reckoning.themes.get(row.theme_id or "") if isinstance(row, Tag) else None
        if isinstance(row, Bond):
            points = "help" if term.value > 0 else "hurt"
            act.update(row, **{points: getattr(row, points) - abs(term.value)})
        elif isinstance(row, Tag) and term.kind == "burn":
            burn(act, row, "it was given up for the hit")
        elif isinstance(row, Tag) and row.kind == "power" and theme and theme.kind in ("crew", "extra"):
            burn(act, row, f"{theme.kind} theme tags burn when they are used")
        elif isinstance(row, Tag) and row.kind != "weakness" and row.burns_on_use:
            burn(act, row, "it is good for one use")
        elif theme and term.kind == "weakness" and attention:
            mark_attention(act, theme)
        elif term.temporary and not theme:
            act.say(f"“{term.label}” was temporary, and is spent.", row)
            act.delete(row)
