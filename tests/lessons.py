"""What the tests of both games' lessons share."""


def learning(lesson=""):
    return lambda app: app.open_lesson(lesson)


async def new_drill(player, key):
    """Press the key, and wait for the drill that it asks for."""
    await player.press(key)
    await player.until(lambda: not player.app.page.search_label)
    await player.settle()
    assert "Your turn" in player.sidebar
