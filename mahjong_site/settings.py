"""Settings. Whatever an operator may change is an environment variable; see docs/running.md."""

import os
from pathlib import Path
from urllib.parse import urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

from .data_folder import data_folder, secret_key

LANGUAGES = [("en", "English"), ("de", "Deutsch"), ("es", "Español"), ("ar", "العربية")]
LANGUAGE_CODE = "en"
LANGUAGE_COOKIE_NAME = "language"
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LANGUAGE_COOKIE_HTTPONLY = True
LANGUAGE_COOKIE_SAMESITE = "Lax"
TIME_ZONE = "UTC"

PACKAGES = Path(__file__).resolve().parent.parent
DATA_DIR = data_folder()
DEBUG = os.environ.get("MAHJONG_DEBUG") == "1"
CACHE_ENABLED = os.environ.get("MAHJONG_CACHE") != "off"
CLEAN_UP = os.environ.get("MAHJONG_CLEAN_UP") != "off"
SECRET_KEY = os.environ.get("MAHJONG_SECRET_KEY") or secret_key(DATA_DIR)

PUBLIC_URL = os.environ.get("MAHJONG_PUBLIC_URL", "").rstrip("/")
_public = urlsplit(PUBLIC_URL)
if PUBLIC_URL and (_public.scheme not in ("http", "https") or not _public.hostname or _public.path):
    raise ImproperlyConfigured("MAHJONG_PUBLIC_URL must look like https://mahjong.example")
CLASSROOM_URL = os.environ.get("MAHJONG_CLASSROOM_URL", "")  # set by `serve --classroom`
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]"]
ALLOWED_HOSTS += [_public.hostname] if _public.hostname else []
ALLOWED_HOSTS += os.environ.get("MAHJONG_ALLOWED_HOSTS", "").replace(",", " ").split()
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
TRUSTED_PROXIES = os.environ.get("MAHJONG_TRUSTED_PROXY", "").replace(",", " ").split()

SECURE_COOKIES = _public.scheme == "https"
CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = SECURE_SSL_REDIRECT = SECURE_COOKIES
if SECURE_COOKIES:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_REDIRECT_EXEMPT = [r"^(healthz|readyz)$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
SECURE_REFERRER_POLICY = "same-origin"
CSRF_COOKIE_HTTPONLY = True
CSRF_FAILURE_VIEW = "mahjong_site.errors.csrf_failure"

MAX_ADDRESS_LENGTH = 8000
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 300
DATA_UPLOAD_MAX_NUMBER_FILES = 0

OWN_APPS = [
    "mahjong_site",
    "lessons.book",
    "lessons.learn",
    "lessons.progress",
    "lessons.positions",
    "lessons.worksheets",
    "lessons.replay",
    "lessons.puzzles",
    "lessons.play",
    "lessons.classes",
    "simulators",
]
INSTALLED_APPS = [*OWN_APPS, "django_htmx", "django.contrib.staticfiles"]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.http.ConditionalGetMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "mahjong_site.middleware.Guard",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
]
ROOT_URLCONF = "mahjong_site.urls"
WSGI_APPLICATION = "mahjong_site.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [PACKAGES.joinpath(*app.split("."), "templates") for app in OWN_APPS],
        "OPTIONS": {"environment": "mahjong_site.templating.environment"},
    }
]

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
if _url := os.environ.get("DATABASE_URL"):
    _database = dj_database_url.parse(_url, conn_max_age=600, conn_health_checks=True)
    if "postgresql" not in _database["ENGINE"]:
        raise ImproperlyConfigured("DATABASE_URL must name a PostgreSQL database")
    _timeouts = {"connect_timeout": 3, "tcp_user_timeout": 10_000}
    _database["OPTIONS"] = {**_timeouts, **_database.get("OPTIONS", {})}
else:
    _database = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(DATA_DIR / "mahjong.sqlite3"),
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
            # A transaction that starts as a reader cannot wait its turn to become a writer.
            "transaction_mode": "IMMEDIATE",
            "timeout": 15,
        },
    }
DATABASES = {"default": _database}

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
# `serve` collects hashed files; runserver and the tests read them where they are.
if os.environ.get("MAHJONG_COLLECTED_STATIC") == "1":
    STORAGES = {"staticfiles": {"BACKEND": "mahjong_site.static_files.MinifyingStorage"}}
else:
    WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"private": {"()": "mahjong_site.logs.WithoutSecrets"}},
    "filters": {"brief": {"()": "mahjong_site.logs.WithoutRepeats"}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "private", "filters": ["brief"]}
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.server": {"handlers": ["console"], "level": "INFO", "propagate": False},
    },
}
