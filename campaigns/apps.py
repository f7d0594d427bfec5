from importlib import import_module
from pkgutil import walk_packages

from django.apps import AppConfig, apps


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        """Import every app's services and views, which register themselves."""
        for app in apps.get_app_configs():
            for folder in getattr(app, "registers", ()):
                package = import_module(f"{app.name}.{folder}")
                for module in walk_packages(getattr(package, "__path__", []), f"{package.__name__}."):
                    import_module(module.name)

    registers = ("services", "views")
