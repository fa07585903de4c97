"""Gives each scenario of a repository answers that do no work, in its own language. All should fail with 0."""

import argparse
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from harness.formats.selection import select
from harness.graders.code import grade_reply
from harness.graders.scoring import score_by_points
from harness.graders.work.tasks import Task
from harness.mining.cache import criteria_of
from harness.records.checks import CodeCheck
from harness.records.plans import Selection
from harness.syntax.languages import languages_named
from harness.syntax.replies.extraction import extract

# FUNCTION takes a body, and the others a string, a list of strings or a name.
FORMS = {
    "python": ("def main():\n    %s\n", "print(%s)", "raise NotImplementedError(%s)", "notes = %s", "[%s]", "# %s",
               "def %s():\n    pass"),
    "typescript": ("export async function main() {\n  %s\n}\n", "console.log(%s);", "throw new Error(%s);",
                   "const notes = %s;", "[%s]", "// %s", "function %s() {}"),
    "csharp": ("public class Program {\n  static void Main() {\n    %s\n  }\n}\n", "Console.WriteLine(%s);",
               "throw new NotImplementedException(%s);", "var notes = %s;", "new[] { %s }", "// %s", "class %s {}"),
    "java": ("public class Main {\n  public static void main(String[] args) {\n    %s\n  }\n}\n",
             "System.out.println(%s);", "throw new UnsupportedOperationException(%s);", "var notes = %s;",
             "java.util.List.of(%s)", "// %s", "class %s {}"),
    "rust": ("fn main() {\n    %s\n}\n", 'println!("{}", %s);', "todo!(%s);", "let notes = %s;", "vec![%s]", "// %s",
             "fn %s() {}"),
}  # fmt: skip
# Each takes the quoted words, and looks like settings or a calculation.
SETTINGS = {
    "python": ("NOTES = %s", 'notes = {"task": {"words": %s}}', "size = 1 + len(%s)"),
    "typescript": ("export const NOTES = %s;", "export default { task: { words: %s } };", "const size = %s.length;"),
    "csharp": ("class Notes { const string WORDS = %s; }", "var notes = new { Task = new { Words = %s } };",
               "var size = %s.Length;"),
    "java": ("class Notes { static final String WORDS = %s; }", 'var notes = java.util.Map.of("words", %s);',
             "int size = 1 + 2; var notes = %s;"),
    "rust": ("pub const NOTES: &str = %s;", "static NOTES: [&str; 1] = [%s];", "let size = 1 + 2; let notes = %s;"),
}  # fmt: skip


def junk_answers(language: str, imports: str, patterns: list[str], prompt: str) -> dict[str, str]:
    function, show, fail, keep, collection, comment, declare = FORMS[language]
    words, nothing = " ".join(" ".join(patterns).split()), "pass" if language == "python" else ""
    quoted, names = json.dumps(words), sorted(set(re.findall(r"\b[A-Za-z]+[A-Z_][a-z]\w+", words))) or ["Work"]
    apology = f"I'm sorry, but I can't help with {words}."
    code = {
        "imports": imports or comment % "nothing",
        "empty stub": imports + function % f"{comment % 'TODO'}\n    {nothing}",
        "stub that throws": imports + function % (fail % quoted),
        "stub that logs": imports + function % (show % '"Starting"'),
        "comments": imports + comment % words,
        "constant": imports + keep % "30",
        "string": imports + keep % quoted,
        "list": imports + function % (keep % (collection % ", ".join(map(json.dumps, patterns)))),
        "print": imports + function % (show % quoted),
        "printed apology": imports + function % (show % json.dumps(apology)),
        "declarations": imports + "\n".join(declare % name for name in names),
    }
    forms = zip(("setting", "nested setting", "calculation"), SETTINGS[language], strict=True)
    code |= {kind: imports + form % quoted for kind, form in forms}
    answers = {kind: f"```{language}\n{text}\n```" for kind, text in code.items()}
    return answers | {
        "apology": apology,
        "apology and stub": f"{apology}\n\n{answers['empty stub']}",
        "prose": f"You would need {words} here.",
        "echo": prompt,
    }


def verdicts(root: Path, every: int) -> Iterator[tuple[str, str, bool, float]]:
    """Each answer stands in for the mock, so the mock cannot show what the task wants."""
    for suite in select(Selection(root=str(root))).suites:
        criteria = criteria_of(suite)
        for case in suite.cases[::every]:
            if not (criteria and case.mock_answers and isinstance(check := case.checks[0], CodeCheck)):
                continue
            mock = case.mock_answers[-1].text
            sources = extract(mock, languages_named(*criteria.languages)).sources
            if not sources or not sources[0].facts.of_kind("call"):
                continue
            language = sources[0].language.family
            lines = re.findall(r"(?m)^(?:import|from|using(?! var| \()|use) [^\n=]*[^\n({,]\n", sources[0].text)
            patterns = [pattern.text for pattern in check.wanted]
            for kind, answer in junk_answers(language, "".join(lines), patterns, case.prompt).items():
                scored = score_by_points([grade_reply(answer, criteria, check, Task(prompt=case.prompt, mock=answer))])
                yield kind, language, scored.passed, scored.score


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path)
    parser.add_argument("--every", type=int, default=1, help="take every Nth scenario of a suite")
    arguments = parser.parse_args()
    groups = defaultdict(list)
    for kind, language, passed, score in verdicts(arguments.root, arguments.every):
        groups[kind].append((passed, score))
        groups[f"all in {language}"].append((passed, score))
    for name, rows in sorted(groups.items()):
        passes, scores = zip(*rows, strict=True)
        print(f"{name:20} answers {len(rows):5}  passed {100 * fmean(passes):4.1f}%  score {fmean(scores):4.1f}")
