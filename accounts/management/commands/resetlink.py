from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts import resets, site_url
from accounts.models import User


class Command(BaseCommand):
    help = (
        "Prints a one-use link for choosing a new password. --data DIR names the data folder. "
        "Example: rummy resetlink Robin"
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            user = User.objects.get_by_natural_key(options["name"])
        except User.DoesNotExist:
            raise CommandError(f"No account is named {options['name']}.") from None
        if not user.is_active:
            raise CommandError(f"{user.name} is banned. Lift the ban first.")
        link = site_url.origin_without_request() + resets.path_for(user)
        if site_url.is_local(link):
            self.stdout.write("This address works only on this machine. RUMMY_URL sets another.")
        self.stdout.write(f"Send {user.name} this link. It works once, for three days:")
        self.stdout.write(link)
