from typing import Any

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from accounts.models import User


class Command(BaseCommand):
    help = "Prints a one-use link for choosing a new password. Example: rummy resetlink Robin"

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            user = User.objects.get_by_natural_key(options["name"])
        except User.DoesNotExist:
            raise CommandError(f"No account is named {options['name']}.") from None
        who = urlsafe_base64_encode(str(user.pk).encode())
        path = reverse(
            "password_reset_confirm", args=[who, default_token_generator.make_token(user)]
        )
        where = "" if settings.RUMMY_URL else ", after the site's address"
        self.stdout.write(f"Send {user.name} this link{where}. It works once, for three days:")
        self.stdout.write(settings.RUMMY_URL + path)
