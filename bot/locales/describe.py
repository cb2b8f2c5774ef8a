"""Players, pieces, clocks, actions and endings in words."""

from collections.abc import Mapping

from bot.locales import Words, quoted
from bot.locales.naming import IN_DISCORD
from chessling.game.clock import DAY, HOUR, MINUTE, SECOND, Clock, Millis
from chessling.game.game import Game
from chessling.game.outcome import Ending, Outcome
from chessling.game.players import Computer, Person, Player
from chessling.game.rating import Rating
from chessling.game.terms import Terms
from chessling.game.turn import Played
from chessling.rules.actions import Place
from chessling.rules.army import Army
from chessling.rules.pieces import Color, Kind
from storage.records import Venue

DISCS = {Color.WHITE: "⚪", Color.BLACK: "⚫"}
LONGEST_NAME = 24
_UNITS = {DAY: "days", HOUR: "hours", MINUTE: "minutes", SECOND: "seconds"}


def mention(user_id: int) -> str:
    return IN_DISCORD.user(user_id)


def timestamp(at: Millis, style: str = "R") -> str:
    """Discord shows it in each reader's language and time zone."""
    return f"<t:{at // SECOND}:{style}>"


def discord_link(venue: Venue, message_id: int | None = None) -> str:
    channel = f"https://discord.com/channels/{venue.shard_key or '@me'}/{venue.channel_id}"
    return f"{channel}/{message_id}" if message_id else channel


def player(words: Words, who: Player) -> str:
    if isinstance(who, Person):
        return words.naming.user(who.id)
    if isinstance(who, Computer):
        return words("player-computer", level=who.level)
    return words("player-forgotten")


def addressee(words: Words, who: Player) -> str:
    """The player's name, in the grammatical case that follows "offers to"."""
    return (
        words("player-computer-to", level=who.level)
        if isinstance(who, Computer)
        else player(words, who)
    )


def named(words: Words, who: Player, names: Mapping[int, str]) -> str:
    """Use this in lists, where Discord often shows a mention as `@unknown-user`."""
    name = names.get(who.id) if isinstance(who, Person) else None
    return f"{player(words, who)} {quoted(name, LONGEST_NAME)}" if name else player(words, who)


def color(words: Words, which: Color) -> str:
    return words(f"color-{which.value}")


def piece(words: Words, kind: Kind) -> str:
    """The piece's name with a capital letter, for a label."""
    return words(f"piece-{kind.value}").capitalize()


def army(words: Words, pieces: Army) -> str:
    parts = (words("army-part", piece=kind, count=pieces.count(kind)) for kind in pieces.kinds)
    return ", ".join(parts) or words("army-empty")


def duration(words: Words, length: Millis) -> str:
    """The duration with nothing rounded, such as `1 minute 30 seconds`."""
    parts = []
    for unit, name in _UNITS.items():
        count, length = divmod(length, unit)
        if count:
            parts.append(words(name, count=count))
    return " ".join(parts) or words("seconds", count=0)


def clock_face(left: Millis) -> str:
    """The time left, such as `9:41`, `2:05:00` or `3d 4:00:00`."""
    days, hours = divmod(left // HOUR, 24)
    minutes, seconds = divmod(left % HOUR // SECOND, 60)
    if not (days or hours):
        return f"{minutes}:{seconds:02}"
    return f"{f'{days}d ' if days else ''}{hours}:{minutes:02}:{seconds:02}"


def clock(words: Words, control: Clock | None) -> str:
    if control is None:
        return words("clock-none")
    allowance = duration(words, control.allowance)
    if control.increment is None:
        return words("clock-per-turn", time=allowance)
    if control.increment == 0:
        return words("clock-per-game", time=allowance)
    return words("clock-with-increment", time=allowance, extra=duration(words, control.increment))


def rating(value: Rating) -> str:
    """A question mark follows a rating that is still provisional."""
    return f"{value.value:.0f}{'?' if value.provisional else ''}"


def brief_clock(words: Words, control: Clock | None) -> str:
    """A fast clock as chess players write it, such as `5+3`. Any other is written out."""
    if control and control.is_fast and control.increment is not None:
        minutes, rest = divmod(control.allowance, MINUTE)
        if not (rest or control.increment % SECOND):
            return f"{minutes}+{control.increment // SECOND}"
    return clock(words, control)


def terms(words: Words, agreed: Terms, *, is_brief: bool = False) -> str:
    """The terms in one line, for a list."""
    game = (
        words(f"format-{agreed.format.value}")
        if agreed.format
        else words("format-other", size=agreed.position.size)
    )
    time = (brief_clock if is_brief else clock)(words, agreed.clock)
    return " · ".join([game, time, *([words("rated")] if agreed.rated else [])])


def action(words: Words, who: str, played: Played) -> str:
    facts = {"player": who, "piece": played.kind, "target": played.action.target}
    if isinstance(played.action, Place):
        return words("action-place", **facts)
    if played.captured:
        return words("action-capture", origin=played.action.origin, victim=played.captured, **facts)
    return words("action-move", origin=played.action.origin, **facts)


def ending(words: Words, game: Game, outcome: Outcome) -> str:
    """Who won, and why."""
    subject = outcome.winner or game.actor or game.position.turn
    key = f"ending-{outcome.ending.value}"
    if outcome.ending is Ending.ABORTED and game.actor is None:
        key = "ending-both-left"
    return words(
        f"{key}-strict" if game.terms.in_tournament and words.has(f"{key}-strict") else key,
        player=player(words, game.player(subject)),
        opponent=player(words, game.player(subject.opponent)),
        count=game.position.quiet_turns,
    )
