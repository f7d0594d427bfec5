"""The second game's own pages keep the Narrator's secrets too."""

from campaigns.access.cookies import VEIL_COOKIE
from campaigns.games import GAMES
from campaigns.operations import OPERATIONS
from tests.power_world import GAME, heroes_table, roll
from tests.test_two_games import crawl


def plant(cast):
    mc, (scene,) = cast.mc, cast.mc.sheets("scene")
    mc.post("sessions")
    mc.patch(f"sheets/{cast.volt['id']}", mc_notes="zzhero")
    mc.patch(f"sheets/{scene['id']}", notes="zznotes", description="A roof. {zzbraces}", description_shown=True)
    mc.post(f"scenes/{scene['id']}/handouts", name="zzhandout", text="zzletter")
    mc.post("scenes", name="zzprepared", prepared=True)
    mc.post("notes", text="zzwhisper", private=True, to=cast.ben.seat.id)
    roll(cast.ana, cast.volt, dice=[1, 1])


def all_read_by(cast, browser, caller=None):
    pages = "".join(browser.get(path, follow=True).content.decode() for path in crawl(browser, cast.root))
    reads = [each.path for each in OPERATIONS if each.access == "read" and each.is_for(GAMES[GAME])]
    answers = [caller.send("GET", path).content.decode() for path in reads if caller and "{" not in path]
    return pages + "".join(answers)


def test_no_marker_reaches_a_player_a_spectator_or_a_veiled_narrator(db):
    cast = heroes_table()
    plant(cast)
    narrators = all_read_by(cast, cast.mc.browser(), cast.mc)
    assert all(f"zz{marker}" in narrators for marker in ("hero", "notes", "braces", "letter", "prepared", "whisper"))

    veiled = cast.mc.browser()
    veiled.cookies[VEIL_COOKIE] = cast.campaign.id
    for browser, caller in ((cast.ana.browser(), cast.ana), (cast.spectator.browser(), cast.spectator), (veiled, None)):
        read = all_read_by(cast, browser, caller)
        assert [
            marker
            for marker in ("hero", "notes", "braces", "handout", "letter", "prepared", "whisper")
            if f"zz{marker}" in read
        ] == []
