from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext_lazy

from campaigns.history.events import event
from campaigns.models import HouseRules
from campaigns.operations.act import Act
from campaigns.phrases import Wording

TURNED_ON = event("house-rule-on", gettext_lazy("House rule, {rule}: on."))
TURNED_OFF = event("house-rule-off", gettext_lazy("House rule, {rule}: off."))
SET = event("house-rule-set", gettext_lazy("House rule, {rule}: {value}."))


def change_house_rules(act: Act, changes: dict[str, Any], labels: Mapping[str, Wording]) -> None:
    """Store the settings that a game's own operation has checked. `labels` are lazy, or Phrases."""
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
        told = TURNED_ON if value is True else SET if value else TURNED_OFF
        act.say(told(key=key, rule=labels[key], value=value))
