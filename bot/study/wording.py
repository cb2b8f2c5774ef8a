"""What is said about a studied game: who leads, its mistakes, and how its PGN file was read."""

from bot.locales import Words, describe, quoted
from bot.play.wording.coaching import advice, tell_turn, turns_of
from chessling.learning.exercise import Line
from chessling.learning.review import Mistake, standing
from chessling.notation.pgn import Reading
from chessling.notation.san import to_san
from chessling.rules.legality import play
from chessling.rules.pieces import Color
from chessling.rules.position import Position


def remarks(words: Words, reading: Reading, option: str = "game") -> list[str]:
    """`option` is the name of the option that chooses another game of the file."""
    said = []
    if reading.games_in_file > 1:
        number, count = reading.number, reading.games_in_file
        said.append(words("read-one-of-several", number=number, count=count, option=option))
    if reading.prose:
        said.append(words("read-without-prose", text=quoted(reading.prose)))
    if reading.variations:
        said.append(words("read-without-variations"))
    if reading.is_fen_in_doubt:
        said.append(words("read-hands-as-rank"))
    return said


def who_leads(words: Words, score: int) -> str:
    leader = describe.color(words, Color.WHITE if score > 0 else Color.BLACK).capitalize()
    return words(f"standing-{standing(score)}", color=leader)


def what_happened(words: Words, mistake: Mistake) -> str:
    """The player is named by colour, since a phone may show a mention in an embed as a number."""
    return words(
        f"review-{mistake.kind}",
        turn=mistake.turn,
        player=describe.color(words, mistake.position.turn),
        played=f"`{words.san(to_san(mistake.position, mistake.played))}`",
        points=mistake.verdict.points,
    )


def punishment(words: Words, mistake: Mistake) -> str | None:
    after, line = play(mistake.position, mistake.played), mistake.verdict.punishment
    return _advise_line(words, "review-punishment", after, line) if line else None


def better_way(words: Words, mistake: Mistake) -> str:
    line = mistake.verdict.best, *mistake.verdict.reward
    return _advise_line(words, "review-better", mistake.position, line)


def _advise_line(words: Words, key: str, position: Position, line: Line) -> str:
    first = words(key, advice=advice(words, position, line[0]))
    later = (
        tell_turn(words, "line", played, color=describe.color(words, color))
        for color, played in turns_of(play(position, line[0]), line[1:])
    )
    return f"{first} {words('review-then', turns=', '.join(later))}" if line[1:] else first
