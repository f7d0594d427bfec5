"""Heroes to play at a tap. All are our own invention."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from campaigns.access.visibility import Table
from campaigns.languages import in_every_language
from campaigns.operations.act import Act
from campaigns.phrases import _
from campaigns.wording import worded
from moves.power_world.rules.starter import ATTRIBUTES
from moves.power_world.selectors.playbook import GAME, attribute_names
from moves.power_world.services.heroes import NewPower, create_hero
from sessions.ready_made.registry import TROUPES, ReadyMade, Troupe
from sheets.models import Sheet


@dataclass(frozen=True, kw_only=True)
class ReadyHero(ReadyMade):
    # In the order of the starter Attributes.
    scores: tuple[int, int, int, int]
    powers: Mapping[str, str]

    def highlights(self) -> list[str]:
        return list(map(worded, self.powers))

    def _scores_in(self, table: Table) -> dict[str, int]:
        """By name. A playbook that has none of the starter's names gets the scores in its own order."""
        known = attribute_names(table)
        named = {
            known[name.casefold()]: score
            for starter, score in zip(ATTRIBUTES, self.scores, strict=True)
            for name in in_every_language(partial(worded, starter))
            if name.casefold() in known
        }
        return named or dict(zip(known.values(), self.scores, strict=False))

    def make(self, act: Act) -> Sheet:
        return create_hero(
            act,
            name=worded(self.name),
            pronouns=worded(self.pronouns),
            notes=worded(self.pitch),
            attributes=self._scores_in(Table(act.campaign)),
            powers=[NewPower(name=worded(name), text=worded(text)) for name, text in self.powers.items()],
        )


HEROES = (
    ReadyHero(
        key="tugboat",
        name=_("Tugboat"),
        pronouns=_("she/her"),
        pitch=_("Rosa Quill, harbour pilot, five feet tall. Play her to lift the bus off someone and tell them off."),
        scores=(3, 0, 1, 2),
        powers={
            _("Tow anything"): _("If she can get a line round it, it is coming with her."),
            _("Drop anchor"): _("Once she plants her feet, the street gives way before she does."),
        },
    ),
    ReadyHero(
        key="jump-cut",
        name=_("Jump Cut"),
        pronouns=_("he/him"),
        pitch=_("Emeka Lund, cinema projectionist. Play him to get there first, and work out the plan on arrival."),
        scores=(0, 3, 2, 1),
        powers={
            _("Skip the middle"): _("Leaves out the few seconds between here and anywhere that he can see."),
            _("Freeze frame"): _("Holds one thing still for as long as he holds his breath."),
        },
    ),
    ReadyHero(
        key="the-tinker",
        name=_("The Tinker"),
        pronouns=_("they/them"),
        pitch=_("Ash Moreau, who mends toasters. Play them to find the weak spot, and build just the thing for it."),
        scores=(0, 1, 3, 2),
        powers={
            _("Ask a machine"): _("Anything with moving parts will say what it has seen, and what hurts."),
            _("Built from scraps"): _("Makes a marvel out of what is lying about. It works once."),
        },
    ),
    ReadyHero(
        key="nightlight",
        name=_("Nightlight"),
        pronouns=_("he/him"),
        pitch=_("Samir Holt, children's nurse. Play him to stand in front, and talk the villain down from there."),
        scores=(2, 0, 1, 3),
        powers={
            _("A ring of lamplight"): _("Nothing that means harm can step into it while he stays calm."),
            _("It's all right now"): _("Pain and panic ease wherever his voice carries."),
        },
    ),
    ReadyHero(
        key="bramble",
        name=_("Bramble"),
        pronouns=_("she/her"),
        pitch=_("Yun Abara, park keeper, with a temper. Play her to turn a car park into a forest in mid-fight."),
        scores=(2, 2, 1, 1),
        powers={
            _("A summer in a second"): _("Any seed in any crack grows as she tells it to."),
            _("Thorn coat"): _("Whoever grabs her lets go."),
        },
    ),
)

TROUPES[GAME] = Troupe(HEROES)
