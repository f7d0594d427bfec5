from campaigns.access.visibility import Sight
from campaigns.live.regions import PAGES, Layout


def cards(cast):
    regions = Layout(PAGES["dashboard"], Sight.of(cast.mc.seat), "").slots["cards"].regions
    return [
        region.values["sheet"]["name"] if "sheet" in region.values else len(region.values["cast"]) for region in regions
    ]


def test_a_crowd_of_unplayed_characters_shares_one_card(cast):
    spare = [cast.mc.post("characters", name=name) for name in "ABCD"]
    assert cards(cast) == ["Vera", "Max", *"ABCD"]
    cast.mc.post("characters", name="E")
    assert cards(cast) == ["Vera", "Max", 5]
    cast.mc.give(spare[0], "cut-1")
    cast.mc.roll(spare[1], "sneak-around", dice=[5, 5])
    assert cards(cast) == ["Vera", "Max", "A", "B", 3]


def test_the_list_of_sheets_leads_a_player_to_their_own(cast):
    page = cast.ana.browser().get(f"{cast.root}lobby").text
    assert (page.count("Yours: open the sheet"), f'href="{cast.vera["url"]}">Yours' in page) == (1, True)
