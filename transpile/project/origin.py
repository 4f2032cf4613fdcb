"""Where this py2pdx came from, so that a new game can install the same one. It is not on PyPI."""

import json
from importlib import metadata
from pathlib import Path
from urllib.parse import quote

import transpile


def installed_from() -> str:
    """A URL for pip, or nothing if it is not known. It holds nothing that make or a shell would read."""
    checkout = Path(transpile.__file__).resolve().parent.parent
    if (checkout / "pyproject.toml").is_file():
        return checkout.as_uri()
    try:
        record = json.loads(metadata.distribution("py2pdx").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        return ""
    url: str = record.get("url", "")
    if vcs := record.get("vcs_info"):
        # The pip that comes with Python 3.11 rejects a git URL with no host.
        url = f"{vcs['vcs']}+{url.replace('file:///', 'file://localhost/', 1)}@{vcs['commit_id']}"
    return quote(url, safe="%/:@+=?&")
