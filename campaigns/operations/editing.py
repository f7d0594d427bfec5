"""Saving one field at a time, for any kind of row, and telling the log."""

from collections.abc import Callable
from typing import Any

from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework.serializers import DictField, JSONField, ValidationError

from campaigns.errors import NotAllowed, NotYours
from campaigns.history.changes import fields_of
from campaigns.history.events import Event, event
from campaigns.models import Row
from campaigns.operations.act import Act
from campaigns.operations.inputs import Field, fields_of_model

# `what` names the row and `field` the field. Both stand as labels, so neither needs a grammatical case.
FIELD_ON = event("field-on", gettext_lazy("{what}: {field} is on."))
FIELD_OFF = event("field-off", gettext_lazy("{what}: {field} is off."))
FIELD_COUNTED = event("field-counted", gettext_lazy("{what}: {field} is now {value}."))
FIELD_SET = event("field-set", gettext_lazy("{what}: {field} is now “{value}”."))
FIELD_CLEARED = event("field-cleared", gettext_lazy("{what}: {field} is cleared."))
FIELD_REWRITTEN = event("field-rewritten", gettext_lazy("{what}: {field} is rewritten."))
# Longer text would swamp the log.
QUOTED_LENGTH = 80


def editable(model: type[Row], names: str) -> dict[str, Field]:
    """The `more_fields` of a PATCH: these columns, and `was`."""
    was = DictField(
        child=JSONField(allow_null=True),
        required=False,
        help_text="The values that the sender is replacing. If a field holds something else by now, the answer is 409.",
    )
    return fields_of_model(model, names.split()) | {"was": was}


def edit_conflict(name: str, held: object) -> NotAllowed:
    message = _("Someone else changed this while you were typing. Your text is kept: save it again to replace theirs.")
    return NotAllowed(message, code="edit_conflict", fields={name: [str(held)]})


def real_changes(row: Row, given: dict[str, Any]) -> dict[str, Any]:
    """The given fields that differ from the row's, once it is certain that they overwrite nothing unseen."""
    was = given.get("was", {})
    changes = {name: value for name, value in given.items() if name != "was" and value != getattr(row, name)}
    for name in changes.keys() & was.keys():
        if _parsed(fields_of_model(type(row), [name])[name].run_validation, was[name]) != getattr(row, name):
            raise edit_conflict(name, fields_of(row, [name])[name])
    return changes


def field_changed(what: Event | str | Promise, field: str | Promise, value: Any) -> Event:
    if isinstance(value, bool):
        return (FIELD_ON if value else FIELD_OFF)(what=what, field=field)
    if isinstance(value, int):
        return FIELD_COUNTED(what=what, field=field, value=value)
    if not value:
        return FIELD_CLEARED(what=what, field=field)
    if len(value) > QUOTED_LENGTH:
        return FIELD_REWRITTEN(what=what, field=field)
    return FIELD_SET(what=what, field=field, value=value)


def _parsed(parse: Callable[[Any], Any], value: Any) -> Any:
    try:
        return parse(value)
    except ValidationError:
        # An empty number field stands for null.
        return value or None


def require_unveiled(act: Act) -> None:
    """For where a refusal would quote a secret, which must not reach a screen that is being passed round."""
    if act.seat.veiled:
        raise NotYours(_("Secrets are hidden just now. Show them again first."))
