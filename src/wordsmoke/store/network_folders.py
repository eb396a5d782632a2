"""Telling whether a file is on another computer, where SQLite's write-ahead log cannot work."""

import re
from pathlib import Path, PurePath

_MOUNTS = Path("/proc/self/mounts")
_NETWORK_TYPES = re.compile(r"nfs4?|cifs|smb3?|afs|ceph|9p|lustre|vboxsf|fuse\.(sshfs|glusterfs)")


def is_on_network(path: PurePath) -> bool:
    """`path` must be resolved, which on Windows turns a mapped drive into its share."""
    if path.drive:
        return not path.drive.endswith(":")
    return bool(_NETWORK_TYPES.fullmatch(_file_system_of(path)))


def _file_system_of(path: PurePath) -> str:
    """As Linux names it. Other systems give an empty name."""
    try:
        mounts = [line.split() for line in _MOUNTS.read_text(errors="replace").splitlines()]
    except OSError:
        return ""
    types = {PurePath(folder.replace(r"\040", " ")): kind for _, folder, kind, *_ in mounts}
    return next((types[folder] for folder in path.parents if folder in types), "")
