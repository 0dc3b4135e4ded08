"""For `justone run --lan`: this machine's address, and a code for phones to scan."""

import io
import socket

import segno

from config.settings import SettingsError

_ELSEWHERE = ("192.0.2.1", 9)  # reserved for documentation


def address() -> str:
    """Connecting a UDP socket sends nothing. It only asks which interface leads out."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(_ELSEWHERE)
        except OSError:
            raise SettingsError("--lan found no network: connect this machine to one") from None
        return str(probe.getsockname()[0])


def qr_code(url: str) -> str:
    text = io.StringIO()
    segno.make(url, micro=False).terminal(text, compact=True, border=2)
    return text.getvalue()
