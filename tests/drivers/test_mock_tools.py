import json
from typing import Any

from hypothesis import given
from hypothesis import strategies as st

from harness.drivers.agent.mock_tools import mock_tools
from harness.records.cases import MockTool, Placeholder, Toolset

LIBRARY = {
    "list-books": {"books": [{"key": "emma", "title": "Emma"}], "totalCount": 1},
    "get-book": {"key": "{{bookKey}}", "title": "Sample", "shelf": {"lent": False}, "chapters": [{"key": "one"}]},
    "get-book-health": {"key": "{{bookKey}}", "title": "Sample", "chapters": [{"key": "one"}], "chaptersCount": 1},
    "create-book": {"key": "{{key}}", "title": ""},
    "toggle-book": {"ok": True},
    "update-book-settings": {"ok": True},
    "delete-book": {"deleted": True},
    "create-book-chapter": {"chapter": {"key": "{{key}}", "pages": 0}},
    "delete-book-chapter": {"deleted": True},
}


def service(responses: dict[str, Any] | None = None, *tools: MockTool, **toolset: Any):
    plain = (MockTool(name=name, response=response) for name, response in (responses or {}).items())
    calls = {tool.name: tool.call for tool in mock_tools(Toolset(mock_tools=(*plain, *tools), **toolset))}
    return lambda tool, /, **arguments: json.loads(calls[tool](arguments))


def test_a_placeholder_is_the_argument_of_its_name():
    call = service({"ping": {"to": "{{host}}:{{ port }}", "port": "{{port}}", "more": ["{{other}}"], "{{host}}": 1}})
    assert call("ping", host='a"b', port=80) == {"to": 'a"b:80', "port": 80, "more": ["{{other}}"], "{{host}}": 1}


def test_a_fixed_table_replaces_the_arguments():
    table = {"who": Placeholder(("userKey", "key"), "nobody")}
    call = service({"ping": ["{{who}}", "{{key}}"]}, placeholders=table)
    assert call("ping", userKey="", key="ann") == ["ann", "{{key}}"]
    assert call("ping") == ["nobody", "{{key}}"]


def test_text_is_given_as_it_stands():
    (tool,) = mock_tools(Toolset(mock_tools=(MockTool(name="greet", response="Héllo {{name}}"),)))
    assert tool.call({"name": "{{name}}!"}) == "Héllo {{name}}!"


def test_the_last_of_a_sequence_repeats():
    call = service({}, MockTool(name="poll", responses=({"done": False}, {"done": True})))
    assert [call("poll")["done"] for _ in range(3)] == [False, True, True]


def test_an_argument_chooses_among_cases():
    call = service({}, MockTool(name="price", by_argument="size", cases={"2": [20]}, response=[0]))
    assert (call("price", size=2), call("price", size=3), call("price")) == ([20], [0], [0])


def test_a_question_gets_the_scripted_choices_and_then_the_first_option():
    call = service({}, MockTool(name="ask", selections=(("b", "c"), ())))
    options = [{"id": "a"}, {"id": "b"}]
    assert [call("ask", options=options)["selected"] for _ in range(3)] == [["b", "c"], ["a"], ["a"]]
    assert call("ask", options="none") == {"selected": []}


def test_reads_show_what_was_created():
    call = service(LIBRARY)
    assert call("create-book", key="kim", title="Kim", year=1901) == {"key": "kim", "title": ""}
    kim = {"key": "kim", "title": "Kim", "year": 1901}
    assert call("get-book", bookKey="kim") == kim | {"shelf": {"lent": False}, "chapters": []}
    assert call("list-books") == {"books": [{"key": "emma", "title": "Emma"}, kim], "totalCount": 2}
    assert call("get-book", bookKey="other")["title"] == "Sample"


def test_a_change_lands_in_the_field_of_its_name():
    call = service(LIBRARY)
    call("toggle-book", bookKey="emma", lent=True)
    call("update-book-settings", bookKey="emma", title="Emma II")
    emma = call("get-book", bookKey="emma")
    assert (emma["title"], emma["shelf"]) == ("Emma II", {"lent": True})
    assert call("list-books") == {"books": [{"key": "emma", "title": "Emma II"}], "totalCount": 1}


def test_parts_show_in_their_holder_only():
    call = service(LIBRARY)
    call("create-book-chapter", bookKey="emma", key="two", pages=9)
    health = call("get-book-health", bookKey="emma")
    assert (health["chapters"], health["chaptersCount"]) == ([{"key": "one"}, {"key": "two", "pages": 9}], 2)
    call("delete-book-chapter", bookKey="emma", chapterKey="one")
    assert call("get-book", bookKey="emma")["chapters"] == [{"key": "two", "pages": 9}]
    assert call("get-book", bookKey="kim")["chapters"] == [{"key": "one"}]


def test_a_deleted_thing_is_gone():
    call = service(LIBRARY)
    call("delete-book", bookKey="emma")
    assert call("get-book", bookKey="emma") == {"error": "not found: emma"}
    assert call("list-books") == {"books": [], "totalCount": 0}


def test_other_spellings_and_an_id_that_the_service_picks():
    call = service({"createEntry": {"id": 7}, "get_entry": {"error": "no such entry"}, "list_entries": []})
    assert call("get_entry", entry_id=7) == {"error": "no such entry"}
    call("createEntry", text="hi")
    assert call("get_entry", entry_id=7) == {"id": 7, "text": "hi"}
    assert call("list_entries") == [{"id": 7, "text": "hi"}]


def test_a_refused_write_and_another_answer_leave_no_trace():
    service(LIBRARY)("create-book", key="kim")
    call = service(LIBRARY | {"create-book": {"error": "forbidden"}})
    call("create-book", key="kim")
    assert call("list-books") == LIBRARY["list-books"]


_names = st.sampled_from(["key", "bookKey", "chapterKey", "chapters", "chaptersCount", "totalCount", "shelf", "error"])
_values = st.recursive(
    st.none() | st.integers() | st.sampled_from(["emma", "one"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(_names, inner, max_size=2),
    max_leaves=3,
)


@given(st.lists(st.tuples(st.sampled_from(list(LIBRARY)), st.dictionaries(_names, _values, max_size=3)), max_size=6))
def test_no_arguments_break_a_tool_or_change_the_suite(steps):
    before, call = json.dumps(LIBRARY), service(LIBRARY)
    for tool, arguments in steps:
        call(tool, **{"bookKey": "emma"} | arguments)
        assert isinstance(call("get-book-health", bookKey="emma"), dict)
    assert json.dumps(LIBRARY) == before
