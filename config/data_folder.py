"""The folder that holds the database and the secret key."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs
from django.core.exceptions import ImproperlyConfigured


def data_folder() -> Path:
    folder = Path(os.environ.get("LAMPLIGHT_DATA") or platformdirs.user_data_dir("lamplight", appauthor=False))
    folder = folder.expanduser().resolve()
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    except OSError as error:
        raise _unusable(folder, error) from error
    return folder


def _unusable(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"Can't use {folder} for data ({error.strerror}). Name another folder with --data or LAMPLIGHT_DATA."
    )


def replace_secret_key(folder: Path, key: str) -> None:
    """For a restore, whose links were made with its own key."""
    with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
        draft.write(key)
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(folder / "secret_key")


def secret_key(folder: Path) -> str:
    """Every link is derived from this key, so it is made once and never replaced."""
    path = folder / "secret_key"
    try:
        if not path.exists():
            _make_key(path)
        key = path.read_text().strip()
    except OSError as error:
        raise _unusable(folder, error) from error
    if not key:
        raise ImproperlyConfigured(f"{path} is empty. Restore it from a backup, or delete it to end every link.")
    return key


def _make_key(path: Path) -> None:
    """Written aside and then linked, so that two processes starting at once agree on one whole key."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(secrets.token_urlsafe(48))
        draft.flush()
        os.fsync(draft.fileno())
        with suppress(FileExistsError):
            os.link(draft.name, path)
