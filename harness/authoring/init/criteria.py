"""acceptance-criteria.md from a skill's own examples."""

from collections.abc import Sequence
from itertools import groupby

from harness.authoring.init.prose import plain_heading
from harness.authoring.init.snippets import Material, Snippet
from harness.authoring.samples import template
from harness.io.strings import fence_for
from harness.mining.correct_examples import SkillCode
from harness.rules.criteria import Criteria
from harness.rules.examples import find_examples
from harness.syntax.marks import mark_of_heading, mark_of_label

_MOST_UNMARKED = 25
_MOST_READ = 60


def chosen_examples(material: Material) -> list[Snippet]:
    """All that is marked, and the right code that shows a name which the rest does not."""
    code = [each for each in material.snippets if each.is_code or (each.example.marked and each.example.family)]
    # A skill may hold its rules twice, as separate files and as one.
    first = {(each.example.code.strip(), each.example.correct): each for each in reversed(code) if each.example.marked}
    chosen = set(first.values())
    plain = [each for each in code if each.example.correct and not each.example.marked and each.example.language]
    seen: set[str] = set()
    room = _MOST_UNMARKED
    for snippet in plain[:_MOST_READ]:
        if room and snippet.source and not snippet.source.error:
            names = {each.name for each in snippet.names.used} | {each.name for each in snippet.source.facts.imports}
            if names - seen:
                chosen.add(snippet)
                seen |= names
                room -= 1
    return [each for each in code if each in chosen]


def breakers_of(criteria: Criteria, material: Material) -> list[Snippet]:
    """Right code of the skill that an error rule would fail. As a ✅ example, it makes that rule a warning."""
    own_code = SkillCode(material.texts)
    errors = (rule for rule in criteria.rules if rule.severity == "error" and rule.family in criteria.libraries)
    origins = {own_code.first_match(rule.find, rule.family, criteria.libraries[rule.family]) for rule in errors}
    return [each for each in material.snippets if each.origin in origins]


def criteria_text(skill_name: str, snippets: Sequence[Snippet]) -> str:
    sections = groupby(snippets, lambda each: (each.page.name, each.example.topic, each.example.section))
    return "\n".join([criteria_header(skill_name), *(_section(list(group)) for _, group in sections)])


def criteria_header(skill_name: str) -> str:
    return template("drafted-criteria.md", name=skill_name)


def example_text(is_right: bool, title: str, code: str, tag: str, before: str = "", after: str = "") -> str:
    fence, heading = fence_for(code), "### ✅ CORRECT" if is_right else "### ❌ INCORRECT"
    parts = (f"{heading}: {title}" if title else heading, before, f"{fence}{tag}\n{code.rstrip()}\n{fence}", after)
    return "\n\n".join(filter(None, parts)) + "\n"


def _section(snippets: Sequence[Snippet]) -> str:
    first = snippets[0]
    title = plain_heading(first.example.section) or first.page.name
    # Words such as "Common mistakes" would mark the right code under them as wrong.
    heading = f"## {title}" if mark_of_heading(title) in (None, "suspect") else f"## From {first.page.name}"
    return "\n".join([f"{heading}\n\n<!-- From {first.origin} -->\n", *map(_example, snippets)])


def _example(snippet: Snippet) -> str:
    """A ❌ example keeps the words around it, which say what the mistake is and how grave."""
    example = snippet.example
    title = plain_heading(example.explanation) if example.marked else ""
    if example.correct:
        return example_text(True, "" if title == plain_heading(example.section) else title, example.code, example.tag)
    section, marked = snippet.page.place_of(example.line)
    directives = "\n".join(f"<!-- harness: {each.text} -->" for each in example.directives)
    said = [each.text for each in marked.before[-2:] if not each.list_item and not mark_of_label(each.text)]
    before = "\n\n".join(filter(None, (*(each for each in said if not each.startswith(("<", "|"))), directives)))
    is_last = marked is section.blocks[-1] and not marked.after.startswith(("<", "|"))
    text = example_text(False, title, example.code, example.tag, before, marked.after if is_last else "")
    is_still_wrong = all(each.marked and not each.correct for each in find_examples(text, snippet.page.name))
    return text if is_still_wrong else example_text(False, title, example.code, example.tag, directives)
