"""The page for making a Hero. It refuses nothing but a missing name."""

from typing import Any

from crispy_forms.layout import Div, Fieldset, Layout
from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Sight, Table
from campaigns.live.regions import render_aside
from campaigns.models import TEXT_LENGTH
from campaigns.operations.act import require_writer
from campaigns.views.forms import GET_OR_POST, ServiceForm, words
from campaigns.views.routing import seat_page
from moves.models import Attribute
from moves.power_world.selectors.playbook import GAME, starter_notice
from moves.power_world.selectors.starter_words import about_as_read, attribute_as_read
from moves.power_world.services.heroes import create_hero
from sheets.models.heroes import HIGHEST_SCORE

POWERS = ("power1", "power2", "power3")


class HeroForm(ServiceForm):
    name = words(gettext_lazy("Name"), required=True, autofocus=True)
    pronouns = words(gettext_lazy("Pronouns"))
    notes = words(
        gettext_lazy("Notes"),
        TEXT_LENGTH,
        hint=gettext_lazy("Who is under the mask? The whole table can read this."),
        rows=2,
    )

    def __init__(self, *args: Any, table: Table, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        attributes = table.rows(Attribute)
        self.scores = {f"score_{row.id}": row.name for row in attributes}
        for key, row in zip(self.scores, attributes, strict=True):
            self.fields[key] = forms.IntegerField(
                label=attribute_as_read(table, row.name),
                help_text=about_as_read(row),
                required=False,
                min_value=-HIGHEST_SCORE,
                max_value=HIGHEST_SCORE,
                widget=forms.NumberInput(attrs={"placeholder": "0"}),
            )
            self.fields[f"name_of_{key}"] = forms.CharField(widget=forms.HiddenInput, required=False, initial=row.name)
        self.fields.update({key: words(_("Power {number}").format(number=key[-1])) for key in POWERS})
        self.news = self._follow_playbook() if self.is_bound else []
        self.helper.layout = Layout(
            Fieldset(_("1. Who are they?"), Div("name", "pronouns", css_class="pairs"), "notes"),
            Fieldset(_("2. Attributes"), Div(*self.scores, css_class="score-fields")),
            Fieldset(_("3. What can they do?"), Div(*POWERS, css_class="tiles")),
        )

    def _follow_playbook(self) -> list[str]:
        """The playbook may have changed since the page was drawn. Scores follow their names, and the rest is told."""
        sent, data = self.data, dict(self.data.items())
        drawn = {key: sent.get(f"name_of_{key}", "") for key in sent if key.startswith("score_")}
        keys, lost, found = {name.casefold(): key for key, name in self.scores.items()}, [], set()
        for key, name in drawn.items():
            if now := key if key in self.scores else keys.get(name.casefold()):
                data[now] = sent[key]
                found.add(now)
            elif sent[key]:
                lost.append(f"{name} {sent[key]}".strip())
        self.data = data | {f"name_of_{key}": name for key, name in self.scores.items()}
        if not lost and (found == self.scores.keys() or not any(drawn.values())):
            return []
        news = [_("The Narrator has changed the Attributes since you opened this page. Check the scores, and go on.")]
        if lost:
            news.append(_("These are no longer in the playbook: {scores}.").format(scores=", ".join(lost)))
        return news

    def clean(self) -> None:
        for each in self.news:
            self.add_error(None, each)

    def payload(self) -> dict[str, Any]:
        data = self.cleaned_data
        return {name: data[name] for name in ("name", "pronouns", "notes")} | {
            "attributes": {name: data[key] or 0 for key, name in self.scores.items()},
            "powers": [{"name": data[key]} for key in POWERS if data[key]],
        }


@seat_page("new-hero", methods=GET_OR_POST, game=GAME)
def hero_builder(request: HttpRequest, sight: Sight) -> HttpResponse:
    require_writer(sight.seat)
    form = HeroForm.of(request, table=sight.table)
    if made := form.submit(create_hero, sight.seat):
        return redirect(made["url"])
    notice = starter_notice(sight.table)
    return render_aside(request, sight, "power_world/builder.html", form.status, form=form, notice=notice)
