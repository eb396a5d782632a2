"""Sets of files, held in memory."""

import gzip
import hashlib
import io
import json
import zipfile
from pathlib import Path

Files = dict[str, bytes]


def files_under(folder: Path) -> Files:
    found = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def archived(files: Files) -> bytes:
    """A line of names and sizes, then the contents, all in gzip, which a browser itself unpacks.

    The same files always give the same bytes, so that an unchanged part keeps its name.
    """
    names = sorted(files)
    index = json.dumps([(name, len(files[name])) for name in names]).encode()
    return gzip.compress(b"".join([index, b"\n", *map(files.__getitem__, names)]), 6, mtime=0)


def zipped(files: Files) -> bytes:
    """Not compressed, since it goes in an archive."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data)
    return buffer.getvalue()


def unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def digest(files: Files) -> str:
    hashes = [(name, hashlib.sha256(data).hexdigest()) for name, data in sorted(files.items())]
    return hashlib.sha256(json.dumps(hashes).encode()).hexdigest()[:12]


def write(files: Files, folder: Path) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
