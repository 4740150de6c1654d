"""Decides where an exam may listen, and which address its links have."""

import socket
import ssl
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from msgspec import Struct

from judge.errors import UsageError
from judge.web.guard import LOOPBACK_NAMES

_USUAL_PORTS = {"http": 80, "https": 443}


class Network(Struct, frozen=True):
    listen: str = "127.0.0.1"
    url: str | None = None
    cert: Path | None = None
    key: Path | None = None
    closed: bool = False

    def check(self) -> None:
        """Raises UsageError unless this is safe and usable."""
        try:
            is_local = ip_address(self.listen).is_loopback
        except ValueError:
            raise UsageError(f"--listen takes an IP address such as 0.0.0.0, not {self.listen!r}.") from None
        scheme, name, _ = _parts(self.url) if self.url else ("", "localhost", None)
        self._check_certificate(scheme)
        is_encrypted = self.cert or scheme == "https"
        if not (is_encrypted or self.closed or (is_local and name in LOOPBACK_NAMES)):
            raise UsageError(
                "Over plain HTTP, others on the network could read the links and the work.",
                "Give --cert and --key, or the --url https://… of your proxy. "
                "If nobody can listen in on this network, pass --closed-network.",
            )

    def origin(self, port: int) -> str:
        """Returns what the links start with, as a browser writes it in `Origin`."""
        if self.url:
            scheme, name, stated_port = _parts(self.url)
            port = stated_port or _USUAL_PORTS[scheme]
        else:
            scheme = "https" if self.cert else "http"
            name = socket.gethostname().lower() if ip_address(self.listen).is_unspecified else self.listen
        return f"{scheme}://{_bracketed(name)}" + ("" if port == _USUAL_PORTS[scheme] else f":{port}")

    def host_names(self) -> tuple[str, ...] | None:
        """Returns the names that a request may use. On a network the server may have many, so any will do."""
        if not ip_address(self.listen).is_loopback:
            return None
        return tuple(dict.fromkeys([_parts(self.origin(1))[1], *LOOPBACK_NAMES]))

    def _check_certificate(self, scheme: str) -> None:
        if self.cert is None:
            if self.key:
                raise UsageError("--key needs --cert.")
            return
        if scheme == "http":
            raise UsageError("With --cert, the --url starts with https://.")
        try:
            ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(self.cert, self.key, password="")
        except OSError as error:
            hint = "Give --cert and --key as PEM files that belong together, with no password."
            raise UsageError(f"The certificate {self.cert} cannot be used: {error.strerror}.", hint) from None


def _parts(url: str) -> tuple[str, str, int | None]:
    """Returns a URL's scheme, host name and port."""
    try:
        parts = urlsplit(url)
        has_more = parts.path.strip("/") or parts.query or parts.fragment or parts.username
        if parts.scheme in _USUAL_PORTS and parts.hostname and not has_more:
            return parts.scheme, _bracketed(parts.hostname.encode("idna").decode()), parts.port
    except ValueError:
        pass
    raise UsageError(f"--url takes an address such as https://exam.example.org, with no path, not {url!r}.")


def _bracketed(name: str) -> str:
    return f"[{name.strip('[]')}]" if ":" in name else name
