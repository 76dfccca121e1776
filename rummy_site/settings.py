"""Settings come from the environment, and none is needed. docs/settings.md lists them."""

import os
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
from django.http.request import split_domain_port

from rummy_site import environment
from rummy_site.build_id import build_of
from rummy_site.storage.data_folder import SQLITE, chosen_database, data_folder, stored_secret_key

# Lets annotations such as FormView[SignUpForm] run.
django_stubs_ext.monkeypatch()

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

_LOCALE = _PACKAGE / "locale"

RUMMY_DATA = data_folder()
RUMMY_URL = environment.origin("RUMMY_URL")
RUMMY_TRUSTED_PROXIES = environment.networks("RUMMY_TRUSTED_PROXIES", "127.0.0.0/8 ::1")
RUMMY_RATE_LIMITS = environment.switch("RUMMY_RATE_LIMITS", on="on", off="off")
RUMMY_SIGNUP = environment.switch("RUMMY_SIGNUP", on="open", off="closed")
RUMMY_DAILY_BACKUPS = environment.switch("RUMMY_DAILY_BACKUPS", on="on", off="off")
RUMMY_BOT_DELAY = environment.seconds("RUMMY_BOT_DELAY", 0.9)
REDIS_URL = environment.redis_url("REDIS_URL")

DEBUG = False
SECRET_KEY = os.environ.get("RUMMY_SECRET_KEY") or stored_secret_key(RUMMY_DATA)

if RUMMY_URL:
    _host, _port = split_domain_port(urlsplit(RUMMY_URL).netloc)
    ALLOWED_HOSTS = [_host, "localhost", "127.0.0.1", "[::1]"]
    CSRF_TRUSTED_ORIGINS = [RUMMY_URL]
else:
    # A home network may know this machine by any name. No emailed link is built from that name.
    ALLOWED_HOSTS = ["*"]

if RUMMY_URL.startswith("https:"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(RUMMY_URL).netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 30 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
else:
    # On plain HTTP, browsers ignore this header and log an error about it.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None
    # These name settings that a host cannot change. Our own check asks for an https address.
    SILENCED_SYSTEM_CHECKS = ["security.W004", "security.W008", "security.W012", "security.W016"]

INSTALLED_APPS = [
    "rummy_site",
    "accounts",
    # Before games, so that a change to an account locks its clubs before its tables.
    "clubs",
    "pads",
    "games",
    "django_htmx",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "rummy_site.middleware.PageHeadersMiddleware",
    "rummy_site.middleware.SessionCookieMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "rummy_site.middleware.LanguageMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "rummy_site.middleware.RefusalMiddleware",
]

ROOT_URLCONF = "rummy_site.urls"
ASGI_APPLICATION = "rummy_site.asgi.application"
CSRF_FAILURE_VIEW = "rummy_site.views.errors.csrf_failure"
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.i18n",
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.context_processors.signup",
                "games.context_processors.build",
            ],
            "builtins": [
                "games.templatetags.cards",
                "games.templatetags.images",
                "games.templatetags.scripts",
                "games.templatetags.text",
                "django.templatetags.i18n",
                "django.templatetags.static",
            ],
        },
    }
]

_APPS_WITH_LIVE_PAGES = [_PACKAGE.parent / app for app in ("games", "pads", "clubs")]
RUMMY_BUILD = build_of(_ASSETS / "static", _ASSETS / "templates", _LOCALE, *_APPS_WITH_LIVE_PAGES)
# Each build's files have addresses of their own, so a reload never finds an old script cached.
STATIC_URL = f"/static/{RUMMY_BUILD}/"
STATICFILES_DIRS = [_ASSETS / "static"]
STATIC_ROOT = RUMMY_DATA / "static"
STORAGES = {"staticfiles": {"BACKEND": "servestatic.storage.CompressedStaticFilesStorage"}}


def _database() -> dict[str, Any]:
    database = chosen_database(RUMMY_DATA)
    if database["ENGINE"] == SQLITE:
        database["OPTIONS"] = {
            # Without fullfsync, macOS leaves a commit in the drive's cache.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        }
    else:
        environment.require_postgresql_driver()
        database["CONN_HEALTH_CHECKS"] = True
        database["OPTIONS"] = {
            # Left alone, the pool doubles its wait between attempts for five minutes, and the
            # site would stay down long after the database came back.
            "pool": {"min_size": 2, "max_size": 16, "timeout": 5, "reconnect_timeout": 2},
            "connect_timeout": 5,
            "keepalives_idle": 10,
            "tcp_user_timeout": 20_000,
            **database.get("OPTIONS", {}),
        }
    return database


DATABASES = {"default": _database()}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CHANNEL_LAYERS: dict[str, dict[str, Any]] = {
    "default": {"BACKEND": "rummy_site.server.channel_layer.InProcessLayer"}
}
REDIS_OPTIONS: dict[str, Any] = {
    "socket_timeout": 2,
    "socket_connect_timeout": 2,
    "health_check_interval": 5,
}
if REDIS_URL:
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [{"address": REDIS_URL, **REDIS_OPTIONS}], "prefix": "rummy"},
    }

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "lobby"
# A guest has nothing but this cookie, so no other site on the host name may share its name.
SESSION_COOKIE_NAME = "rummy-" + sha256(f"cookie {SECRET_KEY}".encode()).hexdigest()[:8]
SESSION_COOKIE_AGE = 365 * 24 * 3600
# Django's cookie for messages has one name, which other sites on the host name would share.
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"

RUMMY_SENDS_EMAIL = bool(os.environ.get("EMAIL_URL"))
if RUMMY_SENDS_EMAIL:
    vars().update(_mail := environment.email_settings("EMAIL_URL"))
    EMAIL_TIMEOUT = 10
    DEFAULT_FROM_EMAIL = environment.sender(
        "EMAIL_FROM",
        site=RUMMY_URL,
        mail_user=_mail["EMAIL_HOST_USER"],
        mail_host=_mail["EMAIL_HOST"],
    )

LANGUAGE_CODE = "en-gb"
# Each is named in itself, for those who can read no other.
LANGUAGES = [("en-gb", "English"), ("es", "Español"), ("de", "Deutsch")]
LANGUAGE_COOKIE_AGE = SESSION_COOKIE_AGE
LANGUAGE_COOKIE_SAMESITE = "Lax"
LOCALE_PATHS = [_LOCALE]
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "discreet": {
            "class": "rummy_site.logs.DiscreetFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "filters": {"brief": {"()": "rummy_site.logs.BriefAboutOutages"}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "discreet", "filters": ["brief"]}
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "accounts": {"level": "INFO"},
        "clubs": {"level": "INFO"},
        "games": {"level": "INFO"},
        "rummy_site": {"level": "INFO"},
        # A refused move is ordinary play.
        "django.request": {"level": "ERROR"},
    },
}
