"""Settings come from the environment, and none is needed. docs/hosting.md lists them."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
import environ
from django.core.exceptions import ImproperlyConfigured

from rummy_site.data_folder import DATABASE_FILE, data_folder, stored_secret_key

# Lets annotations such as FormView[SignUpForm] run.
django_stubs_ext.monkeypatch()

env = environ.Env()

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

RUMMY_DATA = data_folder()
RUMMY_URL = env.str("RUMMY_URL", "").rstrip("/")
RUMMY_RATE_LIMITS = env.str("RUMMY_RATE_LIMITS", "on").lower() != "off"
RUMMY_SIGNUP = env.str("RUMMY_SIGNUP", "open").lower() != "closed"
RUMMY_BOT_DELAY = env.float("RUMMY_BOT_DELAY", 0.9)
REDIS_URL = env.str("REDIS_URL", "")

DEBUG = False
SECRET_KEY = env.str("RUMMY_SECRET_KEY", "") or stored_secret_key(RUMMY_DATA)

if RUMMY_URL:
    _url = urlsplit(RUMMY_URL)
    if _url.scheme not in ("http", "https") or not _url.hostname or _url.path:
        raise ImproperlyConfigured("RUMMY_URL must look like https://rummy.example.org")
    ALLOWED_HOSTS = [_url.hostname, "localhost", "127.0.0.1", "[::1]"]
    CSRF_TRUSTED_ORIGINS = [RUMMY_URL]
else:
    ALLOWED_HOSTS = ["*"]

if RUMMY_URL.startswith("https:"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 30 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

INSTALLED_APPS = [
    "rummy_site",
    "accounts",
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
    "servestatic.middleware.ServeStaticMiddleware",
    "rummy_site.middleware.PageHeadersMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "rummy_site.middleware.RefusalMiddleware",
]

ROOT_URLCONF = "rummy_site.urls"
ASGI_APPLICATION = "rummy_site.asgi.application"
CSRF_FAILURE_VIEW = "rummy_site.errors.csrf_failure"
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.context.signup",
            ],
            "builtins": ["games.templatetags.artwork", "django.templatetags.static"],
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [_ASSETS / "static"]
SERVESTATIC_USE_FINDERS = True
SERVESTATIC_MIMETYPES = {".webmanifest": "application/manifest+json"}


def _database() -> dict[str, Any]:
    sqlite = "django.db.backends.sqlite3"
    database: dict[str, Any] = {"ENGINE": sqlite, "NAME": RUMMY_DATA / DATABASE_FILE}
    if url := env.str("DATABASE_URL", ""):
        database = env.db_url_config(url)
    if database.get("ENGINE") == sqlite:
        database["OPTIONS"] = {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        }
    elif database.get("ENGINE") == "django.db.backends.postgresql":
        pool = {"min_size": 2, "max_size": 16, "timeout": 5}
        database["OPTIONS"] = {"pool": pool, "connect_timeout": 5, **database.get("OPTIONS", {})}
        database["CONN_HEALTH_CHECKS"] = True
    else:
        raise ImproperlyConfigured("DATABASE_URL must start with postgres:// or sqlite://")
    return database


DATABASES = {"default": _database()}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CACHES: dict[str, dict[str, Any]] = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    }
}
CHANNEL_LAYERS: dict[str, dict[str, Any]] = {
    "default": {"BACKEND": "rummy_site.layers.InProcessLayer"}
}
if REDIS_URL:
    _redis = {"socket_timeout": 2, "socket_connect_timeout": 2, "health_check_interval": 5}
    CACHES["shared"] = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": REDIS_URL,
        "KEY_PREFIX": "rummy",
        "OPTIONS": _redis,
    }
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [{"address": REDIS_URL, **_redis}], "prefix": "rummy"},
    }

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "lobby"
# A guest has nothing but this cookie.
SESSION_COOKIE_AGE = 365 * 24 * 3600

RUMMY_SENDS_EMAIL = bool(env.str("EMAIL_URL", ""))
if RUMMY_SENDS_EMAIL:
    vars().update(env.email_url("EMAIL_URL"))
    EMAIL_TIMEOUT = 10
    DEFAULT_FROM_EMAIL = env.str(
        "EMAIL_FROM", f"rummy@{urlsplit(RUMMY_URL).hostname or 'localhost'}"
    )

LANGUAGE_CODE = "en-gb"
TIME_ZONE = "UTC"
USE_I18N = False

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "accounts": {"level": "INFO"},
        "games": {"level": "INFO"},
        "rummy_site": {"level": "INFO"},
        # A refused move is ordinary play.
        "django.request": {"level": "ERROR"},
    },
}
