"""Turns a file or pasted text into plain values that fit the models. Nothing here imports Django."""

from sessions.files.parsers.errors import ReadError
from sessions.files.parsers.found import Found, OwnFile
from sessions.files.parsers.limits import Limits
from sessions.files.parsers.recognition import read, read_own

__all__ = ["Found", "Limits", "OwnFile", "ReadError", "read", "read_own"]
