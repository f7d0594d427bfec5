"""Someone at a browser, who finds controls by their role and their name, wherever they are."""

# ruff: noqa: E501

import time

from selenium.common import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait

ROLES = {
    "button": "button, summary, [role=button], [role=tab]",
    "link": "a[href]",
    "textbox": "textarea, input:not([type]), [type=text]",
}
# The first in sight of those whose name is the one wanted, or else begins with it.
FIND = """
const [selector, wanted] = arguments;
const names = (each) => [each.getAttribute("aria-label"), ...[...(each.labels ?? []), each].map((part) => part.textContent)]
  .filter(Boolean).map((name) => name.trim().replace(/\\s+/g, " "));
const shown = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)].filter((each) => each.getClientRects().length && !each.disabled);
const found = shown.find((each) => names(each).includes(wanted)) ?? shown.find((each) => names(each).some((name) => name.startsWith(wanted)));
found?.scrollIntoView({ block: "center" });
return document.readyState === "complete" ? found : null;
"""
NOTE_ERRORS = """
if (!window.watched) for (const name of ["error", "unhandledrejection"]) addEventListener(name, (event) => (sessionStorage.errors = event.message ?? event.reason));
window.watched = true;
"""


class Person:
    def __init__(self, driver):
        self.driver = driver

    def until(self, what, why):
        """A page may be between documents, or a control under something that is about to go."""
        waiting = WebDriverWait(self.driver, 20, 0.1, [WebDriverException])
        return waiting.until(lambda _: what(), f"Waited for {why}")

    def find(self, role, name):
        return self.driver.execute_script(NOTE_ERRORS + FIND, ROLES[role], name)

    def press(self, name, role="button"):
        # Too slow for a double tap.
        time.sleep(0.55)
        self.until(lambda: (control := self.find(role, name)) and not control.click(), f"the {role} “{name}”")

    def type(self, name, text):
        self.until(lambda: self.find("textbox", name), f"the field “{name}”").send_keys(text)

    def text(self):
        """All that the page holds, whichever tab it is on. A page that is hidden holds nothing."""
        return self.driver.execute_script(
            "return document.body.hidden ? '' : document.body.textContent.replace(/\\s+/g, ' ')"
        )

    def sees(self, words):
        self.until(lambda: words in self.text(), f"“{words}”")

    def errors(self):
        return self.driver.execute_script("return sessionStorage.errors")
