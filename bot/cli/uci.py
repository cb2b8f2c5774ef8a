"""The computer as a UCI engine, for chess programs and engine matches."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import dropwhile
from threading import Lock

from bot.cli.uci_search import Limits, Options, Search, read_number
from bot.locales import DEFAULT_LANGUAGE, words_for
from chessling import Refusal, parse_fen, play, to_fen
from chessling.computer.deepening import UNLIMITED, Memory
from chessling.notation.fen import may_end_in_hands
from chessling.notation.setups import STANDARD_START
from chessling.notation.text import decode
from chessling.rules.actions import parse_uci

_START = to_fen(STANDARD_START)
_DEFAULT_HASH, _MOST_HASH, _MOST_LINES = 32, 1024, 500
_MOST_OVERHEAD = 10_000
_GREETING = f"""\
id name Chessling
id author the Chessling developers
option name UCI_Variant type combo default chessling var chessling
option name Hash type spin default {_DEFAULT_HASH} min 1 max {_MOST_HASH}
option name MultiPV type spin default 1 min 1 max {_MOST_LINES}
option name Threads type spin default 1 min 1 max 1
option name Move Overhead type spin default 0 min 0 max {_MOST_OVERHEAD}
option name Ponder type check default false
uciok"""


def serve() -> None:
    """Answer commands on standard input until `quit` or its end."""
    engine = _Engine()
    try:
        for line in sys.stdin.buffer:
            engine.obey(decode(line).split())
            if engine.has_quit:
                return
        engine.finish()
    finally:
        engine.close()


class _Engine:
    """Searches run one after another on a second thread, so commands are read without delay."""

    def __init__(self) -> None:
        self.has_quit = False
        self._megabytes = _DEFAULT_HASH
        self._memory = Memory(UNLIMITED, self._megabytes)
        self._options = Options()
        self._fen = _START
        self._actions: list[str] = []
        self._positions = [STANDARD_START]
        self._thinker = ThreadPoolExecutor(max_workers=1)
        self._searches: list[Search] = []
        self._printing = Lock()

    def obey(self, words: list[str]) -> None:
        commands: dict[str, Callable[[list[str]], object]] = {
            "uci": lambda _: self._say(_GREETING),
            "isready": lambda _: self._say("readyok"),
            "setoption": self._set_option,
            "ucinewgame": lambda _: self._forget(),
            "position": self._set_position,
            "go": self._go,
            "ponderhit": lambda _: self._start_clock(),
            "stop": lambda _: self._stop(),
            "quit": lambda _: self._quit(),
        }
        # The protocol says that an engine skips unknown words and reads the rest of the line.
        known = list(dropwhile(lambda word: word not in commands, words))
        try:
            if known:
                commands[known[0]](known[1:])
            elif words:
                self._note(f"ignored: {' '.join(words)[:100]}")
        except Refusal as refusal:
            self._note(f"{known[0]} refused: {words_for(DEFAULT_LANGUAGE).explain(refusal)}")

    def finish(self) -> None:
        """Stop the searches that have no limit, and wait for the others."""
        self._stop_endless()
        self._thinker.shutdown()

    def close(self) -> None:
        self._stop()
        self._thinker.shutdown()

    def _quit(self) -> None:
        self.has_quit = True
        self._stop()

    def _forget(self) -> None:
        self._stop_endless()
        self._memory = Memory(UNLIMITED, self._megabytes)

    def _start_clock(self) -> None:
        for search in self._searches:
            search.start_clock()

    def _stop(self) -> None:
        for search in self._searches:
            search.stop()

    def _stop_endless(self) -> None:
        for search in self._searches:
            if search.awaits_command:
                search.stop()

    def _set_option(self, words: list[str]) -> None:
        name, _, value = " ".join(words).lower().removeprefix("name ").partition(" value ")
        number = -1 if (read := read_number(value)) is None else read
        match name:
            case "hash" if 1 <= number <= _MOST_HASH:
                self._megabytes, self._memory = number, Memory(UNLIMITED, number)
            case "multipv" if 1 <= number <= _MOST_LINES:
                self._options = self._options._replace(lines=number)
            case "ponder" if value in ("true", "false"):
                self._options = self._options._replace(names_reply=value == "true")
            case "move overhead" if 0 <= number <= _MOST_OVERHEAD:
                self._options = self._options._replace(overhead=number)
            case "threads" if number == 1:
                pass
            case "uci_variant" if value == "chessling":
                pass
            case _:
                self._note(f"option refused: {' '.join(words)[:100]}")

    def _set_position(self, words: list[str]) -> None:
        """Only the actions that are new since the last command are played."""
        split = words.index("moves") if "moves" in words else len(words)
        fen = _START if words[:split] == ["startpos"] else " ".join(words[1:split])
        actions = words[split + 1 :]
        is_continued = fen == self._fen and actions[: len(self._actions)] == self._actions
        positions = [*self._positions] if is_continued else [parse_fen(fen)]
        for text in actions[len(positions) - 1 :]:
            positions.append(play(positions[-1], parse_uci(text)))
        if fen != self._fen and may_end_in_hands(fen):
            self._note(words_for(DEFAULT_LANGUAGE)("read-hands-as-rank"))
        self._fen, self._actions, self._positions = fen, actions, positions

    def _go(self, words: list[str]) -> None:
        self._stop_endless()
        *earlier, position = self._positions[-self._positions[-1].quiet_turns - 1 :]
        limits = Limits.parse(words, position.turn, self._options.overhead)
        search = Search(position, earlier, limits, self._options)
        self._searches = [*(other for other in self._searches if not other.is_done), search]
        thought = self._thinker.submit(self._think, search, self._memory)
        thought.add_done_callback(Future.result)  # This logs any exception of the search.

    def _think(self, search: Search, memory: Memory) -> None:
        for line in search.run(memory):
            self._say(line)

    def _note(self, text: str) -> None:
        self._say(f"info string {text}")

    def _say(self, text: str) -> None:
        with self._printing:
            try:
                sys.stdout.buffer.write(f"{text}\n".encode())
                sys.stdout.buffer.flush()
            except OSError:
                # The pipe is closed. Replace it, or Python would fail to flush it at exit.
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
                self._quit()
