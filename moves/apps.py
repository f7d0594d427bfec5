from django.apps import AppConfig


class MovesConfig(AppConfig):
    name = "moves"
    registers = ("prompts", "tags", "services")
