"""Times every command and the API on a corpus of skills, beside the original TypeScript harness, in one run.

Commands of one job take turns, so that a busy moment costs each of them alike. Times are of the whole process,
with an empty cache unless the job says otherwise.
"""

import argparse
import compileall
import os
import resource
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import psutil

import harness
from harness import AcceptanceCriteriaLoader, CodeEvaluator
from harness.io.cache import cache_folder

sys.path.insert(0, str(Path(__file__).parent))
from workloads import Workloads

HARNESS = shlex.join([sys.executable, "-P", "-m", "harness"])
Prepare = Callable[[], object]


def start(command: str, folder: Path) -> subprocess.Popen[bytes]:
    return subprocess.Popen(command, shell=True, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def seconds(command: str, folder: Path) -> float:
    began = clock()
    status = start(command, folder).wait()
    # Among other people's skills, lint finds some that it cannot read.
    if status not in ((0, 1, 2) if " lint " in command or " init " in command else (0, 1)):
        raise SystemExit(f"exit status {status} from: {command}")
    return clock() - began


def clock() -> float:
    if "--cpu" not in sys.argv:
        return time.perf_counter()
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def peak_megabytes(command: str, folder: Path) -> float:
    """The largest sum of the resident sizes of the process and its children; shared pages count for each."""
    process, peak = start(command, folder), 0
    while process.poll() is None:
        try:
            family = psutil.Process(process.pid)
            peak = max(peak, sum(each.memory_info().rss for each in [family, *family.children(recursive=True)]))
        except psutil.Error:
            continue
        time.sleep(0.005)
    return peak / 1e6


def empty_cache() -> None:
    shutil.rmtree(cache_folder("results"), ignore_errors=True)


def race(job: str, commands: dict[str, str], folder: Path, runs: int, prepare: Prepare = empty_cache) -> None:
    """Prints a row for each command. The ratio is to the first command's time in the same turn."""

    def turn(measure: Callable[[str, Path], float]) -> dict[str, float]:
        figures = {}
        for name, command in commands.items():
            prepare()
            figures[name] = measure(command, folder)
        return figures

    memory = turn(peak_megabytes)
    turns = [turn(seconds) for _ in range(runs)]
    first = next(iter(commands))
    for name in commands:
        ratio = "" if name == first else spread([each[name] / each[first] for each in turns])
        times = spread([each[name] for each in turns])
        print(f"| {job} | {name} | {times} | {memory[name]:.0f} | {ratio} |", flush=True)


def spread(values: list[float]) -> str:
    return f"{statistics.median(values):.2f} ({min(values):.2f}-{max(values):.2f})"


def beside_the_original(work: Workloads, arguments: argparse.Namespace) -> None:
    corpus = work.corpus_copy()

    def both(flags: str) -> dict[str, str]:
        commands = {"harness": f"{HARNESS} {flags} --root {corpus}"}
        if arguments.original:
            tests = arguments.original.resolve()
            original = shlex.join([str(tests / "node_modules/.bin/tsx"), str(tests / "harness/runner.ts")])
            commands["original"] = f"{original} {flags}"
        return commands

    folder = work.as_the_original_needs(corpus)
    race("one skill, empty cache", both(f"{work.skill} --mock"), folder, arguments.runs)
    race("--all --mock, empty cache", both("--all --mock"), folder, arguments.runs)
    seconds(both("--all --mock")["harness"], folder)
    race("--all --mock, one skill edited", both("--all --mock"), folder, arguments.runs, lambda: work.edit(corpus))


def other_commands(work: Workloads, arguments: argparse.Namespace) -> None:
    root = f"--root {shlex.quote(str(work.corpus))}"
    seconds(f"{HARNESS} --all --mock {root} --output json --output-file report.json", work.folder)
    seconds(f"{HARNESS} {work.skill} {root} --repeats 10 --driver-cmd 'cat {work.source_files(1)}/*'", work.folder)
    jobs = {
        "--help": "--help",
        "list": f"list {root}",
        "check, 1 file": f"check {work.skill} {work.source_files(1)} {root}",
        "check, 2,000 files": f"check {work.skill} {work.source_files(2000)} {root}",
        "lint, 1 skill": f"lint {work.skill} {root}",
        "lint, all": f"lint {root}",
        "grade, 10 repeats of a skill": "grade",
        "compare, all": "compare report.json report.json",
        "HTML report, all": "report report.json --output html --output-file report.html",
    }
    for job, flags in jobs.items():
        race(job, {"harness": f"{HARNESS} {flags}"}, work.folder, arguments.runs)


def growth(work: Workloads, arguments: argparse.Namespace) -> None:
    jobs: dict[str, Callable[[int], str]] = {
        "corpus": lambda times: f"--all --mock --root {work.corpus_times(times)}",
        "criteria file": lambda times: f"--all --mock --root {work.one_skill(criteria_times=10 * times)}",
        "answer": lambda times: f"--all --mock --root {work.one_skill(answer_times=5 * times)}",
    }
    for job, flags in jobs.items():
        commands = {f"{times}x": f"{HARNESS} {flags(times)}" for times in (1, 10)}
        race(job, commands, work.folder, min(arguments.runs, 3))


def real_work(work: Workloads, arguments: argparse.Namespace) -> None:
    """Each job on other people's files, and on ten times as many."""
    if not arguments.real:
        return
    runs = min(arguments.runs, 3)
    roots = {count: work.real_skills(arguments.real, count) for count in (100, 1000)}

    def on_skills(flags: str) -> dict[str, str]:
        return {f"{count:,} skills": f"{HARNESS} {flags} --root {root}" for count, root in roots.items()}

    race("lint, no suites", on_skills("lint"), work.folder, runs)
    for root in roots.values():
        (root / "tests").mkdir()
    afresh = {
        name: f"rm -rf {root}/scenarios {root}/tests/* && {command}"
        for root, (name, command) in zip(roots.values(), on_skills("init --all --no-api").items(), strict=True)
    }
    race("init --all --no-api", afresh, work.folder, runs)
    race("lint, with those suites", on_skills("lint"), work.folder, runs)
    for suffix, skill in ((".ts", "azure-cosmos-ts"), (".cs", "azure-servicebus-dotnet")):
        folders = {count: work.real_files(arguments.real, suffix, count) for count in (200, 2000)}
        commands = {
            f"{n:,} files": f"{HARNESS} check {skill} {each} --root {work.corpus}" for n, each in folders.items()
        }
        race(f"check, {suffix}", commands, work.folder, runs)


def api(work: Workloads, _: argparse.Namespace) -> None:
    evaluator = CodeEvaluator(AcceptanceCriteriaLoader(work.corpus).load(work.skill))
    for times in (1, 10, 100):
        calls = []
        for answer in [each * times for each in work.answers] * (100 // times):
            began = time.perf_counter()
            evaluator.evaluate(answer)
            calls.append(1000 * (time.perf_counter() - began))
        print(f"| CodeEvaluator.evaluate, answer x{times} | ms a call | {spread(calls)} | | |")


PARTS = {"ratios": beside_the_original, "commands": other_commands, "growth": growth, "real": real_work, "api": api}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a checkout laid out as microsoft/skills is")
    parser.add_argument("skill", help="the skill for the one-skill jobs")
    parser.add_argument(
        "--original", type=Path, metavar="DIR", help="the TypeScript harness's tests/ folder, installed"
    )
    parser.add_argument("--real", type=Path, metavar="DIR", help="checkouts that hold skills, TypeScript and C#")
    parser.add_argument("--cpu", action="store_true", help="take processor time, for a machine that is busy")
    parser.add_argument("--part", action="append", choices=list(PARTS), help="(default: all)")
    parser.add_argument("--runs", type=int, default=9)
    arguments = parser.parse_args()
    compileall.compile_dir(Path(harness.__file__).parent, quiet=1)
    print("| Job | Command | Seconds: median (range) | Peak MB | Ratio to the first |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("HARNESS_CACHE_DIR", None)
        # On Linux the default folder is moved, so that finding it is timed too.
        os.environ["XDG_CACHE_HOME" if sys.platform == "linux" else "HARNESS_CACHE_DIR"] = f"{folder}/cache"
        work = Workloads(arguments.corpus.resolve(), arguments.skill, Path(folder))
        for part in arguments.part or PARTS:
            PARTS[part](work, arguments)


if __name__ == "__main__":
    main()
