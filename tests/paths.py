"""Where the tests' data is."""

from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "tests" / "samples"
SHARED = ROOT.parent / "shared" / "puzzles"

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="other people's puzzles are absent")
