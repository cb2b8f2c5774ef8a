"""Stored games as transcripts with their PGN tags. Every export is made here."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime

from chessling.game.clock import SECOND
from chessling.game.pgn_tags import termination, time_control
from chessling.game.players import Computer, Person, Player, is_guest
from chessling.notation import pgn
from chessling.notation.pgn import Transcript
from chessling.rules.pieces import Color
from chessling.tournament.event import Pairing, Tournament
from chessling.tournament.results import Result
from storage.engine.driver import Queries
from storage.games import loading
from storage.games.history import Access
from storage.records import StoredGame
from storage.tournaments import tournaments
from storage.tournaments.tournaments import TournamentRecord

NameLookup = Callable[[int, Collection[int]], Awaitable[Mapping[int, str]]]
"""Given a server and some user ids, it returns the names that it can find. None are stored."""


async def export_game(db: Queries, stored: StoredGame, find_names: NameLookup) -> Transcript:
    """A tournament's game is exported exactly as in the export of the whole tournament."""
    tournament_id = await tournaments.id_of_game(db, stored.id)
    if tournament_id and (record := await tournaments.load(db, tournament_id)):
        tournament = record.tournament
        names = await find_names(record.venue.guild_id, tournament.people.values())
        board = next(board for board in tournament.boards if board.game_id == stored.id)
        return _in_tournament(await _transcript(db, stored, names), tournament, board)
    names = await find_names(stored.venue.guild_id, stored.game.people.values())
    return await _transcript(db, stored, names)


async def export_tournament(
    db: Queries, access: Access, record: TournamentRecord, find_names: NameLookup
) -> list[Transcript]:
    """Export each game, except one that is still being played where the user cannot see it."""
    tournament, transcripts = record.tournament, []
    names = await find_names(record.venue.guild_id, tournament.people.values())
    for board in tournament.boards:
        stored = await loading.game(db, board.game_id) if board.game_id else None
        if stored and (stored.game.outcome or access.may_see(stored)):
            transcript = await _transcript(db, stored, names)
        elif board.result and not stored:
            transcript = _never_begun(tournament, board, names)
        else:
            continue
        transcripts.append(_in_tournament(transcript, tournament, board))
    return transcripts


async def _transcript(db: Queries, stored: StoredGame, names: Mapping[int, str]) -> Transcript:
    game = stored.game
    tags = {
        "Event": f"Chessling game {stored.id}",
        "Date": f"{datetime.fromtimestamp(stored.started_at / SECOND, UTC):%Y.%m.%d}",
        "Round": "-",
        **_player_tags([game.player(color) for color in Color], names),
        "TimeControl": time_control(game.terms.clock),
        "Termination": termination(game.outcome),
    }
    return replace(await loading.transcript(db, stored), tags={"Site": "Discord", **tags})


def _never_begun(tournament: Tournament, board: Pairing, names: Mapping[int, str]) -> Transcript:
    """A board that was decided before its game was made is exported as a game with no moves."""
    players = [tournament.player(side.player) for side in tournament.sides(board)]
    is_forfeit = board.result in (Result.FORFEIT_WIN, Result.FORFEIT_LOSS)
    tags = {
        **_player_tags(players, names),
        "TimeControl": time_control(tournament.terms.clock),
        "Termination": pgn.ABANDONED if is_forfeit else pgn.ADJUDICATION,
    }
    return Transcript(tournament.terms.position, (), tags={"Site": "Discord", **tags})


def _in_tournament(transcript: Transcript, tournament: Tournament, board: Pairing) -> Transcript:
    """The result is the table's, which gives a point for a forfeit that the game calls aborted."""
    white, black = (side.result.points if side.result else 0 for side in tournament.sides(board))
    tags = {**transcript.tags, "Event": tournament.name, "Round": str(board.round)}
    return replace(transcript, result=pgn.result_from(white, black), tags=tags)


def _player_tags(players: Sequence[Player], names: Mapping[int, str]) -> dict[str, str]:
    return {
        tag: _name(player, names) for tag, player in zip(("White", "Black"), players, strict=True)
    }


def _name(player: Player, names: Mapping[int, str]) -> str:
    """A PGN file is in English, whatever the server's language."""
    if isinstance(player, Person) and is_guest(player.id):
        return f"{names[player.id]} (guest)" if player.id in names else "A guest"
    if isinstance(player, Person):
        return names.get(player.id, str(player.id))
    if isinstance(player, Computer):
        return f"Computer (level {player.level})"
    return "A former player"
