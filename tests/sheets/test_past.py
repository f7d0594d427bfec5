"""Nothing is out of reach for being old."""

import pytest

from sheets.models import Sheet


@pytest.mark.parametrize(("kind", "path"), [("scene", "scenes/earlier"), ("danger", "dangers/departed")])
def test_the_oldest_is_on_the_last_page_and_found_by_name(cast, kind, path):
    campaign = Sheet.objects.get(id=cast.vera["id"]).campaign
    for name in ("Ölmühle", *(f"Later {number}" for number in range(55))):
        Sheet.objects.create(campaign=campaign, kind=kind, name=name, ended=True)
    browser = cast.mc.browser()
    assert "Ölmühle" not in browser.get(cast.root + path).text
    assert "Ölmühle" in browser.get(cast.root + path, {"page": 2}).text
    found = browser.get(cast.root + path, {"search": "ölm"}).text
    assert ("Ölmühle" in found, "Later" in found) == (True, False)
