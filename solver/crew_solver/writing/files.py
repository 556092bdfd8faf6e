"""Writing a file without ever leaving half of one."""

import os
from collections.abc import Iterable
from pathlib import Path
from secrets import token_hex


def replace_file(path: Path, parts: Iterable[bytes]) -> None:
    """The old content stays until the new is whole. Raises `OSError`."""
    if path.exists() and not path.is_file():  # A pipe or a device has no content to keep.
        with path.open("wb") as stream:
            stream.writelines(parts)
        return
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".crew-{token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            file.writelines(parts)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
