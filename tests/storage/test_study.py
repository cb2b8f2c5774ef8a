from chessling import parse_fen
from chessling.actions import parse_uci
from chessling.exercise import read_line
from chessling.pgn import Transcript
from chessling.review import TurnReview
from storage import imports, reviews
from storage.reviews import PostedExtra
from tests.games import ALICE, stored_game


async def test_a_review_replaces_one_of_format_1(db):
    game = await stored_game(db, ["P@a1", "P@a8"])
    await db.write("INSERT INTO reviews VALUES (:id, :old)", id=game.id, old='[[5, "P@a1", 0]]')
    verdicts = [
        TurnReview(5, parse_uci("P@a1"), 0, 0),
        TurnReview(-20, parse_uci("Q@h8"), 310, 3, read_line("R@a4 P@b1"), read_line("N@c3")),
    ]
    await reviews.save(db, game.id, verdicts)
    assert await reviews.load(db, game.id) == verdicts


async def test_a_review_of_format_2_opens_with_the_replies_that_it_has(db):
    game = await stored_game(db, ["P@a1", "P@a8"])
    old = '[[5, "P@a1", 0, 0, null], [-20, "Q@h8", 310, 3, "R@a4"]]'
    await db.write("INSERT INTO reviews VALUES (:id, :old)", id=game.id, old=old)
    assert await reviews.load(db, game.id) == [
        TurnReview(5, parse_uci("P@a1"), 0, 0),
        TurnReview(-20, parse_uci("Q@h8"), 310, 3, read_line("R@a4")),
    ]


async def test_each_showpiece_is_claimed_once_unless_it_is_released(db):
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
