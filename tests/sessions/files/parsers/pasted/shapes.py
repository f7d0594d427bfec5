"""What was read, in a form short enough to write out in a table."""

from pathlib import Path

from sessions.files.parsers import Limits
from sessions.files.parsers.reading import Reading
from sessions.files.parsers.stat_blocks import read_stat_blocks

SAMPLES = Path(__file__).parent / "samples"


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def pasted(text, corrections=None, title=""):
    return read_stat_blocks(text, Reading(Limits(), corrections=corrections or {}), title)


def spectrums(sheet):
    return " / ".join(f"{each.name.lower()} {each.limit or '-'}" for each in sheet.spectrums)


def moves(sheet):
    return [" | ".join(filter(None, (move.kind, move.name, move.text))) for move in sheet.moves]


def danger(sheet):
    return sheet.name, sheet.rating, sheet.description, spectrums(sheet), moves(sheet)


def theme(found):
    tags = ["-" * (tag.kind == "weakness") + tag.name for tag in found.tags]
    return found.kind, found.themebook, found.title, found.motivation, tags


def unused(sheet):
    return [line.text for line in sheet.excerpt.lines if line.role == "unused"]
