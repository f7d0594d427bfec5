"""Power World's terms, in our own words."""

from django.utils.translation import gettext_lazy as _

from campaigns.views.frame import GLOSSARY
from moves.power_world.selectors.playbook import GAME

GLOSSARY[GAME] = {
    "attributes": (_("Attributes"), _("What a Hero is good and bad at. Each move names one, and its score starts the roll.")),
    "score": (_("Score"), _("The Attribute, plus bonuses, minus penalties. Roll that many dice and take the highest. At 0 or less, roll two and take the lowest.")),
    "pp": (_("Perseverance Points (PP)"), _("A Hero earns 1 with every failure, and spends them before a roll for more dice.")),
    "injuries": (_("Injuries"), _("Each takes dice from every roll until it heals. The Narrator can waive one for a roll.")),
    "powers": (_("Powers"), _("What a Hero can do that others can't. They say what is possible, and add no dice.")),
    "team-up": (_("Team Up"), _("The one move that can be made while another's roll is open. It adds a die, even after the dice have fallen, unless the score was 0 or less.")),
    "declare": (_("Declaring a roll"), _("It opens the roll without rolling, so that the Narrator can add to it and teammates can Team Up.")),
    "open-roll": (_("Open roll"), _("A roll is open until its choices are made and, on a failure, the Narrator has answered. Other moves wait.")),
    "narrator-move": (_("Narrator move"), _("What the Narrator does in answer to a failure. The Narrator never rolls.")),
}  # fmt: skip
