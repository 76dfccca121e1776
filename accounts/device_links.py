"""Tokens for the link that logs a guest in on another device."""

from django.contrib.auth.tokens import PasswordResetTokenGenerator

from accounts import guests
from accounts.models import User


class _DeviceTokens(PasswordResetTokenGenerator):
    key_salt = "accounts.devices"

    def _make_hash_value(self, user: User, timestamp: int) -> str:
        """A log-in changes this value, so each token works once."""
        return f"{user.pk}{user.password}{user.last_login}{timestamp}"


_tokens = _DeviceTokens()


def token_for(guest: User) -> str:
    return f"{guest.pk}-{_tokens.make_token(guest)}"


def guest_with(token: str) -> User | None:
    pk, _, proof = token.partition("-")
    if not (pk.isdecimal() and len(pk) < 18):
        return None
    guest = guests.active().filter(pk=pk).first()
    return guest if _tokens.check_token(guest, proof) else None
