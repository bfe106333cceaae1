"""Reads the replies in a file: one that the web page saved, a mail, or many pasted together."""

import email
import email.policy
import re

from ...files.text import decode
from ..reply import Found, read_replies

MOST_BYTES = 5_000_000
_MAIL = re.compile(rb"^content-transfer-encoding: *(base64|quoted)", re.IGNORECASE | re.MULTILINE)


def replies_in(data: bytes) -> Found:
    if not _MAIL.search(data):
        return read_replies(decode(data))
    parts = email.message_from_bytes(data, policy=email.policy.compat32).walk()
    # A mail's HTML repeats its plain text.
    plain = [part for part in parts if part.get_content_type() != "text/html"]
    bodies = [part.get_payload(decode=True) for part in plain]
    return read_replies("\n".join(decode(body) for body in bodies if isinstance(body, bytes)))
