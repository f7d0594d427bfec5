from django.apps import AppConfig


class MovesConfig(AppConfig):
    name = "moves"
    registers = ("reading", "waiting", "waiting_growth", "services", "pages")
