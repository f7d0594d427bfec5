"""Finds the controls that write, by following links and dialogs, and gets any of them ready to be pressed.

It knows nothing of where things are on a page.
"""

# ruff: noqa: E501

import re
import urllib.error
import urllib.request
from dataclasses import dataclass
from html.parser import HTMLParser
from urllib.parse import urlsplit

from campaigns.ids import ID_PATTERN
from tests.browser.staging import sources
from tests.running import CHECKOUT, DIRECT

# A control that Python draws has no place in the templates, and is known by its address.
UNSTAMPED = "drawn by Python: "


def in_templates():
    """The text that follows each writing control's start, by its source. What no person presses is left out."""
    found = {}
    for file in sorted((CHECKOUT / "templates").rglob("*.html")):
        text = file.read_text()
        for source, match in sources(file.relative_to(CHECKOUT / "templates").as_posix(), text):
            tag = match["field"] or text[match.start() :].partition(">")[0]
            if "data-silent" not in tag:
                # Its address may have been given a name further up.
                alias = re.match(r'hx-post="{{ (\w+) }}', tag)
                found[source] = tag + "".join(re.findall(rf" 'do:\w+'(?=[^%]* as {alias[1]} )", text) if alias else [])
    return found


@dataclass(frozen=True)
class Control:
    source: str
    posts_to: str
    page: str
    dialog: str

    @property
    def mark(self):
        """The attribute that it is found by."""
        return f'hx-post="{self.posts_to}"' if self.source.startswith(UNSTAMPED) else f'source="{self.source}"'


class Markup(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.links, self.dialogs, self.controls = [], [], []
        self.feed(text)

    def handle_starttag(self, tag, pairs):
        attributes = dict(pairs)
        if tag == "a" and "download" not in attributes:
            self.links.append(attributes.get("href", "").partition("#")[0])
        if "hx-get" in attributes:
            self.dialogs.append(attributes["hx-get"])
        if {"source", "hx-post"} & attributes.keys() and not {"data-silent", "disabled"} & attributes.keys():
            address = attributes.get("hx-post", "")
            source = attributes.get("source") or UNSTAMPED + re.sub(ID_PATTERN, "…", address)
            self.controls.append((source, address))


def fetch(address, cookie):
    """The path that it comes to, and the text if that is HTML. Both are empty if it is refused."""
    try:
        with DIRECT.open(urllib.request.Request(address, headers={"Cookie": cookie}), timeout=60) as response:
            html = response.read().decode() if "html" in response.headers["Content-Type"] else ""
            return urlsplit(response.url).path, html
    except urllib.error.HTTPError:
        return "", ""


def crawl(server, cookie, starts):
    """Yields the controls of each page and dialog that a seat can come to. Of a page's like dialogs, it opens two."""
    waiting, seen, opened = [(start, "") for start in starts], set(starts), []
    while waiting:
        page, dialog = waiting.pop(0)
        path, html = fetch(server.url + (dialog or page), cookie)
        page, markup = page if dialog or "?" in page else path, Markup(html)
        yield [Control(source, posts_to, page, dialog) for source, posts_to in markup.controls]
        onward = [(page, each) for each in markup.dialogs] + [(each, "") for each in markup.links]
        for place in onward:
            address = place[1] or place[0]
            kind = page, re.sub(rf"{ID_PATTERN}|\d+", "", address)
            if not address.startswith("/") or re.search(r"/(term|rules|api|s)/|export|print|log\?", address):
                continue
            if address not in seen and (opened.count(kind) < 2 or not place[1]):
                seen.add(address)
                opened.append(kind)
                waiting.append(place)


# Whatever folds it away or covers it gives way, since finding a control's tab or drawer is other tests' business.
BRING_INTO_SIGHT = """(control) => {
  const force = (element, styles) => Object.entries(styles).forEach(([name, value]) => element.style.setProperty(name, value, "important"));
  for (let each = control; each; each = each.parentElement) {
    if (each.matches("details")) each.open = true;
    if (getComputedStyle(each).display === "none") force(each, { display: "block" });
    force(each, { visibility: "visible" });
  }
  control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const covers = document.elementsFromPoint(x + width / 2, y + height / 2);
  if (!covers.includes(control)) force(control, { position: "fixed", inset: "40% auto auto 30%", width: "120px", height: "44px", "z-index": 99, "pointer-events": "auto" });
  else for (const cover of covers.slice(0, covers.indexOf(control))) if (!control.contains(cover)) force(cover, { "pointer-events": "none" });
  return control.matches(Lamplight.COUNTER) ? "counter" : control.localName;
}"""

# With more effort, more is filled in and picked. `values` are known to be good, by the fields' names.
FILL = """(control, [effort, values]) => {
  const set = (field, property, value) => {
    field[property] = value;
    for (const name of ["input", "change"]) field.dispatchEvent(new Event(name, { bubbles: true }));
  };
  const form = control.closest("form");
  if (form?.matches("#roller, [data-with-picks]")) for (const kind of form.id === "roller" ? ["pick", "move", "attribute"] : ["pick"]) {
    if (!document.querySelector(`button[data-${kind}][aria-pressed=true]`)) document.querySelector(`button[data-${kind}]`)?.click();
  }
  for (const [name, good] of Object.entries(values)) if (good?.length > 1 && Array.isArray(good)) {
    form?.querySelectorAll(`[type=hidden][name=${name}]:not([value])`).forEach((field, place) => (field.value = good[place]));
  }
  const fields = [...(form?.elements ?? [])].filter((field) => field.name && field.matches("input, textarea, select") && !field.matches("[type=hidden], [type=file], [data-save]"));
  const written = fields.filter((field) => field.matches("textarea, input:not([type]), [type=text]") && !field.inputMode);
  for (const field of fields) {
    const good = [values[field.name] ?? []].flat().map(String);
    const peers = fields.filter((each) => each.name === field.name);
    if (field.matches("[type=checkbox], [type=radio]")) {
      const wanted = good.length ? good.includes(field.value) : (effort || field.required) && field === peers[0] && !peers.some((each) => each.checked);
      if (wanted && !field.checked) field.click();
    } else if (field.options) {
      const offered = [...field.options].map((option) => option.value).filter(Boolean);
      if (offered.includes(good[0])) set(field, "value", good[0]);
      else if (effort > 1 || (field.required && !field.value)) set(field, "value", offered.at(-1));
    } else if (good.length && field === peers[0]) set(field, "value", good[0]);
    else if (!field.value && (field.required || field === written[0] || (effort > 1 && written.includes(field)))) {
      set(field, "value", field.type === "number" ? field.min || 1 : `new${fields.indexOf(field)}-2`);
    }
  }
}"""

# A field or a list that sends itself when it changes.
CHANGE = """(field) => {
  const step = field.max && field.valueAsNumber >= field.max ? -1 : 1;
  if (field.options) field.value = [...field.options].findLast((option) => option.value !== field.value)?.value;
  else field.value = field.type === "number" ? (field.valueAsNumber || 0) + step : field.type === "date" ? "2020-02-02" : `${field.value}x`;
  for (const name of ["input", "change"]) field.dispatchEvent(new Event(name, { bubbles: true }));
}"""

# What the page has been asked to do and hasn't finished, so that a test can wait for it to do nothing.
WATCH = """
  Object.assign(window, { clicks: 0, sending: 0 });
  addEventListener("click", ({ isTrusted }) => (window.clicks += isTrusted), true);
  document.addEventListener("htmx:beforeSend", ({ detail }) => {
    window.sending++;
    detail.xhr.addEventListener("loadend", () => setTimeout(() => window.sending--));
  });
  const send = window.fetch;
  window.fetch = (path, options) => {
    if (options?.method !== "POST") return send(path, options);
    window.sending++;
    return send(path, options).finally(() => setTimeout(() => window.sending--));
  };
  window.quiet = () => new Promise((done) => {
    const look = () => setTimeout(window.sending ? look : done, 4);
    look();
  });
"""

# Marks the control, in its dialog if it has one, and says whether it is there.
OPEN = """async ([address, mark]) => {
  window.tried = true;
  document.querySelector("[data-tried]")?.removeAttribute("data-tried");
  document.querySelector("dialog[open]")?.close();
  if (address) await htmx.ajax("get", address, "#dialog-body");
  // A script would have put this in the dialog.
  const held = [...document.querySelectorAll("template")].find((each) => each.content.querySelector(`[${mark}]`));
  if (held) {
    const body = document.getElementById("dialog-body");
    body.replaceChildren(held.content.cloneNode(true)), htmx.process(body), body.closest("dialog").showModal();
    address = true;
  }
  const found = [...document.querySelectorAll(`${address ? "dialog[open]" : ""} [${mark}]:not([disabled], [hidden])`)];
  return found.find((each) => address || !each.closest("dialog"))?.toggleAttribute("data-tried");
}"""

# Whether another page, or this one again, is loaded once the control has acted.
LEAVES = """(control) => control.matches("[data-go], [method=post]:not(#import)")"""
