"""Runs a program on many inputs in one process, where starting its runtime costs more than a small test.

A language offers this with `shared_run`, the command of a harness. The harness reads the inputs from standard
input, and runs the program on each in turn, as a fresh process would. For each run that ends with status 0,
it writes what the program wrote to standard output, then what it wrote to standard error. An input or an
output is its length, as 4 bytes with the highest first, then its bytes.

At anything else, such as an error or a call that it does not model, the harness exits with status 0 and
writes no more. It does the same after an input that ends past `{stop_ms}` of time or `{stop_kib}` of memory.

Further arguments make it a screening run, whose results never count as a verdict. Each argument goes to the
run on one input, as its last argument. An error then ends only that run, with the output so far.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from judge.sandbox.facts import Facts, Limits

_LENGTH_BYTES = 4


def shared_limits(limits: Limits) -> Limits:
    """Returns half of one test's time and memory. The margin covers what a warm runtime saves a program."""
    return replace(
        limits, cpu_ms=limits.cpu_ms / 2, wall_ms=limits.wall_ms / 2, memory_kib=limits.memory_kib // 2
    )


def encode_inputs(inputs: Sequence[bytes]) -> bytes:
    return b"".join(len(input).to_bytes(_LENGTH_BYTES) + input for input in inputs)


def decode_runs(process: Facts) -> list[Facts]:
    """Returns the runs that the process finished. Each has an equal part of its time, and its peak memory."""
    outputs = list(_outputs(process.stdout))
    count = len(outputs) // 2
    return [
        Facts(0, None, process.cpu_ms / count, process.wall_ms / count, process.memory_kib, stdout, stderr)
        for stdout, stderr in zip(outputs[::2], outputs[1::2], strict=False)
    ]


def _outputs(data: bytes) -> Iterator[bytes]:
    end = 0
    while True:
        start = end + _LENGTH_BYTES
        end = start + int.from_bytes(data[end:start])
        if end > len(data):
            return
        yield data[start:end]
