"""The MC's form for a custom move."""

from typing import Any

from crispy_forms.layout import Div, Fieldset, Layout
from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from campaigns.access.visibility import Sight
from campaigns.live.regions import render_aside
from campaigns.models import LINE_LENGTH
from campaigns.views.forms import GET_OR_POST, ServiceForm, words
from campaigns.views.routing import seat_page
from moves.city_of_mist import GAME
from moves.city_of_mist.rules.custom import EFFECTS
from moves.city_of_mist.selectors import rulebook
from moves.city_of_mist.services.rulebook import MOST_OPTIONS, rewrite_move, write_move
from moves.models import CustomMove

OUTCOME_LABELS = {"miss": _("Miss (6 or less)"), "partial": "7-9", "success": "10+", "dynamite": _("Dynamite (12+)")}
EFFECT_CHOICES = [("", _("nothing to track")), *((key, _(words)) for key, (words, effect) in EFFECTS.items())]


class MoveForm(ServiceForm):
    name = words(_("Name"), required=True)
    trigger = words(_("Trigger"), LINE_LENGTH, hint=_("When does it happen?"))

    def __init__(self, *args: Any, move: dict[str, Any], **kwargs: Any) -> None:
        super().__init__(*args, initial=move, **kwargs)
        options = move.get("options", [])
        self.places = range(min(max(len(options) + 2, 5), MOST_OPTIONS))
        outcomes = [self._outcome(key, move.get("outcomes", {}).get(key, {})) for key in OUTCOME_LABELS]
        rows = [self._option(place, options[place] if place < len(options) else {}) for place in self.places]
        self.helper.layout = Layout(
            "name", "trigger", Div(*outcomes, css_class="pairs"), Fieldset(_("Options to pick from"), *rows)
        )

    def _add(self, prefix: str, parts: dict[str, forms.Field], written: dict[str, Any]) -> list[str]:
        for name, field in parts.items():
            field.required = False
            self.fields[f"{prefix}_{name}"] = field
            self.initial[f"{prefix}_{name}"] = written.get(name)
        return [f"{prefix}_{name}" for name in parts]

    def _outcome(self, key: str, written: dict[str, Any]) -> Fieldset:
        choosers = [("roller", _("the roller")), ("mc", _("the MC")), ("target", _("the target"))]
        parts = {
            "text": words(_("What happens"), LINE_LENGTH, rows=2),
            "effect": forms.ChoiceField(label=_("It gives"), choices=EFFECT_CHOICES),
            "pick": forms.IntegerField(label=_("Options to pick"), min_value=0, max_value=MOST_OPTIONS),
            "chooser": forms.ChoiceField(label=_("Picked by"), choices=choosers),
        }
        return Fieldset(OUTCOME_LABELS[key], *self._add(key, parts, written))

    def _option(self, place: int, written: dict[str, Any]) -> Div:
        parts = {
            "text": words(_("Option {number}").format(number=place + 1), LINE_LENGTH),
            "effect": forms.ChoiceField(
                label=_("Option {number} gives").format(number=place + 1), choices=EFFECT_CHOICES
            ),
        }
        return Div(*self._add(f"option{place}", parts, written), css_class="pairs")

    def payload(self) -> dict[str, Any]:
        data = self.cleaned_data

        def part(prefix: str, *names: str) -> dict[str, Any]:
            return {name: data[f"{prefix}_{name}"] for name in names if data[f"{prefix}_{name}"]}

        outcomes = {key: part(key, "text", "effect", "pick", "chooser") for key in OUTCOME_LABELS}
        options = [part(f"option{place}", "text", "effect") for place in self.places]
        return {
            "name": data["name"],
            "trigger": data["trigger"],
            "outcomes": {key: written for key, written in outcomes.items() if written.keys() - {"chooser"}},
            "options": [option for option in options if "text" in option],
        }


@seat_page("moves/<slug:move_id>", methods=GET_OR_POST, mc_only=True, game=GAME)
@seat_page("moves", methods=GET_OR_POST, mc_only=True, game=GAME)
def move_editor(request: HttpRequest, sight: Sight, move_id: str = "") -> HttpResponse:
    row = sight.find(CustomMove, _("That move has been removed."), id=move_id) if move_id else None
    form = MoveForm.of(request, move=rulebook.written(row) if row else {})
    if form.submit(rewrite_move, sight.seat, move=move_id) if row else form.submit(write_move, sight.seat):
        return redirect(sight.campaign.url("house_rules"))
    return render_aside(request, sight, "city_of_mist/move_editor.html", form.status, form=form)
