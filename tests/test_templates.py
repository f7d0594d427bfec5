import re

from django.utils.text import smart_split

from campaigns.routes import route
from tests.running import CHECKOUT

ROUTE = re.compile(r"\{% route '(.+?)' (.*?)(?:as \w+ )?%\}")
TEMPLATES = {path: path.read_text() for path in (CHECKOUT / "templates").rglob("*.html")}


def test_every_route_that_a_template_names_exists():
    """Some are in branches that no other test renders."""
    calls = [call for text in TEMPLATES.values() for call in ROUTE.findall(text)]
    assert len(calls) > 100
    for name, arguments in calls:
        assert route(name, "campaign", *smart_split(arguments)).startswith("/c/campaign/")
