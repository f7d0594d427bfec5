from django.apps import AppConfig
from django.conf import settings
from django.utils import translation

from sessions.files.parsers import words


class SessionsConfig(AppConfig):
    name = "sessions"
    # Django has a "sessions" of its own.
    label = "play"
    registers = ("selectors", "services", "views", "webhooks", "command_line", "safety", "ready_made", "first_evening")

    def ready(self) -> None:
        words.catalogue = translation
        words.languages = tuple(code for code, _ in settings.LANGUAGES)
