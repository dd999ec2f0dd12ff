"""A seed or a date names a puzzle for one major version. `NEW_SEEDS=1` rewrites `seeds.txt`."""

import os
import subprocess
import sys
from datetime import date
from pathlib import Path

from kenken_tui.core.daily import kenken_daily
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.generator import generate
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.level import Level
from tests.paths import ROOT

PINNED = Path(__file__).with_name("seeds.txt")
SEEDS = [
    *((Recipe(9, level), 5) for level in Level),
    *(kenken_daily(date(2026, 3, day)) for day in range(2, 9)),
    (Recipe(5, Level.HARD, "+*", hide_operators=True), 2),
    (Recipe(6, Level.NORMAL, no_singles=True), 1),
    (Recipe(6, Level.EXPERT, killer=True), 1),
    (Recipe(9, Level.FIENDISH, killer=True), 1),
    (Recipe(6, Level.HARD, "+-*/%^|", digits="from-zero"), 1),
    (Recipe(7, Level.NORMAL, digits="fibonacci"), 1),
    (Recipe(5, Level.EASY, digits="-2,-1,0,1,2"), 1),
]


def test_a_seed_or_a_date_keeps_its_puzzle():
    lines = [
        f"{recipe}, seed {seed}: {formats.write(generate(recipe, seed), 'id').strip()}"
        for recipe, seed in SEEDS
    ]
    if os.environ.get("NEW_SEEDS"):
        PINNED.write_text("\n".join(lines) + "\n", encoding="utf-8")
    assert lines == PINNED.read_text(encoding="utf-8").splitlines()


def test_a_fresh_process_with_other_hashes_makes_the_same_puzzle():
    options = ["--size", "9", "--level", "fiendish", "--seed", "5", "--to", "id"]
    code = "from kenken_tui.cli.main import main; main()"
    made = subprocess.check_output(
        [sys.executable, "-c", code, "generate", *options],
        cwd=ROOT,
        env={**os.environ, "PYTHONHASHSEED": "7"},
        text=True,
    )
    assert f"9x9 fiendish, seed 5: {made}" in PINNED.read_text(encoding="utf-8")
