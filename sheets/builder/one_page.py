"""A whole character on one page, for those who know the game. It advises, and refuses nothing but a missing name."""

from typing import Any

from crispy_forms.layout import HTML, Div, Fieldset, Layout
from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from campaigns.access.visibility import Sight
from campaigns.games import Game
from campaigns.live.regions import render_aside
from campaigns.models import LINE_LENGTH
from campaigns.operations.act import require_writer
from campaigns.views.forms import ServiceForm, words
from campaigns.views.joining import GET_OR_POST
from campaigns.views.routing import seat_page
from campaigns.wording import worded
from sheets.selectors.sheets import of_kind
from sheets.selectors.values import SheetView
from sheets.services.characters import create_character
from sheets.themebooks.making import Making, making_of
from sheets.themebooks.shelf import names_by_kind


class CharacterForm(ServiceForm):
    name = words(gettext_lazy("Name"), required=True, autofocus=True)
    pronouns = words(gettext_lazy("Pronouns"))

    def __init__(self, *args: Any, game: Game, crew: list[SheetView], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.game, self.making, self.crew = game, making_of(game), crew
        # Where a title is a power tag, it is the first.
        self.power_tags = [f"power{n}" for n in range(1 + game.has("titles"), self.making.power_answers + 1)]
        for each in self.making.concept:
            self.fields[each.field] = words(
                worded(each.label), LINE_LENGTH, hint=worded(each.question), placeholder=worded(each.example)
            )
        self.concept = ["name", "pronouns", *(each.field for each in self.making.concept)]
        who = Fieldset(_("1. Who are they?"), Div(*self.concept, css_class="pairs"))
        themes = [self._theme(number, kind) for number, kind in enumerate(self.making.starting_kinds)]
        self.helper.layout = Layout(
            who, HTML('{% include guide|default:"builder/one_page.html#guide" %}'), Div(*themes, css_class="pairs")
        )
        if crew:
            bonds = [self._bond(other) for other in crew]
            self.helper.layout.append(Fieldset(_("3. Help and Hurt"), Div(*bonds, css_class="pairs")))

    def _theme(self, number: int, kind: str) -> Fieldset:
        kinds = [(key, worded(self.game.theme_words[key]["kind"])) for key in self.making.kinds if key != "crew"]
        parts = {
            "kind": forms.ChoiceField(label=_("Kind"), choices=kinds, initial=kind, required=False),
            "themebook": words(_("Themebook"), list=f"books-{kind}", placeholder=_("Pick one, or write your own")),
            "title": words(_("Title")),
            "motivation": words(worded(self.game.theme_words[kind]["motivation"]), LINE_LENGTH),
            **{name: words(_("Power tag {number}").format(number=name[-1])) for name in self.power_tags},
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
        for number, kind in enumerate(self.making.starting_kinds):
            theme = {name: data[f"t{number}_{name}"] for name in ("title", "themebook", "motivation")}
            theme["power_tags"] = [tag for name in self.power_tags if (tag := data[f"t{number}_{name}"])]
            theme["weakness_tags"] = [tag] if (tag := data[f"t{number}_weakness"]) else []
            if any(theme.values()):
                themes.append(theme | {"kind": data[f"t{number}_kind"] or kind})
        bonds = [{"toward": other["id"], point: 1} for other in self.crew if (point := data[f"bond_{other['id']}"])]
        return {name: data[name] for name in self.concept} | {"themes": themes, "bonds": bonds}


def _checklist(making: Making) -> list[dict[str, str]]:
    """What a starting character has. The page's script ticks each off by its `key`."""
    themes, tags = len(making.starting_kinds), making.power_answers
    points = {
        "titled": ngettext("{count} theme, with a title", "{count} themes, each with a title", themes).format(
            count=themes
        ),
        "mixed": worded(making.mix),
        "tagged": ngettext(
            "{count} power tag and a weakness in each", "{count} power tags and a weakness in each", tags
        ).format(count=tags),
        "driven": worded(making.motivations),
    }
    return [{"key": key, "text": text} for key, text in points.items() if text]


@seat_page("build", methods=GET_OR_POST, feature="tags")
def builder(request: HttpRequest, sight: Sight) -> HttpResponse:
    require_writer(sight.seat)
    game, making = sight.campaign.game, making_of(sight.campaign.game)
    form = CharacterForm.of(request, game=game, crew=of_kind(sight, "character") if game.has("bonds") else [])
    if made := form.submit(create_character, sight.seat):
        return redirect(made["url"])
    motives = {kind: [worded(each["motivation"]), worded(each["cue"])] for kind, each in game.theme_words.items()}
    return render_aside(
        request,
        sight,
        "builder/one_page.html",
        form.status,
        form=form,
        guide=making.guide,
        books=names_by_kind(sight.table),
        checklist=_checklist(making),
        advice={"motives": motives, "mix": list(making.usual_kinds)},
    )
