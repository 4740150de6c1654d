"""Serialises a built problem, for a machine that shares no disk with this one.

The bytes are a pickle, so they may come only from a sender that is trusted to run code here.
"""

import pickle
from io import BytesIO
from typing import Any, cast

from judge.errors import HostError
from judge.problem.interface import Problem
from judge.problem.pack import Pack, cached_pack, engine_digest
from judge.problem.programs import Programs
from judge.sandbox.sandbox import Sandbox


def pack_up(problem: Problem) -> bytes:
    problem.groups()
    packs: dict[str, Pack] = {}

    class Sender(pickle.Pickler):
        def persistent_id(self, value: object) -> str | None:
            if isinstance(value, Pack):
                packs[value.digest] = value
                return value.digest
            return type(value).__name__ if isinstance(value, Programs | Sandbox) else None

    body = BytesIO()
    Sender(body).dump(problem)
    stream = BytesIO()
    pickle.dump((engine_digest(), {digest: len(pack.tests()) for digest, pack in packs.items()}), stream)
    for pack in packs.values():
        for test in pack.tests():
            pickle.dump((test.entry, test.input(), test.answer()), stream)
    stream.write(body.getbuffer())
    return stream.getvalue()


def unpack(data: bytes, sandbox: Sandbox) -> Problem:
    """Puts the tests in this machine's cache. The author's programs will run in this sandbox."""
    stream = BytesIO(data)
    engine, counts = pickle.load(stream)
    if engine != engine_digest():
        message = "This machine and the one that sent the problem run different versions of Gridjudge."
        raise HostError(message, "Install the same version on both.")
    local: dict[str, Any] = {"Programs": Programs(sandbox), "Sandbox": sandbox}
    for digest, count in counts.items():
        tests = (pickle.load(stream) for _ in range(count))
        local[digest] = cached_pack(digest, tests.__iter__)
        for _ in tests:  # they were cached already: read past them
            pass

    class Receiver(pickle.Unpickler):
        def persistent_load(self, name: str) -> Any:
            return local[name]

    return cast(Problem, Receiver(stream).load())
