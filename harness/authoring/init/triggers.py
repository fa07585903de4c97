"""Trigger cases from what a skill's description says it is for, and not for."""

import re
from collections.abc import Iterator

from harness.authoring.init.drafts import DraftScenario, trigger_case
from harness.authoring.init.prose import slug, stems
from harness.authoring.init.snippets import LANGUAGE_NAMES, Material
from harness.io.skills import only_users_invoke

_IT = r"(?: (?:this|it)(?: skill)?)?(?: proactively)?"
_NOT_FOR = rf"(?i)\b(?:(?:do not|don't|never) (?:use|trigger){_IT} (?:for|when|if|on|to)|not for)\b:? *"
_FOR = rf"(?i)\b(?:(?:use[d]?|triggers?|activates?|apply|invoke){_IT} (?:when(?:ever)?|for|to|on)\b|when:):? *"
_THE_USER = r"(?i)(?:the |a )?(?:users?|you|someone|developers?)(?:'re| are| is)? "
_WANTS = r"(?:wants?|needs?|asks?|(?:is |are )?(?:asked|asking|trying)|requests?)(?: you)? "
_VERBS = (
    r"(?i)(?:add|analy[sz]e|build|call|check|choose|clean|configure|convert|create|debug|deploy|design|extract|find"
    r"|fix|generate|handle|implement|integrate|manage|master|migrate|optimi[sz]e|read|refactor|review|run|send"
    r"|set up|test|throw|write) "
)
_GERUND = r"(?i)\w+ing\b"
_UNRELATED = (
    "Suggest a vegetarian dinner that takes twenty minutes.",
    "What is the difference between a violin and a viola?",
)
_MOST_OF_A_KIND = 3
_LONGEST = 200


def draft_triggers(material: Material) -> list[DraftScenario]:
    if not material.description or only_users_invoke(material.skill):
        return []
    wanted, *unwanted = re.split(_NOT_FOR, material.description)
    uses = [request for part in re.split(_FOR, wanted)[1:] for request in _requests(part)]
    keywords = re.findall(r'["“]([^"”]{4,60})["”]', wanted)
    uses = uses or [f"I need help with {each}" for each in keywords] or [_about(_first_sentence(wanted))]
    origin = "From the description"
    cases = [
        trigger_case(f"triggers_{_name(each)}", _in_context(each, material), True, origin)
        for each in list(dict.fromkeys(uses))[:_MOST_OF_A_KIND]
    ]
    others = [request for part in unwanted for request in _requests(part)][:_MOST_OF_A_KIND]
    cases += [trigger_case(f"ignores_{_name(each)}", f"{each}.", False, origin) for each in others]
    if not others:
        unrelated = min(_UNRELATED, key=lambda each: len(stems(each) & stems(material.description)))
        origin = "A near miss would test more: a request in the same field that the skill is not for"
        cases.append(trigger_case("ignores_an_unrelated_request", unrelated, False, origin))
    return cases


def _first_sentence(text: str) -> str:
    return re.split(r"(?<=[a-z)\"]{2})[.;](?: |$)|\.$| [—-]+ |(?<=\w): ", re.sub(r" ?\([^()]*\)", "", text))[0].strip(
        " ."
    )


def _requests(text: str) -> Iterator[str]:
    """Each item of "creating a queue, sending or reading messages, or …", in a user's words."""
    sentence = _first_sentence(text)
    user = re.match(rf"{_THE_USER}({_WANTS}(to |about |for |help with )?|mentions? |says? )?", sentence)
    sentence = sentence[user.end() :] if user else sentence
    items = _items(sentence) if '"' not in sentence else re.findall(r'"([^"]{4,80}?)[,.]?"', sentence)
    if not items:
        return
    is_action = bool(user and user[2] == "to ") or bool(re.match(_VERBS, items[0]))
    is_gerund = bool(re.match(r"(?i)\w+ing\b(?! (?:is|shows|reveals|fails)\b)", items[0]))
    if not (is_action or is_gerund or user) and re.search(
        r"\b(?:is|are|has|have|shows|reveals|fails?|needs?|exists?)\b", items[0]
    ):
        yield f"I need help: {items[0]}"
        return
    for position, item in enumerate(items):
        if is_action and (position == 0 or re.match(_VERBS, item)):
            yield f"Help me {_lowered(item)}"
        elif not is_action and re.match(r"(?i)(?:which|what|how|whether|why) ", item):
            yield f"I need to know {_lowered(item)}"
        elif re.match(_GERUND, item) and not is_action:
            yield f"I need help {_lowered(item)}"
        elif not (is_action or is_gerund or re.match(r"(?i)when|if|any|even|etc|the user|you\b", item)):
            yield f"I need help with {item}"


def _items(sentence: str) -> list[str]:
    """A lone word belongs with what follows, as in "creating, editing or merging files"."""
    items, waiting = [], ""
    for part in re.split(r", ", sentence):
        item = waiting + (part if waiting else re.sub(r"^(?:or|and) ", "", part))
        waiting = f"{item}, " if " " not in part else ""
        if not waiting and len(item) <= _LONGEST:
            items.append(item)
    return items


def _about(sentence: str) -> str:
    if topic := re.match(
        r"(?i)(?:this skill |it )?(?:provides|offers|covers|gives) .{0,60}?\b(?:for|on) (.+)", sentence
    ):
        return f"I need help {'' if re.match(_GERUND, topic[1]) else 'with '}{topic[1][:_LONGEST]}"
    first = sentence if len(sentence) <= _LONGEST else (_items(sentence) or [sentence])[0]
    return f"Help me {_lowered(first)}" if re.match(_VERBS, first) else f"I need help with this: {first}"


def _lowered(text: str) -> str:
    return text[0].lower() + text[1:] if text[1:2].islower() else text


def _in_context(request: str, material: Material) -> str:
    """A request such as "design retries" calls for a skill about one language or library only if it names that."""
    if re.search(r" (?!I )[\w.]*[A-Z]", request):
        return f"{request}."
    names = re.findall(r"(?<=[a-z,] )[A-Z][\w#+.]*[\w#+]|\b\w+[a-z][A-Z]\w*", material.description)
    titled = (
        word for word in re.findall(r"[\w#+.]+", material.title) if word in names or re.search("[a-z][A-Z]", word)
    )
    language = LANGUAGE_NAMES.get(material.family or "", "")
    field = next(titled, language if language in material.description else "")
    return (
        f"{request}." if not field or field.lower() in request.lower().split() else f"I work with {field}. {request}."
    )


def _name(request: str) -> str:
    return slug(" ".join(re.sub(r"^(?:I need help(?: with(?: this)?)?|Help me):? ", "", request).split()[:5]))
