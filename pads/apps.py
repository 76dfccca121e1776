from importlib import import_module

from django.apps import AppConfig


class PadsConfig(AppConfig):
    name = "pads"

    def ready(self) -> None:
        import_module("pads.receivers")
