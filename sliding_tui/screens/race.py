"""A match against the computer: the state of one round, its screen and its sidebar."""

import time
from collections.abc import Callable
from dataclasses import replace
from itertools import zip_longest
from math import inf
from typing import TYPE_CHECKING, ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.geometry import Size
from textual.strip import Strip

from kenken_tui.core.game import Game
from kenken_tui.core.grid import Cell
from kenken_tui.core.language import tr, translatable
from kenken_tui.core.sliding.detector import PartialMatch, match_at
from kenken_tui.core.sliding.race import (
    CENTRE,
    RACE_RULES,
    ROUNDS_TO_WIN,
    Match,
    plan_computer_moves,
)
from kenken_tui.ui import game_screen
from kenken_tui.ui.bars import ToastKind
from kenken_tui.ui.bindings import bind, remappable
from kenken_tui.ui.board import Board, BoardLayout
from kenken_tui.ui.canvas import TextOrStrips
from kenken_tui.ui.clock import CLOCK, GameClock
from kenken_tui.ui.glyphs import glyphs, text_style, to_strip
from kenken_tui.ui.page import Page
from kenken_tui.ui.text import ACCENT, GOOD, MUTED, STRONG, KeyHint, key_hint, progress_line, styled
from kenken_tui.ui.theme import Palette
from sliding_tui.screens.board import SlidingBoard
from sliding_tui.screens.choices import Race
from sliding_tui.screens.painter import Overlay, paint_thumbnail
from sliding_tui.screens.score import count_badges
from sliding_tui.screens.tiles import tile_set_for

if TYPE_CHECKING:
    from sliding_tui.screens.launcher import SlidingLauncher

_TICK_SECONDS = 0.05
_RULES = translatable(
    "Build the pattern in the frame before the computer does. It starts when you do."
)
_BUTTONS = (
    KeyHint("pause", translatable("Pause"), "screen.pause"),
    KeyHint("give_up", translatable("Give up"), "screen.give_up"),
)
_NAMES = translatable("You"), translatable("Computer")

_BOARD_WIDTH, _ROOMY_SIDEBAR = 33, 47
_SIDE_BY_SIDE_WIDTH = 42
_WIDTH_FOR_BARS = 32
"""Besides the name."""
_PATTERN_ROOM = Size(20, 9)
_LINES_FOR_DISCS = 15


class RaceRound:
    """The player's game and the computer's, on one clock.

    The clock starts with the player's first slide, and runs only while the board is visible.
    """

    def __init__(self, match: Match, save: Callable[[Match], None]) -> None:
        """`save` is given the match, with this round as it stands, after each slide."""
        self._match, self._save = match, save
        self.puzzle = match.puzzle
        self._computer_moves = plan_computer_moves(self.puzzle, match.strength, match.round_seed)
        self.player = Game(RACE_RULES, self.puzzle, match.moves)
        self.computer = Game(RACE_RULES, self.puzzle, self._computer_moves.moves, played=0)
        self.has_started = False
        """A resumed round waits for a slide, as a new one does."""
        self._has_given_up = self._is_visible = False
        self._counted = match.seconds
        self._running_since: float | None = None

    @property
    def seconds(self) -> float:
        since = self._running_since
        return self._counted + (0 if since is None else CLOCK.now() - since)

    @property
    def is_over(self) -> bool:
        return self._has_given_up or self.player.is_won or self.computer.is_won

    @property
    def progress(self) -> list[PartialMatch]:
        """The player's, and the computer's."""
        games = self.player, self.computer
        return [match_at(self.puzzle, game.position.tiles, CENTRE) for game in games]

    def set_visible(self, is_visible: bool) -> None:
        self._is_visible = is_visible
        self._set_clock()
        self.save_details()

    def save_details(self) -> None:
        if self.has_started and not self.is_over:
            self._save(replace(self._match, moves=tuple(self.player.moves), seconds=self.seconds))

    def play(self, move: Cell) -> None:
        self.player.play(move)
        self.has_started = True
        self._set_clock()
        self.save_details()

    def give_up(self) -> None:
        self._has_given_up = True
        self._set_clock()

    def catch_up(self) -> bool:
        """Make the computer's moves that are due. Returns whether there were any."""
        due = self._computer_moves.made_by(self.seconds)
        if self.is_over or due == self.computer.played:
            return False
        self.computer.go_to(due)
        self._set_clock()
        return True

    def _set_clock(self) -> None:
        self._counted = self.seconds
        runs = self._is_visible and self.has_started and not self.is_over
        self._running_since = CLOCK.now() if runs else None


class RaceBoard(SlidingBoard):
    """The player's board, which leaves the sidebar room for the computer's."""

    @property
    def shows_frame(self) -> bool:
        return True  # The pattern counts nowhere else.

    def min_widths(self) -> tuple[int, int]:
        return _BOARD_WIDTH, min(self.app.size.width - _BOARD_WIDTH, _ROOMY_SIDEBAR)


class RaceScreen(Page):
    """Plays one round, with no hint, undo or restart. The next round is a new screen."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("enter", "another", "Go on", "After a round, the next", show=True),
        remappable("pause", "pause", "Pause", "Pause both players, or go on", show=True),
        remappable("give_up", "give_up", "Give up", "Give the computer this round"),
        remappable("new", "new", "New", "New puzzle or race, with options", show=True),
        bind("escape", "back", "Home", "Leave the race; it is kept", show=True),
    ]

    def __init__(self, launcher: "SlidingLauncher", match: Match) -> None:
        super().__init__()
        self.launcher, self.match, self._races = launcher, match, launcher.races
        self.round = RaceRound(match, self._races.keep)
        self.game = self.round.player
        self.board = RaceBoard(self.game.puzzle, self.game.position, CENTRE)
        self.board_layout = BoardLayout(self.board, self._paint_sidebar, _BUTTONS)
        self.clock = GameClock(self, self.board, self.round)
        self._round_number = len(match.rounds) + 1
        self._ended_at = inf
        self._tally: tuple[int, int] | None = None

    # Drawing

    def compose_body(self) -> ComposeResult:
        yield self.board_layout

    def heading(self) -> tuple[Content, Content]:
        title = Content.assemble(
            (tr("Race, {level}", level=self.match.strength.label), ACCENT),
            "  ",
            (tr("round {number}", number=self._round_number), MUTED),
        )
        return title, Content("   ").join([*count_badges(self.game), *self.clock.badges()])

    def status(self) -> Content:
        if self.round.has_started or self.round.is_over:
            return Content()
        if self.game.moves:
            return styled(
                tr("The round is as you left it. The computer goes on when you do."), MUTED
            )
        quicker = (
            "" if self.app.settings.arrows_move_tiles else tr("Tab makes the arrows move tiles.")
        )
        return styled(f"{tr(_RULES)} {quicker}".rstrip(), MUTED)

    def help_text(self, room: Size) -> list[TextOrStrips]:
        return [*self.launcher.rules_text(room), f"{tr('In a race:')} {tr(_RULES)}", ""]

    def _paint_sidebar(self, room: Size) -> list[TextOrStrips]:
        if self.board.is_paused:
            return []
        text = _score_text(self.match, self.round, self._tally, room.width)
        space, shows_progress = room - (0, len(text)), self.app.settings.show_progress
        pictures = _thumbnails(self.round, self.app.palette, space, shows_progress=shows_progress)
        return [pictures, "", *text] if len(pictures) < space.height else [pictures, *text]

    # Events

    def on_mount(self) -> None:
        self.clock.start()
        self.set_interval(_TICK_SECONDS, self._move_computer)

    @on(events.ScreenResume)
    @on(events.ScreenSuspend)
    @on(events.Resize)
    def _update_clock(self) -> None:
        self.clock.update()

    @on(Board.MoveMade)
    def _play(self, message: Board.MoveMade) -> None:
        self._move_computer()  # which may have finished since the last tick
        if self.round.is_over:
            return
        self.round.play(message.move)
        self.clear_toast()
        self.board.position = self.game.position
        if self.round.is_over:
            self._end_round()

    def close(self) -> None:
        self.clock.close()

    def _move_computer(self) -> None:
        if not (self.is_active and self.round.catch_up()):
            return
        if self.round.is_over:
            self._end_round()
        else:
            self.board_layout.sidebar.redraw()

    def _end_round(self) -> None:
        self.match = match = self.match.after(self.game.is_won)
        self._races.keep(match)
        if match.is_over:
            self._tally = self._races.tally(match.strength)
        kind = ToastKind.SUCCESS if self.game.is_won else ToastKind.INFORMATION
        self.show_toast(_verdict(match), kind)
        self._ended_at = time.monotonic()
        self.board.is_editable = False

    # Actions

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.board.is_paused:
            return action in ("pause", "back")
        if action in ("pause", "give_up"):
            return not self.round.is_over
        return action != "another" or self.round.is_over

    def action_back(self) -> None:
        if self.board.is_paused:
            self.action_pause()
        else:
            super().action_back()

    @on(Board.ClickedWhilePaused)
    def action_pause(self) -> None:
        self.board.is_paused = not self.board.is_paused
        self.clear_toast()

    def action_give_up(self) -> None:
        self.round.give_up()
        self._end_round()

    def action_another(self) -> None:
        if time.monotonic() < self._ended_at + game_screen.IGNORE_ENTER_SECONDS:
            return
        if self.match.is_over:
            self.launcher.play(Race(self.match.next_strength))
        else:
            self.app.switch_page(RaceScreen(self.launcher, self.match))

    def action_new(self) -> None:
        self.launcher.ask_new()


def _thumbnails(
    race_round: RaceRound, palette: Palette, room: Size, *, shows_progress: bool
) -> list[Strip]:
    """The pattern and the computer's board, side by side or one above the other."""
    puzzle, tile_set = race_round.puzzle, tile_set_for(race_round.puzzle, palette)
    player, computer = race_round.progress
    is_tall = room.height >= _PATTERN_ROOM.height + _LINES_FOR_DISCS + 3
    is_beside = room.width >= _SIDE_BY_SIDE_WIDTH and not is_tall
    pattern_room = _PATTERN_ROOM if is_beside or is_tall else room.with_height(3)
    marks = Overlay(ticked=player.on_pattern if shows_progress else ())
    pattern = paint_thumbnail(puzzle.pattern, tile_set, pattern_room, marks)
    blank_lines = 1 if is_tall else 0
    taken = (_PATTERN_ROOM.width, 1) if is_beside else (0, len(pattern) + 2 + blank_lines)
    frame = Overlay(frame=puzzle.goal_at(CENTRE), ticked=computer.right if shows_progress else ())
    board = paint_thumbnail(race_round.computer.position.tiles, tile_set, room - taken, frame)
    plain = text_style(palette.text, palette.background, bold=True)
    left = [to_strip(glyphs(tr("Pattern"), plain)), *pattern]
    right = [to_strip(glyphs(tr("Computer"), plain)), *board]
    blank, indent = Strip.blank(0, plain), pattern[0].cell_length + 2
    if not is_beside:
        return [*left, *[blank] * blank_lines, *right]
    rows = zip_longest(left, right, fillvalue=blank)
    return [Strip.join([first.extend_cell_length(indent, plain), second]) for first, second in rows]


def _score_text(
    match: Match, race_round: RaceRound, tally: tuple[int, int] | None, width: int
) -> list[TextOrStrips]:
    """`match` includes this round once that is over. `tally` is matches won and lost."""
    name_width = max(len(tr(name)) for name in _NAMES)
    is_wide = width >= name_width + _WIDTH_FOR_BARS
    score: list[TextOrStrips] = [
        Content.assemble(
            (f"{tr(name):{name_width}} ", STRONG),
            ("●" * won + "○" * (ROUNDS_TO_WIN - won), "$success"),
            Content("  ") + progress_line(len(right) / wanted, 2 * wanted) if is_wide else "",
            ("  " + tr("{done} of {all}", done=len(right), all=wanted), MUTED),
        )
        for name, won, (_, right, wanted) in zip(
            _NAMES, match.score, race_round.progress, strict=True
        )
    ]
    if not race_round.is_over:
        return [*score, styled(tr("First to {rounds} rounds wins.", rounds=ROUNDS_TO_WIN), MUTED)]
    tone = GOOD if match.rounds[-1] else STRONG
    onward = key_hint("Enter", _what_comes_next(match), "screen.another")
    past = []
    if tally and is_wide:
        past = [styled(tr("Matches: {won} won, {lost} lost", won=tally[0], lost=tally[1]), MUTED)]
    return [*score, styled(_verdict(match), tone), *past, onward]


def _verdict(match: Match) -> str:
    if match.is_over:
        return tr("You win the match!") if match.rounds[-1] else tr("Computer wins the match.")
    if match.rounds[-1]:
        return tr("You win round {number}!", number=len(match.rounds))
    return tr("Computer wins round {number}.", number=len(match.rounds))


def _what_comes_next(match: Match) -> str:
    if not match.is_over:
        return tr("Next round")
    strength = match.next_strength
    if strength is match.strength:
        return tr("Another match")
    return tr("Take on {level}", level=strength.label)
