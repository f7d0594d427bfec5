from typing import Any

from campaigns.models import HouseRules
from campaigns.operations.act import Act


def change_house_rules(act: Act, changes: dict[str, Any], labels: dict[str, str]) -> None:
    """Store the settings that a game's own operation has checked."""
    row = HouseRules.objects.filter(campaign=act.campaign).first()
    current = row.values if row else {}
    # Unset, off and empty all mean the same.
    changes = {key: value for key, value in changes.items() if (value or None) != (current.get(key) or None)}
    if not changes:
        return
    if row:
        act.update(row, values=current | changes)
    else:
        act.create(HouseRules, values=changes)
    for key, value in changes.items():
        act.say(f"House rule, {labels[key]}: {'on' if value is True else value or 'off'}.")
