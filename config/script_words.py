"""Django's catalogue of translations for scripts: one language, at an address that a browser can keep.

Every page loads it before its own scripts, which then call its functions, with whole sentences:

    gettext("Copied.")
    interpolate(gettext("“%(name)s” is gone."), { name }, true)
    interpolate(ngettext("%(count)s day ago", "%(count)s days ago", count), { count }, true)

`makemessages --domain djangojs` finds only literal strings. What comes out is text, and never goes into `innerHTML`.
"""

import hashlib
from functools import cache

from django import template
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import translation
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

register = template.Library()


@cache
def _catalogue(language: str) -> bytes:
    with translation.override(language):
        return JavaScriptCatalog().get(HttpRequest()).content


@register.simple_tag
def script_words() -> str:
    language = translation.get_supported_language_variant(translation.get_language() or settings.LANGUAGE_CODE)
    return f"{reverse('script-words', args=[language])}?v={hashlib.sha256(_catalogue(language)).hexdigest()[:8]}"


@require_safe
def serve(request: HttpRequest, language: str) -> HttpResponse:
    if language not in dict(settings.LANGUAGES):
        raise Http404
    response = HttpResponse(_catalogue(language), content_type="text/javascript; charset=utf-8")
    patch_cache_control(response, public=True, max_age=settings.WHITENOISE_MAX_AGE)
    return response
