"""What another tool's Hero has that only Legend in the Mist has a place for."""

from moves.mist_engine import LEGEND
from moves.models import Quintessence
from sessions.files.parsers.found import FoundImprovement
from sessions.files.planning import Plan
from sessions.files.sheet_plan import KEEPS_ABILITY
from sheets.models import Sheet


def keep_quintessence(plan: Plan, sheet: Sheet, ability: FoundImprovement) -> None:
    plan.add(Quintessence, sheet_id=sheet.id, name=ability.name, text=ability.text)


KEEPS_ABILITY[LEGEND] = keep_quintessence
