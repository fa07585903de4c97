"""Scores a set of model-labelled pairs through `harness check`, as ../shared/verdicts/score.py does for one corpus.

Each pair is a program with one mistake from its skill's criteria, and the program mended.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import Counter
from itertools import groupby
from pathlib import Path

import yaml

from harness.syntax.languages import language_named


def judged(root: Path, skill: str, pairs: list[dict]) -> list[tuple[dict, dict]]:
    with tempfile.TemporaryDirectory() as folder:
        files = []
        for pair in pairs:
            for side in ("bad", "good"):
                files.append(Path(folder, f"{len(files)}{language_named(pair['language']).suffixes[0]}"))
                files[-1].write_text(pair[side], encoding="utf-8")
        command = [sys.executable, "-m", "harness", "check", skill, *files, "--root", root, "--output", "json"]
        results = json.loads(subprocess.run(command, capture_output=True).stdout)["results"]
    return list(zip(results[::2], results[1::2], strict=True))


def complaints(result: dict) -> set[object]:
    return {finding["criterion"]["line"] if finding["criterion"] else finding["rule"] for finding in result["findings"]}


def figures(root: Path, file: Path) -> dict[str, float]:
    """Percentages of the pairs."""
    pairs = sorted(yaml.load(file.read_bytes(), yaml.CSafeLoader), key=lambda pair: pair["skill"])
    counts: Counter[str] = Counter()
    for skill, group in groupby(pairs, key=lambda pair: pair["skill"]):
        for bad, good in judged(root, skill, list(group)):
            counts.update(
                caught=int(bool(complaints(bad) - complaints(good))),
                failed=int(good["passed"] and not bad["passed"]),
                false_alarm=int(not good["passed"]),
                good_flagged=int(bool(complaints(good))),
            )
    return {"pairs": len(pairs)} | {name: round(100 * count / len(pairs), 1) for name, count in counts.items()}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="the repository that holds the criteria")
    parser.add_argument("pairs", type=Path, nargs="?", help="(default: pairs.yaml in the root)")
    arguments = parser.parse_args()
    print(json.dumps(figures(arguments.root, arguments.pairs or arguments.root / "pairs.yaml")))
