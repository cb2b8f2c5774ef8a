"""Commands that look at a position or a game."""

from functools import reduce
from pathlib import Path

from rich.console import Console
from rich.progress import track

from bot.locales import DEFAULT_LANGUAGE, words_for
from bot.play.service import jobs
from bot.study.screens.replay import replay_gif
from bot.study.wording import remarks
from chessling import Color, computer, legal_actions, parse_fen, play, to_fen
from chessling.notation import pgn
from chessling.rules import legality

_LARGEST_GIF = 10 * 2**20


def print_perft(fen: str, depth: int) -> None:
    position, total = parse_fen(fen), 0
    for action in legal_actions(position) if depth else ():
        count = legality.perft(play(position, action), depth - 1)
        print(f"{action}: {count}")
        total += count
    print(total if depth else 1)


def print_solution(fen: str) -> None:
    solution = computer.solve(parse_fen(fen), should_stop=lambda: False)
    if solution is None:
        print("Only endings of up to three pieces, on up to 100 squares, are solved.\nunknown")
    elif solution.verdict is computer.Verdict.DRAW:
        print("draw")
    else:
        print(solution.verdict.value, solution.turns)


def print_replay(path: Path, gif: Path | None, number: int) -> None:
    game = _read(path, number)
    print(f"Turns: {len(game.actions)}. Result: {game.result}.")
    if gif:
        gif.write_bytes(replay_gif(game, "wood", _LARGEST_GIF))
        print(f"Wrote {gif}")
    print(to_fen(reduce(play, game.actions, game.start)))


def print_review(path: Path, number: int) -> None:
    from bot.locales import describe
    from bot.study.screens.review import mistake_text

    game, words = _read(path, number), words_for(DEFAULT_LANGUAGE)
    stretches = track(
        jobs.stretches(game), "Reviewing", console=Console(stderr=True), transient=True
    )
    verdicts = [verdict for stretch in stretches for verdict in jobs.review_stretch(stretch)]
    mistakes = jobs.story_of(game, verdicts).with_worst_only().mistakes if verdicts else []
    for color in Color:
        own = [mistake_text(words, m, " ") for m in mistakes if m.position.turn is color]
        print(*own or [words("review-faultless", player=describe.color(words, color))], sep="\n")
    if mistakes:
        print(words("review-legend"))


def _read(path: Path, number: int) -> pgn.Transcript:
    with path.open("rb") as file:
        reading = pgn.read_pgn(file.read(pgn.MAX_BYTES + 1), number)
    for remark in remarks(words_for(DEFAULT_LANGUAGE), reading, option="--game"):
        print(remark)
    return reading.game
