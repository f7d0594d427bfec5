"""The rules reference, and the MC's form for house rules."""

from dataclasses import asdict

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from campaigns.access.visibility import Sight
from campaigns.errors import NotFound
from campaigns.live.regions import render_aside, render_in
from campaigns.phrases import Wording
from campaigns.views.forms import GET_OR_POST, ServiceForm
from campaigns.views.frame import GLOSSARY, MENU, MenuItem
from campaigns.views.routing import seat_page
from moves.city_of_mist import GAME
from moves.city_of_mist.rules.rulings import RULINGS
from moves.city_of_mist.selectors import rulebook
from moves.city_of_mist.services.rulebook import (
    HOUSE_RULE_LABELS,
    read_rules,
    set_house_rules,
)

MENU.append(MenuItem(_("Rules"), "reference", "book-open", order=40, game=GAME))
MENU.append(MenuItem(_("House rules and custom moves"), "house_rules", "settings", 60, ("mc",), GAME))


@seat_page("rules", game=GAME)
def reference(request: HttpRequest, sight: Sight) -> HttpResponse:
    rules = read_rules(sight)
    house = [(HOUSE_RULE_LABELS[key], value) for key, value in rules["house_rules"].items() if value]
    terms = sorted((str(name), meaning) for name, meaning in GLOSSARY[GAME].values())
    return render_aside(
        request, sight, "city_of_mist/rules.html", moves=rules["moves"], house=house, terms=terms, rulings=RULINGS
    )


@seat_page("rules/<str:key>", game=GAME)
def move_dialog(request: HttpRequest, sight: Sight, key: str) -> HttpResponse:
    move = next((move for move in read_rules(sight)["moves"] if move["key"] == key), None)
    if move is None:
        raise NotFound(_("That move has been removed."))
    return render_in(request, sight, "city_of_mist/rules.html#dialog", move=move)


def _switch(label: Wording, hint: Wording) -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=hint, required=False)


def _cap(label: Wording) -> forms.IntegerField:
    return forms.IntegerField(
        label=label, help_text=_("Leave it empty for none."), required=False, min_value=1, max_value=20
    )


class HouseRulesForm(ServiceForm):
    review_tags = _switch(_("I review tags before each roll"), _("You strike or add tags, and then the player rolls."))
    grit = _switch(_("Grit"), _("A Power of 3 counts as 2, 4 to 6 as 3, and 7 or more as 4."))
    naturals = _switch(_("Natural 2s and 12s"), _("Two 1s always miss, and two 6s are always at least a 10+."))
    order_free = _switch(_("Order-free stacking"), _("The lower of two statuses becomes pips on the higher."))
    power_cap = _cap(_("Highest Power"))
    weakness_cap = _cap(_("Most weakness tags in a roll"))


@seat_page("house-rules", methods=GET_OR_POST, mc_only=True, game=GAME)
def house_rules(request: HttpRequest, sight: Sight) -> HttpResponse:
    form = HouseRulesForm.of(request, initial=asdict(rulebook.house_rules(sight.table.house_rules)))
    if form.submit(set_house_rules, sight.seat):
        return redirect(sight.campaign.root)
    custom = [move for move in read_rules(sight)["moves"] if move["id"]]
    return render_aside(request, sight, "city_of_mist/house_rules.html", form.status, form=form, custom=custom)
