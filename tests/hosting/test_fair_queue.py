from hypothesis import given
from hypothesis import strategies as st

from judge.hosting.fair_queue import KINDS, MAX_RUNS_IN_A_ROW, FairQueue


def drained(*jobs):
    queue = FairQueue()
    for job in jobs:
        queue.put(*job)
    order = []
    while any(map(queue.waiting, KINDS)):
        _, person, job = queue.take()
        order.append(job)
        queue.done(person)
    return order


def test_people_take_turns_and_runs_go_first():
    jobs = [
        ("rejudge", 4, "old"),
        *(("submission", 1, f"a{n}") for n in range(3)),
        ("submission", 2, "b"),
        ("run", 3, "run"),
    ]
    assert drained(*jobs) == ["run", "a0", "b", "a1", "a2", "old"]


def test_runs_cannot_hold_a_submission_back_for_ever():
    assert (
        drained(("submission", 1, "s"), *(("run", 2, n) for n in range(20))).index("s") == MAX_RUNS_IN_A_ROW
    )


def test_a_person_holds_one_worker_and_goes_behind_those_who_came_meanwhile():
    queue = FairQueue()
    for job in "a0", "a1":
        queue.put("submission", 1, job)
    assert queue.take()[2] == "a0"
    for person, job in (2, "b"), (3, "c"):
        queue.put("submission", person, job)
    assert queue.take()[2] == "b"
    queue.done(1)
    assert [queue.take()[2] for _ in range(2)] == ["c", "a1"]


@given(st.lists(st.tuples(st.sampled_from(KINDS), st.integers(1, 4)), max_size=30))
def test_every_job_is_taken_once_and_in_its_owners_order(jobs):
    numbered = [(kind, person, number) for number, (kind, person) in enumerate(jobs)]
    order = drained(*numbered, *numbered)
    assert sorted(order) == list(range(len(jobs)))
    for owner in set(jobs):
        own = [number for number in order if jobs[number] == owner]
        assert own == sorted(own)
