"""A date names the same puzzle in every version. These came from 1.0.0, and are never changed."""

from datetime import date, timedelta

import pytest

from tests.command_line import kenken, sliding

WEEK = [
    ("2024-02-26", "kk1-4-xSffuW2TIYtVNBImd", "RBOYY/GRGBO/GBROW/WWRY./YWOGB:OWO/RBY/BYR"),
    ("2024-02-27", "kk1-5-WJ2PM86yKNyArvlHebvHtD11", "YORGB/BGBGG/RWRYB/WROWY/WOYO.:WBR/RBG/OYY"),
    (
        "2024-02-28",
        "kk1-6-ApK47KxcRXWBXZpX5RPSai56rhYeeq7k3",
        "BBYWG/GOOBR/OOWWG/R.RGY/WYRBY:OOR/GBO/OWG",
    ),
    (
        "2024-02-29",
        "kk1-6-3LleO3eTze8bJopUO8BXqO8ZAqieRWiAjEwf",
        "GWYOR/B.RWY/OGYRW/BGBWO/ROBYG:BOW/WGY/BYO",
    ),
    (
        "2024-03-01",
        "kk1-7-fXpz8UcxYSax8ODbPq8OhSvDORCBHXDyXCphF0UhWUF",
        "BYBBG/YRWGO/RG.RW/OOOBG/WYYWR:YYR/WRY/OOB",
    ),
    (
        "2024-03-02",
        "kk1-8-wMPd9hxSiFFhlAYIUDUETHBVVy1EFdmWpnX0AjBxoAPTlrh8s2Jg3ZoGdZp0",
        "OWBR./WGRBY/ROYBW/BWGOG/OYGRY:BBW/WYR/YOR",
    ),
    (
        "2024-03-03",
        "kk1-9-Cnf7fkJvo58nLBs1cGAHjCbZA2LElDzMG16psJ8hkaskdkHkWvGgJTrTBNTDKJ5l7xuBdGLb24Gms",
        "WBOBO/WR.RY/GGWOY/BBWGY/ROYGR:OYB/RGG/GOB",
    ),
]


@pytest.mark.parametrize(("day", "share_id", "deal"), WEEK)
def test_a_date_keeps_its_puzzles(day, share_id, deal):
    assert kenken("generate", "--daily", "--date", day, "--to", "id").out.strip() == share_id
    assert sliding("generate", "--daily", "--date", day).out.strip() == deal


def test_a_date_alone_means_its_daily_however_it_is_padded():
    assert sliding("generate", "--date", " 2024/2/26").out.strip() == WEEK[0][2]


@pytest.mark.parametrize("program", [kenken, sliding])
@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--date 2023-02-29", "is not a date"),
        ("--date 01/02/2024", "year, month and day"),
        ("--date 0000-01-01", "is not a date"),
        (f"--date {date.today() + timedelta(2)}", "is not out yet"),
        ("--date 2024-02-26 --seed 1", "--seed cannot be used with --daily"),
    ],
)
def test_a_date_that_has_no_daily_is_refused(program, options, said):
    ran = program(*options.split())
    assert (ran.status, said in ran.err) == (2, True)


def test_a_daily_of_another_size_is_that_days_too():
    tuesday = kenken("generate", "--date", "2024-02-27", "--size", 4)
    assert tuesday == kenken("generate", "--size", 4, "--level", "easy", "--seed", 20240227)
