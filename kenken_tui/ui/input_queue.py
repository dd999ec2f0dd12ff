"""Keeps keys, clicks and pastes in order.

In Textual every widget has its own message queue, so a key can overtake the messages that the key
before it caused. This hands the app one input at a time, and waits until it has been dealt with.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from textual import events
from textual.app import App
from textual.errors import NoWidget
from textual.message_pump import MessagePump
from textual.screen import Screen
from textual.widget import Widget


class InputQueue:
    """The app calls `put` with each input from the terminal, and runs `run` as a worker."""

    def __init__(self, app: App[Any], handle: Callable[[events.Event], Awaitable[None]]) -> None:
        self._app, self._handle = app, handle
        self._events: asyncio.Queue[events.Event | None] = asyncio.Queue()
        self._pauses: list[asyncio.Event] = []
        self._ready_screen: Screen[Any] | None = None

    def put(self, event: events.Event) -> None:
        self._events.put_nowait(event)

    def pause_until(self, resumed: asyncio.Event) -> None:
        """Hold back further input until this is set."""
        self._pauses.append(resumed)

    async def join(self) -> None:
        """Wait until all the input so far has been dealt with."""
        self._events.put_nowait(None)
        await self._events.join()

    async def run(self) -> None:
        while True:
            event = await self._events.get()
            await self._wait_for_screen()
            if event:
                target = self._target_of(event)
                await self._handle_in_app(event)
                if event.is_forwarded:  # A priority binding would have taken it at once.
                    await self._wait_for_bubbling(target)
            self._ready_screen = None
            await self._wait_for_screen()
            self._events.task_done()

    async def _handle_in_app(self, event: events.Event) -> None:
        """Actions must run in the app's own task, as they do for any Textual app."""
        handled = asyncio.Event()

        async def handle() -> None:
            await self._handle(event)
            handled.set()

        self._app.call_later(handle)
        await handled.wait()

    def _target_of(self, event: events.Event) -> Widget:
        screen = self._app.screen
        if isinstance(event, events.MouseEvent):
            with suppress(NoWidget):
                return self._app.mouse_captured or screen.get_widget_at(event.x, event.y)[0]
        return screen.focused or screen

    async def _wait_for_screen(self) -> None:
        """Wait for the top screen to deal with its messages, and for any that opens meanwhile."""
        while self._pauses or self._ready_screen is not self._app.screen:
            if self._pauses:
                await self._pauses.pop().wait()
            screen = self._ready_screen = self._app.screen
            await self._wait_for_bubbling(screen.focused or screen)

    async def _wait_for_bubbling(self, widget: Widget) -> None:
        """Follow the way that a message takes, from the widget up to the app."""
        for node in widget.ancestors_with_self:
            if node.message_queue_size or isinstance(node, Screen | App):
                await _wait_for_queue(node)


async def _wait_for_queue(node: MessagePump) -> None:
    """Wait until the node has handled the messages that it has now, or is removed."""
    reached = asyncio.Event()
    if node.call_later(reached.set):
        while node.is_attached and not reached.is_set():
            with suppress(TimeoutError):
                async with asyncio.timeout(0.05):
                    await reached.wait()
