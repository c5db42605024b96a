"""The folder that holds the database, the secret key and the collected static files."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path


@contextmanager
def using(folder: Path) -> Iterator[None]:
    """Turns a refusal by the file system into one sentence for the operator."""
    try:
        yield
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write in the data folder {folder} ({error.strerror}): "
            "make it and its files writable, or name another in MAHJONG_DATA_DIR."
        ) from None


def data_folder() -> Path:
    folder = Path(os.environ.get("MAHJONG_DATA_DIR") or user_data_path("mahjong-school"))
    with using(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / "static").mkdir(exist_ok=True)
    return folder.resolve()


def secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    with using(folder):
        if not path.exists():
            # Linking a finished file lets several processes start at once and agree on one key.
            with NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
                draft.write(secrets.token_urlsafe(48))
                draft.flush()
                os.link(draft.name, path)
        key = path.read_text().strip()
    if not key:
        raise ImproperlyConfigured(f"{path} is empty: delete it, and the site makes a new key.")
    return key


def check_writable(folder: Path) -> None:
    with using(folder):
        NamedTemporaryFile(dir=folder).close()
        for path in folder.glob("mahjong.sqlite3*"):
            with suppress(FileNotFoundError):
                path.open("r+b").close()
