"""A real scheduler and real workers, on loopback and over TLS. They share no cache."""

import json
import socket

import pytest

from judge.batch import cluster
from judge.errors import HostError

distributed = pytest.importorskip("distributed")

ON_LOOPBACK = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
STATEMENTS = ["", "if n > 99: n = 0", "1 / 0", "def"]
CLASS = {
    f"kind{number % 4}_{number}": f"time.sleep(0.03)  # {number}\n{STATEMENTS[number % 4]}"
    for number in range(24)
}


@pytest.fixture
def tls(tmp_path, monkeypatch):
    """One key for all, set as docs/teaching/cluster.md says."""
    security = distributed.Security.temporary()
    (tmp_path / "cluster.crt").write_text(security.tls_ca_file)
    (tmp_path / "cluster.key").write_text(security.tls_client_key)
    keys = {"cert": str(tmp_path / "cluster.crt"), "key": str(tmp_path / "cluster.key")}
    settings = {"ca-file": keys["cert"], "scheduler": keys, "worker": keys, "client": keys}
    comm = {"require-encryption": True, "default-scheme": "tls", "tls": settings}
    (tmp_path / "tls.yaml").write_text(json.dumps({"distributed": {"comm": comm}}))
    monkeypatch.setenv("DASK_CONFIG", str(tmp_path / "tls.yaml"))


def outcomes(output):
    batch = json.loads(output)
    tests = [[(test["name"], test["verdict"]) for test in result["tests"]] for result in batch["submissions"]]
    return [(result["author"], result["verdict"], result["score"]) for result in batch["submissions"]], tests


@pytest.mark.exhaustive
def test_a_cluster_that_loses_and_gains_a_worker_grades_as_one_machine(
    tls, hand_in, spec, judge, start, stored, eventually, tmp_path
):
    def worker(name):
        options = "--nthreads", 1, "--no-nanny", "--local-directory", tmp_path / name, *ON_LOOPBACK
        process = start("dask", "worker", address, *options, XDG_CACHE_HOME=str(tmp_path / name / "cache"))
        assert any("Registered to" in line for line in process.stderr)
        return process

    scheduler = start("dask", "scheduler", "--port", 0, *ON_LOOPBACK)
    address = next(line.split()[-1] for line in scheduler.stderr if "Scheduler at" in line)
    assert address.startswith("tls://127.0.0.1:")
    first, second = worker("first"), worker("second")
    command = "grade", hand_in(**CLASS), "--problem", spec(), "--json"
    grading = start("judge", *command, "--cluster", address)
    eventually(lambda: stored() >= 3)
    first.kill()
    eventually(lambda: stored() >= 6)
    second.kill()
    assert stored() < len(CLASS)
    worker("late")
    output, errors = grading.communicate(timeout=300)
    assert grading.returncode == 0 and "Traceback" not in errors, errors
    assert outcomes(output) == outcomes(judge(*command, "--out", "local").stdout)
    assert json.loads(output)["judged"] == stored() == len(CLASS)
    assert all(list(tmp_path.glob(f"{name}/cache/**/*.pack")) for name in ("first", "second", "late"))
    again = judge(*command, "--cluster", address)
    assert "Traceback" not in again.stderr and json.loads(again.stdout)["judged"] == 0


@pytest.mark.parametrize("scheme", ["tcp", "tls", "unknown"])
def test_a_scheduler_that_cannot_be_reached_is_named(monkeypatch, scheme):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = f"{scheme}://127.0.0.1:{reserved.getsockname()[1]}"
        with pytest.raises(HostError, match="Could not reach"), cluster.cluster_judges(address, {}, None):
            pass
