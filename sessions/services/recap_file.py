"""A recap as a Markdown file."""

import re
from collections.abc import Iterator

from django.http import HttpResponse
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.operations import reading
from sessions.files.downloads import text_download
from sessions.models import Session
from sessions.selectors.moments import Part
from sessions.selectors.recap import Recap, read_recap

# What is markup anywhere in a line, with the parts of an address that chat apps and forges turn into links.
INLINE = re.compile(r"[\\`*_\[\]<>#|~&$@{}^]|:(?=\S)|(?<=www)\.", re.IGNORECASE)
# What starts a list, a rule or an underlined heading.
LEADING = re.compile(r"^(\d*)((?<!\d)[-+=]|(?<=\d)[.)])")
BAR_WIDTH = 20


def as_text(words: str, indent: str = "") -> str:
    """Markdown that shows exactly these words, line for line."""
    paragraphs = re.split(r"\n\s*\n", words.strip())
    return f"\n\n{indent}".join(
        f"  \n{indent}".join(
            LEADING.sub(r"\1\\\2", INLINE.sub(r"\\\g<0>", line.strip())) for line in each.splitlines() if line.strip()
        )
        for each in paragraphs
    )


def _listed(parts: list[Part], level: str) -> Iterator[str]:
    private = _("(private)") + " "
    for part in parts:
        yield f"{level} {part['heading']}" if part["heading"] else ""
        yield "\n".join(f"- {private * each['secret']}{as_text(each['text'], '  ')}" for each in part["moments"])


def markdown_of(recap: Recap) -> str:
    session = recap["session"]
    title = f": {as_text(session['title'])}" if session["title"] else ""
    facts = [as_text(recap["campaign"]), session["played_on"]]
    if session["opener"]:
        facts.append(_("opened by {who}").format(who=as_text(session["opener"])))
    called = _("Session {number}").format(number=session["number"])
    blocks = [f"# {called}{title}", " · ".join(facts), as_text(session["summary"])]
    for scene in recap["scenes"]:
        blocks += [
            f"## {as_text(scene['name'])}" if scene["name"] else "",
            as_text(scene["who"]),
            as_text(scene["told"]),
        ]
        blocks += _listed(scene["parts"], "###" if scene["name"] else "##")
    if not recap["scenes"]:
        blocks += _listed(recap["parts"], "##")
    if recap["still_open"]:
        blocks += ["## " + _("Still open"), "\n".join(f"- {as_text(each, '  ')}" for each in recap["still_open"])]
    if recap["spotlight"]:
        rows = (
            f"| {as_text(each['name'])} | {each['rolls']} | {'█' * round(each['percent'] * BAR_WIDTH / 100)} "
            f"{each['percent']}% |"
            for each in recap["spotlight"]
        )
        head = " | ".join([_("Who"), _("Rolls"), _("Share")])
        blocks += ["## " + _("Spotlight"), "\n".join([f"| {head} |", "|---|--:|---|", *rows])]
    return "\n\n".join(filter(None, blocks)) + "\n"


@reading("sessions/{session}/markdown")
def download_recap(sight: Sight, *, session: Session, private: bool = False) -> HttpResponse:
    """The recap as a Markdown file. Files get passed round, so it holds nothing secret unless `private` is set."""
    text = markdown_of(read_recap(sight if private else sight.public, session=session))
    return text_download(text, f"session-{session.number}{'-private' * private}", "md", "text/markdown")
