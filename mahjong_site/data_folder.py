"""The folder that holds the database, the secret key and the collected static files."""

import os
import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from platformdirs import user_data_path


def data_folder() -> Path:
    folder = Path(os.environ.get("MAHJONG_DATA_DIR") or user_data_path("mahjong-school"))
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder.resolve()


def secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    if not path.exists():
        # Linking a finished file lets several processes start at once and agree on one key.
        with NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(48))
            draft.flush()
            os.link(draft.name, path)
    return path.read_text().strip()
