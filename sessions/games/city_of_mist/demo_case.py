"""The demo's case. The story and the pictures are our own."""

from pathlib import Path

from django.utils.translation import gettext as _

from campaigns.operations.act import Act
from sessions.services.demo_case import Clue, Person, Place, lay_out
from sheets.models import Case, Sheet


def _places() -> list[Place]:
    bea = Person(
        "bea",
        _("Bea Kowalczyk"),
        _("Thirty years of night shifts, and never a wrong order."),
        _("Her son was on the ferry. She hasn't told anyone, and hasn't sat down since."),
    )
    wick = Person(
        "wick",
        _("Aldous Wick"),
        _("Sixty or so, in a coat that is always damp at the hem."),
        _("Sixty since 1931. Helpful, courteous, and keen for Odile to hold something for him."),
        _("The harbourmaster"),
    )
    agathe = Person(
        "agathe",
        _("Sister Agathe"),
        _("Very old, very small, and knitting something very long."),
        _("She was the ferry's cabin girl, and hid a child in a rope locker. She would do it again."),
    )
    lou = Person(
        "lou",
        _("Lou Marchetti"),
        _("Weighs everything, including you."),
        _("Talks for money, or for the promise that the wet men won't come back."),
    )
    return [
        Place(
            "pier",
            1,
            _("Pier Nine"),
            _("The last ferry knocks against the pilings, every lamp lit. {Its engine is cold.}"),
            _("Let them search. Tick the clock whenever they lose time, or miss."),
            [
                Clue(
                    _("The passenger list"),
                    _("Forty names, thirty-nine of them crossed out. {The last is Odile's.}"),
                    "office",
                ),
                Clue(
                    _("Two old coins"),
                    _("Left on every seat, and still wet. One pair has a pawnbroker's tag."),
                    "pawnshop",
                ),
            ],
        ),
        Place(
            "diner",
            1,
            _("The all-night diner"),
            _("Burnt coffee, a buzzing sign, and a booth that is always yours."),
            _("Somewhere to recover, and to be asked for help."),
            [
                Clue(
                    _("What Bea saw"),
                    _("An old nun stood on the pier all evening, begging people not to board."),
                    "mission",
                ),
                Clue(
                    _("A generous tip"),
                    _("The harbourmaster paid with a coin from 1931, and asked when Odile comes in."),
                    "office pawnshop",
                ),
            ],
            [bea],
        ),
        Place(
            "office",
            2,
            _("The harbourmaster's office"),
            _("One lamp, and a wall of ledgers."),
            _("[[Aldous Wick]] offers Odile an envelope, for safe keeping. The ticket is in it."),
            [
                Clue(
                    _("The 1931 ledger"),
                    _("The same ferry, the same night, and forty fares. One says: taken in by the sisters."),
                    "mission",
                ),
                Clue(
                    _("A tide table"),
                    _("Tonight's ebb is ringed in red. It will be low enough to walk to the old wreck."),
                    "wreck",
                ),
            ],
            [wick],
        ),
        Place(
            "mission",
            2,
            _("The Seamen's Mission"),
            _("A candle for each of the drowned. Thirty-nine won't stay lit."),
            _("[[Sister Agathe]] knows Odile's face at once. Hearing why is [shaken-1]."),
            [
                Clue(
                    _("The fortieth passenger"),
                    _("A girl of six, carried ashore in a coil of rope. She grew up to be Odile's grandmother."),
                ),
                Clue(
                    _("A bell under the water"),
                    _("It rings from the wreck at every ebb. Since midnight there are voices with it."),
                    "wreck",
                ),
            ],
            [agathe],
        ),
        Place(
            "pawnshop",
            2,
            _("Marchetti's Loans"),
            _("Trumpets, wedding rings, and a puddle in front of the counter."),
            _("If they linger, the deckhands come for their coins."),
            [
                Clue(
                    _("A pledge, redeemed"),
                    _("One ferry ticket, left in 1931 by A. Wick, and fetched yesterday by the same man."),
                    "office",
                ),
                Clue(
                    _("The small print"),
                    _("Lou copied out the back of it: the fare is owed by the bearer, whoever that may be."),
                    "wreck",
                ),
            ],
            [lou],
        ),
        Place(
            "wreck",
            3,
            _("The wreck of the Persephone"),
            _("Ribs of iron in the mud, and thirty-nine people asleep in their seats."),
            _("The purser frees them all for one fare. He takes whoever holds the ticket when the tide turns."),
            [
                Clue(_("The bargain"), _("Forty fares, for a flood turned aside. It is signed by Aldous Wick.")),
            ],
            [wick],
        ),
    ]


def open_the_case(act: Act) -> dict[str, Sheet]:
    case = act.create(
        Case,
        name=_("Forty Fares"),
        state="open",
        hook=_("The midnight ferry came in with every lamp lit and nobody aboard. Where are its passengers?"),
        truth=_(
            "In 1931 Aldous Wick promised the river forty passengers if it would spare the city a flood. One child "
            "got away. The river's purser now holds thirty-nine more as surety, and Wick means to pay with that "
            "child's granddaughter, Odile. But the fare is owed by whoever holds the ticket."
        ),
        notes=_("Reveal a clue, and the places that it leads to are one tap away. It all ends at the wreck."),
    )
    clock = [
        _("The tide turns"),
        _("The river runs backwards."),
        _("Wet footprints follow Odile."),
        _("Cellars fill, all along the waterfront."),
        _("The purser sails, with everyone he has."),
    ]
    return lay_out(act, case, _places(), clock, Path(__file__).with_name("pictures"))
