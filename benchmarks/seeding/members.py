"""Players who can log in, and ask for a new password."""

from django.contrib.auth.hashers import make_password

from accounts.models import User
from benchmarks.seeding.rows import create_users
from tests.harness.visitor import PASSWORD


def store_members(count: int) -> dict[str, str]:
    """Returns each one's email address by name."""
    users, hashed = create_users(count), make_password(PASSWORD)
    for user in users:
        user.password, user.email = hashed, f"player{user.pk}@example.org"
    User.objects.bulk_update(users, ["password", "email"])
    return {user.name: user.email for user in users}
