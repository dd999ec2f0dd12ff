import pytest


@pytest.fixture(autouse=True)
def true_color(monkeypatch):
    """Or the tiles' textures would depend on the terminal that runs the tests."""
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", "truecolor")
