from typing import Any

from django.apps import AppConfig
from django.conf import settings
from django.core import checks

from games.signals import upkeep_due
from rummy_site.checks import address, mail
from rummy_site.storage import backups


class SiteConfig(AppConfig):
    name = "rummy_site"

    def ready(self) -> None:
        for check in (address.check_address, mail.check_mail):
            checks.register(check, deploy=True)
        upkeep_due.connect(_delete_expired_backups)


def _delete_expired_backups(**_: Any) -> None:
    backups.delete_expired(settings.RUMMY_DATA)
