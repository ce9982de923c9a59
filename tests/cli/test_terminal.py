from judge_cli import terminal


def test_a_line_does_not_break_beside_french_punctuation():
    lines = terminal.paragraph("Que dit « la règle » ? " * 40).split("\n")
    assert len(lines) > 5
    assert not any(line.startswith(("»", "?")) or line.endswith("«") for line in lines)


def test_a_million_spaces_before_a_question_mark_are_read_in_one_pass():
    text = "Why" + " " * 1_000_000 + "?"
    assert terminal.paragraph(text) == text
