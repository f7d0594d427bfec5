"""The page for making a Hero. It refuses nothing but a missing name."""

from typing import Any

from crispy_forms.layout import Div, Fieldset, Layout
from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaigns.access.visibility import Sight
from campaigns.errors import NotYours
from campaigns.live.regions import render_aside
from campaigns.models import TEXT_LENGTH
from campaigns.views.forms import ServiceForm, words
from campaigns.views.routing import seat_page
from moves.models import Attribute
from moves.power_world.selectors.playbook import GAME, starter_notice
from moves.power_world.services.heroes import create_hero
from sheets.models.heroes import HIGHEST_SCORE

POWERS = ("power1", "power2", "power3")


class HeroForm(ServiceForm):
    name = words("Name", required=True, autofocus=True)
    pronouns = words("Pronouns")
    notes = words("Notes", TEXT_LENGTH, hint="Who is under the mask? The whole table can read this.", rows=2)

    def __init__(self, *args: Any, attributes: list[Attribute], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.scores = {f"score_{row.id}": row.name for row in attributes}
        for key, row in zip(self.scores, attributes, strict=True):
            self.fields[key] = forms.IntegerField(
                label=row.name,
                help_text=row.about,
                required=False,
                min_value=-HIGHEST_SCORE,
                max_value=HIGHEST_SCORE,
                widget=forms.NumberInput(attrs={"placeholder": "0"}),
            )
        self.fields.update({key: words(f"Power {key[-1]}") for key in POWERS})
        self.helper.layout = Layout(
            Fieldset("1. Who are they?", Div("name", "pronouns", css_class="pairs"), "notes"),
            Fieldset("2. Attributes", Div(*self.scores, css_class="score-fields")),
            Fieldset("3. What can they do?", Div(*POWERS, css_class="tiles")),
        )

    def payload(self) -> dict[str, Any]:
        data = self.cleaned_data
        return {name: data[name] for name in ("name", "pronouns", "notes")} | {
            "attributes": {name: data[key] or 0 for key, name in self.scores.items()},
            "powers": [{"name": data[key]} for key in POWERS if data[key]],
        }


@seat_page("new-hero", methods=("GET", "HEAD", "POST"), game=GAME)
def hero_builder(request: HttpRequest, sight: Sight) -> HttpResponse:
    if sight.seat.role == "spectator":
        raise NotYours("Spectators can only watch.")
    form = HeroForm.of(request, attributes=sight.rows(Attribute))
    if made := form.submit(create_hero, sight.seat):
        return redirect(made["url"])
    status = 400 if form.errors else 200
    return render_aside(
        request, sight, "power_world/builder.html", status, form=form, notice=starter_notice(sight.table)
    )
