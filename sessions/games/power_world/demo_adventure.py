"""The demo's adventure, which is our own."""

from django.utils.translation import gettext as _

from campaigns.operations.act import Act
from sessions.services.demo_case import Clue, Person, Place, lay_out
from sheets.models import Case


def open_the_adventure(act: Act) -> None:
    adventure = act.create(
        Case,
        name=_("The 8:15 to Nowhere"),
        state="open",
        hook=_("Doctor Magnet has stolen a train full of commuters, and hasn't asked for a penny. Why?"),
        truth=_(
            "The new bridge is made of cheap steel. Nobody read her report, so she means to prove it, with a train."
        ),
    )
    doctor = Person(
        "doctor",
        _("Dr Irene Voss"),
        _("A cape of iron filings, and a very good point."),
        _("She is sure that she can catch the train when it falls. She can't."),
        _("Doctor Magnet"),
    )
    foreman = Person(
        "foreman", _("Gus Pell"), _("A foreman with a new watch."), _("He signed for the steel, and is sorry.")
    )
    places = [
        Place(
            "train",
            1,
            _("The runaway monorail"),
            _("Six cars, no driver, and the bridge ahead is still being built. Doctor Magnet is on the roof."),
            _("The brakes work again once she leaves the roof."),
            [
                Clue(
                    _("A dropped folder"),
                    _("A report on the new bridge, stamped UNREAD. It names a steel yard."),
                    "yard bridge",
                ),
                Clue(
                    _("A sheared bolt"),
                    _("She throws it at your feet. It bends like toffee, and has a maker's mark."),
                    "yard",
                ),
            ],
            [doctor],
        ),
        Place(
            "yard",
            2,
            _("Pell's steel yard"),
            _("Girders, guard dogs, and a shredder running hot."),
            "",
            [
                Clue(
                    _("Two sets of books"),
                    _("The city paid for the best. The bridge got scrap, and opens at noon."),
                    "bridge",
                ),
            ],
            [foreman],
        ),
        Place(
            "bridge",
            3,
            _("The new bridge"),
            _("Bunting, a brass band, and a noise like a wet finger on glass."),
            _("It starts to go as the ribbon is cut. She will help, if somebody says that she was right."),
            [],
            [doctor],
        ),
    ]
    clock = [_("Noon"), _("The crowd gathers."), _("The band strikes up."), _("The mayor lifts the scissors.")]
    lay_out(act, adventure, places, clock)
