"""Turns a file or pasted text into plain values that fit the models. Nothing here imports Django."""

from sessions.files.parsers.errors import ReadError
from sessions.files.parsers.found import Found, FoundOutline, OwnFile
from sessions.files.parsers.limits import Limits
from sessions.files.parsers.recognition import found_outline, read, read_own

__all__ = ["Found", "FoundOutline", "Limits", "OwnFile", "ReadError", "found_outline", "read", "read_own"]
