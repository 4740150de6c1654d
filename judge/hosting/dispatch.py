"""Takes jobs from the queue to the workers, and saves what they find. Each worker has a thread here."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from queue import SimpleQueue

from msgspec.structs import replace

from judge.batch.jobs import Done, Job, failed_job
from judge.batch.pool import MAX_DEATHS
from judge.grading.explanation import Explanation
from judge.hosting.fair_queue import FairQueue
from judge.hosting.refusals import NotSaved
from judge.hosting.state import State
from judge.hosting.storage import Storage
from judge.hosting.workers import Workers
from judge.problem.frozen import FrozenProblem

PAUSE_S = 2  # between two counts of the workers, and between two tries to save a result on a full disk

Revisions = dict[str, tuple[int, FrozenProblem]]  # by id: each problem's latest revision


@dataclass(frozen=True, eq=False)
class Trial:
    """A run on the samples or on a person's own input. It earns nothing, so it is not stored."""

    job: Job
    done: Future[Done] = field(default_factory=Future)


class Dispatcher:
    def __init__(self, storage: Storage, workers: Workers, problems: Revisions, *, explain: bool) -> None:
        """With `explain`, a verdict comes with its explanation. Without, one more worker adds it later."""
        self._explain = explain
        self.queue: FairQueue[Trial | int] = FairQueue()  # a number is a submission's id
        self.worker_count = 0
        self._storage, self._workers, self._problems = storage, workers, problems
        self._judged: dict[int, Future[None]] = {}
        self._stopped = threading.Event()
        self._new_results: SimpleQueue[int | None] = SimpleQueue()  # whose they are; None is everyone's
        self._new_results.put(None)
        threading.Thread(target=self._add_threads, name="dispatcher", daemon=True).start()
        threading.Thread(target=self._add_explanations, name="explainer", daemon=True).start()

    def when_judged(self, submission: int) -> Future[None]:
        """Returns a future that is done when this submission's next result has been saved."""
        future: Future[None] = Future()
        future.set_running_or_notify_cancel()  # several requests may wait, and none may cancel it
        return self._judged.setdefault(submission, future)

    def close(self) -> None:
        self._stopped.set()
        self.queue.close()
        self._new_results.put(None)

    def _add_threads(self) -> None:
        """Keeps a thread for each worker. A cluster may gain workers at any time."""
        threads = 0
        while not self._stopped.is_set():
            try:
                self.worker_count = self._workers.count()
            except Exception:  # the scheduler is out of reach
                self.worker_count = 0
            for number in range(threads, self.worker_count):
                threading.Thread(target=self._work, name=f"worker-{number}", daemon=True).start()
            threads = max(threads, self.worker_count)
            self._stopped.wait(PAUSE_S)

    def _work(self) -> None:
        with suppress(Exception):  # a job will meet the same fault, and report it
            for _, problem in list(self._problems.values()):
                self._workers.prepare(problem)
        while taken := self.queue.take():
            _, person, job = taken
            try:
                self._do(job)
            except Exception:  # the submission stays pending on disk, so it is not lost
                logging.getLogger(__name__).exception("A job failed.")
            finally:
                self.queue.done(person)

    def _add_explanations(self) -> None:
        """Explains for the organiser, on a worker of its own, so that no participant waits for it."""
        while not self._stopped.is_set():
            participant = self._new_results.get()
            self.queue.wait_until_empty()
            try:
                while not self._stopped.is_set() and self._explain_next(participant):
                    self.queue.wait_until_empty()
            except Exception:
                logging.getLogger(__name__).exception("An explanation failed.")

    def _do(self, job: Trial | int) -> None:
        if isinstance(job, int):
            self._judge_submission(job)
        elif job.done.set_running_or_notify_cancel():
            job.done.set_result(self._judge(self._problems[job.job.problem][1], job.job))

    def _judge_submission(self, id: int) -> None:
        sent, source = self._storage.request(lambda state: (state.submission(id), state.source(id))).result()
        if not (sent and sent.pending):
            return
        revision, problem = self._problems[sent.problem]
        result = self._judge(problem, Job(str(id), sent.problem, source, self._explain)).result
        self._save(lambda state: state.save_result(id, revision, result, explained=self._explain))
        if judged := self._judged.pop(id, None):
            judged.set_result(None)
        self._new_results.put(sent.participant)

    def _explain_next(self, participant: int | None) -> bool:
        """Explains one result, whose verdict and score stay. Returns False if none needs it."""
        sent = self._storage.request(lambda state: state.next_unexplained(participant)).result()
        if sent is None:
            return False
        id, (revision, problem) = sent.id, self._problems[sent.problem]
        source = self._storage.request(lambda state: state.source(id)).result()
        again = self._judge(problem, Job(str(id), sent.problem, source, explain=True)).result
        names = Explanation.__struct_fields__ if again.verdict is sent.verdict else ()

        def save(state: State) -> None:
            result, now = state.result(id), state.submission(id)
            if result and now and not now.pending:
                explained = replace(result, **{name: getattr(again, name) for name in names})
                state.save_result(id, revision, explained, explained=True)

        self._save(save)
        return True

    def _save(self, change: Callable[[State], None]) -> None:
        """Waits for room on a full disk. After a stop nothing is saved, since the workers were cut short."""
        while not self._stopped.is_set():
            try:
                self._storage.request(change, writes=True).result()
                return
            except NotSaved:
                self._stopped.wait(PAUSE_S)

    def _judge(self, problem: FrozenProblem, job: Job) -> Done:
        """Tries again on a new worker after any fault of the judge, such as a cache that was cleared."""
        for _ in range(MAX_DEATHS):
            try:
                done = self._workers.do(problem, job)
            except Exception as error:
                done = failed_job(problem, job, f"The judge failed: {str(error) or type(error).__name__}")
            if done.result.score is not None or done.refusal or self._stopped.is_set():
                break
            self._workers.reset()
        return done
