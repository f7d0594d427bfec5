"""Themebooks as a file, which the importer takes back."""

import json

from django.http import HttpResponse
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.operations import reading
from campaigns.operations.inputs import Id
from sessions.files import envelope
from sessions.files.downloads import download
from sheets.themebooks.shelf import themebook_by_id, themebooks_of
from sheets.themebooks.writing import NewThemebook


@reading("themebooks/export", mc_only=True, feature="tags")
def export_themebooks(sight: Sight, *, themebook: Id = "") -> HttpResponse:
    """One `themebook`, or all that the table wrote or changed, as a file for `POST /import`."""
    if themebook:
        books = [themebook_by_id(sight.table, themebook)]
    else:
        books = [book for book in themebooks_of(sight.table) if not book["starter"]]
    filed = [{name: value for name, value in book.items() if name in NewThemebook.__annotations__} for book in books]
    content = envelope.sealed(envelope.THEMEBOOKS, sight.campaign.game_key, {"themebooks": filed})
    name = books[0]["name"] if themebook else _("{campaign} themebooks").format(campaign=sight.campaign.name)
    return download(iter([json.dumps(content, indent=1)]), name)
