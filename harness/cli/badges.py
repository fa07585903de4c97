"""Write each skill's score from eval-scores.json into the marked block of its README."""

from argparse import ArgumentParser, Namespace

from harness.ci.badges import readme_of, updated_readme
from harness.ci.scores import SCORES_NAME, Scoreboard
from harness.cli import options
from harness.cli.output import add_output, emit_data, say
from harness.errors import HarnessError, UnreadableFile
from harness.formats.selection import open_repository
from harness.io.text import write_atomically


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 if a README is out of date")
    options.add_root(parser)
    add_output(parser, formats=("text", "json"))


def run(arguments: Namespace) -> int:
    repository = open_repository(options.selection_from(arguments))
    if (scoreboard := Scoreboard.find(repository)) is None:
        raise HarnessError(f"{repository.root} has no {SCORES_NAME}; a run with --write-scores makes one")
    skills = {scoreboard.key(name): skill for name, skill in repository.skills.items()}
    stale, problems = [], []
    for key, entry in scoreboard.entries.items():
        if (skill := skills.get(key)) is None:
            say(f"{SCORES_NAME}: no skill matches `{key}`, so it gets no badge")
            continue
        try:
            if updated := updated_readme(readme := readme_of(skill), skill, entry):
                if not arguments.check:
                    write_atomically(readme, updated)
                stale.append(repository.relative(readme))
        except UnreadableFile as error:
            problems.append(str(error))
            say(f"error: {error}")
    key, label = ("stale", "out of date") if arguments.check else ("updated", "updated")
    lines = [f"{label}: {name}" for name in stale] if stale or problems else ["Every badge is up to date."]
    emit_data(arguments, {key: stale, "problems": problems}, "\n".join(lines))
    return 2 if problems else int(arguments.check and bool(stale))
