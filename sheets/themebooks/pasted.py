"""Reading a themebook that was copied out of a book or a document. What fits nowhere stays in its description."""

import re
from typing import TypedDict

from campaigns.games import Game
from sheets.models.themebooks import Offer, Question
from sheets.themebooks.headings import IN_ENGLISH, kinds_by_word, part_headed, words_for_themebook

BULLET = re.compile(r"(?:[-*•▪◦]|\d{1,2}[.)]?|[A-Za-z][.):])\s+")
# Books letter their questions with nothing after the letter, which only the capital that follows tells from “A key”.
LETTER = re.compile(r"[A-Z](?:\s+(?=[A-ZÀ-Ý][a-zß-ÿ]|¿)|$)")
OPENS_A_QUESTION = re.compile(r"(?:What|Who|Whom|Whose|Where|When|Why|Which|How|If|Does|Do|Is|Are|Can)\b")
EXAMPLE_MARK = re.compile(r"^[\s(]*(?:e\.g\.|examples?:|for example)[,:]?\s*", re.I)
NAMED = re.compile(r"([^:.–—]{2,60}?)(?::| [-–—])\s+(\S.*)")
USES = re.compile(r"\b(once|twice|three times) (?:per|a|each|every) session\b", re.I)
TIMES = {"once": 1, "twice": 2, "three times": 3}
LONGEST_HEADING, LONGEST_NAME = 60, 45


class PastedBook(TypedDict):
    name: str
    # Empty unless its first lines name one.
    kind: str
    description: str
    power_questions: list[Question]
    weakness_questions: list[Question]
    motivation_questions: list[Question]
    improvements: list[Offer]


def _sections(lines: list[str], game_key: str) -> dict[str, list[str]]:
    sections: dict[str, list[str]] = {name: [] for name in IN_ENGLISH}
    current = "description"
    for line in lines:
        words = line.strip("#*_: ") if len(line) <= LONGEST_HEADING else ""
        # The end of a wrapped sentence can be any word, but it has no capital.
        heading = part_headed(words, game_key) if words[:1].isupper() else None
        current = heading or current
        if heading in (None, "description"):
            sections[current].append(line)
    return sections


def _questions(lines: list[str]) -> tuple[list[Question], list[str]]:
    """A question runs to its last question mark, and what follows is its example. Also gives what came before any."""
    markers = [BULLET.match(line) or LETTER.match(line) for line in lines]
    marked = sum(map(bool, markers)) > 1 or bool(markers and markers[0])
    before: list[str] = []
    entries: list[list[str]] = []
    closed = True
    for line, marker in zip(lines, markers, strict=True):
        asks = line.startswith("¿") or (line[:1].isupper() and ("?" in line or OPENS_A_QUESTION.match(line)))
        opens = asks and not EXAMPLE_MARK.match(line)
        if marker if marked else closed and opens:
            entries.append([line[marker.end() if marker else 0 :]])
            closed = "?" in line
        else:
            (entries[-1] if entries else before).append(line)
            closed = closed or "?" in line
    return [_split(" ".join(entry).strip()) for entry in entries if any(entry)], before


def _split(entry: str) -> Question:
    asked, mark, example = entry.rpartition("?")
    if said := re.search(r"[ (](?:e\.g\.|examples?:)", entry, re.I):
        asked, mark, example = entry[: said.start()].strip(), "", entry[said.start() :]
    elif not mark:
        asked, example = entry, ""
    return Question(text=asked + mark, example=EXAMPLE_MARK.sub("", example).strip(" ()"))


def _improvements(lines: list[str], game: Game) -> tuple[list[Offer], list[str]]:
    entries: list[list[str]] = []
    before: list[str] = []
    for whole in lines:
        line = whole[bullet.end() :] if (bullet := BULLET.match(whole)) else whole
        between = (
            not entries or bullet or (len(entries[-1]) > 1 and entries[-1][-1].endswith((".", "!", "?", ")", "”")))
        )
        if between and (named := NAMED.fullmatch(line)):
            entries.append([named[1].strip("*_ "), named[2]])
        elif between and len(line) <= LONGEST_NAME and line[:1].isupper() and not line.endswith((".", ",", ":")):
            entries.append([line])
        else:
            (entries[-1] if entries else before).append(line)
    return [_offer(name, " ".join(rest), game) for name, *rest in entries], before


def _offer(name: str, text: str, game: Game) -> Offer:
    uses, plain = USES.search(text), text.casefold().replace("’", "'")
    dynamite = (key for key, move in game.dynamite_moves.items() if "dynamite" in plain and move.casefold() in plain)
    times = TIMES[uses[1].lower()] if uses else 0
    return Offer(name=name, text=text, uses_per_session=times, dynamite_move=next(dynamite, ""))


def read_pasted(text: str, game: Game) -> PastedBook:
    """Its first line is its name."""
    name, *lines = [" ".join(line.split()) for line in text.splitlines() if line.strip()] or [""]
    sections = _sections(lines, game.key)
    description = sections.pop("description")
    labels = " ".join([name, *(line for line in description[:2] if len(line) <= LONGEST_NAME)]).casefold()
    kinds = kinds_by_word(game.key)
    word = next((word for word in re.findall(r"\w+", labels) if word in kinds), "")
    label = rf"(?i)\({word}\)|\(?\b(?:{word} )?(?:{words_for_themebook()})(?: {word})?\b[):]?"
    name = re.sub(label, "", name).strip("#*-–: ") or name
    description = [line for line in description if not re.fullmatch(label, line)]
    powers, before_powers = _questions(sections["power_questions"])
    weaknesses, before_weaknesses = _questions(sections["weakness_questions"])
    offers, before_offers = _improvements(sections["improvements"], game)
    # A book gives advice here, and samples that are questions too, so only a first line that asks is taken.
    advice = sections["motivation_questions"]
    motivations = [_split(advice.pop(0))] if advice and "?" in advice[0] else []
    return PastedBook(
        name=name.title() if name.isupper() else name,
        kind=kinds.get(word, ""),
        description="\n".join([*description, *before_powers, *before_weaknesses, *advice, *before_offers]),
        power_questions=powers,
        weakness_questions=weaknesses,
        motivation_questions=motivations,
        improvements=offers,
    )
