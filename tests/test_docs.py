import os
import re
import subprocess
import sys

import pytest

from moves.city_of_mist.rules.rulings import RULINGS
from tests.running import CHECKOUT, Server

PAGES = [CHECKOUT / "README.md", CHECKOUT / "SECURITY.md", *sorted((CHECKOUT / "docs").glob("*.md"))]


def test_the_api_example_prints_what_the_page_says(tmp_path):
    page = (CHECKOUT / "docs/api.md").read_text()
    example, printed = (re.search(f"```{kind}\n(.*?)```", page, re.S)[1] for kind in ("python", "text"))
    with Server(tmp_path) as server:
        environment = os.environ | {"LAMPLIGHT_URL": server.url, "no_proxy": "*"}
        assert subprocess.check_output([sys.executable, "-c", example], env=environment, text=True) == printed


def test_the_rules_page_lists_the_rulings_that_the_product_shows():
    page = (CHECKOUT / "docs/rules.md").read_text()
    assert re.findall(r"^\| (.+) \| (ours|tools) \| (.+) \|$", page, re.M) == list(RULINGS)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)"#]+)', page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_outline_on_the_cases_page_makes_a_case(cast):
    outline = re.search("```markdown\n(.*?)```", (CHECKOUT / "docs/cases.md").read_text(), re.S)[1]
    (case,) = cast.mc.post("outlines", text=outline)["cases"]
    assert (len(case["places"]), case["clocks"][0]["segments"][-1]) == (2, "The vans leave")
