"""The picture that everyone is being shown."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.ids import ID_LENGTH
from campaigns.models import Row


class Showing(Row):
    """The picture on every screen. It names its owner, so that it goes from them when its owner is hidden."""

    cap = (1, "campaign")
    one_for_each = ("campaign_id",)

    # A key of `sheets.selectors.pictures.OWNERS`.
    kind = models.CharField(max_length=12)
    owner_id = models.CharField(max_length=ID_LENGTH)

    class Meta:
        verbose_name = _("picture")
        verbose_name_plural = _("pictures")
