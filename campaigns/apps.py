from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules

from django.apps import AppConfig, apps
from django.conf import settings

from campaigns import own_words, wordless
from campaigns.games import import_all


class CampaignsConfig(AppConfig):
    name = "campaigns"
    registers = ("services", "views")

    def ready(self) -> None:
        """Import the shared code that each app `registers`, and then the games."""
        own_words.install()
        wordless.install()
        ours = [app for app in apps.get_app_configs() if hasattr(app, "registers")]
        for app in ours:
            for folder in app.registers:
                import_all(f"{app.name}.{folder}")
        for game in settings.GAMES:
            import_module(f"sessions.games.{game}.registration")
        # Where the first release told programmers to put theirs: an app's `pages`, and a module in `sessions/games`.
        for name in (f"{app.name}.pages" for app in ours):
            if find_spec(name):
                import_all(name)
        for module in iter_modules(import_module("sessions.games").__path__, "sessions.games."):
            if not module.ispkg:
                import_module(module.name)
