"""Every setting that a host can change is an environment variable; docs/hosting.md lists them."""

import os
import re
from pathlib import Path
from urllib.parse import urlsplit

from config.data_folder import data_folder, secret_key
from config.environment import count, database, networks, origin, origins, switch

# A wheel carries templates and static files inside this package; a checkout has them beside it.
PACKAGE = Path(__file__).resolve().parent
BASE_DIR = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
DATA_DIR = data_folder()

SECRET_KEY = os.environ.get("LAMPLIGHT_SECRET_KEY") or secret_key(DATA_DIR)
DEBUG = switch("LAMPLIGHT_DEBUG", default=False)
RATE_LIMITS = switch("LAMPLIGHT_RATE_LIMITS", default=True)
HOST_PASSWORD = os.environ.get("LAMPLIGHT_HOST_PASSWORD", "")
DAILY_BACKUPS = count("LAMPLIGHT_DAILY_BACKUPS", default=7)
# Where a webhook may lie, beside Discord.
WEBHOOK_ORIGINS = origins("LAMPLIGHT_WEBHOOK_ORIGINS")

# `--tunnel` sets this. It stands for a public address, and a proxy on loopback.
TUNNEL = origin("LAMPLIGHT_TUNNEL")
# The address that links carry; failing that, the one that they carry for a browser at localhost.
PUBLIC_URL = TUNNEL or origin("LAMPLIGHT_PUBLIC_URL")
SHARED_URL = origin("LAMPLIGHT_SHARED_URL")
# `--share` sets this. Such a browser's links then follow this machine's place on the network.
SHARED_PORT = count("LAMPLIGHT_SHARED_PORT", default=0)
# Only these are believed about who is calling and how. Loopback is no exception: a tunnel makes everyone loopback.
TRUSTED_PROXIES = networks("LAMPLIGHT_TRUSTED_PROXIES") + (["127.0.0.1/32"] if TUNNEL else [])
# A laptop has no fixed name, and the Host header shapes only the links shown to whoever sent it.
PUBLIC_HOST = re.sub(r":\d+$", "", urlsplit(PUBLIC_URL).netloc)
ALLOWED_HOSTS = [PUBLIC_HOST, "localhost", "127.0.0.1", "[::1]"] if PUBLIC_URL else ["*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
CSRF_FAILURE_VIEW = "campaigns.views.problems.csrf_failure"
CSRF_COOKIE_HTTPONLY = True
CSRF_COOKIE_SECURE = HTTPS = PUBLIC_URL.startswith("https://")
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if HTTPS else 0
# HSTS for subdomains, and its preload list, would bind the host's other sites. That isn't this program's to decide.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
if HTTPS and TRUSTED_PROXIES:
    # config.tunnels redirects plain HTTP, since Django's own redirect can't spare localhost.
    SILENCED_SYSTEM_CHECKS.append("security.W008")

# Packages under sessions/games, in the order that the home page offers them.
GAMES = ["city_of_mist", "power_world", "mist_engine"]

INSTALLED_APPS = [
    "campaigns",
    "sheets",
    "moves",
    "sessions",
    "config",
    "django.contrib.staticfiles",
    "crispy_forms",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
    "template_partials",
]

MIDDLEWARE = [
    "config.headers.stamp",
    "django.middleware.security.SecurityMiddleware",
    "config.tunnels.https_but_for_localhost",
    "config.static.CompressedFiles",
    "django.middleware.gzip.GZipMiddleware",
    "config.headers.in_their_language",
    "config.tunnels.explain_unknown_tunnels",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

ROOT_URLCONF = "config.urls"
WSGI_APPLICATION = "config.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "campaigns.templatetags.controls",
                "sheets.templatetags.dials",
                "sheets.templatetags.prose",
                "sheets.templatetags.sheet_parts",
                "config.script_words",
            ]
        },
    }
]
CRISPY_ALLOWED_TEMPLATE_PACKS = ["forms"]
CRISPY_TEMPLATE_PACK = "forms"

DATABASES = {"default": database("DATABASE_URL", otherwise=DATA_DIR / "lamplight.sqlite3")}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

LANGUAGE_CODE = "en"
# Each by its own name. The catalogues are in locale/, and docs/languages.md says how to add one.
LANGUAGES = [
    ("en", "English"),
    ("es", "Español"),
    ("fr", "Français"),
    ("de", "Deutsch"),
    ("it", "Italiano"),
    ("pt-br", "Português (Brasil)"),
]
LOCALE_PATHS = [BASE_DIR / "locale"]
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATICFILES_DIRS = [BASE_DIR / "static"]
STORAGES = {"staticfiles": {"BACKEND": "config.static.VersionedStorage"}}
# Served from where they lie, so that there is no collectstatic step to forget.
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0 if DEBUG else 30 * 24 * 3600

# Django refuses `Origin: null`, which `no-referrer` would cause.
SECURE_REFERRER_POLICY = "same-origin"

# The largest request body; an upload is the only thing that comes near it.
LARGEST_BODY = 32 * 1024 * 1024
# But for a whole campaign's file, which has its pictures as well.
LARGEST_RESTORE = 96 * 1024 * 1024
DATA_UPLOAD_MAX_MEMORY_SIZE = 2 * 1024 * 1024
# Anything larger waits in a temporary file, since decoding one picture takes most of the memory that there is.
FILE_UPLOAD_MAX_MEMORY_SIZE = DATA_UPLOAD_MAX_MEMORY_SIZE

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["campaigns.operations.api_input.SeatToken"],
    "DEFAULT_PERMISSION_CLASSES": [],
    "DEFAULT_PARSER_CLASSES": [
        "campaigns.operations.api_input.ShallowJSONParser",
        "rest_framework.parsers.MultiPartParser",
    ],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "DEFAULT_METADATA_CLASS": None,
    "EXCEPTION_HANDLER": "campaigns.operations.api.handle_exception",
    "UNAUTHENTICATED_USER": None,
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Lamplight",
    "DESCRIPTION": "Whatever a page can do, this can. A token names a seat, and so a campaign.",
    "VERSION": "1",
    "SERVE_AUTHENTICATION": [],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "docExpansion": "none", "filter": True},
    "COMPONENT_SPLIT_PATCH": False,
    "POSTPROCESSING_HOOKS": ["campaigns.operations.openapi.add_error_schema"],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "redacted": {"()": "config.logs.RedactingFormatter", "fmt": "%(asctime)s %(levelname)s %(message)s"}
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "redacted"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # A refused request is the user's news, not the host's.
        "django.request": {"level": "ERROR"},
        "django.server": {"handlers": [], "level": "INFO", "propagate": True},
    },
}
