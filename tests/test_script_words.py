"""Scripts get their words in the page's language alone."""

import re
import struct

import pytest

from config import script_words


def compiled(original, translated):
    """A .mo file of one message."""
    header, one, other = b"Content-Type: text/plain; charset=UTF-8\n", original.encode(), translated.encode()
    texts, table, at = [b"", one, header, other], [], 60
    for text in texts:
        table += [len(text), at]
        at += len(text) + 1
    return struct.pack("<15I", 0x950412DE, 0, 2, 28, 44, 0, 0, *table) + b"\0".join(texts) + b"\0"


@pytest.fixture
def _two_more_languages(settings, tmp_path):
    for language, word in {"fr": "Copié.", "de": "Kopiert."}.items():
        (tmp_path / language / "LC_MESSAGES").mkdir(parents=True)
        (tmp_path / language / "LC_MESSAGES/djangojs.mo").write_bytes(compiled("Copied.", word))
    settings.LANGUAGES = [("en", "English"), ("fr", "Français"), ("de", "Deutsch")]
    settings.LOCALE_PATHS = [tmp_path]
    script_words._catalogue.cache_clear()
    yield
    script_words._catalogue.cache_clear()


@pytest.mark.usefixtures("db", "_two_more_languages")
def test_a_page_names_the_catalogue_of_its_own_language_which_a_browser_may_keep(client):
    page = client.get("/", headers={"Accept-Language": "de"}).content.decode()
    (address,) = re.findall(r'src="(/words/[^"]+)"', page)
    words = client.get(address, headers={"Accept-Language": "fr"})
    assert b"Kopiert." in words.content
    assert b"Copi\\u00e9" not in words.content
    assert "max-age=2592000" in words["Cache-Control"]
    assert client.get("/words/xx.js").status_code == 404
