import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier, Event

from judge.grading.cpu_lock import shared_cpu_lock


def test_workers_run_together_but_never_beside_one_that_is_alone(tmp_path):
    workers = 4
    together = Barrier(workers, timeout=60)
    running, company = set(), []

    def run(worker):
        running.add(worker)
        time.sleep(0.001)
        seen = len(running)
        running.remove(worker)
        return seen

    def work(worker):
        with shared_cpu_lock(tmp_path) as cpu_lock:
            together.wait()
            for step in range(40):
                cpu_lock.give_way()
                run(worker)
                if step % 5 == worker:
                    with cpu_lock.alone():
                        cpu_lock.give_way()
                        company.append(run(worker))

    with ThreadPoolExecutor(workers) as pool:
        list(pool.map(work, range(workers)))
    assert company == [1] * 32


def test_a_worker_that_waits_lets_the_others_finish_their_jobs(tmp_path):
    was_alone = Event()

    def recheck(wait_s):
        with shared_cpu_lock(tmp_path) as cpu_lock, cpu_lock.with_wait(wait_s).alone():
            was_alone.set()

    with ThreadPoolExecutor(1) as pool:
        with shared_cpu_lock(tmp_path) as other:
            pool.submit(recheck, 60)
            for _ in range(20):
                time.sleep(0.01)
                other.give_way()
            assert not was_alone.is_set()
        assert was_alone.wait(30)
        was_alone.clear()
        with shared_cpu_lock(tmp_path) as other:  # one that never finishes is paused in the end
            pool.submit(recheck, 0.05)
            while not was_alone.wait(0.01):
                other.give_way()
