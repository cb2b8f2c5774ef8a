"""The questions of the analysis board: trying moves, the computer's opinion, and reviews."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from bot.core import costs
from bot.locales import Words, quoted
from bot.play.service.fair_play import NoAdvice
from bot.study.service.analysis import AnalysisBoard
from bot.study.service.archive import Archive
from bot.study.service.reviews import Reviews
from bot.study.wording import remarks, what_happened, who_leads
from bot.web import boards
from bot.web.hub import UnknownQuestion
from bot.web.questions import Context, Number, Text, question
from chessling.computer import LEVELS
from chessling.game.turn import Played, WrittenTurn, written_turns
from chessling.learning.review import FORCED, Mistake, is_good_enough, winning_chances
from chessling.notation.fen import parse_fen, to_fen
from chessling.notation.pgn import Transcript
from chessling.notation.setups import STANDARD_START
from chessling.notation.typed import read_action
from chessling.notation.variations import Branch
from chessling.rules.actions import parse_uci
from chessling.rules.legality import MAX_TURNS, check, has_legal_action, play, winner

Actions = Annotated[list[Text], Field(max_length=MAX_TURNS)]
Branches = list[Annotated[tuple[Number, Text], Field(strict=False)]]
Level = Annotated[int, Field(ge=LEVELS[0], le=LEVELS[-1])]


@question("usual-start", guests=True)
async def usual_start(ctx: Context) -> str:
    return to_fen(STANDARD_START)


@question("levels")
async def levels(ctx: Context) -> list[int]:
    return [*LEVELS]


@question("moves", cost=costs.STEP, guests=True)
async def moves(ctx: Context, fen: Text) -> dict[str, object]:
    position = parse_fen(fen)
    if has_legal_action(position):
        return {"moves": boards.moves(position), "ending": None}
    victor = winner(position)
    key = f"web-wins.{victor}" if victor else "ending-no-action"
    return {"moves": {}, "ending": ctx.words(key)}


@question("try", cost=costs.STEP, guests=True)
async def try_action(ctx: Context, fen: Text, action: Text, is_typed: bool = False) -> WrittenTurn:
    position = parse_fen(fen)
    tried = read_action(position, action) if is_typed else parse_uci(action)
    check(position, tried)
    return Played.of(position, tried).written


@question("evaluate", cost=0, guests=True)
async def evaluate(
    ctx: Context, start: Text, actions: Actions, game: Number | None = None
) -> dict[str, object] | None:
    source = (await ctx.access(game), game) if game else None
    line = _line(start, actions)
    try:
        position, opinion = await ctx.parts[AnalysisBoard].evaluate(ctx.request, line, source)
    except NoAdvice as reason:
        return {"text": ctx.words.explain(reason), "turns": []}
    if opinion is None:
        return None
    return {
        "text": ctx.words("outlook-drawn")
        if opinion.is_dead
        else who_leads(ctx.words, opinion.score),
        "figure": _figure(opinion.score),
        "chances": winning_chances(opinion.score),
        "turns": written_turns(position, opinion.line),
    }


@question("paste", guests=True)
async def paste(ctx: Context, text: str) -> dict[str, object]:
    reading, turns, variations = await ctx.parts[AnalysisBoard].paste(ctx.request, text)
    said = remarks(ctx.words, replace(reading, games_in_file=1, variations=()))
    if reading.games_in_file > 1:
        said.append(ctx.words("web-first-of-several", count=reading.games_in_file))
    if variations.unplayable:
        said.append(ctx.words("web-unplayable", text=quoted(variations.unplayable[0])))
    return {
        "start": to_fen(reading.game.start),
        "turns": turns,
        "branches": variations.branches,
        "remarks": " ".join(said),
    }


@question("pgn", guests=True)
async def pgn(
    ctx: Context,
    start: Text,
    actions: Actions,
    branches: Branches | None = None,
    game: Number | None = None,
) -> str:
    """If the main line is the whole of `game`, it gets that game's players, date and result."""
    line = _line(start, actions)
    if game:
        names = ctx.hub.names.shown
        _, whole = await ctx.parts[Archive].export(await ctx.access(game), game, names)
        line = whole if (whole.start, whole.actions) == (line.start, line.actions) else line
    if any(parent > number for number, (parent, _) in enumerate(branches or (), len(actions))):
        raise UnknownQuestion
    tried = tuple(Branch(parent, parse_uci(action)) for parent, action in branches or ())
    return await ctx.parts[AnalysisBoard].to_pgn(ctx.request, replace(line, branches=tried))


@question("play-from")
async def play_from(ctx: Context, start: Text, actions: Actions, level: Level) -> int:
    line, language = _line(start, actions), ctx.words.language
    return (await ctx.parts[AnalysisBoard].play_from(ctx.request, line, language, level)).id


@question("review", guests=True)
async def review(ctx: Context, game: Number) -> dict[str, object]:
    _, story = await ctx.parts[Reviews].open(await ctx.access(game), game, ctx.report_progress)
    return {
        "chances": [round(winning_chances(score), 3) for score in story.scores],
        "mistakes": [_mistake(ctx.words, mistake) for mistake in story.mistakes],
    }


@question("judge", guests=True)
async def judge(ctx: Context, fen: Text, action: Text) -> dict[str, object]:
    """The page asks this of each try at "find the better move"."""
    position, tried = parse_fen(fen), parse_uci(action)
    after = play(position, tried)
    verdict = await ctx.parts[AnalysisBoard].judge(ctx.request, position, tried)
    return {
        "isGood": is_good_enough(verdict),
        "turn": Played.of(position, tried).written,
        "punishment": written_turns(after, verdict.punishment),
    }


def _line(start: str, actions: list[str]) -> Transcript:
    return Transcript(parse_fen(start), tuple(map(parse_uci, actions)))


def _figure(score: int) -> str:
    """In the points of the material count, as in `+2.5`. A forced win is `+#`."""
    if abs(score) >= FORCED:
        return "+#" if score > 0 else "-#"
    return f"{score / 100:+.1f}" if abs(score) >= 5 else "0.0"


def _mistake(words: Words, mistake: Mistake) -> dict[str, object]:
    position, verdict = mistake.position, mistake.verdict
    return {
        "turn": mistake.turn,
        "kind": mistake.kind,
        "cost": mistake.chances_lost,
        "text": what_happened(words, mistake),
        "punishment": written_turns(play(position, mistake.played), verdict.punishment),
        "better": written_turns(position, (verdict.best, *verdict.reward)),
    }
