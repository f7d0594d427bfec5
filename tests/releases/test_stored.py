"""A release's database and backup open whole, and their links work."""

from tests.releases.comparing import losses
from tests.releases.pinned import server_on_database
from tests.releases.seats import fetch, follow


def test_each_seat_reads_all_that_it_read(opened, game):
    """That takes in its recaps, word for word, and which entries it can undo."""
    for name, seat in opened.tables[game]["seats"].items():
        assert list(losses(seat["read"], opened.first_read[game, name], name)) == []


def test_each_personal_link_leads_to_its_table(opened, game):
    for seat in opened.tables[game]["seats"].values():
        page, _ = follow(opened.server, seat["link"])
        assert page.status == 200
        assert seat["read"]["table"]["name"] in page.text


def test_the_invite_seats_a_newcomer(opened, game):
    table = opened.tables[game]
    name = table["seats"]["Ana"]["read"]["table"]["name"]
    assert name in fetch(opened.server, table["invite"]).text
    joined = opened.server.call("POST", "join", invite=table["invite"].rpartition("/")[2], name="Dee")
    assert opened.server.call("GET", "table", joined["token"])["name"] == name


def test_each_page_that_needs_no_id_opens_for_the_mc_of_some_game(server, release):
    root = "c/<slug:campaign_id>/"
    pages = [page.removeprefix(root) for page in release.surface["pages"] if page.startswith(root)]
    statuses = {page: [] for page in pages if "<" not in page and not page.startswith("do/")}
    for game, table in release.tables.items():
        _, cookie = follow(server, f"/s/{table['mc']}")
        url = release.read_by_mc(game)["table"]["url"]
        for page, found in statuses.items():
            found.append(fetch(server, url + page, headers=cookie).status)
    assert {page: found for page, found in statuses.items() if min(found) >= 400 or max(found) >= 500} == {}


def test_the_mcs_links_are_printed_before_any_upgrade(release, tmp_path):
    printed = server_on_database(release, tmp_path).run("links")
    assert [table["mc"] in printed.stdout for table in release.tables.values()] == [True] * len(release.tables)


def test_what_was_answered_aloud_is_known_as_such(opened):
    findings = opened.mc("city-of-mist").read("findings")["findings"]
    assert [each["question"] for each in findings if each["aloud"]] == ["Who was here?"]
