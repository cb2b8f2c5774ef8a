"""Lists of games: ongoing ones and past ones."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime

from discord import SelectOption
from discord.utils import as_chunks

from bot.discord_io.screens.controls import Control, button, menu, pager
from bot.discord_io.screens.screen import MAX_BUTTONS, Button, Screen, lines
from bot.locales import Words, describe
from chessling.game.clock import SECOND, Millis
from chessling.game.outcome import Ending, Outcome
from chessling.game.players import Person
from chessling.rules.pieces import Color
from chessling.tournament.results import Result, result_of
from storage.challenges import Challenge
from storage.games.history import Summary
from storage.records import StoredGame, Venue

PAGE = 10
GAMES_PAGE, _CHALLENGES_PAGE = 6, 3
"""These pages are short, because each line has a long link."""
_RESULTS = {1.0: "win", 0.5: "draw", 0.0: "loss"}
_WITHOUT_RESULT = {
    Ending.VOIDED: "voided",
    Ending.CANCELLED: "cancelled",
    Ending.NO_SHOW: "no-show",
    Ending.REMOVED: "forfeit",
}


def players_of(records: Iterable[StoredGame]) -> list[int]:
    return [user_id for record in records for user_id in record.game.people.values()]


def ongoing_screen(
    words: Words,
    user_id: int,
    shown: Sequence[StoredGame],
    waiting: Sequence[Challenge],
    names: Mapping[int, str],
    page: int,
    total: int,
    *,
    has_live_board: bool = False,
) -> Screen:
    """A page has its share of `total` games, and of all the `waiting` challenges."""
    if not (total or waiting):
        return Screen(words("games-none"))
    challenges = challenges_on(waiting, page)
    text = lines(
        words("games-title", count=total) if shown else None,
        *(ongoing_line(words, record, user_id, names) for record in shown),
        words("games-challenges", count=len(waiting)) if challenges else None,
        *(_challenge_line(words, challenge, user_id, names) for challenge in challenges),
    )
    options = [_option(words, record) for record in shown]
    live_boards = [
        _live_board_button(words, record)
        for record in shown
        if has_live_board and not record.venue.takes_posts
    ]
    more = (page + 1) * GAMES_PAGE < total or bool(challenges_on(waiting, page + 1))
    return Screen(
        text or words("games-none"),
        rows=[
            menu(words("menu-manage"), options, Control.MANAGE) if options else [],
            *as_chunks(live_boards, MAX_BUTTONS),
            pager(words, Control.GAMES, page=page, more=more),
        ],
    )


def challenges_on(waiting: Sequence[Challenge], page: int) -> Sequence[Challenge]:
    return waiting[page * _CHALLENGES_PAGE :][:_CHALLENGES_PAGE]


def manage_screen(words: Words, record: StoredGame, *, lost: bool) -> Screen:
    """`lost` means that the game cannot go on in its own channel."""
    bring = [button(words, Control.BRING, record.id)] if lost else []
    key = "manage-lost" if lost else "manage-fine"
    text = words(key, game=str(record.id), link=link(words, record))
    return Screen(text, rows=[[*bring, button(words, Control.RESIGN, record.id)]])


def cancel_screen(
    words: Words, user_id: int, shown: Sequence[StoredGame], names: Mapping[int, str]
) -> Screen:
    text = lines(
        words("cancel-which", player=describe.named(words, Person(user_id), names)),
        *(f"`{record.id}` {place(words, record.venue.channel_id)}" for record in shown),
    )
    options = (_option(words, record) for record in shown)
    return Screen(text, rows=[menu(words("menu-cancel"), options, Control.CANCEL)])


def history_screen(
    words: Words, user_id: int, records: Sequence[StoredGame], page: int, names: Mapping[int, str]
) -> Screen:
    """If another page follows, `records` has one game more than this page shows."""
    who, shown = describe.named(words, Person(user_id), names), records[:PAGE]
    if not shown:
        return Screen(words("history-none", player=who))
    text = lines(
        words("history-title", player=who),
        *(_past_line(words, record, user_id, names) for record in shown),
    )
    options = (
        SelectOption(label=f"{r.id} · {summary(words, _summary_of(r, user_id))}", value=str(r.id))
        for r in shown
    )
    return Screen(
        text,
        rows=[
            menu(words("menu-history"), options, Control.OPEN),
            pager(words, Control.HISTORY, user_id, page=page, more=len(records) > PAGE),
        ],
    )


def summary(words: Words, game: Summary) -> str:
    """This is plain text, for places where Discord shows no mentions and no timestamps."""
    turns = words("turns", count=game.turn_count)
    return f"{day_of(game.started_at):%Y-%m-%d} · {_result(words, game)} · {turns}"


def day_of(at: Millis) -> datetime:
    return datetime.fromtimestamp(at / SECOND, UTC)


def place(words: Words, channel_id: int) -> str:
    return f"<#{channel_id}>" if channel_id else words("in-the-browser")


def link(words: Words, record: StoredGame) -> str:
    message = record.posting.message
    is_here = message and message.channel_id == record.venue.channel_id
    return _link(words, record.venue, message.message_id if message and is_here else None)


def _link(words: Words, venue: Venue, message_id: int | None) -> str:
    return (
        describe.discord_link(venue, message_id) if message_id else place(words, venue.channel_id)
    )


def _live_board_button(words: Words, record: StoredGame) -> Button:
    made = button(words, Control.LIVE_GAME, record.id)
    made.label = f"{made.label} · {record.id}"
    return made


def _color(record: StoredGame, user_id: int) -> Color:
    return record.game.color_of(user_id) or Color.WHITE


def _opponent(words: Words, record: StoredGame, user_id: int, names: Mapping[int, str]) -> str:
    return describe.named(words, record.game.player(_color(record, user_id).opponent), names)


def _option(words: Words, record: StoredGame) -> SelectOption:
    label = f"{words('game-number', game=str(record.id))} · {day_of(record.started_at):%Y-%m-%d}"
    return SelectOption(label=label, value=str(record.id))


def ongoing_line(words: Words, record: StoredGame, user_id: int, names: Mapping[int, str]) -> str:
    key = "games-yours" if record.game.waits_for(user_id) else "games-theirs"
    text = words(key, opponent=_opponent(words, record, user_id, names))
    when = ""
    if holiday := record.holiday_on_turn:
        when = f" 🏖️ {describe.timestamp(holiday.ends_at)}"
    elif deadline := record.game.deadline:
        when = f" ⏳ {describe.timestamp(deadline)}"
    return f"`{record.id}` {text}{when} {link(words, record)}"


def _challenge_line(
    words: Words, challenge: Challenge, user_id: int, names: Mapping[int, str]
) -> str:
    is_mine = challenge.challenger_id == user_id
    other = challenge.opponent_id if is_mine else challenge.challenger_id
    kind = "open" if other is None else "to" if is_mine else "from"
    text = words(f"games-challenge-{kind}", player=describe.named(words, Person(other or 0), names))
    where = _link(words, challenge.venue, challenge.message_id)
    return f"{text} ⏳ {describe.timestamp(challenge.lapses_at)} {where}"


def _summary_of(record: StoredGame, user_id: int) -> Summary:
    game, color = record.game, _color(record, user_id)
    outcome, opponent = game.outcome or Outcome(Ending.ABORTED), game.player(color.opponent)
    score = outcome.score(color)
    return Summary(record.id, record.started_at, game.turn_count, outcome.ending, score, opponent)


def _result(words: Words, game: Summary) -> str:
    if game.score is None:
        return words(f"result-{_WITHOUT_RESULT.get(game.ending, 'aborted')}")
    return words(f"result-{_RESULTS[game.score]}")


def _past_line(words: Words, record: StoredGame, user_id: int, names: Mapping[int, str]) -> str:
    color = _color(record, user_id)
    change, result = record.rating_changes.get(color), _result(words, _summary_of(record, user_id))
    game = record.game
    if game.terms.in_tournament and game.outcome:
        in_table = result_of(game.outcome, color, on_turn=game.position.turn, actor=game.actor)
        if in_table in (Result.FORFEIT_WIN, Result.FORFEIT_LOSS):
            result = words(f"result-{in_table.value}")
    parts = (
        f"`{record.id}` {describe.DISCS[color]} **{result}**",
        _opponent(words, record, user_id, names),
        words("turns", count=record.game.turn_count),
        describe.timestamp(record.started_at, "d"),
        change and f"{round(change.after) - round(change.before):+}",
    )
    return " · ".join(part for part in parts if part)
