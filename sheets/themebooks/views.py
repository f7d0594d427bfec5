"""The shelf of themebooks, which everyone reads, and the MC's editor."""

from collections.abc import Mapping
from typing import Any

from crispy_forms.layout import HTML, Div, Fieldset, Layout
from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Sight
from campaigns.games import Game
from campaigns.live.regions import render_aside
from campaigns.models import TEXT_LENGTH
from campaigns.views.forms import ServiceForm, words
from campaigns.views.frame import MENU, MenuItem
from campaigns.views.joining import GET_OR_POST
from campaigns.views.routing import seat_page
from campaigns.wording import worded
from sheets.models import Themebook
from sheets.models.themebooks import MOST_ENTRIES
from sheets.themebooks.making import making_of
from sheets.themebooks.shelf import ThemebookView, themebook_by_id, themebooks_of
from sheets.themebooks.writing import MOST_CHARACTERS, add_themebook, edit_themebook, paste_themebook

MENU.append(MenuItem(gettext_lazy("Themebooks"), "themebooks_page", "book-open", 62, ("mc",), feature="tags"))
QUESTIONS = ("power_questions", "weakness_questions", "motivation_questions")
OFFER_PARTS = ("name", "text", "uses_per_session", "dynamite_move")
# Between a question and its example, on a line of the editor.
BAR = " | "
SPARE_OFFERS = 3


def _kinds(game: Game) -> list[tuple[str, str]]:
    return [(kind, worded(game.theme_words[kind]["kind"])) for kind in making_of(game).kinds]


def _question_field(label: str, example: str) -> forms.Field:
    return words(label, MOST_CHARACTERS, rows=2, placeholder=example)


def _as_typed(book: Mapping[str, Any]) -> dict[str, Any]:
    offers = {f"i{n}_{part}": offer[part] for n, offer in enumerate(book["improvements"]) for part in OFFER_PARTS}
    questions = {
        name: "\n".join(BAR.join(filter(None, (each["text"], each["example"]))) for each in book[name])
        for name in QUESTIONS
    }
    return {**book, **offers, **questions}


class ThemebookForm(ServiceForm):
    name = words(gettext_lazy("Name"), required=True)
    description = words(gettext_lazy("What it is for"), TEXT_LENGTH, rows=2)
    title_example = words(gettext_lazy("An example of a title"))

    def __init__(self, *args: Any, game: Game, book: ThemebookView | None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        offers, kinds = book["improvements"] if book else [], dict(_kinds(game))
        if book:
            kinds.setdefault(book["kind"], worded(game.theme_words[book["kind"]]["kind"]))
            self.initial = _as_typed(book)
        self.fields |= {
            "kind": forms.ChoiceField(label=_("Kind"), choices=list(kinds.items())),
            "power_questions": _question_field(
                _("Questions for power tags"), _("What keeps you up all night? | black coffee")
            ),
            "weakness_questions": _question_field(
                _("Questions for weakness tags"), _("What does daylight do to you? | asleep on my feet")
            ),
            "motivation_questions": _question_field(
                _("A question for what drives them"), _("Why do you stay? | Someone has to keep watch.")
            ),
        }
        # A form that comes back has the rows that it went out with, whatever has become of the themebook since.
        sent = [n + 1 for n in range(MOST_ENTRIES) if f"i{n}_name" in self.data]
        self.offers = range(max(sent, default=min(len(offers) + SPARE_OFFERS, MOST_ENTRIES)))
        moves = {
            "": _("no move"),
            **{each["dynamite_move"]: each["dynamite_move"] for each in offers if each["dynamite_move"]},
            **game.dynamite_moves,
        }
        self.helper.layout = Layout(
            Div(
                Fieldset(
                    _("The themebook"), Div("name", "kind", css_class="pairs snug"), "description", "title_example"
                ),
                Fieldset(_("Questions"), HTML('{% include "themebooks/editor.html#how" %}'), *QUESTIONS),
                css_class="pairs",
            ),
            Div(*(self._offer(n, moves) for n in self.offers), css_class="tiles"),
        )

    def _offer(self, number: int, moves: dict[str, Any]) -> Fieldset:
        parts = {
            "name": words(_("Its name")),
            "text": words(_("What it does"), TEXT_LENGTH, rows=2),
            "uses_per_session": forms.IntegerField(
                label=_("Uses a session"), min_value=0, max_value=99, required=False
            ),
            "dynamite_move": forms.ChoiceField(
                label=_("Makes Dynamite"),
                choices=list(moves.items()),
                required=False,
                widget=None if len(moves) > 1 else forms.HiddenInput,
            ),
        }
        self.fields |= {f"i{number}_{part}": field for part, field in parts.items()}
        name, text, *effects = (f"i{number}_{part}" for part in OFFER_PARTS)
        legend = _("Improvement {number}").format(number=number + 1)
        return Fieldset(legend, name, text, Div(*effects, css_class="pairs snug"))

    def clean(self) -> None:
        for n in self.offers:
            if self.cleaned_data.get(f"i{n}_text") and self.cleaned_data.get(f"i{n}_name") == "":
                self.add_error(f"i{n}_name", _("Give it a name, or clear what it does to remove it."))

    def payload(self) -> dict[str, Any]:
        data = self.cleaned_data
        book = {name: data[name] for name in ("name", "kind", "description", "title_example")}
        for name in QUESTIONS:
            pairs = (line.partition(BAR.strip()) for line in data[name].splitlines() if line.strip())
            book[name] = [{"text": text, "example": example} for text, _bar, example in pairs]
        offers = ({part: data[f"i{n}_{part}"] for part in OFFER_PARTS if data[f"i{n}_{part}"]} for n in self.offers)
        return book | {"improvements": [offer for offer in offers if "name" in offer]}


class PasteForm(ServiceForm):
    text = words(
        gettext_lazy("Its text"),
        MOST_CHARACTERS,
        hint=gettext_lazy(
            "Its name first, then its questions and improvements under their headings. You can correct it next."
        ),
        required=True,
        rows=3,
    )

    def __init__(self, *args: Any, game: Game, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        choices = [("", _("As the text says")), *_kinds(game)]
        self.fields["kind"] = forms.ChoiceField(label=_("Kind"), choices=choices, required=False)

    def payload(self) -> dict[str, Any]:
        return {name: value for name, value in super().payload().items() if value}


@seat_page("themebooks", feature="tags")
def themebooks_page(request: HttpRequest, sight: Sight) -> HttpResponse:
    game, books = sight.campaign.game, themebooks_of(sight.table)
    shelves = [
        {"kind": kind, "name": worded(each["kind"]), "books": [book for book in books if book["kind"] == kind]}
        for kind, each in game.theme_words.items()
    ]
    return render_aside(
        request,
        sight,
        "themebooks/shelf.html",
        follows=True,
        shelves=[shelf for shelf in shelves if shelf["books"]],
        dynamite_moves=game.dynamite_moves.items(),
        edit=sight.seat.sees_secrets,
        own=any(not book["starter"] for book in books),
        removed=bool(sight.table.rows(Themebook, removed=True)),
    )


def _editor(request: HttpRequest, sight: Sight, form: ServiceForm, title: str, **more: Any) -> HttpResponse:
    return render_aside(request, sight, "themebooks/editor.html", form.status, form=form, title=title, **more)


@seat_page("themebooks/new", methods=GET_OR_POST, mc_only=True, feature="tags")
def new_themebook_page(request: HttpRequest, sight: Sight) -> HttpResponse:
    form = ThemebookForm.of(request, game=sight.campaign.game, book=None)
    if form.submit(add_themebook, sight.seat):
        return redirect(sight.campaign.url("themebooks_page"))
    return _editor(request, sight, form, _("A new themebook"))


@seat_page("themebooks/paste", methods=GET_OR_POST, mc_only=True, feature="tags")
def paste_themebook_page(request: HttpRequest, sight: Sight) -> HttpResponse:
    form = PasteForm.of(request, game=sight.campaign.game)
    if made := form.submit(paste_themebook, sight.seat):
        return redirect(f"{made['url']}?pasted")
    return _editor(request, sight, form, _("Paste a themebook"), pasting=True)


@seat_page("themebook/<slug:themebook_id>", methods=GET_OR_POST, mc_only=True, feature="tags")
def themebook_editor(request: HttpRequest, sight: Sight, themebook_id: str) -> HttpResponse:
    book = themebook_by_id(sight.table, themebook_id)
    form = ThemebookForm.of(request, game=sight.campaign.game, book=book)
    if form.submit(edit_themebook, sight.seat, themebook=themebook_id):
        return redirect(sight.campaign.url("themebooks_page"))
    return _editor(request, sight, form, book["name"], pasted="pasted" in request.GET)
