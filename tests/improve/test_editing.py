import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.improve.editing import diff_of, revised_bytes, with_description
from harness.io.frontmatter import read_front_matter
from harness.io.text import decode

LINES = st.lists(st.sampled_from(["", "a", "b  ", "é\u2028x", "\x0c", "---"]), max_size=12)


def test_unchanged_lines_keep_their_bytes_and_new_ones_follow_the_majority():
    saved = b"\xef\xbb\xbfone\r\ntwo  \nthree\r\nfour"
    assert revised_bytes(saved, "zero\none\ntwo  \nnew\nthree\nfour") == (
        b"\xef\xbb\xbfzero\r\none\r\ntwo  \nnew\r\nthree\r\nfour"
    )


@given(LINES, LINES, st.sampled_from(["\n", "\r\n", "\r"]), st.sampled_from(["", "\ufeff"]))
def test_the_bytes_written_are_the_text_measured(old, new, ending, bom):
    saved = (bom + ending.join(old)).encode()
    assert decode(revised_bytes(saved, "\n".join(new)), "file") == "\n".join(new)
    assert revised_bytes(saved, "\n".join(old)) == saved


@pytest.mark.parametrize(
    ("old", "description", "new"),
    [
        ("Old one.  # why", "New one.", "New one.  # why"),
        ("Old one.", "Use when: a #tag", '"Use when: a #tag"'),
        ("Old\n  one.", "null", '"null"'),
        ("'Old ''é'' one.'", "It's new", "'It''s new'"),
        ('"Old 😀\n  one."', 'Say "é"', '"Say \\"é\\""'),
        (">-\n    Old\n    one.\n", "New: one.", ">-\n    New: one.\n"),
        (">\n  Old", "word " * 29 + "end", ">\n  " + "word " * 18 + "word\n  " + "word " * 10 + "end"),
        ("| # kept\n  Old\n  one.", "New one.", "| # kept\n  New one."),
    ],
)
@pytest.mark.parametrize("after", ["", "license:   MIT\n"])
def test_a_description_keeps_its_style(old, description, new, after):
    file = "\n---\n# née\nname: x\ndescription: {}\n" + after + "---\ndescription: body\n"
    assert with_description(file.format(old), description) == file.format(new)


@given(st.text("ab :#'\"\\-|>&*é😀{[", min_size=1).map(str.split).filter(bool), st.sampled_from(["a", "'a'", ">\n  a"]))
def test_any_description_reads_back(words, old):
    revised = with_description(f"---\ndescription: {old}\nname: x\n---\nBody\n", " ".join(words))
    data = read_front_matter(revised, "SKILL.md").data
    assert (data["description"].split(), data["name"]) == (words, "x")
    assert revised.endswith("\nname: x\n---\nBody\n")


def test_a_description_that_another_key_refers_to_is_not_changed():
    assert with_description("---\ndescription: &d Old\nsummary: *d\n---\n", "New") is None


def test_a_diff_marks_a_missing_last_line_end():
    ending = "\n\\ No newline at end of file\n"
    assert diff_of("a", "b", "f") == f"--- a/f\n+++ b/f\n@@ -1 +1 @@\n-a{ending}+b{ending}"
