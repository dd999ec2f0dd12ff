"""`kenken why`."""

import pytest

from tests.command_line import kenken

STARTED = "a=16* b=7+ c=4+ d=4+ e=12* f=8* g=3+\n2a a b b\nc a b d\nc e f f\ne e g g"


def test_the_reason_comes_from_the_digits_that_the_puzzle_holds():
    (record,) = kenken("why", STARTED, "1,2=2", "--json").records
    assert " ".join(record) == "source ruled_out steps seconds error"
    assert (record["ruled_out"], record["steps"][-1]["remove"]) == (True, [[1, 2, 2]])
    assert "1. Row 1 has 2 in (1,1)" in kenken("why", STARTED, "1,2=2").out


def test_a_digit_with_no_reason_is_no_error():
    ran = kenken("why", STARTED, "1,1=2", "--json")
    assert (ran.status, ran.records[0]["ruled_out"], ran.records[0]["steps"]) == (0, False, [])


@pytest.mark.parametrize(
    ("question", "cause"),
    [("5,1=1", "off the 4x4"), ("1,1=5", "out of range"), ("1,1=", "such as"), ("x", "such as")],
)
def test_a_bad_question_is_refused_with_its_cause(question, cause):
    ran = kenken("why", STARTED, question, "--json")
    assert ran.status == 2 and cause in ran.records[0]["error"]
