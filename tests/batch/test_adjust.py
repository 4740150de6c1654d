from datetime import datetime, timedelta

import pytest

from judge.batch.adjust import adjust
from judge.batch.rulings import Rulings, read_rulings, suggested_rulings
from judge.batch.standings import standings
from judge.errors import SpecError
from judge.grading.policy import LatePenalty, Policy, Ruling
from judge.grading.result import Batch, Entry, GradedProblem, Result
from judge.grading.submission import Attention, Person, Upload
from judge.languages.source import Source
from judge.problem.interface import Info, ProblemLimits
from judge.verdict import Verdict

ADA = Person("Example, Ada", "Example, Ada", "007", "ada@example.org", login="ada")
DUE = datetime.fromisoformat("2027-03-08T23:59:00+01:00")
LATE = Policy(due=DUE, late=LatePenalty(10, 3))


def entry(problem, score=80, person=ADA, **fields):
    result = Result(
        problem=problem, author=person.author, language="c", verdict=Verdict.WA, score=score, max_score=100
    )
    return Entry(person, result, Source("c", {"a.c": b""}), "a.c", **fields)


def batch(*items):
    return Batch(
        title="Week",
        layout="",
        problems=[GradedProblem(Info(id, id, "", ProblemLimits()), 100, w) for id, w in (("p", 1), ("q", 3))],
        entries=[item for item in items if isinstance(item, Entry)],
        attention=[item for item in items if isinstance(item, Attention)],
    )


def marks(judged, policy, *rulings):
    resolved = Rulings([Ruling("ada", **fields) for fields in rulings]).resolve(judged)
    (standing,) = standings(adjust(judged, policy, resolved))
    return standing


@pytest.mark.parametrize(
    ("hours", "extension", "score"),
    [(0, 0, 80), (0.01, 0, 72), (24, 0, 72), (25, 0, 64), (72, 0, 56), (73, 0, 0), (48, 2, 80), (73, 2, 64)],
)
@pytest.mark.parametrize("kind", ["zoned", "local", "stated"])
def test_each_day_that_has_begun_costs_its_share(hours, extension, score, kind):
    time = DUE + timedelta(hours=hours)
    upload = {
        "zoned": Upload(time=time.astimezone()),
        "local": Upload(time=time.replace(tzinfo=None)),
        "stated": Upload(late_seconds=round(hours * 3600)),
    }[kind]
    standing = marks(batch(entry("p", upload=upload)), LATE, {"extension_days": extension})
    assert (standing.total, standing.late, standing.entries["p"].judged_score) == (score, score < 80, 80)


def test_a_later_deadline_from_the_course_system_counts():
    local = DUE.replace(tzinfo=None)
    upload = Upload(time=local + timedelta(days=2), due=local + timedelta(days=1))
    assert marks(batch(entry("p", upload=upload)), LATE).total == 72


@pytest.mark.parametrize(
    ("policy", "rulings", "total"),
    [
        (LATE, [], None),
        (Policy(), [], 80),
        (LATE, [{"days_late": 2}], 64),
        (LATE, [{"problem": "p", "score": 90}], 90),
        (LATE, [{"problem": "p", "score": 90}, {"problem": "p", "score": 95}], 95),
        (Policy(languages=("python",)), [], None),
    ],
)
def test_lateness_without_a_time_is_never_guessed(policy, rulings, total):
    assert marks(batch(entry("p", late=True)), policy, *rulings).total == total


@pytest.mark.parametrize(
    ("missing", "policy", "ruling", "total"),
    [
        (True, "flag", {"comment": "Hello"}, None),
        (True, "zero", {"comment": "Hello"}, 80),
        (False, "zero", {"comment": "Hello"}, None),
        (False, "flag", {"problem": "q", "score": 50}, 230),
        (True, "zero", {"problem": "q", "excused": True}, 320),
        (True, "zero", {"excused": True}, None),
        (False, "flag", {"score": 123}, 123),
    ],
)
def test_what_settles_a_flag(missing, policy, ruling, total):
    judged = batch(entry("p"), Attention(ADA, "q", "Nothing.", missing))
    standing = marks(judged, Policy(missing=policy), ruling)
    assert (standing.total, standing.excused) == (total, ruling == {"excused": True})
    assert standing.notes and bool(standing.attention) == standing.pending


@pytest.mark.parametrize(
    "items",
    [
        [entry("p", late=True)],
        [Attention(ADA, None, "Absent.", missing=True)],
        [entry("p"), Attention(Person('a: "b", #c'), "q", "Unclear.")],
    ],
)
def test_each_suggested_ruling_settles_its_flag_when_pasted(items, tmp_path):
    flagged = adjust(batch(*items), LATE)
    (standing,) = [each for each in standings(flagged) if each.attention]
    lines = suggested_rulings(flagged, standing, standing.attention[0])
    assert lines
    for line in lines:
        (tmp_path / "rulings.yaml").write_text(line)
        assert adjust(batch(*items), LATE, read_rulings(tmp_path).resolve(flagged)).attention == []


@pytest.mark.parametrize("person", ["ada", "007", "ADA@example.org", '"Example, Ada"'])
def test_a_person_has_many_names(person, tmp_path):
    (tmp_path / "rulings.yaml").write_text(f"- person: {person}\n  excused: yes")
    assert read_rulings(tmp_path).resolve(batch(entry("p"))) == [Ruling(ADA.author, excused=True)]


@pytest.mark.parametrize(
    ("ruling", "message"),
    [
        ("{person: adda, excused: true}", "Nobody .* 'adda'.\nDid you mean 'ada'"),
        ("{person: ada, problem: r, score: 1}", "'r' is not being graded"),
        ("{person: ada, problem: p, score: 900}", "maximum of 100"),
        ("{person: ada, reason: Appeal}", "decides nothing"),
        ("{person: ada, file: a.c}", "needs the `problem`"),
        ("{person: ada, comment: Good, but late}", "comma in quotes"),
        ("{person: ada, problem: p, score: 7,5}", "Unknown key '5'"),
    ],
)
def test_a_faulty_ruling_is_refused_with_its_line(ruling, message, tmp_path):
    (tmp_path / "rulings.yaml").write_text(f"# mine\n- {ruling}\n")
    with pytest.raises(SpecError, match=f"(?s)rulings.yaml:2: .*{message}"):
        read_rulings(tmp_path).resolve(batch(entry("p")))
