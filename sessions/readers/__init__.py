"""Turns a file or pasted text into plain values that fit the models. Nothing here imports Django."""

from sessions.readers.errors import ReadError
from sessions.readers.found import Found, OwnFile
from sessions.readers.limits import Limits
from sessions.readers.recognition import read, read_own

__all__ = ["Found", "Limits", "OwnFile", "ReadError", "read", "read_own"]
