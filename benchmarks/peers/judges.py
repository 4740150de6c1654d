"""Each judge as whole commands: laid out untimed, with a way to read from their output who passed."""

import json
import os
import re
import shutil
import subprocess
import venv
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import yaml
from workloads import JUDGE, Task

from judge.languages.catalog import languages
from judge.languages.installation import locate
from judge.sandbox.fork_server import INTERPRETER

# With the room for deep recursion that any judge of these problems has to give.
NODE = ["node", "--stack-size=7000"]
JAVA = ["java", "-XX:+UseSerialGC", "-Xss64m", "-Xmx256m"]


@dataclass(frozen=True)
class Job:
    commands: list[list[str]]
    accepted: Callable[[str], set[str]]  # from all that the commands printed
    stdin: str = ""


def gridjudge(task: Task, files: list[Path], folder: Path, *options: str, jobs: int = 1) -> Job:
    def accepted(_: str) -> set[str]:
        written = folder / "results.json"
        results = json.loads(written.read_text())["submissions"] if written.exists() else []
        return {result["author"] for result in results if result["verdict"] == "AC"}

    command = [JUDGE, "grade", str(files[0].parent), "--problem", task.problem, "--out", str(folder)]
    return Job([[*command, "--seed", "0", "--jobs", str(jobs), *options]], accepted)


@cache
def bare_python() -> str:
    """With no packages, whose start-up hooks could triple the time that a peer takes over a test."""
    folder = Path(os.environ["XDG_CACHE_HOME"], "python")
    venv.create(folder, symlinks=True)
    return str(folder / "bin/python")


@cache
def rustc() -> str:
    return subprocess.check_output(["rustc", "--print", "sysroot"], text=True).strip() + "/bin/rustc"


@cache
def csharp() -> tuple[list[str], list[str]]:
    """Calls the compiler directly, which is several times faster than `dotnet build`."""
    places = locate(languages()["csharp"]).places
    settings = Path(os.environ["XDG_CACHE_HOME"], "csharp.runtimeconfig.json")
    framework = {"name": "Microsoft.NETCore.App", "version": "6.0.0"}
    options = {"System.Globalization.Invariant": True, "System.GC.Concurrent": False}
    runtime = {"framework": framework, "rollForward": "LatestMajor", "configProperties": options}
    settings.parent.mkdir(exist_ok=True)
    settings.write_text(json.dumps({"runtimeOptions": runtime}))
    references = [f"-r:{path}" for path in Path(places["references"]).glob("*.dll")]
    compiler = ["dotnet", f"{places['csc']}/csc.dll", "-nologo", "-optimize", *references, "Main.cs"]
    return compiler, ["dotnet", "exec", "--runtimeconfig", str(settings), "Main.exe"]


def loop(task: Task, files: list[Path], _folder: Path, *options: str) -> Job:
    def commands(ending: str) -> tuple[list[str], list[str]]:
        scripts = {
            ".py": ([], [bare_python(), "Main.py"]),
            ".js": ([], [*NODE, "Main.js"]),
            ".java": (["javac", "Main.java"], [*JAVA, "Main"]),
            ".ts": (
                ["tsc", "--noCheck", "--target", "es2022", "--module", "commonjs", "Main.ts"],
                [*NODE, "Main.js"],
            ),
            ".go": (["go", "build", "-ldflags=-s -w", "-o", "main", "Main.go"], ["./main"]),
        }
        if ending == ".cs":
            return csharp()
        if ending in scripts:
            return scripts[ending]
        flags = {".c": ["gcc", "-O2"], ".cpp": ["g++", "-O2", "-std=gnu++20"], ".swift": ["swiftc", "-O"]}
        compiler = flags.get(ending) or [rustc(), "-O", "--edition=2021"]
        return [*compiler, "Main" + ending, "-o", "main"], ["./main"]

    by_ending = {
        file.suffix: dict(
            zip(["compile", "run", "seconds"], [*commands(file.suffix), task.seconds(file)], strict=True)
        )
        for file in files
    }
    command = [INTERPRETER, "-IS", str(Path(__file__).with_name("loop.py")), *options, str(task.tests)]
    return Job([[*command, json.dumps(by_ending), *map(str, files)]], lambda printed: set(printed.split()))


def dmoj(task: Task, files: list[Path], folder: Path) -> Job | None:
    """Its Java fails on Debian, it has no Node, and its Rust and Swift want set-ups of their own."""
    executors = {".py": "PY3", ".c": "C", ".cpp": "CPP20"}
    if not shutil.which("dmoj-cli") or any(file.suffix not in executors for file in files):
        return None
    problem = Path(shutil.copytree(task.tests, folder / "problems/maze"))

    def case(test: Path) -> dict[str, str]:
        name = test.relative_to(problem)
        return {"in": str(name), "out": str(name.with_suffix(".ans"))}

    batches = [
        {"points": 1, "batched": list(map(case, sorted(group.glob("*.in"))))} for group in problem.iterdir()
    ]
    (problem / "init.yml").write_text(yaml.safe_dump({"test_cases": batches}))
    runtime = {"python3": INTERPRETER, "gcc": shutil.which("gcc"), "g++20": shutil.which("g++")}
    settings = {"problem_storage_globs": [f"{folder}/problems/*"], "runtime": runtime}
    (folder / "judge.yml").write_text(yaml.safe_dump(settings))

    def accepted(printed: str) -> set[str]:
        verdicts = [
            set(re.findall(r"Test case +\d+ (\w+)", part)) for part in printed.split("Start grading")[1:]
        ]
        return {file.stem for file, seen in zip(files, verdicts, strict=True) if seen == {"AC"}}

    used = ",".join({executors[file.suffix] for file in files})
    command = ["dmoj-cli", "-c", str(folder / "judge.yml"), "-e", used, "--skip-self-test", "--no-ansi"]
    lines = [
        f"submit -tl {task.seconds(file)} -ml 262144 maze {executors[file.suffix]} {file}\n" for file in files
    ]
    return Job([command], accepted, "".join(lines))


def problemtools(task: Task, files: list[Path], folder: Path) -> Job | None:
    """It has no sandbox, and is set up here for six languages. It is run once for each time limit."""
    if not shutil.which("verifyproblem") or any(
        file.suffix in (".swift", ".ts", ".cs", ".go") for file in files
    ):
        return None
    settings = {
        "python3": {
            "compile": f"{bare_python()} -m py_compile {{files}}",
            "run": f"{bare_python()} {{mainfile}}",
        },
        "javascript": {"compile": "node -c {files}", "run": " ".join(NODE) + " {mainfile}"},
        "java": {"compile": "javac -d {path} {files}", "run": " ".join(JAVA) + " -cp {path} {mainclass}"},
    }
    (folder / "problemtools").mkdir()
    (folder / "problemtools/languages.yaml").write_text(yaml.safe_dump(settings))
    commands = []
    for number, seconds in enumerate(sorted({task.seconds(file) for file in files})):
        package = folder / f"maze{number}"
        shutil.copytree(task.tests, package / "data/secret")
        (package / "data/sample").mkdir()
        (package / "data/secret/testdata.yaml").write_text("on_reject: continue\n")
        for group in task.tests.iterdir():
            (package / "data/secret" / group.name / "testdata.yaml").write_text("on_reject: break\n")
        (package / "problem.yaml").write_text("name: Maze\nlimits: {time_safety_margin: 1}\n")
        (package / "problem_statement").mkdir()
        (package / "problem_statement/problem.en.tex").write_text("\\problemname{Maze}\n")
        for file in [file for file in files if task.seconds(file) == seconds]:
            (package / "submissions/accepted" / file.stem).mkdir(parents=True)
            name = ("Main" if file.suffix == ".java" else "main") + file.suffix
            shutil.copy(file, package / "submissions/accepted" / file.stem / name)
        command = ["verifyproblem", str(package), "-p", "submissions", "-t", str(int(seconds))]
        commands.append(["env", f"XDG_CONFIG_HOME={folder}", *command])
    return Job(commands, lambda printed: set(re.findall(r"accepted/(\S+) \(.*\) OK: AC", printed)))


JUDGES = {
    "Gridjudge": gridjudge,
    "bubblewrap loop": lambda *given: loop(*given, "--bubblewrap"),
    "DMOJ": dmoj,
    "problemtools": problemtools,
    "plain loop": loop,
}
LOOPS = ("bubblewrap loop", "plain loop")
VARIANTS = {
    "Gridjudge --no-explain": lambda *given: gridjudge(*given, "--no-explain"),
    "Gridjudge, two cores": partial(gridjudge, jobs=2),
}
