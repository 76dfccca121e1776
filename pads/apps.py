from django.apps import AppConfig


class PadsConfig(AppConfig):
    name = "pads"
    verbose_name = "Score pads"
