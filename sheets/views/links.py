"""The names that a text area offers after `[[`."""

from django.http import HttpRequest, HttpResponse, JsonResponse

from campaigns.access.visibility import Sight
from campaigns.models import NAME_LENGTH
from campaigns.views.routing import seat_page
from sheets.models import Handout, Sheet
from sheets.selectors.links import read_names


@seat_page("names")
def names_to_link(request: HttpRequest, sight: Sight) -> HttpResponse:
    start, shared = request.GET.get("q", "")[:NAME_LENGTH], request.GET.get("shared") == "true"
    offers = read_names(sight, q=start, shared=shared)["names"]
    labels = dict([*Sheet.Kind.choices, *Handout.Kind.choices], case=sight.campaign.game.case_words["one"])
    return JsonResponse({"names": [{**each, "label": labels[each["kind"]]} for each in offers]})
