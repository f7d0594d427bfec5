from django.apps import AppConfig


class SheetsConfig(AppConfig):
    name = "sheets"
    registers = ("dangers", "glossary", "services", "pages")
