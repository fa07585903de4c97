"""JUnit XML: a wrong answer is a `failure`, and one without a verdict an `error`."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from harness.records.reports import Report, SkillReport
from harness.records.results import Result
from harness.reporters import outline, text, wording
from harness.reporters.details import result_blocks
from harness.reporters.escapes import visible, without_log_commands
from harness.reporters.located import incidents, regressions
from harness.reporters.settings import Settings


def render(report: Report, settings: Settings) -> str:
    name = wording.namer(report)
    root = Element("testsuites", name="harness (mock run)" if report.is_mock else "harness")
    root.extend([_suite(name(skill), skill, report, settings) for skill in report.skills])
    run = Element("testsuite", name="harness")
    falls = ((wording.change_name(change), message) for change, message in regressions(report))
    for kind, found in (("error", incidents(report)), ("failure", falls)):
        for title, message in found:
            SubElement(SubElement(run, "testcase", classname="harness", name=title), kind, message=message)
    for each in report.skipped:
        case = SubElement(run, "testcase", classname="harness", name=each.file, file=settings.in_checkout(each.file))
        SubElement(case, "skipped", message=f"not run: {each.reason}")
    if len(run):
        root.append(_counted(run, 0))
    for element in _counted(root, report.duration_ms).iter():
        element.text = element.text and visible(element.text)
        element.attrib = {key: visible(value) for key, value in element.attrib.items()}
    indent(root)
    document = f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'
    return without_log_commands(document, "&#{code};")


def _suite(name: str, skill: SkillReport, report: Report, settings: Settings) -> Element:
    suite = Element("testsuite", name=name)
    properties = SubElement(suite, "properties")
    facts = {"mode": report.mode, "model": skill.model, "run_id": report.run_id}
    facts["answered_by"] = ", ".join(wording.models_of(skill)) if skill.answered_by else None
    facts["versions"] = wording.versions(skill.answered_by)
    for key, value in (facts | {"avg_score": wording.score(skill.avg_score)}).items():
        if value:
            SubElement(properties, "property", name=key, value=value)
    # A job that reads this file must not fail on what the baseline excuses.
    is_excused = report.comparison and not (report.comparison.fails or report.comparison.inconclusive)
    failure = "skipped" if is_excused else "failure"
    for result in skill.results:
        suite.extend(_cases(name, result, failure, settings))
    if skill.status == "failed" and skill.pass_mean is not None:
        message = f"the mean score {wording.score(skill.avg_score)} is below {wording.score(skill.pass_mean)}"
        SubElement(SubElement(suite, "testcase", classname=name, name="mean score"), failure, message=message)
    notices = (wording.mock_notice(report), wording.default_model_notice(skill.answered_by))
    if said := "\n".join(filter(None, (*notices, *skill.notes, *outline.suite_facts(skill)))):
        SubElement(suite, "system-out").text = said
    return _counted(suite, skill.duration_ms)


def _cases(suite_name: str, result: Result, failure: str, settings: Settings) -> list[Element]:
    """The result, if it has a verdict, and each of its answers that has none."""
    common = {"classname": suite_name}
    if file := result.file or (result.source and result.source.file):
        common["file"] = settings.in_checkout(file)
    cases = []
    if result.error is None:
        case = Element("testcase", common, name=result.file or result.scenario, time=_seconds(result.duration_ms))
        lines = [text.plain(text.lay_out(result_blocks(result, settings.verbose))).rstrip(), *wording.notes_of(result)]
        worst = next((finding for finding in result.findings if finding.severity == "error"), None)
        cause = {"message": worst.message, "type": worst.rule} if worst else {"message": "failed"}
        holder = SubElement(case, "system-out") if result.passed else SubElement(case, failure, cause)
        holder.text = "\n".join(lines)
        cases.append(case)
    for which, message in wording.errors_of(result):
        cases.append(Element("testcase", common, name=which))
        SubElement(cases[-1], "error", message=message).text = message
    return cases


def _counted(element: Element, milliseconds: float) -> Element:
    for key, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
        element.set(key, str(len(element.findall(f".//{tag}"))))
    element.set("time", _seconds(milliseconds))
    return element


def _seconds(milliseconds: float) -> str:
    return f"{milliseconds / 1000:.3f}"
