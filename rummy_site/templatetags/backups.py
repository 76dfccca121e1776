from django import template
from django.conf import settings

from rummy_site.storage.own_backups import last_failure

register = template.Library()


@register.simple_tag
def backup_failure() -> str | None:
    return last_failure(settings.RUMMY_DATA)
