"""Every language has every message, and each kind of fault in a catalogue is noticed."""

from functools import cache

import pytest
from babel.messages import Catalog
from django.utils import translation
from django.utils.translation import to_locale

from campaigns.history.events import sentence_of
from sessions.services.importing import LADDERS_IMPORTED
from tests.languages import TRANSLATED
from translating import catalogues
from translating.extracting import extracted

sources = cache(extracted)
ROLLS, DAYS, LIMIT = "<b>{who}</b> rolls.", ("A day", "%(count)s days"), "At most {most:,}."
SOUND = {ROLLS: "<b>{who}</b> lance.", DAYS: ("Un jour", "%(count)s jours"), LIMIT: "Au plus {most:,}."}


@pytest.mark.parametrize("language", TRANSLATED)
def test_nothing_is_missing_stale_or_malformed(language):
    found = [
        f"{domain}: {fault}"
        for domain, source in sources().items()
        for fault in catalogues.faults(catalogues.path_of(to_locale(language), domain), source)
    ]
    assert not found, "\n".join([f"Run bin/translations, and see to these {len(found)}:", *found[:40]])


def catalog_of(messages):
    catalog = Catalog(fuzzy=False)
    for english, words in messages.items():
        catalog.add(english, words)
    return catalog


def faults_in(path):
    return list(catalogues.faults(path, catalog_of(dict.fromkeys(SOUND))))


@pytest.fixture
def path(tmp_path):
    catalogues.save(path := tmp_path / "django.po", catalog_of(SOUND))
    assert faults_in(path) == []
    return path


@pytest.mark.parametrize(
    ("changed", "fault"),
    [
        ({ROLLS: None}, "is missing"),
        ({ROLLS: ""}, "is not translated"),
        ({DAYS: ("Un jour", "")}, "is not translated"),
        ({"Gone": "Parti"}, "is no longer in the source"),
        ({ROLLS: "<b>On</b> lance."}, "has the placeholders"),
        ({ROLLS: "<b>{qui}</b> lance."}, "has the placeholders"),
        ({ROLLS: "<b>{who} lance."}, "has the placeholders"),
        ({ROLLS: "<b>{who}</b> <i>lance</i>."}, "has the placeholders"),
        ({DAYS: ("Un jour", "Des jours")}, "has the placeholders"),
        ({ROLLS: "<b>{who}</b> lance {."}, "differs from the English"),
        ({DAYS: ("Un jour", "%(count)s jours à 5 %")}, "differs from the English"),
    ],
)
def test_a_faulty_message_is_noticed(path, changed, fault):
    catalogues.save(path, catalog_of({key: words for key, words in (SOUND | changed).items() if words is not None}))
    (found,) = faults_in(path)
    assert fault in found


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("lance", "jette", "has changed since it was compiled"),
        ('msgid "At most', '#, fuzzy\nmsgid "At most', "is not translated"),
        ('msgstr "Au plus', 'msgtsr "Au plus', "can't be read"),
    ],
)
def test_an_edit_by_hand_is_noticed(path, old, new, fault):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    assert fault in faults_in(path)[0]


def test_a_lost_file_is_noticed(path):
    path.with_suffix(".mo").unlink()
    assert faults_in(path) == ["has changed since it was compiled"]
    path.unlink()
    assert faults_in(path) == ["is missing"]


@pytest.mark.parametrize(
    ("language", "number"), [(None, "20,000"), ("en", "20,000"), ("de", "20.000"), ("fr", "20\xa0000")]
)
def test_a_number_is_grouped_as_its_reader_would(language, number):
    limit = translation.gettext_lazy("A campaign holds at most {most:,} {things}.")
    with translation.override(language):
        assert number in limit.format(most=20_000, things="")
        assert number in str(limit).format(most=20_000, things="")
        assert number in sentence_of(LADDERS_IMPORTED(count=20_000))


def test_german_has_one_word_for_a_character():
    assert "Figur" not in catalogues.path_of("de", "django").read_text(encoding="utf-8")
