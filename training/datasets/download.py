"""Fetch one file of a catalogue set, from its publisher or from CHARREC_MIRROR.

pooch is not used: it cannot read a mirror that is a folder, and its downloads are not jobs that
report progress and can be cancelled.
"""

import http.client
import io
import os
import ssl
import urllib.error
import urllib.parse
import urllib.request
from pathlib import Path

import certifi

from training.errors import CharrecError
from training.jobs import Job, Progress

MAX_BYTES = 500_000_000
_TIMEOUT_SECONDS = 20


def address_of(set_name: str, file_name: str, published: str) -> str:
    mirror = os.environ.get("CHARREC_MIRROR")
    if not mirror:
        return published
    if "://" not in mirror:
        mirror = Path(mirror).expanduser().resolve().as_uri()
    return f"{mirror.rstrip('/')}/{set_name}/{urllib.parse.quote(file_name)}"


def download(address: str, task: str) -> Job[bytes]:
    yield Progress(task)
    trusted = ssl.create_default_context()
    trusted.load_verify_locations(certifi.where())
    body = io.BytesIO()
    shown = urllib.parse.unquote(address)
    try:
        with urllib.request.urlopen(address, timeout=_TIMEOUT_SECONDS, context=trusted) as reply:
            size = int(reply.headers.get("Content-Length") or 0)
            while chunk := reply.read1(1 << 18):
                body.write(chunk)
                if max(size, body.tell()) > MAX_BYTES:
                    raise CharrecError("{} is larger than {} MB", shown, MAX_BYTES // 10**6)
                yield Progress(task, body.tell(), size)
    except urllib.error.HTTPError as error:
        raise CharrecError(
            "{}: the server answered {} {}", shown, error.code, error.reason
        ) from error
    except (OSError, http.client.HTTPException, ValueError) as error:
        cause = getattr(error, "reason", error)
        cause = getattr(cause, "strerror", None) or cause
        raise CharrecError("could not get {}: {}", shown, cause) from error

    content = body.getvalue()
    if len(content) < size:
        raise CharrecError("{} was cut off after {:,} of {:,} bytes", shown, len(content), size)
    if content[:200].lstrip().startswith(b"<"):
        raise CharrecError("{} gave a web page (HTML) in place of the data", shown)
    return content
