import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.visitors import Visitors
from tests.running import Server


@pytest.fixture(scope="package")
def browser():
    """For this folder alone: while Playwright's event loop runs, Django refuses to use the database."""
    with sync_playwright() as playwright:
        program = chromium.find(playwright)
        if program is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)("NO CHROMIUM: the browser tests did not run.")
        yield playwright.chromium.launch(executable_path=program, args=chromium.ARGUMENTS)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("served")) as running:
        yield running


@pytest.fixture
def visitors(browser, server):
    company = Visitors(browser, server)
    yield company
    company.leave()
    assert company.errors == []
