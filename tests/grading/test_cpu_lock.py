import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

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
