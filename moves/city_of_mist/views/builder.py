"""The guided page for making a character. It advises, and refuses nothing but a missing name."""

from typing import Any

from crispy_forms.layout import HTML, Div, Fieldset, Layout
from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Sight
from campaigns.errors import NotYours
from campaigns.live.regions import render_aside
from campaigns.models import LINE_LENGTH
from campaigns.views.forms import ServiceForm, words
from campaigns.views.routing import seat_page
from moves.city_of_mist import GAME
from moves.city_of_mist.rules.words import THEME_WORDS, THEMEBOOKS
from sheets.selectors.sheets import of_kind
from sheets.selectors.values import SheetView
from sheets.services.characters import create_character

STARTING_KINDS = ("mythos", "mythos", "logos", "logos")
POWER_TAGS = ("power1", "power2", "power3")


class CharacterForm(ServiceForm):
    name = words(gettext_lazy("Name"), required=True, autofocus=True)
    pronouns = words(gettext_lazy("Pronouns"))
    mythos = words(
        gettext_lazy("Mythos"),
        LINE_LENGTH,
        hint=gettext_lazy("The legend that is waking in them: a myth, a tale, a monster."),
    )
    logos = words(
        gettext_lazy("Logos"),
        LINE_LENGTH,
        hint=gettext_lazy("Who they are on an ordinary day: a night nurse, a bent cop."),
    )

    def __init__(self, *args: Any, crew: list[SheetView], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.crew = crew
        who = Fieldset(_("1. Who are they?"), Div("name", "pronouns", "mythos", "logos", css_class="pairs"))
        themes = [self._theme(number, kind) for number, kind in enumerate(STARTING_KINDS)]
        self.helper.layout = Layout(
            who, HTML('{% include "city_of_mist/builder.html#guide" %}'), Div(*themes, css_class="pairs")
        )
        if crew:
            bonds = [self._bond(other) for other in crew]
            self.helper.layout.append(Fieldset(_("3. Help and Hurt"), Div(*bonds, css_class="pairs")))

    def _theme(self, number: int, kind: str) -> Fieldset:
        kinds = [(key, _(each["kind"])) for key, each in THEME_WORDS.items() if key != "crew"]
        parts = {
            "kind": forms.ChoiceField(label=_("Kind"), choices=kinds, initial=kind, required=False),
            "themebook": words(_("Themebook"), list=f"books-{kind}", placeholder=_("Pick one, or write your own")),
            "title": words(_("Title")),
            "motivation": words(_(THEME_WORDS[kind]["motivation"]), LINE_LENGTH),
            **{name: words(_("Power tag {number}").format(number=name[-1])) for name in POWER_TAGS},
            "weakness": words(_("Weakness tag")),
        }
        self.fields.update({f"t{number}_{name}": field for name, field in parts.items()})
        legend = _("Theme {number}").format(number=number + 1)
        return Fieldset(legend, *(f"t{number}_{name}" for name in parts), css_class=f"theme {kind}")

    def _bond(self, other: SheetView) -> str:
        choices = [
            ("", _("Nothing yet")),
            ("help", _("1 Help: you'd back them up")),
            ("hurt", _("1 Hurt: there's bad blood")),
        ]
        self.fields[f"bond_{other['id']}"] = forms.ChoiceField(
            label=_("Toward {name}").format(name=other["name"]), choices=choices, required=False
        )
        return f"bond_{other['id']}"

    def payload(self) -> dict[str, Any]:
        data, themes = self.cleaned_data, []
        for number, kind in enumerate(STARTING_KINDS):
            theme = {name: data[f"t{number}_{name}"] for name in ("title", "themebook", "motivation")}
            theme["power_tags"] = [tag for name in POWER_TAGS if (tag := data[f"t{number}_{name}"])]
            theme["weakness_tags"] = [tag] if (tag := data[f"t{number}_weakness"]) else []
            if any(theme.values()):
                themes.append(theme | {"kind": data[f"t{number}_kind"] or kind})
        bonds = [{"toward": other["id"], point: 1} for other in self.crew if (point := data[f"bond_{other['id']}"])]
        return {name: data[name] for name in ("name", "pronouns", "mythos", "logos")} | {
            "themes": themes,
            "bonds": bonds,
        }


@seat_page("build", methods=("GET", "HEAD", "POST"), game=GAME)
def builder(request: HttpRequest, sight: Sight) -> HttpResponse:
    if sight.seat.role == "spectator":
        raise NotYours(_("Spectators can only watch."))
    form = CharacterForm.of(request, crew=of_kind(sight, "character"))
    if made := form.submit(create_character, sight.seat):
        return redirect(made["url"])
    return render_aside(
        request, sight, "city_of_mist/builder.html", 400 if form.errors else 200, form=form, books=THEMEBOOKS
    )
