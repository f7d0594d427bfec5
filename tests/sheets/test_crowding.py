"""The limit on all that is on stage together."""

from sheets.services import crowding


def test_the_stage_fills_up_and_can_be_cleared(cast, monkeypatch):
    monkeypatch.setattr(crowding, "MOST_THINGS", 6)
    first, second = cast.danger("First"), cast.danger("Second")
    cast.mc.give(first, "wet-1")
    refusal = cast.mc.post(f"sheets/{second['id']}/tags", name="armed", expect=409)["error"]
    assert "at most 6 things" in refusal["message"]
    assert cast.mc.sheet(second)["story_tags"] == []

    cast.mc.give(cast.vera, "wet-1")
    cast.danger("Shelved", in_library=True)
    later = cast.mc.post("scenes", name="Later", prepared=True)
    cast.mc.post(f"scenes/{later['id']}/open", expect=409)
    cast.mc.post(f"dangers/{first['id']}/leave")
    cast.mc.post(f"scenes/{later['id']}/open")


def test_texts_count_together(cast, monkeypatch):
    monkeypatch.setattr(crowding, "MOST_CHARACTERS", 100)
    danger = cast.danger(description="d" * 40, moves=[{"text": "m" * 60}])
    cast.danger("Another", description="d", expect=409)
    cast.mc.patch(f"sheets/{danger['id']}", description="d" * 41, expect=409)
    cast.mc.patch(f"sheets/{danger['id']}", description="shorter")
