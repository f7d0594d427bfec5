"""Answering the questions of a theme that is already on a sheet: a replacement, an extra one, or the crew's."""

from typing import Unpack

from django.utils.translation import gettext as _

from campaigns.access.visibility import Table
from campaigns.errors import NotAllowed
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import fields_of_dict
from sheets.builder.answers import Answers, answered, answers_of, book_for, title_question
from sheets.models import Tag, Theme
from sheets.models.drafts import Answer
from sheets.permissions import require_edit
from sheets.services.themes import add_theme_tag, edit_tag, edit_theme, remove_tag


def _write_tags(act: Act, theme: Theme, kind: Tag.Kind, tags: list[Tag], wanted: list[Answer]) -> None:
    left = [each for each in wanted if each["question"]]
    for tag in (tag for tag in tags if tag.kind == kind and tag.question):
        if answer := next((each for each in left if each["question"] == tag.question), None):
            left.remove(answer)
            edit_tag(act, tag=tag, name=answer["name"])
        else:
            remove_tag(act, tag=tag)
    for answer in left:
        add_theme_tag(act, theme=theme, kind=kind, **answer)


@operation("POST themes/{theme}/questions", kind="edit", feature="tags", more_fields=fields_of_dict(Answers))
def answer_theme(act: Act, *, theme: Theme, **given: Unpack[Answers]) -> Theme:
    """Write a theme by answering questions. `powers` and `weaknesses` each map a question's text to a tag's name.

    Answering again renames that tag, and an empty answer erases it. `themebook` is an id, and sets the kind too;
    `kind` alone means no themebook.
    """
    require_edit(act, theme.sheet)
    if theme.lost:
        raise NotAllowed(_("“{theme}” has been lost.").format(theme=theme.label), code="theme_lost")
    tags = list(theme.tags.filter(hidden=False).order_by("id"))
    after = answered(act, answers_of(theme, tags), given)
    edit_theme(act, theme=theme, **{name: after[name] for name in ("kind", "themebook", "title", "motivation")})
    _write_tags(act, theme, Tag.Kind.POWER, tags, after["powers"])
    _write_tags(act, theme, Tag.Kind.WEAKNESS, tags, after["weaknesses"])
    book = book_for(Table(act.campaign), theme.kind, theme.themebook)
    first = title_question(act.campaign.game, book, after["powers"])
    if title := next((each["name"] for each in after["powers"] if each["question"] == first), ""):
        edit_theme(act, theme=theme, title=title)
    return theme
