"""How long a practiser waits: for the commands, for the editor, from a save to its verdict, and for requests.

    python benchmarks/practice.py [--repeats N] [--no-browser]

It uses the usual cache, warmed by a first run that is not counted, and a history of its own.
"""

import argparse
import os
import pty
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import httpx

from judge.core.paths import BUNDLED

JUDGE = str(Path(sys.executable).with_name("judge"))
PROBLEM = "maze-shortest-path"
SAMPLES = BUNDLED / "submissions" / PROBLEM
SOLUTIONS = {
    "right program": ((SAMPLES / "bfs.py").read_text(), "Samples passed"),
    "right function": ((SAMPLES / "function.py").read_text(), "Samples passed"),
    "wrong function": ("def shortestPath(grid):\n    return len(grid) + len(grid[0])\n", "Wrong answer"),
}
# From the key's press to the frame that shows the verdict.
PRESS_AND_WAIT = """() => new Promise((done) => {
  const started = performance.now();
  document.dispatchEvent(new KeyboardEvent("keydown", { key: "s", ctrlKey: true }));
  const observer = new MutationObserver(() => {
    const verdict = document.querySelector(".console .verdict");
    if (!verdict) return;
    observer.disconnect();
    requestAnimationFrame(() => done([performance.now() - started, verdict.textContent]));
  });
  observer.observe(document.querySelector(".console"), { childList: true, subtree: true });
})"""
# From the start of the navigation to the frame that shows the code.
WAIT_FOR_EDITOR = """() => new Promise(function check(done) {
  const isShown = document.querySelector(".editor .monaco")?.shadowRoot.querySelector(".view-line");
  requestAnimationFrame(() => (isShown ? done(performance.now()) : check(done)));
})"""


def edited(code):
    """Never seen before, so that no cache has compiled it."""
    return f"{code}# {time.time_ns()}\n"


def timed(action):
    started = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - started)


def report(name, measure, repeats, target_ms=None):
    times = [measure() for _ in range(repeats + 1)][1:]
    median = statistics.median(times)
    verdict = f"{'within' if median < target_ms else 'OVER'} {target_ms}" if target_ms else ""
    print(f"{name:<52}{median:8.1f}{max(times):8.1f}  {verdict}", flush=True)


@contextmanager
def running(*arguments, **streams):
    with subprocess.Popen([JUDGE, *arguments], **streams) as process:
        try:
            yield process
        finally:
            process.terminate()


def commands(repeats):
    for arguments in ["list"], ["show", PROBLEM]:
        run = partial(subprocess.run, [JUDGE, *arguments], check=True, stdout=subprocess.DEVNULL)
        report(f"judge {' '.join(arguments)}", partial(timed, run), repeats, 200)


def watching(repeats):
    file, (screen, terminal) = Path("solution.py"), pty.openpty()
    unread = b""

    def wait_for(words):
        nonlocal unread
        while words.encode() not in unread:
            unread += os.read(screen, 1 << 16)
        unread = unread.partition(words.encode())[2]

    def save(code, verdict):
        waited_ms = timed(lambda: (file.write_text(edited(code)), wait_for(verdict)))
        wait_for("Ctrl-C")
        return waited_ms

    file.write_text("")
    with running("run", PROBLEM, file, "--watch", "--samples", stdout=terminal, stderr=terminal):
        wait_for("Ctrl-C")
        for name, solution in SOLUTIONS.items():
            report(f"--watch, save to verdict: {name}", partial(save, *solution), repeats, 150)


def in_browser(link, repeats):
    from playwright.sync_api import sync_playwright

    def save(code, verdict):
        page.evaluate("code => monaco.editor.getEditors()[0].setValue(code)", edited(code))
        waited_ms, shown = page.evaluate(PRESS_AND_WAIT)
        assert shown == verdict, shown
        page.wait_for_selector(".working", state="detached")
        return waited_ms

    def first_visit():
        with browser.new_context() as context:
            return ready_ms(context.new_page())

    def ready_ms(page):
        page.goto("about:blank")
        page.goto(link.replace("/#", f"/problems/{PROBLEM}#"), wait_until="commit")
        return page.evaluate(WAIT_FOR_EDITOR)

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page()
        report("browser, editor ready: nothing cached", first_visit, repeats, 1000)
        report("browser, editor ready: a later visit", partial(ready_ms, page), repeats, 1000)
        for name, solution in SOLUTIONS.items():
            report(f"browser, Ctrl+S to verdict: {name}", partial(save, *solution), repeats, 150)


def requests(link, repeats):
    address, token = link.split("/#token=")
    client = httpx.Client(base_url=address, headers={"Authorization": f"Bearer {token}"}, timeout=300)
    problem, code = f"/problems/{PROBLEM}", SOLUTIONS["right program"][0]
    run = {"problem": PROBLEM, "language": "python", "code": code, "html": True}
    views = ["/", problem, f"{problem}/help", f"{problem}/solved", f"{problem}/attempts", "/attempts"]
    answers = ["/problems", problem, "/attempts", "/attempts/1", "/interview"]

    def measure(method, path, body=None, note="", times=repeats):
        ask = partial(timed, lambda: client.request(method, path, json=body).raise_for_status())
        report(f"{method} {path} {note}".replace(PROBLEM, "{problem}"), ask, times)

    measure("POST", "/api/runs", run | {"scope": "samples"}, "(samples)")
    measure("POST", "/api/runs", run | {"scope": "input", "input": "1 1\n0\n"}, "(own input)")
    measure("POST", "/api/runs", run, "(every test)", 3)
    measure("PUT", f"/api{problem}/draft", {"language": "python", "style": "program", "code": code})
    measure("POST", f"/api{problem}/hint")
    measure("POST", f"/api{problem}/solution")
    for side in 10, 30:
        measure("POST", f"/api{problem}/maze", {"random": [side, side]}, f"({side}×{side})")
    for path in "/", "/static/editor.js", *(f"/api{it}" for it in answers), *(f"/views{it}" for it in views):
        measure("GET", path)
    waited_ms = timed(lambda: client.post("/api/interview").raise_for_status())
    print(f"{'POST /api/interview (three fresh test sets; once)':<52}{waited_ms:8.1f}")
    measure("POST", "/api/interview/end")
    for path in "/attempts/1", "/interview", "/interview/1", "/interview/1/report":
        measure("GET", f"/views{path}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--repeats", type=int, default=15)
    parser.add_argument("--no-browser", action="store_true")
    options = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["XDG_DATA_HOME"] = folder
        print(f"{'milliseconds':<52}{'median':>8}{'worst':>8}")
        commands(options.repeats)
        watching(options.repeats)
        with running("serve", "--no-browser", stdout=subprocess.PIPE, text=True) as server:
            link = next(line.strip() for line in server.stdout if "http" in line)
            if not options.no_browser:
                in_browser(link, options.repeats)
            requests(link, options.repeats)


if __name__ == "__main__":
    main()
