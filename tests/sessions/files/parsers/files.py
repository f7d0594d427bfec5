"""Small files in the shapes that people bring."""

import json

from sessions.files.parsers import read

STAT_BLOCK = """\
Night Ferry Pilot ★★★
Rows the drowned across the café district’s canal.
SINK OR OUTROW 4 / BARGAIN 2 / FRIGHTEN -
Collective: rowers with a size factor of 2
Oiled Coat: water statuses land one tier lower.
• Holds out a hand for the fare
• Tips the boat over (half-drowned-3)
"""

LADDERS = """\
category,name,tier_1,tier_2,tier_3,tier_4,tier_5,tier_6
Weather,Rain,damp-1,dripping-2,wet-through-3,sodden-4,swept-off-5,sunk-6
Manners,Gaffe (-),blasé-1,red-faced-2,snubbed-3,,,
"""


def item(kind, name, /, _id=None, **fields):
    return {"_id": _id, "name": name, "type": kind, "system": fields}


def actor(kind, *items, name="Inés Marlow", _id=None, **fields):
    return {"_id": _id, "name": name, "type": kind, "system": fields, "items": list(items)}


def read_actor(kind, *items, **fields):
    """The sheet, and its warnings as one text."""
    found = read(json.dumps(actor(kind, *items, **fields)))
    return found.sheets[0], "\n".join(map(str, found.warnings))


CHARACTER = actor(
    "character",
    item("tag", "reads the tides", theme_id="t1", subtype="power", burned=1, question="What do you sense?"),
    item(
        "theme",
        "Salt in the Blood",
        _id="t1",
        themebook_name="Divination",
        subtype="",
        mystery="<p>Who rang the bell?</p>",
        attention=[1, 1, 0],
        crack=["1", "0", "0"],
        nascent=1,
        unspent_upgrades="1",
    ),
    item("tag", "seasick on land", theme_id="t1", subtype="weakness"),
    item("tag", "borrowed lantern", theme_id=0, subtype="story", crispy=True, temporary=1, description="Dented"),
    item(
        "improvement",
        "Undertow",
        theme_id="t1",
        description="<p>Pull them under.</p>",
        uses={"current": 1, "max": 3},
        effect_class="THEME_DYN_HIT",
    ),
    item("status", "chilled", tier="3", pips=2, permanent=True, hidden=1),
    item("clue", "Unnamed Clue", amount="2", method="listening", source="the harbour"),
    item("juice", "Unnamed Juice", amount=1, method="rigging"),
    item("juice", "Help", amount=2, subtype="help", targetCharacterId="b2"),
    item("juice", "Hurt", amount=1, subtype="hurt", targetCharacterId="b2"),
    item("journal", "Unnamed Journal", question="Who paid?", answer="<p>The mayor.</p>"),
    _id="a1",
    mythos="A selkie",
    logos="Harbour pilot",
    pronouns="she/her",
    short_description="Never dry",
    biography="<p>Born at sea.</p>",
    gmnotes="<p>Her skin is in the vault.</p>",
    buildup=[1, 1, 0, 0, 0],
    unspentBU=1,
    flashback_used=1,
)

DANGER = actor(
    "threat",
    item("spectrum", "Sink", max_tier="4"),
    item("spectrum", "Frighten", maxTier=999),
    item("gmmove", "Unnamed Move", subtype="HARD", description="$name rocks it: [a,i: braced-2]\n{He can't swim}"),
    item("tag", "long oar", subtype="story"),
    item("status", "watchful", tier=1),
    name="Charon",
    _id="d1",
    alias="The Pilot",
    useAlias=True,
    template_ids=["tpl", None, "tpl"],
    collective_size="2",
    short_description="Rows by night",
    gmnotes="Wants to retire",
)
