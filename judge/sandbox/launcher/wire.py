"""Messages between the judge and a launcher: a length, marshalled plain data, and perhaps descriptors."""

from __future__ import annotations

import marshal
import sys
from _socket import CMSG_SPACE, MSG_WAITALL, SCM_RIGHTS, SOL_SOCKET, socket

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

_INT = 4
_ROOM_FOR_DESCRIPTORS = CMSG_SPACE(3 * _INT)


def send(channel: socket, message: Any, descriptors: Sequence[int] = ()) -> None:
    body = marshal.dumps(message)
    data = len(body).to_bytes(_INT) + body
    rights = b"".join([each.to_bytes(_INT, sys.byteorder) for each in descriptors]) if descriptors else b""
    sent = channel.sendmsg([data], [(SOL_SOCKET, SCM_RIGHTS, rights)] if rights else [])
    if sent < len(data):
        channel.sendall(data[sent:])


def receive(channel: socket) -> tuple[Any, list[int]]:
    """Raises EOFError once the other side has gone."""
    header, rights, _, _ = channel.recvmsg(_INT, _ROOM_FOR_DESCRIPTORS, MSG_WAITALL)
    if not header:
        raise EOFError
    length, body = int.from_bytes(header), b""
    while len(body) < length:
        if not (part := channel.recv(length - len(body))):
            raise EOFError
        body += part
    return marshal.loads(body), memoryview(rights[0][2]).cast("i").tolist() if rights else []
