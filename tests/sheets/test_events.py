"""What sheets and scenes tell the log, as data."""

from campaigns.history.events import EVENTS
from campaigns.models import Entry


def last_events():
    return Entry.objects.latest("seq").events


def test_a_scene_opens_with_its_dangers_each_as_secret_as_it_is(cast):
    scene = cast.mc.post("scenes", name="The docks", prepared=True)
    cast.mc.post("dangers", name="Charon", alias="A ferryman", hidden=False, scene=scene["id"])
    cast.mc.post("dangers", name="Kraken", scene=scene["id"])
    cast.mc.post(f"scenes/{scene['id']}/open")
    assert [(EVENTS[each["code"]].recap, each["params"], each["audience"]) for each in last_events()] == [
        ("scenes", {"scene": "The docks"}, "table"),
        ("dangers", {"who": "A ferryman"}, "table"),
        ("dangers", {"who": "Kraken"}, "readers"),
    ]


def test_a_renamed_status_is_told_with_both_names(cast):
    cast.ana.post(f"sheets/{cast.vera['id']}/statuses", name="wet", tier=2)
    (status,) = cast.ana.sheet(cast.vera)["statuses"]
    cast.ana.patch(f"statuses/{status['id']}", name="soaked")
    (told,) = last_events()
    assert told["params"] == {"who": cast.vera["name"], "old": "wet", "name": "soaked", "tier": 2}
    assert status["id"] in told["about"]


def test_our_words_are_stored_for_translation_and_typed_ones_are_not(cast):
    tag = cast.ana.post(f"sheets/{cast.vera['id']}/tags", name="rope")
    cast.ana.patch(f"tags/{tag['id']}", note="temporary", duration="temporary")
    assert [(each["params"]["field"], each["params"]["value"]) for each in last_events()] == [
        ({"phrase": "note"}, "temporary"),
        ({"phrase": "duration"}, {"phrase": "temporary"}),
    ]
