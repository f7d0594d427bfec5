"""A release's database and backup open whole, and their links work."""

from tests.releases.comparing import losses


def test_each_seat_reads_all_that_it_read(opened, game):
    for name, seat in opened.tables[game]["seats"].items():
        assert list(losses(seat["read"], opened.first_read[game, name], name)) == []
