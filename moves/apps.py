from django.apps import AppConfig


class MovesConfig(AppConfig):
    name = "moves"
    registers = ("prompts", "tags", "city_of_mist", "power_world")
