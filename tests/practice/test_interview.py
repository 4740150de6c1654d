import random
import time

from hypothesis import given
from hypothesis import strategies as st

from judge.languages.source import Source
from judge.practice.interview import DIFFICULTIES, begin, choose
from judge.practice.progress import Progress, all_progress
from judge.practice.records import Help, Question
from judge.practice.review import advice_after, review_of
from judge.practice.submit import Listener, Plan, try_solution
from judge.verdict import Verdict

catalogues = st.lists(st.tuples(st.sampled_from(DIFFICULTIES), st.booleans()), min_size=1, max_size=12)


@given(catalogues, st.integers(1, 6), st.integers())
def test_questions_are_unsolved_distinct_and_rising(catalogue, count, seed):
    progress = [
        Progress(str(id), "", difficulty, (), "solved" if solved else "new", 0, None, None, 0, False)
        for id, (difficulty, solved) in enumerate(catalogue)
    ]
    pool = [problem for problem in progress if problem.status == "new"] or progress
    questions = choose(progress, count, random.Random(seed))
    levels = [DIFFICULTIES.index(question.difficulty) for question in questions]
    assert len({it.id for it in questions} & {it.id for it in pool}) == min(count, len(pool))
    assert levels == sorted(levels)
    assert len(set(levels)) == min(count, len({problem.difficulty for problem in pool}))


def test_bundled_questions_come_from_different_topics(history):
    progress = all_progress(history)
    topics = {problem.id: problem.topic for problem in progress}
    for seed in range(200):
        questions = choose(progress, count := seed % 6 + 1, random.Random(seed))
        assert len({topics[question.id] for question in questions}) == count
        assert count != 3 or tuple(question.difficulty for question in questions) == DIFFICULTIES


class Inputs(Listener):
    def on_start(self, groups):
        self.seen = [test.input() for test in groups[-1].tests]


def test_it_has_fresh_tests_and_ends_when_all_is_solved(veteran, history):
    source, usual, fresh = Source("python", {"a.py": veteran.right.encode()}), Inputs(), Inputs()
    try_solution(Plan(problem="small-easy", remember=False), source, usual)
    interview = begin(history, 30)
    assert [question.id for question in interview.questions] == ["small-easy", "small-hard"]
    assert try_solution(Plan(problem="small-easy"), source, fresh).interview.seconds_left(time.time())
    assert fresh.seen != usual.seen
    assert try_solution(Plan(problem="small-hard", seed=3), source, Listener()).interview is None
    assert try_solution(Plan(problem="small-hard"), source, Listener()).interview.stopped_at
    assert history.running_interview(time.time()) is None


def test_a_late_attempt_is_kept_but_does_not_count(own, history):
    history.add_interview(time.time() - 61, 1, 5, [Question("small-easy", "", "easy")])
    try_solution(Plan(problem="small-easy"), Source("python", {"a.py": own.right.encode()}), Listener())
    review = review_of(history.interviews()[0], history)
    assert (review.solved, round(review.seconds_used), len(history.attempts())) == (0, 60, 1)


def test_the_review_tells_times_mistakes_and_what_is_next(history, record):
    asked = ["maze-shortest-path", "maze-route", "checkpoints"]
    history.add_interview(1000, 45, 5, [Question(id, id, "easy") for id in asked])
    failure = {"verdict": Verdict.WA, "score": 0, "mistake": "counts-cells", "diagnosis": "Counts cells."}
    record(history, "maze-route", at=1100, interview=1, **failure)
    record(history, "maze-route", at=1300, interview=1)
    record(history, "maze-shortest-path", at=1400, interview=1, **failure)
    record(history, "maze-shortest-path", at=1500, interview=1)
    record(history, "checkpoints", Verdict.TLE, at=1600, interview=1, score=10)
    history.note_help("maze-route", 1, Help(hints=1), at=1200)
    history.note_help("maze-route", 1, Help(hints=3, solution=True), at=1350)
    history.note_help("maze-shortest-path", 1, Help(solution=True), at=1550)
    review = review_of(history.interviews()[0], history)
    assert [it.help for it in review.answers] == [Help(), Help(hints=1), Help()]  # none after solving
    assert [(it.solved_after_s, it.took_s) for it in review.answers] == [(500, 200), (300, 300), (None, None)]
    assert [(it.title, len(it.attempts)) for it in review.mistakes] == [
        ("Counts cells.", 2),
        ("Time limit exceeded.", 1),
    ]
    assert [it.problem for it in advice_after(review, history)][:3] == [
        "maze-route",
        "checkpoints",
        "grid-markers",
    ]
