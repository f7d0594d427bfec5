from django.apps import AppConfig
from django.db.backends.signals import connection_created

from config import shortcuts, sole_writer


class ServerConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        shortcuts.install()
        connection_created.connect(sole_writer.guard)
