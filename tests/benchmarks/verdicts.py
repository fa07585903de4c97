"""Scores a set of model-labelled pairs through `harness check`, as ../shared/verdicts/score.py does for one corpus.

Each pair is a program with one mistake from its skill's criteria, and the program mended.
"""

import argparse
import io
import json
import tempfile
from collections import Counter, defaultdict
from contextlib import redirect_stdout
from pathlib import Path

import yaml

from harness.cli.main import dispatch
from harness.syntax.languages import language_named

Verdicts = dict[str, bool]


def read_pairs(file: Path) -> dict[str, dict]:
    """By id: `skill:line` of the ❌ example, with `#2` for a second pair on the same one."""
    pairs = {}
    seen: Counter[str] = Counter()
    for pair in yaml.load(file.read_bytes(), yaml.CSafeLoader):
        example = f"{pair['skill']}:{pair['line']}"
        seen[example] += 1
        pairs[example if seen[example] == 1 else f"{example}#{seen[example]}"] = pair
    return pairs


def check(root: Path, skill: str, pairs: list[dict]) -> list[tuple[dict, dict]]:
    """The results of each pair's bad and good program. Runs in this process, since there are hundreds of skills."""
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(io.StringIO()) as output:
        files = []
        for pair in pairs:
            for side in ("bad", "good"):
                files.append(Path(folder, f"{len(files)}{language_named(pair['language']).suffixes[0]}"))
                files[-1].write_text(pair[side], encoding="utf-8")
        dispatch(["check", skill, *map(str, files), "--root", str(root), "--output", "json"])
    results = json.loads(output.getvalue())["results"]
    return list(zip(results[::2], results[1::2], strict=True))


def complaints(result: dict) -> set[object]:
    return {finding["criterion"]["line"] if finding["criterion"] else finding["rule"] for finding in result["findings"]}


def judge_pairs(root: Path, file: Path) -> dict[str, Verdicts]:
    """By the pair's id."""
    by_skill: defaultdict[str, dict[str, dict]] = defaultdict(dict)
    for name, pair in read_pairs(file).items():
        by_skill[pair["skill"]][name] = pair
    verdicts = {}
    for skill, pairs in by_skill.items():
        for name, (bad, good) in zip(pairs, check(root, skill, list(pairs.values())), strict=True):
            verdicts[name] = {
                "caught": bool(complaints(bad) - complaints(good)),
                "failed": good["passed"] and not bad["passed"],
                "false_alarm": not good["passed"],
                "good_flagged": bool(complaints(good)),
            }
    return verdicts


def figures(verdicts: list[Verdicts]) -> dict[str, float]:
    """Percentages of the pairs."""
    shares = {name: round(100 * sum(each[name] for each in verdicts) / len(verdicts), 1) for name in verdicts[0]}
    return {"pairs": len(verdicts)} | shares


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="the repository that holds the criteria")
    parser.add_argument("pairs", type=Path, nargs="?", help="(default: pairs.yaml in the root)")
    arguments = parser.parse_args()
    judged = judge_pairs(arguments.root, arguments.pairs or arguments.root / "pairs.yaml")
    print(json.dumps(figures(list(judged.values()))))
