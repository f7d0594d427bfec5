"""Makes moves of a danger's passages. A Challenge's Consequences go under their Threat."""

import re

from sessions.files.parsers.found import MOVE_KINDS, FoundMove, MoveKind
from sessions.files.parsers.pasted.labels import KINDS_OF_MOVE
from sessions.files.parsers.pasted.lines import TRIGGER, Line, is_title
from sessions.files.parsers.pasted.passages import Passage
from sessions.files.parsers.pasted.pieces import Field
from sessions.files.parsers.pasted.reading import SheetReading
from sessions.files.parsers.pasted.statuses import has_button, with_buttons, with_hyphens
from sessions.files.parsers.typed_labels import in_english
from sessions.files.parsers.words import gettext as _

KIND_MARK = re.compile(
    rf"^[(\[]({KINDS_OF_MOVE})(?: move)?[)\]]:? ?| ?[(\[]({KINDS_OF_MOVE})(?: move)?[)\]]"
    rf"| [-–—] ({KINDS_OF_MOVE})(?: move)?\.?$"
    rf"|(?<=\()({KINDS_OF_MOVE})(?: move)?[,:;] |[,;] ({KINDS_OF_MOVE}) move(?=\))",
    re.IGNORECASE | re.ASCII,
)
ANY_KIND = re.compile(KINDS_OF_MOVE)
KIND_IN_WORDS = re.compile(rf"\bas an? ({KINDS_OF_MOVE})\b", re.IGNORECASE | re.ASCII)
NAME_FIRST = re.compile(r"(.{1,60}?)(?::| [-–—]) ")
SENTENCE_END = re.compile(r"(?<=[a-z]{3}[.!]) (?=[A-Z])|(?<=\)[.!]) (?=[A-Z])")
# A sentence that begins so goes on from the one before.
GOES_ON = re.compile(
    r"(?:He|She|It|They|Th[ie]\w*|That|You|If|When\w*|On|Any\w*|Every\w*|Each|Otherwise|An?|But|And)\b"
)
OF_A_CHALLENGE = {"soft": "threat", "hard": "consequence", "custom": "special"}
CHALLENGE_LABELS = {"threat": "threat", "consequence": "consequence", "mighty aspect": "aspect", "might": "aspect"}


class Moves:
    def __init__(self, reading: SheetReading) -> None:
        self.reading = reading
        # The line of the last Threat, while Consequences may still follow it, and how many Threats came in a row.
        self._threat: Line | None = None
        self._in_a_row = 0
        self._answered = False

    def add_all(self, passage: Passage, text: str) -> None:
        opener, said = passage.opener, passage.topic if passage.topic in MOVE_KINDS else None
        labelled = isinstance(opener, Field)
        several = isinstance(opener, Field) and opener.english.lower().endswith("s")
        texts, sure = text.split("; ") if several else [text], True
        if len(texts) == 1 and not passage.name and said in (None, "soft", "hard") and (several or not labelled):
            sentences = SENTENCE_END.split(text)
            sure = len(sentences) == 1
            if not (sure or (opener.line.bullet and not several) or any(map(GOES_ON.match, sentences))):
                texts = sentences
        for each in texts:
            self.add(passage, said, passage.name, each, sure=sure)

    def add(self, passage: Passage, said: MoveKind | None, name: str, text: str, *, sure: bool = True) -> None:
        reading, draft, line = self.reading, self.reading.draft, passage.opener.line
        reading.use(passage.whole, "move")
        if ANY_KIND.search(f"{name} {text}".lower()) and (mark := KIND_MARK.search(name) or KIND_MARK.search(text)):
            said = mark[mark.lastindex or 1].lower()
            name, text = KIND_MARK.sub("", name).strip(), KIND_MARK.sub("", text).strip()
        if reading.kinds.has_threats and (label := in_english(name, CHALLENGE_LABELS)):
            said, name = CHALLENGE_LABELS[label], ""
        if said in ("custom", "threat") and not name and (named := NAME_FIRST.match(text)) and is_title(named[1]):
            name, text = named[1], text[named.end() :]
        if not (name or text):
            return
        about, text = name or text, with_buttons(with_hyphens(text, line.number, reading.guesses))
        likely = said or _likely_kind(name, text)
        if reading.kinds.has_threats:
            likely, sure = self._in_a_challenge(said, likely, name, text, line), sure and not self._is_under(line)
        kind = reading.guesses.choose("move", line.number, about, likely, reading.kinds.moves, sure=sure and bool(said))
        self._keep(kind, draft.fit_name(name, _("a move's name")), text, passage)

    def _is_under(self, line: Line) -> bool:
        """Whether it is in a list of the last Threat's own."""
        threat = self._threat
        return bool(threat and line.bullet and (line.bullet[-1] != threat.bullet[-1:] or line.indent > threat.indent))

    def _in_a_challenge(self, said: MoveKind | None, likely: MoveKind, name: str, text: str, line: Line) -> MoveKind:
        if said in (None, "soft") and self._is_under(line):
            return "consequence"
        # What runs on from its name, as "Oiled Coat: water rolls off" does, says how it is, and not what it does.
        if name and not said and not TRIGGER.match(text) and not text[:1].islower():
            return "threat"
        kind = OF_A_CHALLENGE.get(likely, likely)
        return kind if kind in self.reading.kinds.moves else "special"

    def _keep(self, kind: MoveKind, name: str, text: str, passage: Passage) -> None:
        draft, moves, line = self.reading.draft, self.reading.sheet.moves, passage.opener.line
        # After a list of Threats, a list of Consequences belongs to none of them.
        own = self._in_a_row == 1 or self._answered or (passage.topic != "hard" and self._is_under(line))
        if kind == "consequence" and self._threat and own:
            whole = "\n".join(filter(None, (moves[-1].text, ": ".join(filter(None, (name, text))))))
            if len(whole) <= draft.limits.text_length:
                moves[-1].text, self._answered = whole, True
                return
        is_threat = kind == "threat"
        follows = self._threat is not None and not self._answered
        self._answered = False
        self._threat, self._in_a_row = line if is_threat else None, self._in_a_row + 1 if follows else 1
        text = text.replace("\n- ", "\n").removeprefix("- ") if is_threat else text
        moves.append(FoundMove(kind=kind, name=name, text=draft.fit(text, draft.limits.text_length, _("a move"))))


def _likely_kind(name: str, text: str) -> MoveKind:
    if name:
        return "custom"
    if words := KIND_IN_WORDS.search(text):
        return words[1].lower()
    return "hard" if has_button(text) else "soft"
