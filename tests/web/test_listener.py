"""Which connection the listener closes. Each test connects to a listener of its own, on loopback."""

import select
import socket
from contextlib import ExitStack

import pytest

from judge.web import listener as listening


@pytest.fixture
def listener():
    with listening.Listener("127.0.0.1", 0) as opened:
        opened.max_anonymous = 5
        yield opened


@pytest.fixture
def connect(listener):
    with ExitStack() as stack:

        def connect(source="127.0.0.1", user=None):
            client = socket.create_connection(("127.0.0.1", listener.port), source_address=(source, 0))
            accepted, peer = listener.accept()
            stack.enter_context(accepted)
            if user:
                listener.identify(peer, user)
            return stack.enter_context(client)

        yield connect


def closed(clients):
    return [bool(select.select([client], [], [], 0)[0]) for client in clients]


def test_a_flood_closes_only_its_own_oldest_connections(connect, eventually, monkeypatch):
    monkeypatch.setattr(listening, "MAX_PER_USER", 3)
    others = [connect(user="ada"), connect("127.0.0.2")]
    flood = [connect() for _ in range(20)]
    eventually(lambda: closed(flood) == [True] * 16 + [False] * 4)
    assert closed(others) == [False, False]


def test_a_browsers_few_connections_push_out_older_ones(connect, eventually):
    old = [connect(f"127.0.0.{number}") for number in range(2, 7)]
    new = [connect() for _ in range(4)]
    eventually(lambda: closed([*old, *new]) == [True] * 4 + [False] * 5)


def test_one_user_cannot_hold_every_connection(connect, eventually, monkeypatch):
    monkeypatch.setattr(listening, "MAX_PER_USER", 3)
    other = connect(user="bo")
    own = [connect(user="ada") for _ in range(5)]
    eventually(lambda: closed([*own, other]) == [True, True, False, False, False, False])
