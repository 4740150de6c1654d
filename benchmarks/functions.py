"""CPU time of one large call: in the judge, and in each language's driver around an empty solution.

Run: python benchmarks/functions.py [LANGUAGE...]
"""

import sys
import time

from judge.languages.catalog import languages
from judge.languages.functions.driver import build_solution
from judge.languages.functions.stubs import stub
from judge.languages.functions.wire import decode_results, encode_calls
from judge.languages.source import Source
from judge.sandbox.facts import Limits
from judge.sandbox.sandbox import Sandbox
from judge.values.signature import Call, parse_class, parse_signature

ITEMS = list(range(100_000))
PATH = [0, *(each for depth in range(1, 10_000) for each in (None, depth))]
LIMITS = Limits(cpu_ms=30_000, wall_ms=120_000, memory_kib=512 << 10, output_bytes=32 << 20)

# A void function sends its argument back, so its stub measures both directions.
WORKLOADS = {
    "list of 100,000": (parse_signature("keep(head: ListNode) -> void"), [Call("keep", [ITEMS])]),
    "tree 10,000 deep": (parse_signature("keep(root: TreeNode) -> void"), [Call("keep", [PATH])]),
    "100,000 calls": (
        parse_class(["Cache(size: int)", "get(key: int) -> int"]),
        [Call("Cache", [1]), *(Call("get", [item]) for item in ITEMS)],
    ),
}


def main() -> None:
    sandbox = Sandbox.detect()
    for language in sys.argv[1:] or languages():
        for name, (signature, calls) in WORKLOADS.items():
            files = {"solution" + languages()[language].extensions[0]: stub(language, signature).encode()}
            program, _ = build_solution(Source(language, files), signature, sandbox)
            with program.start() as runner:
                start = time.process_time()
                facts = runner.run(encode_calls(signature, calls), LIMITS)
                decode_results(signature, calls, facts.stdout)
                judge_ms = 1000 * (time.process_time() - start)
            print(f"{language:11} {name:17} driver {facts.cpu_ms:5.0f} ms   judge {judge_ms:4.0f} ms")


if __name__ == "__main__":
    main()
