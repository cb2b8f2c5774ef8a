"""Lists of games: ongoing ones and past ones."""

from collections.abc import Sequence
from datetime import UTC, datetime

from discord import SelectOption

from bot.locales import Words
from bot.ui import describe
from bot.ui.controls import Control, button, menu, pager
from bot.ui.screen import Screen, lines
from chessling.clock import SECOND, Millis
from chessling.pieces import Color
from storage.records import Record

PAGE = 10
_RESULTS = {1.0: "win", 0.5: "draw", 0.0: "loss", None: "aborted"}


def ongoing_screen(
    words: Words, user_id: int, shown: Sequence[Record], page: int, total: int
) -> Screen:
    if not total:
        return Screen(words("games-none"))
    page = min(page, (total - 1) // PAGE)
    text = lines(
        words("games-title", count=total), *(_ongoing_line(words, r, user_id) for r in shown)
    )
    options = (_option(words, record) for record in shown)
    more = (page + 1) * PAGE < total
    return Screen(
        text,
        rows=[
            menu(words("menu-manage"), options, Control.MANAGE),
            pager(words, Control.GAMES, page=page, more=more),
        ],
    )


def manage_screen(words: Words, record: Record, *, lost: bool) -> Screen:
    """`lost`: the game cannot go on in its own channel."""
    bring = [button(words, Control.BRING, record.id)] if lost else []
    text = words("manage-lost" if lost else "manage-fine", game=str(record.id), link=link(record))
    return Screen(text, rows=[[*bring, button(words, Control.RESIGN, record.id)]])


def cancel_screen(words: Words, user_id: int, shown: Sequence[Record]) -> Screen:
    text = lines(
        words("cancel-which", player=describe.mention(user_id)),
        *(f"`{record.id}` <#{record.venue.channel_id}>" for record in shown),
    )
    options = (_option(words, record) for record in shown)
    return Screen(text, rows=[menu(words("menu-cancel"), options, Control.CANCEL)])


def history_screen(words: Words, user_id: int, records: Sequence[Record], page: int) -> Screen:
    """`records` runs one past the page, if there is another."""
    who, shown = describe.mention(user_id), records[:PAGE]
    if not shown:
        return Screen(words("history-none", player=who))
    text = lines(
        words("history-title", player=who),
        *(_past_line(words, record, user_id) for record in shown),
    )
    options = (
        SelectOption(
            label=f"{r.id} · {summary(words, r.started_at, _score(r, user_id), r.game.turn_count)}",
            value=str(r.id),
        )
        for r in shown
    )
    return Screen(
        text,
        rows=[
            menu(words("menu-history"), options, Control.OPEN),
            pager(words, Control.HISTORY, user_id, page=page, more=len(records) > PAGE),
        ],
    )


def summary(words: Words, started_at: Millis, score: float | None, turn_count: int) -> str:
    """Plain text, for where mentions and timestamps are not shown."""
    result, turns = words(f"result-{_RESULTS[score]}"), words("turns", count=turn_count)
    return f"{day_of(started_at):%Y-%m-%d} · {result} · {turns}"


def day_of(at: Millis) -> datetime:
    return datetime.fromtimestamp(at / SECOND, UTC)


def link(record: Record) -> str:
    venue, message = record.venue, record.posting.message
    if message is None or message.channel_id != venue.channel_id:
        return f"<#{venue.channel_id}>"
    server = venue.guild_id or "@me"
    return f"https://discord.com/channels/{server}/{venue.channel_id}/{message.message_id}"


def _color(record: Record, user_id: int) -> Color:
    return record.game.color_of(user_id) or Color.WHITE


def _opponent(words: Words, record: Record, user_id: int) -> str:
    return describe.player(words, record.game.player(_color(record, user_id).opponent))


def _waits_for(record: Record, user_id: int) -> bool:
    game, color = record.game, _color(record, user_id)
    return game.position.turn is color or color.opponent in (game.draw_offer, game.takeback_request)


def _option(words: Words, record: Record) -> SelectOption:
    label = f"{words('game-number', game=str(record.id))} · {day_of(record.started_at):%Y-%m-%d}"
    return SelectOption(label=label, value=str(record.id))


def _ongoing_line(words: Words, record: Record, user_id: int) -> str:
    key = "games-yours" if _waits_for(record, user_id) else "games-theirs"
    text = words(key, opponent=_opponent(words, record, user_id))
    deadline = record.game.deadline
    when = f" ⏳ {describe.timestamp(deadline)}" if deadline else ""
    return f"`{record.id}` {text}{when} {link(record)}"


def _score(record: Record, user_id: int) -> float | None:
    return record.game.outcome.score(_color(record, user_id)) if record.game.outcome else None


def _past_line(words: Words, record: Record, user_id: int) -> str:
    color = _color(record, user_id)
    change, result = record.rating_changes.get(color), _RESULTS[_score(record, user_id)]
    parts = (
        f"`{record.id}` {describe.DISCS[color]} **{words(f'result-{result}')}**",
        _opponent(words, record, user_id),
        words("turns", count=record.game.turn_count),
        describe.timestamp(record.started_at, "d"),
        change and f"{round(change.after) - round(change.before):+}",
    )
    return " · ".join(part for part in parts if part)
