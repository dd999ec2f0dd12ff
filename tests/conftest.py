import gc
import os
from gettext import NullTranslations

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers
from textual._styles_cache import StylesCache

from kenken_tui.core.language import use_catalogue

settings.register_profile(
    "seeded",
    max_examples=40,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[*HealthCheck],
)
settings.load_profile("seeded")
# It would mine whichever of our modules are loaded for numbers to try, so no two runs would agree.
providers._get_local_constants = lambda: providers._local_constants
# Over SSH the game leaves the system's clipboard alone. So no test, and no game that one starts,
# overwrites the developer's.
os.environ["SSH_CONNECTION"] = "tests"
# Whatever the developer's own language is.
os.environ["LANGUAGE"] = "en"
# Or each game that a test starts would compile all its modules again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_xdist_auto_num_workers():
    """One more than there are cores, as the tests in a real terminal spend their time waiting."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_finish():
    """Or the collector would walk every module and test again and again, between screens."""
    gc.freeze()
    gc.set_threshold(1_000_000, 10, 10)


def pytest_sessionfinish():
    """Or pytest would end by walking all that the tests have left, five times over."""
    gc.freeze()


def pytest_runtest_setup():
    """Free the last test's app in one pass. During a test, most of what is walked is in use."""
    StylesCache.get_inner_outer.cache_clear()  # It would keep the app alive.
    gc.collect(0 if gc.get_count()[1] < 200 else 2)  # Now and then, what outlived its test too.


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test gets an empty data folder and an empty current folder."""
    monkeypatch.setenv("KENKEN_TUI_HOME", str(tmp_path / "home"))
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def english_again():
    """Or the language that one test chooses would be the next one's too."""
    yield
    use_catalogue(NullTranslations())


@pytest.fixture
def compiled_once(monkeypatch, tmp_path_factory):
    """Tests of the real catalogues share a cache, as compiling one is slow."""
    shared = tmp_path_factory.getbasetemp() / "cache"
    monkeypatch.setattr("kenken_tui.storage.languages.cache_folder", lambda: shared)


@pytest.fixture
def drill_seeds_in_turn(monkeypatch):
    monkeypatch.setattr("kenken_tui.ui.lesson_screen.fresh_seed", iter(range(99)).__next__)


@pytest.fixture(autouse=True)
def nothing_made_ahead(monkeypatch):
    """Or a slow test would share the processor with a puzzle that it never asks for."""
    monkeypatch.setattr("kenken_tui.ui.workers.PREFETCH_DELAY_SECONDS", 3600)
