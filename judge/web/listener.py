"""A listening socket that no number of idle connections can lock.

It never turns a new connection away. Past a limit it closes an old one, first of whoever floods it.
It works below TLS and HTTP, so a connection that never starts its handshake counts too.
"""

import os
import resource
import socket
from collections.abc import Hashable
from contextlib import suppress
from typing import Any

from judge.errors import UsageError

MAX_ANONYMOUS = 1000  # connections that have shown no token
MAX_PER_USER = 64
WANTED_DESCRIPTORS = 1 << 16
BACKLOG = 1024

Peer = tuple[str, int]


class Listener(socket.socket):
    def __init__(self, address: str, port: int) -> None:
        try:
            family = socket.AF_INET6 if ":" in address else socket.AF_INET
            both = address == "::" and socket.has_dualstack_ipv6()
            bound = socket.create_server((address, port), family=family, backlog=BACKLOG, dualstack_ipv6=both)
        except OSError as error:
            reason = os.strerror(error.errno or 0).lower()
            message = f"Cannot listen on port {port} of {address}: {reason}."
            raise UsageError(message, "Free that port, or choose another with --port.") from None
        super().__init__(fileno=bound.detach())
        self.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each event could wait 40 ms
        self.port: int = self.getsockname()[1]
        # The rest of the descriptors are for users and for the judge's own files.
        self.max_anonymous = min(MAX_ANONYMOUS, _raise_descriptor_limit() // 4)
        self._anonymous, self._known = _Connections(), _Connections()

    def accept(self) -> tuple[socket.socket, Any]:
        connection, address = super().accept()
        peer = address[:2]
        self._known.remove(peer)  # an earlier connection from the same port
        self._anonymous.add(peer, peer[0], connection)
        if len(self._anonymous) > self.max_anonymous:
            self._anonymous.close_oldest(self._anonymous.first_to_lose())
        return connection, address

    def identify(self, peer: Peer, user: Hashable) -> None:
        """Counts a connection as this user's, once it has shown their token."""
        if connection := self._anonymous.remove(peer) or self._known.remove(peer):
            self._known.add(peer, user, connection)
            if self._known.open_count(user) > MAX_PER_USER:
                self._known.close_oldest(user)


class _Connections:
    """Connections by owner, oldest first. One that has ended stays here until it is counted or pushed out."""

    def __init__(self) -> None:
        self._by_owner: dict[Hashable, dict[Peer, socket.socket]] = {}
        self._owners: dict[Peer, Hashable] = {}

    def __len__(self) -> int:
        return len(self._owners)

    def add(self, peer: Peer, owner: Hashable, connection: socket.socket) -> None:
        self.remove(peer)
        self._owners[peer] = owner
        self._by_owner.setdefault(owner, {})[peer] = connection

    def remove(self, peer: Peer) -> socket.socket | None:
        if peer not in self._owners:
            return None
        owner = self._owners.pop(peer)
        connection = self._by_owner[owner].pop(peer)
        if not self._by_owner[owner]:
            del self._by_owner[owner]
        return connection

    def first_to_lose(self) -> Hashable:
        """Returns the owner of the most connections if those are many, or else the owner of the oldest."""
        largest = max(self._by_owner, key=lambda owner: len(self._by_owner[owner]))
        return largest if len(self._by_owner[largest]) > MAX_PER_USER else next(iter(self._owners.values()))

    def open_count(self, owner: Hashable) -> int:
        for peer in [peer for peer, connection in self._by_owner[owner].items() if connection.fileno() < 0]:
            self.remove(peer)
        return len(self._by_owner.get(owner, ()))

    def close_oldest(self, owner: Hashable) -> None:
        """The event loop owns the socket. It sees the shutdown as the end of the stream, and closes it."""
        if connection := self.remove(next(iter(self._by_owner[owner]))):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


def _raise_descriptor_limit() -> int:
    """Returns the limit in force. The usual soft limit of 1,024 is too few for a large exam."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = WANTED_DESCRIPTORS if hard == resource.RLIM_INFINITY else min(hard, WANTED_DESCRIPTORS)
    with suppress(OSError, ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]
