"""Finds format errors: the answer is there, but not as the problem asks for it.

An error is named only if undoing it, always in the same way, makes the checker accept every failing output.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from msgspec import Struct

from judge.grading.explanation import Diagnosis

_LONGEST_OUTPUT = 200_000
_WORD = re.compile(r"[^\W\d_]+")
_PIECE = re.compile(r"-?\d+(?:\.\d+)?|[^\W\d_]+")
_SENSES = dict.fromkeys(["yes", "y", "true", "possible"], True)
_SENSES |= dict.fromkeys(["no", "n", "false", "impossible"], False)
_ENOUGH_CASES = 3  # to rule out chance, where the output itself does not show the error


class Case(Struct, frozen=True):
    answer: str
    output: str
    right: bool
    accepts: Callable[[str], bool]  # the problem's checker, on this case's input


Repair = Callable[[str, str], str]  # from the right answer and the output, the output without the error


def find_format_error(cases: Sequence[Case]) -> Diagnosis | None:
    wrong = [case for case in cases if not case.right]
    if not wrong or any(len(case.output) > _LONGEST_OUTPUT for case in wrong):
        return None

    def repairs(repair: Repair) -> bool:
        return all(case.accepts(repair(case.answer, case.output)) for case in wrong)

    if not any(case.output.strip() for case in cases):
        return Diagnosis("no-output", "Prints nothing. The answer must go to standard output.")
    if repairs(_recased):
        return Diagnosis("wrong-case", f"Uses the wrong case: {_case_example(wrong[0])}.")
    if repairs(_without_punctuation) or (repairs(_respaced) and _plainly_respaced(wrong)):
        sentence = "Has the right values, but not the right separators: compare its spaces and punctuation."
        return Diagnosis("wrong-separators", sentence)
    if phrases := _other_phrases(cases):
        said = ", and ".join(f"{quoted(got)} for {quoted(wanted)}" for wanted, got in phrases.items())
        if repairs(_rephrased):
            return Diagnosis("wrong-wording", f"Words its answer differently: it prints {said}.")
    plainly_extra = all(_foreign_words(case.answer, case.output) for case in wrong)
    if (plainly_extra or len({case.answer for case in wrong}) >= _ENOUGH_CASES) and any(map(repairs, _TRIMS)):
        sentence = (
            "Prints more than the answer, such as a prompt, a label or debug lines. The answer itself"
            " is right. Send anything else to standard error."
        )
        return Diagnosis("extra-output", sentence)
    return None


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= 40 else f'"{text[:39]}…"'


def _recased(answer: str, output: str) -> str:
    spelling = {word.casefold(): word for word in _WORD.findall(answer)}
    return _WORD.sub(lambda word: spelling.get(word[0].casefold(), word[0]), output)


def _case_example(case: Case) -> str:
    pairs = zip(case.output.split(), _recased(case.answer, case.output).split(), strict=True)
    got, wanted = next(((got, wanted) for got, wanted in pairs if got != wanted), ("", ""))
    return f"it prints {quoted(got)} for {quoted(wanted)}"


def _without_punctuation(answer: str, output: str) -> str:
    return re.sub(r"""->|[][(){},;'"]""", " ", output)


def _respaced(answer: str, output: str) -> str:
    """Returns the output's characters, with spaces where the answer has them."""
    characters = iter("".join(_without_punctuation(answer, output).split()))
    return re.sub(r"\S", lambda _: next(characters, ""), answer) + "".join(characters)


def _plainly_respaced(wrong: Sequence[Case]) -> bool:
    """Says whether some answer is long enough to rule out chance, which `12` for `1 2` is not."""
    return any(len("".join(case.answer.split())) > 4 for case in wrong)


def _lines(text: str) -> list[str]:
    return [" ".join(line.split()) for line in text.splitlines() if line.strip()]


def _is_phrase(line: str) -> bool:
    return line == "-1" or bool(_WORD.search(line))


def _rephrased(answer: str, output: str) -> str:
    pairs = zip(_lines(answer), _lines(output), strict=False)
    repaired = [wanted if _is_phrase(wanted) else got for wanted, got in pairs]
    return "\n".join(repaired + _lines(output)[len(repaired) :])


def _other_phrases(cases: Sequence[Case]) -> dict[str, str]:
    """Returns what the program says in place of each of the problem's phrases, if it always says the same."""
    seen = Counter(
        (wanted, got)
        for case in cases
        for wanted, got in zip(_lines(case.answer), _lines(case.output), strict=False)
        if _is_phrase(wanted)
    )
    phrases = dict(seen.keys())
    changed = {wanted: got for wanted, got in phrases.items() if wanted != got}
    answers = {line.casefold() for case in cases for line in _lines(case.answer)}
    one_to_one = len(seen) == len(phrases) == len(set(phrases.values()))

    def convincing(wanted: str, got: str) -> bool:
        senses = _SENSES.get(wanted.casefold()), _SENSES.get(got.casefold())
        if None not in senses:
            return senses[0] == senses[1]
        if wanted == "-1" and not _WORD.search(got):  # another number is another answer
            return False
        decorated = all(wanted in got for wanted, got in phrases.items())  # that is extra output
        return (
            seen[wanted, got] >= _ENOUGH_CASES
            and len(answers) > 1
            and got.casefold() not in answers
            and not decorated
        )

    return changed if one_to_one and all(convincing(*pair) for pair in changed.items()) else {}


def _foreign_words(answer: str, output: str) -> set[str]:
    return set(_WORD.findall(output)) - set(_WORD.findall(answer))


def _last_pieces(answer: str, output: str) -> str:
    return " ".join(_PIECE.findall(output)[-len(answer.split()) :])


def _first_pieces(answer: str, output: str) -> str:
    return " ".join(_PIECE.findall(output)[: len(answer.split())])


def _without_foreign_words(answer: str, output: str) -> str:
    foreign = _foreign_words(answer, output)
    return " ".join(piece for piece in _PIECE.findall(output) if piece not in foreign)


def _without_foreign_lines(answer: str, output: str) -> str:
    foreign = _foreign_words(answer, output)
    return "\n".join(line for line in output.splitlines() if foreign.isdisjoint(_WORD.findall(line)))


_TRIMS = (_last_pieces, _first_pieces, _without_foreign_words, _without_foreign_lines)
