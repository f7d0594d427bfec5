"""Moving a clock on."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from sessions.command_line.names import matches
from sessions.command_line.offers import Offer, command, step
from sessions.command_line.stage import Stage
from sheets.cases.selectors.cases import open_cases
from sheets.cases.services.clocks import tick_clock
from sheets.models import Clock


@command(gettext_noop("tick {thing}"), gettext_lazy("Move a clock on"), order=55)
def tick(stage: Stage, thing: str) -> Iterator[Offer]:
    """Any clock by its name; with none, those of the open cases and of what is on stage."""
    clocks = stage.table.rows(Clock, order="-id", without=("segments",))
    running = {each.id for each in (*open_cases(stage.table), *stage.present())}
    offered = (each for each in clocks if thing or (each.case_id or each.holder_id) in running)
    for fit, clock in matches(thing, offered, lambda clock: [clock.name]):
        back = Offer(_("Turn it back"), steps=[step(tick_clock, clock=clock, by=-1)])
        yield Offer(clock.name, fit, [step(tick_clock, clock=clock)], icon="history", variants=[back])
