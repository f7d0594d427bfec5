"""The words with which people label the parts of a danger or a character."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from sessions.files.parsers.found import MOVE_KINDS
from sessions.files.parsers.typed_labels import meanings_of

Topic: TypeAlias = Literal[
    "name", "rating", "description", "spectrums", "collective", "mythos", "logos", "alias", "pronouns", "notes",
    "secrets", "tags", "statuses", "overview", "moves", "soft", "hard", "custom", "intrusion", "entrance", "downtime",
    "theme", "motivation", "power", "weakness", "improvements", "immune", "role",
]  # fmt: skip

# In the singular, and without the word "move".
WORDS: dict[Topic, str] = {
    "name": "name|danger|danger name|character|character name|full name|npc|pc|challenge name|hero name",
    "rating": "rating|danger rating|danger level|threat level|star|star rating|difficulty|challenge rating",
    "description": "description|short description|desc|summary|appearance|concept|about|bio|biography",
    "spectrums": "spectrum|spectra|danger spectrum|status spectrum|defeat spectrum|limit|countdown",
    "immune": "immune to|immunity|immunities",
    "collective": "collective|collective size|size|size factor",
    "mythos": "mythos|rift of",
    "logos": "logos",
    "alias": "alias|aka|known as|also known as",
    "pronouns": "pronoun",
    "notes": "note|background|backstory|history|source",
    "role": "role",
    "secrets": "secret|mc note|gm note|private note",
    "tags": "tag|story tag|default tag|starting tag|tags and statuses|statuses and tag|backpack",
    "statuses": "status|statuses|starting statuses|default statuses|current statuses",
    "overview": "stat|stat block|statblock|statistic|profile|danger profile|overview|themes|theme cards",
    "moves": "move|mc|gm|danger moves|action|soft and hard|hard and soft|threats and consequences",
    "soft": "soft|threats",
    "hard": "hard|consequences",
    "custom": "custom|special|special abilities|special rule|special feature|abilities",
    "intrusion": "intrusion",
    "entrance": "entrance|enter scene|enters the scene",
    "downtime": "downtime",
    "theme": "theme|themebook|theme book|theme type|type|kind|book|title|theme title|theme name",
    "motivation": "mystery|identity|directive|motivation|question|mystery or identity"
    "|mystery and identity|identity and mystery|quest|ritual|itch",
    "power": "power|power tag|pt",
    "weakness": "weakness|weaknesses|weakness tag|wt|weak|weak tag",
    "improvements": "improvement|theme improvement|upgrade",
}
TOPICS = {word: topic for topic, words in WORDS.items() for word in words.split("|")}
# Alone on a line, these are as likely to be the first word of a name.
AMBIGUOUS = re.compile(
    "soft|hard|custom|special|power|danger|star|secret|size|action|about|mc|kind|book|question"
    "|weak|role|ritual|itch|quest"
)

KINDS_OF_MOVE = "|".join(MOVE_KINDS)
LABELLED = re.compile(
    r"([^\W\d_](?:[^\W\d]|[ &/'’-]){0,30}?)(?: \([0-9A-J]\)|(?<=[Tt]ag) [A-J1-9]"
    r"|(?i:(?<=spectrum)|(?<=move)|(?<=limit)|(?<=weakness)) #?[1-9](?=:))?(?: ?(::?|=) ?| ([-–—]) |$)"
)
# These need no colon before a number or stars.
COUNTED = re.compile(
    r"((?:danger )?rating|collective(?: size)?|size(?: factor)?) (?=[0-9★⭐☆*]{1,10}$|\([^()]{1,40}\)$)", re.I
)


class Label(NamedTuple):
    topic: Topic
    written: str
    # Where what it labels begins.
    end: int
    # It has no colon, nor anything in the place of one.
    bare: bool


@lru_cache(maxsize=1024)
def _english_topic(label: str) -> Topic | None:
    words = " ".join(label.lower().replace("&", " and ").replace("/", " and ").replace("_", " ").split())
    singular = words.removesuffix("s")
    return TOPICS.get(words) or TOPICS.get(singular) or TOPICS.get(singular.removesuffix(" move"))


def english_of(label: str) -> str:
    """A label of another language in English, and any other as it is."""
    return label if _english_topic(label[:40]) else next(filter(_english_topic, meanings_of(label[:40])), label)


def topic_of(label: str) -> Topic | None:
    return _english_topic(english_of(label)[:40])


def label_at_start(text: str) -> Label | None:
    found = COUNTED.match(text) or LABELLED.match(text)
    if found and (topic := topic_of(found[1])):
        return Label(topic, found[1], found.end(), bare=found.end(1) == len(text))
    return None
