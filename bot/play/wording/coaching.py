"""What the computer says about a line of play. Discord and the browser use the same sentences."""

from collections.abc import Iterator
from enum import Enum

from bot.locales import Words
from chessling.computer.hints import Hint, Outlook
from chessling.game.turn import Played, replay
from chessling.learning.course import Lesson
from chessling.learning.exercise import Attempt, Line, Slip
from chessling.learning.puzzles import Puzzle, Solver
from chessling.learning.review import Mistake, standing
from chessling.notation.san import to_san
from chessling.rules.actions import Action, Place
from chessling.rules.legality import acting_kind, play
from chessling.rules.pieces import Color
from chessling.rules.position import Position


def advice(words: Words, position: Position, action: Action) -> str:
    facts = {"piece": acting_kind(position, action), "target": action.target}
    if isinstance(action, Place):
        text = words("advice-place", **facts)
    elif victim := position.at(action.target):
        text = words("advice-capture", origin=action.origin, victim=victim.kind, **facts)
    else:
        text = words("advice-move", origin=action.origin, **facts)
    return f"{text} (`{words.san(to_san(position, action))}`)"


def game_hint(words: Words, position: Position, given: Hint) -> str:
    reason = words(_key("reason", given.reason), piece=given.piece, count=given.refuges)
    text = words("hint", advice=advice(words, position, given.action), reason=reason)
    if given.outlook is Outlook.OPEN:
        return text
    return f"{text}\n{words(_key('outlook', given.outlook))}"


def who_leads(words: Words, score: int) -> str:
    leader = _color(words, Color.WHITE if score > 0 else Color.BLACK).capitalize()
    return words(f"standing-{standing(score)}", color=leader)


def what_happened(words: Words, mistake: Mistake) -> str:
    """The player is named by colour, since a phone may show a mention in an embed as a number."""
    return words(
        f"review-{mistake.kind}",
        turn=mistake.turn,
        player=_color(words, mistake.position.turn),
        played=f"`{words.san(to_san(mistake.position, mistake.played))}`",
        points=mistake.verdict.points,
    )


def punishment(words: Words, mistake: Mistake) -> str | None:
    after, line = play(mistake.position, mistake.played), mistake.verdict.punishment
    return _advise_line(words, "review-punishment", after, line) if line else None


def better_way(words: Words, mistake: Mistake) -> str:
    line = mistake.verdict.best, *mistake.verdict.reward
    return _advise_line(words, "review-better", mistake.position, line)


def goal(words: Words, puzzle: Puzzle) -> str:
    if puzzle.turns:
        return words("goal-win", count=(puzzle.turns + 1) // 2)
    return words("goal-defend" if puzzle.is_defence else "goal-gain")


def puzzle_rating(words: Words, before: Solver, after: Solver) -> str:
    old, new = round(before.rating.value), round(after.rating.value)
    return words("puzzle-rating", rating=f"{old} → **{new}** ({new - old:+})")


def after_right_try(words: Words, attempt: Attempt) -> str | None:
    has_replied = attempt.turns and attempt.position.turn is Color.WHITE
    reply = _turn_of_exercise(words, Color.BLACK, attempt.story[-1]) if has_replied else None
    if attempt.is_solved:
        return " ".join(filter(None, [words("try-solved"), reply]))
    return reply and words("try-continue", reply=reply)


def after_wrong_try(words: Words, attempt: Attempt, slip: Slip, of: Lesson | Puzzle) -> str:
    turns = _turns(play(attempt.position, slip.action), slip.line)
    told = (_turn_of_exercise(words, color, played) for color, played in turns)
    if isinstance(of, Lesson):
        why = words(f"task-{of.name}.{'why-later' if attempt.turns else 'why'}")
    else:
        why = _why_puzzle_failed(words, of, attempt, slip)
    return " ".join([words("try-wrong"), *told, why])


def hint(words: Words, attempt: Attempt) -> str:
    action = attempt.next_action
    if isinstance(action, Place):
        return words("puzzle-hint-hand", piece=action.kind)
    return words("puzzle-hint", piece=acting_kind(attempt.position, action), square=action.origin)


def solution(words: Words, attempt: Attempt) -> str:
    return words("try-solution", advice=advice(words, attempt.position, attempt.next_action))


def _why_puzzle_failed(words: Words, puzzle: Puzzle, attempt: Attempt, slip: Slip) -> str:
    """The words are chosen by the count of material on the board that is shown."""
    if puzzle.turns:
        return words("wrong-win")
    points = attempt.gain_at(slip.position_after(attempt))
    if points < 0:
        return words("wrong-loss", points=-points)
    if puzzle.is_defence:
        return words("wrong-defence")
    if points == 0:
        return words("wrong-gain")
    is_less = points < attempt.gain_at(attempt.finished.position)
    return words("wrong-less", points=points) if is_less else words("wrong-unclear")


def _advise_line(words: Words, key: str, position: Position, line: Line) -> str:
    first = words(key, advice=advice(words, position, line[0]))
    later = (
        words(f"line-{_verb(played)}", color=_color(words, color), **_facts(played))
        for color, played in _turns(play(position, line[0]), line[1:])
    )
    return f"{first} {words('review-then', turns=', '.join(later))}" if line[1:] else first


def _turn_of_exercise(words: Words, color: Color, played: Played) -> str:
    return words(f"{'you' if color is Color.WHITE else 'reply'}-{_verb(played)}", **_facts(played))


def _turns(position: Position, line: Line) -> Iterator[tuple[Color, Played]]:
    return ((after.turn.opponent, played) for after, played in replay(position, line) if played)


def _verb(played: Played) -> str:
    return "capture" if played.captured else "place" if isinstance(played.action, Place) else "move"


def _facts(played: Played) -> dict[str, object]:
    return {"piece": played.kind, "target": played.action.target, "victim": played.captured}


def _key(prefix: str, value: Enum) -> str:
    return f"{prefix}-{value.name.lower().replace('_', '-')}"


def _color(words: Words, color: Color) -> str:
    return words(f"color-{color.value}")
