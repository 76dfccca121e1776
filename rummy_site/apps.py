from django.apps import AppConfig
from django.core import checks

from rummy_site.checks.address import check_address
from rummy_site.checks.mail import check_mail
from rummy_site.checks.storage import check_backups, check_disk


class SiteConfig(AppConfig):
    name = "rummy_site"

    def ready(self) -> None:
        for check in (check_address, check_mail, check_disk, check_backups):
            checks.register(check, deploy=True)
