"""What a Hero's file means for the playbook."""

from functools import partial

from django.utils.translation import gettext as _

from campaigns.access.visibility import Table
from moves.power_world.selectors.playbook import attribute_names, known_attribute
from moves.power_world.services.playbook import add_attribute
from sessions.files.parsers.errors import quoted
from sessions.files.planning import Plan
from sheets.models import Score


def match_attributes(plan: Plan) -> None:
    """A Hero's scores name their Attributes, which this campaign's playbook may lack."""
    hero, table = plan.sheets[0], Table(plan.seat.campaign)
    known, scores = set(attribute_names(table)), plan.parts(Score, hero)
    for score in scores:
        # The Hero may come from a campaign that began in another language.
        here = known_attribute(table, score.attribute)
        if here and here.casefold() not in {each.attribute.casefold() for each in scores}:
            score.attribute = here
        if score.attribute.casefold() in known:
            continue
        known.add(score.attribute.casefold())
        if plan.seat.is_mc:
            plan.steps.append(partial(add_attribute, name=score.attribute))
            message = _("the Attribute {name} was added to the playbook.")
        else:
            message = _(
                "the score of {score} in {name} is kept, unused, "
                "until the Narrator adds that Attribute to the playbook."
            )
        plan.warn(hero, message, name=quoted(score.attribute), score=score.value)
