"""Commands that look at a position or a game."""

from pathlib import Path

from rich.console import Console
from rich.progress import track

from bot.opponent import jobs, reviewing
from chessling import Color, computer, legal_actions, parse_fen, pgn, play, rules, to_fen

_LARGEST_GIF = 10 * 2**20


def print_perft(fen: str, depth: int) -> None:
    position, total = parse_fen(fen), 0
    for action in legal_actions(position) if depth else ():
        count = rules.perft(play(position, action), depth - 1)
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


def print_replay(path: Path, gif: Path | None) -> None:
    game = _read(path)
    print(f"Turns: {len(game.actions)}. Result: {game.result}.")
    if gif:
        gif.write_bytes(jobs.replay_gif(game, "wood", _LARGEST_GIF))
        print(f"Wrote {gif}")
    print(to_fen(reviewing.positions_of(game)[-1]))


def print_review(path: Path) -> None:
    from bot.locales import DEFAULT_LANGUAGE, words_for
    from bot.ui import describe
    from bot.ui.review import mistake_line

    game, words = _read(path), words_for(DEFAULT_LANGUAGE)
    positions = reviewing.positions_of(game)
    work = list(reviewing.review_jobs(positions, game.actions))
    in_turn = track(work, "Reviewing", console=Console(stderr=True), transient=True)
    verdicts = [verdict for job in in_turn for verdict in job()]
    mistakes = reviewing.costliest(positions, game.actions, verdicts)
    for color in Color:
        own = [mistake_line(words, m) for m in mistakes if m.position.turn is color]
        print(*own or [words("review-faultless", player=describe.color(words, color))], sep="\n")


def _read(path: Path) -> pgn.Transcript:
    with path.open("rb") as file:
        reading = pgn.read_pgn(file.read(pgn.MAX_BYTES + 1))
    if reading.more_games:
        print("The file holds several games; this is the first.")
    return reading.first
