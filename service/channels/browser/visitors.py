"""Who a request is from: a network address, and perhaps a token."""

import ipaddress
import re
import secrets
from typing import NamedTuple

from starlette.requests import Request

from config.languages import nearest_language
from config.settings import Settings
from service.play.handlers import links
from service.store.records import Person, Table
from service.store.transaction import Transaction

_TOKEN = re.compile(r"(?:(\w{5})\.)?[\w-]{32}", re.ASCII)


class Token(NamedTuple):
    """Nothing but its digest is stored: as a person's id, or with the seat that it is linked to."""

    text: str
    linked_table: str = ""

    @classmethod
    def new(cls, seed: str | None = None) -> "Token":
        return cls(links.digest(f"token {seed}") if seed else secrets.token_urlsafe(24))

    @property
    def own_id(self) -> str:
        return "" if self.linked_table else f"br:{links.digest(self.text)}"

    async def person(self, tx: Transaction) -> Person | None:
        table = await tx.get(Table, self.linked_table)
        return await tx.get(Person, links.holder(table, self.text) if table else self.own_id)


def token_of(request: Request) -> Token | None:
    scheme, _, text = request.headers.get("authorization", "").partition(" ")
    found = _TOKEN.fullmatch(text.strip()) if scheme.lower() == "bearer" else None
    return Token(found[0], found[1] or "") if found else None


def origin_of(request: Request, settings: Settings) -> str:
    """A digest of the address. Of X-Forwarded-For, only what our own proxies added is believed."""
    peer = request.client.host if request.client else ""
    hops = [hop for line in request.headers.getlist("x-forwarded-for") for hop in line.split(",")]
    proxies = settings.proxies if settings.proxies is not None else _is_a_proxy(peer, settings)
    chain = [*hops, peer]
    return links.digest(_network(chain[max(0, len(hops) - proxies)].strip()))[:16]


def _is_a_proxy(peer: str, settings: Settings) -> bool:
    """We serve no TLS, so an https address has a proxy before it. A tunnel comes from loopback."""
    address = _address(peer)
    is_behind_one = (settings.public_url or "").startswith("https:")
    return address is not None and (
        address.is_loopback or (is_behind_one and not address.is_global)
    )


def _network(text: str) -> str:
    """One household has a whole /64 of IPv6."""
    address = _address(text) or _address(text.rpartition(":")[0].strip("[]"))  # with a port
    return address.packed[:8].hex() if address else ""


def _address(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def language_of(request: Request) -> str | None:
    tags = request.headers.get("accept-language", "")[:200].split(",")
    return next(filter(None, (nearest_language(tag.split(";")[0].strip()) for tag in tags)), None)
