from kenken_tui.core.text_lines import above_sign_off, puzzle_lines, without_quote_marks


def test_quote_marks_go_only_if_every_line_has_one():
    assert without_quote_marks("> a\n>> b").split() == ["a", "b"]
    assert without_quote_marks("a\n> b") == "a\n> b"


def test_lines_keep_their_numbers_past_blanks_and_comments():
    lines = puzzle_lines("# note\n\n a  b # more\nc")
    assert [(line.number, line.text) for line in lines] == [(3, "a b"), (4, "c")]


def test_closing_words_are_dropped_only_after_a_blank_line():
    texts = "1\n\nHave fun", "1\nHave fun", "1\n\nHave fun with 2"
    assert [len(above_sign_off(puzzle_lines(text))) for text in texts] == [1, 2, 2]
