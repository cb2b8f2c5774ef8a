from importlib.resources import files

from chessling import parse_fen
from chessling.learning.exercise import read_line
from chessling.learning.review import TurnReview
from chessling.notation.pgn import Transcript
from chessling.rules.actions import parse_uci
from storage import imports, reviews
from storage.records import Venue
from storage.reviews import PostedExtra
from tests.support.games import ALICE, GUILD, stored_game


async def test_reviews_of_every_format_are_converted_once(db):
    stored = [
        '[[5, "P@a1", 0], [-20, "Q@h8", 310]]',
        '[[5, "P@a1", 0, 0, null], [-20, "Q@h8", 310, 3, "R@a4"]]',
        '[[5, "P@a1", 0, 0, "", ""], [-20, "Q@h8", 310, 3, "R@a4 P@b1", "N@c3"]]',
    ]
    for number, old in enumerate(stored):
        game = await stored_game(db, ["P@a1", "P@a8"], venue=Venue(GUILD, number + 1, number + 1))
        await db.write("INSERT INTO reviews VALUES (:id, :old)", id=game.id, old=old)
    script = (files("storage") / "migrations" / "0004_study.sql").read_text(encoding="utf-8")
    async with db.transaction() as tx:
        await tx.run_script(f"DROP INDEX games_by_position;\n{script}")

    best = TurnReview(5, parse_uci("P@a1"), 0, 0)
    mistake = TurnReview(-20, parse_uci("Q@h8"), 310, 3, read_line("R@a4"))
    whole = [best, mistake._replace(punishment=read_line("R@a4 P@b1"), reward=read_line("N@c3"))]
    assert [await reviews.load(db, n) for n in (1, 2, 3)] == [None, [best, mistake], whole]
    await reviews.save(db, 1, whole)
    assert await reviews.load(db, 1) == whole


async def test_each_posted_extra_is_claimed_once_unless_it_is_released(db):
    game = await stored_game(db, ["P@a1"])
    asked = [PostedExtra.REPLAY, PostedExtra.REVIEW, PostedExtra.REPLAY]
    assert [await reviews.claim(db, game.id, what) for what in asked] == [True, True, False]
    await reviews.release(db, game.id, PostedExtra.REPLAY)
    assert [await reviews.claim(db, game.id, what) for what in PostedExtra] == [True, False]


async def test_an_import_keeps_only_the_standard_tags_and_cuts_them_short(db):
    tags = {"White": "A\0nn'); --", "Black": "ž" * 500, "Site": "Home", "Annotator": "Jo"}
    await imports.save(db, 1, ALICE, Transcript(parse_fen("4/4/4/4[Nq] w"), (), "*", tags))
    kept = {"White": "Ann'); --", "Black": "ž" * 100, "Site": "Home"}
    assert (await imports.load(db, 1, ALICE)).tags == kept
