"""A job's standard streams.

Input is a read-only file in memory, so a program can map it or ask for its size. Outputs are pipes, so that
opening /dev/stdout again does not erase what was written.
"""

import fcntl
import os
import select
import sys
import tempfile
from contextlib import suppress

from judge.sandbox.launcher import kernel

_F_SETPIPE_SZ = 1031
_USUAL_PIPE_BYTES, _LARGE_PIPE_BYTES = 1 << 16, 1 << 20
_READ_EVERY_MS = 4
_STDERR_END_BYTES = 32 * 1024


def input_file(content: bytes) -> int:
    if sys.platform == "linux":
        descriptor = kernel.memory_file("input")
    else:
        with tempfile.TemporaryFile() as file:
            descriptor = os.dup(file.fileno())
    os.pwrite(descriptor, content, 0)
    if sys.platform == "linux":
        kernel.seal(descriptor)
    return descriptor


class Output:
    """A pipe, and what was read from it: the first `start_bytes` and the last `end_bytes`."""

    def __init__(self, start_bytes: int, end_bytes: int = 0) -> None:
        self.reader, self.writer = os.pipe()
        os.set_blocking(self.reader, False)
        if sys.platform == "linux":
            with suppress(OSError):  # a user's large pipes are limited
                fcntl.fcntl(self.reader, _F_SETPIPE_SZ, _LARGE_PIPE_BYTES)
        self.size = 0
        self._start_bytes, self._end_bytes = start_bytes, end_bytes
        self._start: list[bytes] = []
        self._end = b""

    def read(self) -> int:
        """Reads what the pipe holds, up to its capacity. Returns the number of bytes."""
        before = self.size
        with suppress(BlockingIOError):
            while self.size - before < _LARGE_PIPE_BYTES:
                data = os.read(self.reader, _USUAL_PIPE_BYTES)
                room = max(0, self._start_bytes - self.size)
                if room:
                    self._start.append(data[:room])
                if self._end_bytes:
                    self._end = (self._end + data[room:])[-self._end_bytes :]
                self.size += len(data)
                if len(data) < _USUAL_PIPE_BYTES:
                    break
        return self.size - before

    def content(self) -> bytes:
        has_gap = self._end_bytes and self.size > self._start_bytes + self._end_bytes
        return b"".join([*self._start, b"\n[...]\n" if has_gap else b"", self._end])


class Streams:
    """The three streams of one run. The judge holds both ends of each pipe, so a read never meets its end."""

    def __init__(self, stdin: bytes, output_bytes: int) -> None:
        self._output_bytes = output_bytes
        self.stdout, self.stderr = Output(output_bytes), Output(_STDERR_END_BYTES, _STDERR_END_BYTES)
        self.for_job = input_file(stdin), self.stdout.writer, self.stderr.writer

    @property
    def is_over_limit(self) -> bool:
        return max(self.stdout.size, self.stderr.size) > self._output_bytes

    def collect(self, channel: int) -> None:
        """Reads the outputs until the launcher's reply is on `channel`, or one of them is over the limit.

        Waiting on a pipe would make each small write wake the judge, at the program's cost. So the pipes are
        read at intervals, and waited on only while the program fills them quickly or is silent.
        """
        reply, reply_or_output = select.poll(), select.poll()
        reply.register(channel, select.POLLIN)
        for descriptor in (channel, self.stdout.reader, self.stderr.reader):
            reply_or_output.register(descriptor, select.POLLIN)
        waited_on, timeout_ms, has_ended = reply, _READ_EVERY_MS, False
        while not has_ended and not self.is_over_limit:
            has_ended = channel in dict(waited_on.poll(timeout_ms))
            read_bytes = self.stdout.read() + self.stderr.read()
            is_slow = 0 < read_bytes < _USUAL_PIPE_BYTES // 2
            waited_on, timeout_ms = (reply, _READ_EVERY_MS) if is_slow else (reply_or_output, -1)

    def close(self) -> None:
        for descriptor in (*self.for_job, self.stdout.reader, self.stderr.reader):
            os.close(descriptor)
