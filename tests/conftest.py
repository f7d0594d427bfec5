import gc
import sys
from functools import cache
from inspect import getsource

import pytest
from django.core.signals import setting_changed
from django.dispatch import receiver
from django.utils import translation
from hypothesis import HealthCheck, settings

from tests.copies import copied_cast

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

KEEPING = type(cache(print))
# Each of these has a test that takes half a minute or more.
LONG = (
    "tests/browser/test_every_",
    "tests/hosting/test_markup.py",
    "tests/hosting/test_windows.py",
    "tests/hosting/test_commands.py::test_a_fresh_install",
    "tests/test_secrecy.py",
    "tests/wording/test_every_word.py",
)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """A worker that runs out takes tests from the end of another's queue, so the long ones must not be there."""
    if hasattr(config, "workerinput"):
        items.sort(key=lambda item: next((n for n, each in enumerate(LONG) if each in item.nodeid), len(LONG)))


def pytest_collection_finish():
    """As in the server: the collector would otherwise walk all of Django, and every test, again and again."""
    gc.freeze()
    gc.set_threshold(10_000)


@receiver(setting_changed)
def _forget_words(setting, enter, **signal):
    """What was kept of every language while a test offered others would reach whichever test came next."""
    if setting == "LANGUAGES" and not enter:
        for names in [getattr(module, "__dict__", {}) for module in list(sys.modules.values())]:
            for each in list(names.values()) if "in_every_language" in names else ():
                if isinstance(each, KEEPING) and "in_every_language" in getsource(each):
                    each.cache_clear()


@pytest.fixture(autouse=True)
def _in_english():
    """A request leaves its language active, which would reach whichever test came next."""
    translation.activate("en")


@pytest.fixture
def cast(db):
    return copied_cast()
