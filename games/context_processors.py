from django.conf import settings
from django.http import HttpRequest


def build(request: HttpRequest) -> dict[str, str]:
    """Gives each page the digest of the site's files, which changes at an upgrade."""
    return {"build": settings.RUMMY_BUILD}
