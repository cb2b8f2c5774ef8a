"""Sharing from Discord, with no live board."""

from bot.study.service.sharing import Sharing
from chessling.game.terms import Terms
from storage.games.history import Access
from storage.records import Venue
from tests.bot.study.test_study import finish
from tests.support.club import labels, private_text
from tests.support.games import ALICE, BOB, request, service_on


async def test_a_player_posts_the_gif_once_and_a_position_a_few_times(club):
    board = await finish(club, "P@a1 P@a8")
    card = (await club.alice.press("Share", board)).response
    assert card.ephemeral
    assert labels(card) == ["Replay", "Another position", "Post the GIF", "Post this position"]
    assert club.board.id == board.id

    await club.alice.press("Post the GIF", card)
    posted = club.board
    assert [file.filename for file in posted.attachments] == ["chessling-1.gif"]
    assert f"Shared by {club.alice.mention}" in posted.content
    await club.restart()
    assert "posted already" in private_text(await club.bob.tap_old("post-replay:1"))

    viewer = (await club.alice.press("Another position", card)).response
    await club.alice.press("◀ Back", viewer)
    earlier = (await club.alice.press("Share", viewer)).response
    for _ in range(3):
        await club.alice.press("Post this position", earlier)
    last = club.board
    assert ("Turn 1 of 2" in last.content, len(last.attachments)) == (True, 1)
    refusal = private_text(await club.alice.press("Post this position", earlier))
    assert ("once every 5 minutes" in refusal, club.board.id) == (True, last.id)


async def test_only_a_player_posts_and_only_where_the_game_was_played(club):
    elsewhere = club.guild.create_text_channel("elsewhere")
    await finish(club, "P@a1 P@a8", channel=elsewhere)
    board = await finish(club, "P@a1 P@a8")
    assert labels((await club.carol.press("Share", board)).response) == [
        "Replay",
        "Another position",
    ]
    for member, game_id in ((club.carol, 2), (club.alice, 1)):
        for custom_id in (f"post-replay:{game_id}", f"post-position:{game_id}:1"):
            assert "only where it was played" in private_text(await member.tap_old(custom_id))
    assert club.board.id == board.id


async def test_a_game_of_one_private_chat_is_not_posted_in_another(db):
    played_in, other = (Venue(0, chat_id, 0, is_answer_only=True) for chat_id in (500, 501))
    service = service_on(db)
    challenge = await service.challenges.issue(request(ALICE, 0, played_in), BOB, Terms(), "en")
    record = await service.challenges.accept(request(BOB, 0, played_in), challenge.id)
    for chat, may_post in ((played_in, True), (other, False)):
        asking, access = request(ALICE, 0, chat), Access(0, ALICE, [])
        choices = await service.parts[Sharing].choices(asking, access, record.id)
        assert choices.may_post is may_post
