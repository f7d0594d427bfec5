"""The released home of `carry_out`. It is looked up when asked for, so that starting up brings in no game."""

from importlib import import_module
from typing import Any


def __getattr__(name: str) -> Any:
    if name.startswith("__"):
        raise AttributeError(name)
    return getattr(import_module("moves.city_of_mist.services.effects"), name)
