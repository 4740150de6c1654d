import pytest
from msgspec.structs import replace

from judge.grading import calibration
from judge.grading.built_solution import limits_for
from judge.judging import judge
from judge.problem.interface import ProblemLimits

LIMIT_MS = limits_for(ProblemLimits(time_ms=50), "python").cpu_ms


def burn(share):
    return f"while n == 200 and time.process_time() < {LIMIT_MS * share / 1000}: pass"


@pytest.fixture
def modelled(problem, solution, tmp_path, monkeypatch):
    monkeypatch.setattr("judge.grading.recheck.was_overloaded", lambda _: False)

    def load(statement):
        (tmp_path / "model.py").write_text(
            solution(f"{statement}  # {tmp_path}")
        )  # so that no calibration is cached
        return problem(model="../model.py", limits={"time_ms": 50})

    return load


@pytest.mark.parametrize(("model_ms", "scale"), [(0, 1), (333, 1), (334, 1.25), (500, 1.5), (2000, 6)])
def test_the_model_gets_three_times_what_it_needs(model_ms, scale):
    assert calibration.time_scale(model_ms, 1000) == scale


def test_limits_scale_where_the_model_is_slow(modelled, problem, source, sandbox):
    slower = source(burn(1.3))
    result = judge(modelled(burn(0.6)), slower, sandbox)
    assert result.verdict == "AC" and result.model.time_scale >= 2
    assert result.limits.cpu_ms == LIMIT_MS * result.model.time_scale
    assert judge(problem(limits={"time_ms": 50}), slower, sandbox).verdict == "TLE"


def test_a_moment_of_load_does_not_scale_limits_and_the_calibration_is_kept(modelled, sandbox, monkeypatch):
    runs, run = [], calibration._run

    def first_is_slow(model, test):
        runs.append(run(model, test))
        return replace(runs[-1], cpu_ms=LIMIT_MS) if len(runs) == 1 else runs[-1]

    monkeypatch.setattr(calibration, "_run", first_is_slow)
    double = modelled("")
    measured = calibration.calibrate(double, sandbox)
    assert measured.time_scale == 1
    runs.clear()
    assert calibration.calibrate(double, sandbox) == measured and not runs


@pytest.mark.parametrize("spoiled", [{"status": -9}, {"cpu_ms": LIMIT_MS, "queued_ms": 9000}])
def test_a_failed_or_overloaded_measurement_is_not_saved(spoiled, modelled, sandbox, monkeypatch):
    double, run = modelled(""), calibration._run
    monkeypatch.setattr(calibration, "PAUSES_SECONDS", ())
    monkeypatch.setattr(calibration, "_RETRY_SECONDS", 0)
    monkeypatch.setattr(calibration, "_run", lambda *given: replace(run(*given), **spoiled))
    assert getattr(calibration.calibrate(double, sandbox), "time_scale", None) in (None, 3)
    monkeypatch.setattr(
        calibration, "_run", lambda *given: replace(run(*given), cpu_ms=2 * LIMIT_MS, queued_ms=0)
    )
    assert calibration.calibrate(double, sandbox).time_scale == 6
