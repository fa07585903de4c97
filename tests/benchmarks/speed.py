"""Times every command and the API on a corpus of skills, beside any peers, in one run.

Commands of one job take turns, so that a busy moment costs each of them alike. Times are of the whole process.
"""

import argparse
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import psutil

from harness import AcceptanceCriteriaLoader, CodeEvaluator

sys.path.insert(0, str(Path(__file__).parent))
from workloads import Workloads

HARNESS = shlex.quote(str(Path(sys.executable).with_name("harness")))
FLOOR = shlex.join([sys.executable, str(Path(__file__).with_name("read_and_parse.py"))])


def start(command: str, folder: Path) -> subprocess.Popen[bytes]:
    return subprocess.Popen(command, shell=True, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def seconds(command: str, folder: Path) -> float:
    began = time.perf_counter()
    status = start(command, folder).wait()
    # 100 is promptfoo's status for a failed test.
    if status not in (0, 1, 100):
        raise SystemExit(f"exit status {status} from: {command}")
    return time.perf_counter() - began


def peak_megabytes(command: str, folder: Path) -> float:
    """The largest sum of the resident sizes of the process and its children; shared pages count for each."""
    process, peak = start(command, folder), 0
    while process.poll() is None:
        try:
            family = psutil.Process(process.pid)
            peak = max(peak, sum(each.memory_info().rss for each in [family, *family.children(recursive=True)]))
        except psutil.Error:
            continue
        time.sleep(0.002)
    return peak / 1e6


def race(job: str, commands: dict[str, str], folder: Path, runs: int) -> dict[str, float]:
    """Prints a row for each command. The ratio is to the first command's time in the same turn."""
    memory = {name: peak_megabytes(command, folder) for name, command in commands.items()}
    turns = [{name: seconds(command, folder) for name, command in commands.items()} for _ in range(runs)]
    ours = next(iter(commands))
    for name in commands:
        ratio = "" if name == ours else spread([turn[name] / turn[ours] for turn in turns])
        print(
            f"| {job} | {name} | {spread([turn[name] for turn in turns])} | {memory[name]:.0f} | {ratio} |", flush=True
        )
    return {name: statistics.median(turn[name] for turn in turns) for name in commands}


def spread(values: list[float]) -> str:
    return f"{statistics.median(values):.2f} ({min(values):.2f}-{max(values):.2f})"


def beside_peers(work: Workloads, arguments: argparse.Namespace) -> None:
    for job, skill in ((work.skill, work.skill), ("--all", None)):
        commands = {
            "harness": f"{HARNESS} {job} --mock --root {shlex.quote(str(work.corpus))}",
            "read and parse": f"{FLOOR} {shlex.quote(str(work.corpus))} {skill or ''}",
        }
        if arguments.original:
            commands["original"] = f"{arguments.original} {job} --mock"
        if arguments.promptfoo:
            commands["promptfoo"] = (
                f"{arguments.promptfoo} eval --no-cache --no-write -c {work.promptfoo_config(skill)}"
            )
        race(f"{job} --mock", commands, work.folder, arguments.runs)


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
        "answer": lambda times: f"--all --mock --root {work.one_skill(answer_times=10 * times)}",
    }
    for job, flags in jobs.items():
        commands = {f"{times}x": f"{HARNESS} {flags(times)}" for times in (1, 10)}
        race(job, commands, work.folder, min(arguments.runs, 3))


def api(work: Workloads, _: argparse.Namespace) -> None:
    evaluator = CodeEvaluator(AcceptanceCriteriaLoader(work.corpus).load(work.skill))
    for times in (1, 10, 100):
        calls = []
        for answer in [each * times for each in work.answers] * (100 // times):
            began = time.perf_counter()
            evaluator.evaluate(answer)
            calls.append(1000 * (time.perf_counter() - began))
        print(f"| CodeEvaluator.evaluate, answer x{times} | ms a call | {spread(calls)} | | |")


PARTS = {"peers": beside_peers, "commands": other_commands, "growth": growth, "api": api}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a checkout laid out as microsoft/skills is")
    parser.add_argument("skill", help="the skill for the one-skill jobs")
    parser.add_argument("--original", metavar="CMD", help="a shell command that runs the TypeScript harness")
    parser.add_argument("--promptfoo", metavar="CMD", help="a shell command that runs promptfoo")
    parser.add_argument("--part", action="append", choices=list(PARTS), help="(default: all)")
    parser.add_argument("--runs", type=int, default=9)
    arguments = parser.parse_args()
    print("| Job | Command | Seconds: median (range) | Peak MB | Ratio to the first |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        work = Workloads(arguments.corpus.resolve(), arguments.skill, Path(folder))
        for part in arguments.part or PARTS:
            PARTS[part](work, arguments)


if __name__ == "__main__":
    main()
