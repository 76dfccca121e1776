"""The site's outbox, and a real SMTP server on loopback for it to send to."""

import ssl
from contextlib import contextmanager
from email import message_from_bytes, policy
from types import SimpleNamespace
from urllib.parse import quote

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from django.utils import timezone

from accounts import outbox
from tests.harness.server import free_port

MAIL_PASSWORD = "p@ss/word:1"


def send_mail(now=None):
    """Tries each email that is due, as the ticker does."""
    while outbox.send_next(now=now or timezone.now()):
        pass


@contextmanager
def mail_server(certificate, *, starttls, refusals=()):
    """Takes mail only encrypted, and only after the password and its `refusals`."""
    refusals = list(refusals)
    inbox, context = [], ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(*certificate)

    async def deliver(server, session, envelope):
        if refusals:
            return refusals.pop(0)
        inbox.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    def check(server, session, envelope, mechanism, given):
        return AuthResult(success=tuple(given) == (b"club", MAIL_PASSWORD.encode()), handled=False)

    options = {"hostname": "127.0.0.1", "port": free_port(), "server_hostname": "localhost"}
    if starttls:
        options |= {"tls_context": context, "require_starttls": True}
    else:
        options |= {"ssl_context": context, "auth_require_tls": False}
    handler = SimpleNamespace(handle_DATA=deliver)
    controller = Controller(handler, authenticator=check, auth_required=True, **options)
    controller.start()
    try:
        yield controller.port, inbox
    finally:
        controller.stop()


def settings_for(scheme, port, certificate, password=MAIL_PASSWORD):
    url = f"{scheme}://club:{quote(password, safe='')}@127.0.0.1:{port}"
    return {"EMAIL_URL": url, "SSL_CERT_FILE": certificate[0]}
