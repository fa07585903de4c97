"""A skill that lacks three pieces of guidance, and a scripted model that learns them from its prompt alone.

It both answers scenarios and proposes edits. Run as a script, it is a command for --driver-cmd.
"""

import os
import re
import sys
from pathlib import Path

# What the skill must say → the line that follows it, and the mistake made otherwise.
GUIDANCE = {
    "from parcels import": ("from parcels import Courier", "from parcels.models import Courier"),
    "courier.send(": ("courier.send(box)", "courier.dispatch(box)"),
    "courier.track(": ("courier.track(box)", "courier.follow(box)"),
}
WRONG_NAMES = ("parcels.models", "dispatch()", "follow()")
CRITERIA = "".join(
    f"## Rule {number}\n\n### ✅ CORRECT\n```python\n{right}\n```\n\n"
    f"### ❌ INCORRECT: {why} does not exist\n```python\n{wrong}\n```\n\n"
    for number, (why, (right, wrong)) in enumerate(zip(WRONG_NAMES, GUIDANCE.values(), strict=True))
)
BODY = "# Parcels\n\nUse the SDK to send boxes.\n"


def scenarios(count: int = 10, **keys: object) -> list[dict]:
    """Each has a name, prompt, pattern and mock answer that occur nowhere else."""
    return [
        {
            "name": f"name_{n}_x",
            "prompt": f"Ship order_{n}_x with the parcels SDK today, please, and then track it.",
            "forbidden_patterns": [f"pattern_{n}_x"],
            "mock_response": f"from parcels import Courier\n\nmock_{n}_x = Courier(endpoint=address)\n",
            **keys,
        }
        for n in range(count)
    ]


def scenario_number(prompt: str) -> int:
    return int(re.search(r"order_(\d+)_x", prompt)[1])


def code(number: int, wrong: list[bool]) -> str:
    choices = zip(GUIDANCE.values(), wrong, strict=True)
    lines = [f"{forms[is_wrong]}  # answer_{number}_x" for forms, is_wrong in choices]
    return "```python\n" + "\n".join(lines) + "\n```"


def answer(text: str) -> str:
    """Each scenario tempts it into one mistake, which it makes unless the prompt holds the guidance against it."""
    number = scenario_number(text)
    return code(number, [index == number % 3 and guidance not in text for index, guidance in enumerate(GUIDANCE)])


def is_proposal_request(text: str) -> bool:
    return "<skill_md>" in text


def appending(text: str) -> str:
    return f"<<<<<<< SEARCH\n=======\n{text}\n>>>>>>> REPLACE"


def propose(text: str) -> str:
    """Adds the right form of the commonest mistake."""
    return appending(re.search(r"(?s)The right form:\n(```\n.*?```)", text)[1].replace("```\n", "```python\n", 1))


def reply(text: str) -> str:
    return propose(text) if is_proposal_request(text) else answer(text)


if __name__ == "__main__":
    sys.stdout.write(reply(Path(os.environ["HARNESS_PROMPT_FILE"]).read_text(encoding="utf-8")))
