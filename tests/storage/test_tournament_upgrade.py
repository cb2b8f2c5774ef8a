from chessling import Color
from chessling.game.outcome import Ending, Outcome
from chessling.tournament.results import Result
from storage.engine.database import migrate
from storage.games import loading
from storage.tournaments import tournaments
from tests.storage.test_released_formats import as_released


async def test_a_game_that_format_2_ruled_on_but_did_not_end_is_ended(database_url, tmp_path):
    async with as_released(2, database_url, tmp_path) as db:
        await db.write(
            """UPDATE pairings SET result = CASE color WHEN 'w' THEN 'loss' ELSE 'win' END
               WHERE game_id = 4"""
        )
        await migrate(db)
        assert (await loading.game(db, 4)).game.outcome == Outcome(Ending.AWARDED, Color.BLACK)
        seats = await db.fetch("SELECT * FROM seats WHERE game_id = 4 ORDER BY color")
        assert [(seat["score"], seat["playing_in"]) for seat in seats] == [(1, None), (0, None)]
        boards = (await tournaments.load(db, 1)).tournament.boards
        assert [board.result for board in boards if board.game_id == 4] == [Result.LOSS]
