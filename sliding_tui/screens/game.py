"""The sliding screen: the board, with par, hints, playback and the score round it."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import TYPE_CHECKING, ClassVar, NamedTuple, TypeVar

from textual import on
from textual.binding import BindingType
from textual.content import Content
from textual.geometry import Size
from textual.reactive import var
from textual.timer import Timer

from kenken_tui.core.errors import GameError
from kenken_tui.core.game import Help
from kenken_tui.core.grid import Cell
from kenken_tui.core.language import tr, translatable
from kenken_tui.core.level import level_label
from kenken_tui.core.record import Outcome
from kenken_tui.core.sliding import rules
from kenken_tui.core.sliding.averages import AVERAGED
from kenken_tui.core.sliding.building import PlaceTracker
from kenken_tui.core.sliding.counting import merged_into_slides
from kenken_tui.core.sliding.dealer import NamedPattern
from kenken_tui.core.sliding.method import Advice, MethodGuide
from kenken_tui.core.sliding.notation import speed_notation
from kenken_tui.core.sliding.notation.designs import UNTITLED
from kenken_tui.core.sliding.puzzle import Numbering, Puzzle, find_gap
from kenken_tui.core.sliding.routes import Route, RouteCache
from kenken_tui.core.sliding.rules import Position
from kenken_tui.core.stopping import Stop
from kenken_tui.storage.player_data import known_players
from kenken_tui.storage.saved_game import SavedGame
from kenken_tui.ui.bars import ToastKind
from kenken_tui.ui.bindings import bind, remappable, shifted_arrows
from kenken_tui.ui.canvas import TextOrStrips
from kenken_tui.ui.dialogs import LONGEST_INPUT, Prompt
from kenken_tui.ui.game_screen import GameScreen
from kenken_tui.ui.keymap import fill_in_keys
from kenken_tui.ui.text import MUTED, STRONG, KeyHint, key_hints, styled
from kenken_tui.ui.workers import Job
from sliding_tui.screens import score, times
from sliding_tui.screens.board import SlidingBoard
from sliding_tui.screens.choices import Suggestion, is_picture, suggest
from sliding_tui.screens.hints import ShownHint
from sliding_tui.screens.playback import Playback

if TYPE_CHECKING:
    from sliding_tui.screens.launcher import SlidingLauncher

T = TypeVar("T")

_LINES_FOR_TEXT, _LINES_FOR_NARROW_TEXT = 7, 11
"""Kept under the pattern, so that it does not change size as a hint comes and goes."""
_NARROW_TEXT = 30
_NUMBER_WIDTH = 3
"""In fewer columns each, the pattern's numbers would run together."""


class _SpeedText(NamedTuple):
    """What a numbered board's sidebar shows of the player's speed."""

    splits: Sequence[TextOrStrips] = ()
    averages: Sequence[TextOrStrips] = ()
    session_times: Sequence[float] = ()


class SlidingScreen(GameScreen[Puzzle, Position, Cell]):
    """Plays a sliding puzzle. Its par is worked out while the player looks at the board."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("space", "hold", "Hold or go", "While solving: hold the playback, or go on"),
        bind("space", "next_board", "Next board", "After a numbered board, deal the next at once"),
        bind("space", "explain_space", priority=True),
        remappable("left", "rewind", "Back", "While solving: a slide back"),
        remappable("right", "advance", "Forward", "While solving: a slide on"),
        bind("plus,equals_sign", "speed(1)", "Faster", "While solving: faster"),
        bind("minus", "speed(-1)", "Slower", "While solving: slower"),
        # These four are for playback, when the board itself takes no keys.
        remappable("up", "speed(1)"),
        remappable("down", "speed(-1)"),
        *shifted_arrows("take_over", "", ""),
        bind("tab", "switch_arrows"),
        remappable(
            "type_move", "type_moves", "Type moves", "Type a move as row,column, or many, as DL2U2"
        ),
        remappable("go_on", "suggested", "Next", "After a win, play what is suggested"),
        remappable(
            "your_solution",
            "show_solution",
            "Your solution",
            "After a win, show your solution, to copy",
        ),
        remappable("times", "show_times", "Times", "On a numbered board, list today's times"),
        remappable("pause", "pause", "Pause", "Pause and hide the board, or go on"),
        remappable(
            "edit", "edit", "Edit pattern", "Paint a pattern of your own, starting from this one"
        ),
        remappable(
            "fringe_colours",
            "switch_colors",
            "Fringe colours",
            "Colour numbered tiles by fringe, or by row",
        ),
    ]
    COMMAND = "sliding-tui"

    par_note = var(translatable("working it out…"))
    playback: var[Playback | None] = var(None, init=False)
    suggestion: var[Suggestion | None] = var(None)

    def __init__(
        self,
        launcher: "SlidingLauncher",
        saved: SavedGame[Puzzle, Position, Cell],
        par_route: Route | None,
    ) -> None:
        """`par_route` is the solution that sets par, if it was found in dealing."""
        game, has_picture = saved.game, is_picture(saved.game.puzzle, saved.record)
        self._tracker = PlaceTracker(game.puzzle)
        place = self._tracker.follow(saved.events)
        board = SlidingBoard(game.puzzle, game.position, place, is_picture=has_picture)
        super().__init__(launcher, saved, board)
        self.board, self.routes, self._is_picture = board, RouteCache(game.puzzle), has_picture
        self._guide_at = cache(partial(MethodGuide, game.puzzle))
        self._routes_at = cache(partial(RouteCache, game.puzzle))
        self._is_first_game = saved.record.player not in known_players(launcher.app.database)
        self._playback_timer: Timer | None = None
        self._speed = launcher.speed
        self._speed_text: dict[tuple[Outcome | None, bool], _SpeedText] = {}
        if game.puzzle.numbered:
            self.another_key = "Space"
        board.is_editable = not self.session.is_over
        if par_route:
            self.routes.learn(rules.start(self.puzzle), par_route)
            self._set_par(par_route)

    def on_mount(self) -> None:
        self.redraw_on("par_note", "playback", "suggestion")
        self.call_after_refresh(self._find_par)

    # Drawing

    def heading(self) -> tuple[Content, Content]:
        title, details = super().heading()
        if self.record.grade:
            title = title.rstrip() + styled(f"  {level_label(self.record.grade)}", MUTED)
        return title, details

    def badges(self) -> list[Content]:
        return score.count_badges(self.game)

    def sidebar_text(self, room: Size) -> list[TextOrStrips]:
        if self.game.is_won:  # The board itself shows the pattern now.
            return self._result(room)
        sidebar, hint = self.board_layout.sidebar, self.board.hint_text()
        top = self._pattern(room, len(sidebar.lay_out(hint, room.width)))
        text = hint or self._text_under_pattern(room, len(sidebar.lay_out(top, room.width)))
        for whole in ([*top, "", *text], [*top, *text]):
            if sidebar.fits(whole, room):
                return whole
        return text if hint or self.session.is_over else whole

    def game_status(self) -> Content | None:
        if self.playback:
            return self.playback.status()
        return self._hint_status(self.board.hint) if self.board.hint else None

    def tip(self) -> str:
        if self.app.settings.arrows_move_tiles:
            how = tr("An arrow slides a tile into the gap.")
        elif self.game.played >= 3:
            return fill_in_keys(
                tr("Quicker: press Tab, and each arrow slides a tile. {hint} teaches a method.")
            )
        else:
            how = tr("Move to a tile in the gap's row or column and press Enter, or click it.")
        if numbering := self.puzzle.numbering:
            goals = {
                Numbering.GAP_LAST: tr("Put the tiles in order, with the gap last."),
                Numbering.GAP_FIRST: tr("Put the tiles in order, with the gap first."),
                Numbering.SPIRAL: tr("Put the tiles in order, in a clockwise spiral."),
            }
            return f"{goals[numbering]} {how}"
        return tr("Build the pattern anywhere on the board.") + f" {how}"

    def _pattern(self, room: Size, hint_lines: int) -> list[TextOrStrips]:
        """With its title. Only a hint of unusual length makes it smaller."""
        title, (_, right, wanted) = styled(tr("Pattern"), STRONG), self.board.progress
        if self.app.settings.show_progress:
            if self.board.hint and self.board.hint.advice:
                count = tr("{done} of {all} finished", done=len(right), all=wanted)
            else:
                count = tr("{done} of {all} right", done=len(right), all=wanted)
            title += styled(f"  {count}", MUTED)
        if self.puzzle.numbered and room.width < _NUMBER_WIDTH * self.puzzle.columns + 2:
            return [title, tr("The numbers in order.")]
        kept = _LINES_FOR_NARROW_TEXT if room.width < _NARROW_TEXT else _LINES_FOR_TEXT
        return [title, self.board.pattern_thumbnail(room - (0, 1 + max(kept, hint_lines)))]

    def _text_under_pattern(self, room: Size, pattern_lines: int) -> list[TextOrStrips]:
        if self.playback:
            return [self._par_text(), *self.playback.sidebar_text(self.game, room.width)]
        if self.session.is_over:
            return self._result(room)
        text = [self._par_text(), *score.stars_in_reach_text(self.game, self.record.par)]
        return self._with_speed(lambda speed: [*text, *speed], room - (0, pattern_lines))

    def _with_speed(
        self, text: Callable[[list[TextOrStrips]], list[TextOrStrips]], room: Size
    ) -> list[TextOrStrips]:
        """The text, given as much as fits of the splits, the averages and the latest times."""
        splits, averages, session_times = self._read_speed()
        latest = [times.latest_times_line(session_times, room.width)] if session_times else []
        choices = (
            ["", *splits, "", *averages, *latest] if splits else [*averages, *latest],
            [*splits, *averages, *latest],
            [*splits, *averages[:2], *latest],
            [*splits, *averages[:1], *latest],
            [*averages[:2], *latest],
            [*averages[:1]],
        )
        fits = partial(self.board_layout.sidebar.fits, room=room)
        return next(filter(fits, map(text, choices)), text([]))

    def _read_speed(self) -> _SpeedText:
        """It is read from the database, and so only when the outcome or the splits change."""
        key = self.record.outcome, self.app.settings.fringe_colors
        if self.puzzle.numbered and key not in self._speed_text:
            session, (latest, in_session) = self.session, self._speed.times(self.record)
            splits = self._speed.splits(session.history(), self.record, session.game_id)
            # The long averages are not mentioned until there are enough times for them.
            counts = [it for it in AVERAGED if it in AVERAGED[:2] or it <= len(latest)]
            averages = times.averages_text(latest, counts) if latest else []
            session_times = latest[len(latest) - in_session :]
            self._speed_text = {key: _SpeedText(times.splits_text(splits), averages, session_times)}
        return self._speed_text.get(key, _SpeedText())

    # Playing

    def position_changed(self, before: Position) -> None:
        if self.playback and not self.playback.can_go_on(self.game):
            self.playback = None
        self.board.position = self.game.position
        self.board.is_editable = not (self.session.is_over or self.playback)
        self._place_frame()

    def _place_frame(self) -> None:
        """While Solve plays, the frame stays where that builds."""
        if not self.playback:
            events = self.session.history().events[self._tracker.events_followed :]
            self.board.pattern_corner = self._tracker.follow(events)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if not super().check_action(action, parameters):
            return False
        match action:
            case "hold" | "rewind" | "advance" | "speed":
                return bool(self.playback)
            case "take_over" | "switch_arrows":
                return bool(self.playback) and not self.session.is_over
            case "hint" | "solve" | "solve_or_ask":
                return not self.playback
            case "type_moves":
                return self.board.is_editable
            case "suggested":
                return self._is_own_win and self.suggestion is not None
            case "show_solution":
                return self.game.is_won and self.game.played > 0
            case "edit":
                return not self.puzzle.numbered
            case "next_board":
                return self.puzzle.numbered and self.session.is_over
            case "explain_space":  # On the gap it can slide nothing, so a new deal is meant.
                board = self.board
                is_idle = (
                    board.is_editable and not board.hint and board.cursor == board.position.gap
                )
                return self.puzzle.numbered and is_idle
            case "switch_colors" | "show_times":
                return self.puzzle.numbered
        return True

    def handle_escape(self) -> bool:
        if self.search_label or not self.playback:
            return super().handle_escape()
        self.playback = None
        self.notify(tr("Stopped.") if self.session.is_over else tr("Stopped. The board is yours."))
        return True

    def action_switch_colors(self) -> None:
        self.app.change_settings(fringe_colors=not self.app.settings.fringe_colors)
        if self.app.settings.fringe_colors:
            self.notify(tr("Colours and splits go by fringe: a row and its column."))
        else:
            self.notify(tr("Colours and splits go by row."))

    def action_edit(self) -> None:
        name = self.record.level if self._is_picture else UNTITLED
        self.app.sliding.edit(NamedPattern(name, self.puzzle.pattern))

    def action_type_moves(self) -> None:
        from kenken_tui.core.sliding.notation.typed_moves import read_moves

        question = tr(
            "A tile's row and column, as in 2,3. Or the ways that the tiles go, "
            "as in DL2U2: one down, two left, two up."
        )

        def parse(text: str) -> Sequence[Cell]:
            return read_moves(text, self.puzzle, self.game.position)

        self.app.open_dialog(Prompt(tr("Type moves"), question, parse), self._play_typed)

    def _play_typed(self, moves: Sequence[Cell]) -> None:
        if len(moves) > 1 and self.record.outcome is not Outcome.WON:
            self.game.help_used.add(Help.HEAD_START)  # The clock stood still during the typing.
        for move in moves:
            self.play(move)

    # Par

    def _find_par(self) -> None:
        def found(route: Route) -> None:
            self._set_par(route)
            self.session.save_details()
            self._award_stars()

        def failed(error: GameError) -> None:
            self.par_note = translatable("none: it cannot be solved")
            self.show_toast(str(error), ToastKind.ERROR)

        Job(self, partial(self.routes.find, rules.start(self.puzzle)), found, failed)

    def _set_par(self, route: Route) -> None:
        self.record.par = len(route.moves)
        self.par_note = translatable("(best possible)") if route.optimal else ""

    def _par_text(self) -> Content:
        par = tr("Par") if self.record.par is None else tr("Par {par}", par=self.record.par)
        return Content.assemble((par, STRONG), " ", (tr(self.par_note), MUTED))

    # Hints: first the method's, and one press further the shortest way's. Both build in the frame.

    @on(SlidingBoard.HintWanted)
    def action_hint(self) -> None:
        shown = self.board.hint
        if not (shown and shown.move):
            guide = self._guide_at(self.board.pattern_corner)
            self._look_up(tr("Thinking"), guide.known, guide.find, self._show_advice)
            return
        if shown.route:
            self.play(shown.move)
        if not self.game.is_won:
            has_choice = len(self.puzzle.places) > 1
            routes = self._routes_at(self.board.pattern_corner) if has_choice else self.routes
            self._look_up(tr("Thinking"), routes.known, routes.find, self._show_route)

    def _look_up(
        self,
        label: str,
        known: Callable[[Position], T | None],
        find: Callable[[Position, Stop], T],
        on_done: Callable[[T], None],
    ) -> None:
        """Use what is already known of this position at once, and else search."""
        if (result := known(self.game.position)) is None:
            self.start_search(label, partial(find, self.game.position), on_done)
            return
        self.stop_search()
        self.clear_toast()
        on_done(result)

    def _show_advice(self, advice: Advice) -> None:
        is_news = len(self.puzzle.places) > 1 and Help.HINT not in self.game.help_used
        self.use_help(Help.HINT, advice.subgoal.skill)
        self.board.hint = ShownHint.of_advice(advice, says_where_to_build=is_news)

    def _show_route(self, route: Route) -> None:
        self.use_help(Help.HINT)
        self.board.hint = ShownHint.of_route(route)

    def _hint_status(self, shown: ShownHint) -> Content:
        close = KeyHint("Esc", tr("close"), "screen.back")
        if shown.route:
            return key_hints(KeyHint("hint", tr("make the slide"), "screen.hint"), close)
        if shown.move:
            make = KeyHint("Enter", tr("make the slide"), "focused.slide")
            keys = [make, KeyHint("hint", tr("the shortest way"), "screen.hint")]
        else:
            onward = "Enter" if self.board.enter_asks_for_hint else "hint"
            keys = [KeyHint(onward, tr("next hint"), "screen.hint")]
        if shown.lesson:
            keys.append(KeyHint("lesson", tr("lesson"), "screen.lesson"))
        whole = key_hints(*keys, close)
        return whole if whole.cell_length + 2 <= self.app.size.width else key_hints(*keys)

    # Solve, which plays the solution back

    def solve(self) -> None:
        self._look_up(tr("Solving"), self.routes.known, self.routes.find, self._begin_playback)

    def _begin_playback(self, route: Route) -> None:
        self.use_help(Help.SOLVE)
        self.board.hint = None
        self.board.pattern_corner = route.place(self.puzzle, self.game.position)
        self.playback = Playback.begin(route.moves, self.game)

    def watch_playback(self, playback: Playback | None) -> None:
        self.board.is_editable = not (self.session.is_over or playback)
        self._place_frame()
        if self._playback_timer:
            self._playback_timer.stop()
        if playback and not playback.is_held:
            self._playback_timer = self.set_interval(1 / playback.speed, self._play_back_a_slide)

    def _play_back_a_slide(self) -> None:
        if self.playback and not self.playback.is_held and self.clock.is_board_visible:
            self.play(self.playback.next_move(self.game))

    def _hold_playback(self) -> None:
        if self.playback:
            self.playback = self.playback._replace(is_held=True)

    def action_hold(self) -> None:
        if self.playback:
            self.playback = self.playback._replace(is_held=not self.playback.is_held)

    def action_rewind(self) -> None:
        self._hold_playback()
        if self.playback and self.game.played > self.playback.first:
            self.go_to(self.game.played - 1)

    def action_advance(self) -> None:
        self._hold_playback()
        if self.playback:
            self.play(self.playback.next_move(self.game))

    def action_speed(self, steps: int) -> None:
        if self.playback:
            self.playback = self.playback.faster(steps)

    def action_take_over(self, rows: int, columns: int) -> None:
        self.playback = None
        self.board.action_slide_one(rows, columns)

    def action_switch_arrows(self) -> None:
        self.board.action_switch_arrows()

    def action_undo(self) -> None:
        self._hold_playback()
        super().action_undo()

    def action_give_up(self) -> None:
        self.playback = None
        super().action_give_up()

    def action_restart(self) -> None:
        self.playback = None
        super().action_restart()

    # After a win

    def announce_win(self) -> None:
        self._award_stars()
        if self.is_solved_for_player:
            self.notify(tr("This is the solution."))
        else:
            self._celebrate()
            settings = self.app.settings
            # A player who is tapping Enter would close the question unread.
            if not (settings.name or settings.was_asked_name or self.board.is_tapping):
                self._ask_name()

    def _celebrate(self) -> None:
        self.board.win_animation.start()
        self.show_toast(self._congratulations(), ToastKind.SUCCESS)

    def _ask_name(self) -> None:
        from sliding_tui.screens.name_dialog import ask_winners_name

        def take_name() -> None:
            self.record.player = self.app.settings.name
            self._speed_text, self._best_and_streak_text = {}, self._best_time_and_streak()
            self._award_stars()
            self._celebrate()
            self.redraw_soon()

        ask_winners_name(self.app, self.session.game_id, self._is_first_game, take_name)

    def action_next_board(self) -> None:
        self.launcher.start_another(self.puzzle, self.record)

    def action_explain_space(self) -> None:
        self.notify(
            fill_in_keys(
                tr("Space deals only after a result. {new} deals now; in mid-solve that is a DNF.")
            )
        )

    def action_show_times(self) -> None:
        board = f"{self.record.size} {self.record.goal_words}".strip()
        self.app.open_dialog(times.TimesDialog(board, *self._speed.times(self.record)))

    def action_suggested(self) -> None:
        if self.suggestion:
            self.app.sliding.play(self.suggestion.choice)

    def action_show_solution(self) -> None:
        from kenken_tui.ui.share_dialog import ShareDialog

        gap, game = find_gap(self.puzzle.board), self.game
        solution = speed_notation(gap, merged_into_slides(gap, game.moves[: game.played]))
        advice = tr("The ways that the tiles went.")
        if len(solution) <= LONGEST_INPUT:
            advice += " " + fill_in_keys(
                tr("Typed after {type_move} at the start of this deal, it replays.")
            )
        self.app.open_dialog(ShareDialog(solution, "", title=tr("Your solution"), advice=advice))

    @property
    def _is_own_win(self) -> bool:
        return self.game.is_won and self.game.played > 0 and not self.is_solved_for_player

    def _award_stars(self) -> None:
        """It is called on a win and when par is found, as either may come last."""
        if not self._is_own_win:
            return
        gallery, par = self.app.sliding.gallery, self.record.par
        stars = score.stars_now(self.game, par)
        if self._is_picture:
            gallery.collect(self.puzzle.pattern, stars)
        if par is not None:
            left = gallery.uncollected()
            self.suggestion = suggest(self.puzzle, par, stars, left, is_picture=self._is_picture)

    def _congratulations(self) -> str:
        name = self.app.settings.name
        return tr("Congratulations, {name}!", name=name) if name else tr("Congratulations!")

    def _result(self, room: Size) -> list[TextOrStrips]:
        game, record = self.game, self.record
        details: list[TextOrStrips] = [score.slides_text(game)]
        next_step = None
        if self._is_own_win and record.par is not None:
            details = score.stars_won_text(game, record, record.par)
        if self._is_own_win and self.suggestion:
            next_step = KeyHint("go_on", self.suggestion.words, "screen.suggested")
        details += [self._par_text(), *score.pace_text(game, record.seconds)]
        praise = self._congratulations()

        def text(speed: list[TextOrStrips]) -> list[TextOrStrips]:
            if self.session.has_given_up:  # That result has no details.
                return [*speed, *self.result_text(praise, (), next_step)]
            return self.result_text(praise, [*details, *speed], next_step)

        return self._with_speed(text, room)
