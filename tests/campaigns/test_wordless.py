"""Languages share whatever has no words in it, and nothing else."""

import random

import pytest
from django.template import Context, Template
from django.utils import formats, timezone, translation

from campaigns.live.tracking import Tracker
from campaigns.wordless import language_asked

LAZY = translation.gettext_lazy("Undo")


@pytest.mark.parametrize(
    "work",
    [
        lambda: str(LAZY),
        lambda: translation.gettext("Undo"),
        lambda: translation.ngettext("tag", "tags", 2),
        lambda: translation.pgettext("any", "Undo"),
        lambda: translation.npgettext("any", "tag", "tags", 2),
        translation.get_language_bidi,
        lambda: formats.number_format(1.5),
        lambda: formats.date_format(timezone.now(), "F"),
        lambda: Template("{% load i18n %}{% translate 'Undo' %}").render(Context()),
        lambda: Template("{% load i18n %}{% blocktranslate %}Undo{% endblocktranslate %}").render(Context()),
        lambda: Template("{{ flag|yesno }}").render(Context({"flag": True})),
    ],
)
def test_going_by_the_language_is_noticed_every_time(work):
    for _ in range(2):
        before = language_asked.times
        work()
        assert language_asked.times > before


@pytest.mark.parametrize("seed", range(20))
def test_values_that_gain_and_lose_words_are_right_in_every_language(seed):
    """Each value reads some earlier ones and a switch, which says whether it also has a word of its own."""
    chance, tracker, runs = random.Random(seed), Tracker(), []
    reads = [chance.sample(range(each), min(each, 2)) for each in range(8)]
    has_word = [False] * 8

    def work(number, ask):
        return (has_word[number] and translation.get_language(), *map(ask, reads[number]))

    def afresh(number):
        return work(number, afresh)

    def tracked(number):
        runs.append(number)
        tracker.depend_on([str(number)])
        return work(number, kept)

    def kept(number):
        return tracker.result(number, (tracked, number))

    def read_in(language, number):
        with translation.override(language):
            tracker.enter(language)
            assert kept(number) == afresh(number)

    for language in ("en", "de"):
        read_in(language, 7)
    assert len(runs) == len(set(runs))
    for _ in range(40):
        switched = chance.randrange(8)
        has_word[switched] = chance.random() < 0.4
        tracker.move_on([str(switched)])
        for language in chance.sample(["en", "de", "es"], chance.randint(1, 3)):
            read_in(language, chance.randrange(8))
        if chance.random() < 0.2:
            tracker.sweep(0)
