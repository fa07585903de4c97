"""Turns a model's proposals into drafts, and says why it refuses one."""

import re
from collections.abc import Sequence
from textwrap import dedent

from msgspec import Struct

from harness.authoring.init.criteria import example_text
from harness.authoring.init.drafts import DraftScenario
from harness.authoring.init.prose import slug, without_marks
from harness.authoring.init.requests import LikelyMistake, ProposedExample, ProposedTask
from harness.authoring.init.vetting import errors_in, flaw_of
from harness.errors import HarnessError, NoVerdict
from harness.formats.repository import CRITERIA_NAME
from harness.graders.code import grade_reply
from harness.io.skills import readable_texts
from harness.mining.correct_examples import SkillCode
from harness.mining.loader import read_criteria
from harness.records.cases import Skill
from harness.records.checks import CodeCheck
from harness.rules.criteria import Criteria, Rule
from harness.rules.words import is_distinctive
from harness.rules.written import WrittenRule
from harness.sdk.service import SkillApi
from harness.syntax.languages import Language, language_named, misspelling_in
from harness.syntax.replies.extraction import extract

_TELLING_LINE = 25


class Standard(Struct, kw_only=True):
    """What drafts are held to."""

    skill: Skill
    criteria: Criteria | None
    criteria_text: str
    written: Sequence[WrittenRule]
    api: SkillApi
    language: str | None
    """That of most of the skill's code."""
    mocks: list[str]
    """Right answers, which no new rule may fault."""


def task_from(proposed: ProposedTask, mistake: LikelyMistake, standard: Standard) -> DraftScenario | str:
    """Or why it is refused."""
    tag = (proposed.language or standard.language or "").strip().lower()
    if not re.fullmatch(r"[a-z][\w#+-]{0,20}", tag) or misspelling_in(tag):
        return "it names no language"
    language, mock = language_named(tag), proposed.mock.strip("\n")
    try:
        variables = _variables(mock, language) if language else set()
    except (HarnessError, NoVerdict) as error:
        return f"its mock has no verdict: {error}"
    patterns = (each.strip() for each in proposed.expected_patterns if each.isprintable())
    free = variables - set(re.findall(r"\w+", proposed.prompt))
    draft = DraftScenario(
        name=slug(proposed.name),
        prompt=proposed.prompt.strip(),
        mock=mock,
        origin=f"Model-written. The likely mistake: {' '.join(mistake.mistake.split())}",
        language=language.family if language else tag,
        expected=tuple(dict.fromkeys(each for each in patterns if re.split(r"\W", each)[0] not in free)),
        tags=("model-written",),
    )
    if given_away := _given_away(draft, mistake.right_form.strip()):
        return f"its prompt gives the answer away: {given_away}"
    if missing := next((each for each in draft.expected if each not in mock), None):
        return f"its mock lacks the expected pattern {missing}"
    return flaw_of(draft, standard.criteria, standard.api) or draft


def _variables(mock: str, language: Language) -> set[str]:
    """Names that the answer chose itself. A right answer may choose others."""
    facts = [source.facts for source in extract(mock, [language]).sources]
    theirs = {name for each in facts for name in each.keyed}
    theirs |= {value.name for each in facts for value in each.of_kind("import", "member")}
    theirs |= {call.name for each in facts for call in each.of_kind("call") if "local" not in call.marks}
    return {name for each in facts for name in each.bound} - theirs


def _given_away(draft: DraftScenario, right_form: str) -> str | None:
    """A plain word, such as `timeout`, may well be needed to state the task."""
    is_code = is_distinctive(right_form) or not right_form.isalpha()
    if is_code and right_form in draft.prompt:
        return right_form
    lines = [line.strip() for line in draft.mock.split("\n") if len(line.strip()) >= _TELLING_LINE]
    shown = [line for line in lines if line in draft.prompt]
    return "most of the mock" if 2 * len(shown) > len(lines) else None


def add_example(proposed: ProposedExample, task: DraftScenario, answer: str, standard: Standard) -> str | None:
    """Adds a ❌ example and its twin to the standard, or says why not."""
    language = language_named(task.language or "")
    wrong, right = (dedent(without_marks(code)) for code in (proposed.wrong, proposed.right))
    if language is None:
        return "no rule is mined from its language"
    if (mended := _mended(answer, wrong, right)) is None:
        return "the answer does not hold that code"
    # The title is the only free text, and must not pass for a directive or a fence.
    title = " ".join(re.sub(r"[<>]|```|~~~", "", "".join(filter(str.isprintable, proposed.mistake))).split())
    pair = (example_text(False, title, wrong, language.name), example_text(True, "", right, language.name))
    heading = f"## Seen in {task.name}\n\n<!-- A model wrote the ❌ code without the skill. Model-labelled. -->\n"
    text = "\n".join((standard.criteria_text, heading, *pair))
    try:
        if _breakages(mended, task, standard.api) - _breakages(answer, task, standard.api):
            return "its ✅ twin does not compile, or uses what the SDK lacks"
        criteria = read_criteria(text, CRITERIA_NAME, standard.written, readable_texts(standard.skill))
        if flaw := _flaw_of_example(criteria, task, answer, standard):
            return flaw
    except (HarnessError, NoVerdict) as error:
        return str(error)
    standard.criteria, standard.criteria_text = criteria, text
    return None


def _flaw_of_example(criteria: Criteria, task: DraftScenario, answer: str, standard: Standard) -> str | None:
    first_line = standard.criteria_text.count("\n") + 1
    known = {rule.id for rule in standard.criteria.rules} if standard.criteria else set()
    new = [rule for rule in criteria.rules if rule.example.line > first_line and rule.id not in known]
    if not new:
        return "no new rule follows from it"

    def is_faulted(code: str) -> bool:
        findings = grade_reply(code, criteria, CodeCheck(language=task.language)).findings
        return any(finding.rule == rule.id for finding in findings for rule in new)

    if not is_faulted(answer):
        return "its rule does not catch the answer"
    own_code = SkillCode(readable_texts(standard.skill))
    if any(own_code.first_match(rule.find, rule.family, criteria.libraries[rule.family]) for rule in new):
        return "the skill's own code breaks its rule"
    if _contradictions(criteria.rules) > _contradictions(standard.criteria.rules if standard.criteria else ()):
        return "it contradicts the criteria"
    if any(map(is_faulted, standard.mocks)):
        return "its rule faults a mock"
    return None


def _contradictions(rules: Sequence[Rule]) -> int:
    return sum(rule.contradicted_by is not None for rule in rules)


def _mended(answer: str, wrong: str, right: str) -> str | None:
    """The answer with the twin in place of the ❌ code, whatever its spacing. None where it does not hold that code."""
    found = re.search(r"\s*".join(map(re.escape, wrong.split())), answer) if wrong.strip() else None
    if found is None:
        return None
    margin = re.sub(r"\S.*", "", answer[answer.rfind("\n", 0, found.start()) + 1 : found.start()])
    return answer[: found.start()] + right.strip().replace("\n", f"\n{margin}") + answer[found.end() :]


def _breakages(answer: str, task: DraftScenario, api: SkillApi) -> set[str]:
    """What keeps it from compiling or running."""
    return {each.rule for each in errors_in(answer, task, None, api) if each.kind in ("api", "syntax")}
