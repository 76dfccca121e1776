from django.apps import AppConfig
from django.core import checks

from rummy_site.checks import address, mail


class SiteConfig(AppConfig):
    name = "rummy_site"

    def ready(self) -> None:
        for check in (address.check_address, mail.check_mail):
            checks.register(check, deploy=True)
