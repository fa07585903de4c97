"""An agent's work in the shape that LaunchDarkly's promptfoo provider gives to assertions."""

import json

from harness.records.answers import Answer
from harness.records.cases import Toolset

_PREVIEW_CHARACTERS = 200


def agent_output(answer: Answer, tools: Toolset | None) -> str:
    turns = answer.turns or (answer.text,)
    spoken = {turn: text.strip() for turn, text in enumerate(turns, 1) if text.strip()}
    texts = list(spoken.values())
    first_action = min((call.turn for call in answer.tool_calls), default=len(turns))
    mocked = {tool.name for tool in tools.mock_tools} if tools else set()
    output = {
        "response": answer.text.strip() or (texts[-1] if texts else "(no final response captured)"),
        "first_assistant_text": texts[0] if texts else "",
        "kickoff_text": "\n\n".join(text for turn, text in spoken.items() if turn <= first_action),
        "assistant_turns": [{"turn": turn, "text": text} for turn, text in spoken.items()],
        "trajectory": [
            {
                "tool": call.tool,
                "arguments": call.arguments,
                "turn": call.turn,
                "mock_response_preview": _preview(call.result) if call.tool in mocked else None,
            }
            for call in answer.tool_calls
        ],
        "tools_called": [call.tool for call in answer.tool_calls],
        "turn_count": len(turns),
        "terminated": answer.terminated,
    }
    return json.dumps(output, ensure_ascii=False, separators=(",", ":"))


def _preview(result: str) -> str:
    return result if len(result) <= _PREVIEW_CHARACTERS else f"{result[:_PREVIEW_CHARACTERS]}..."
