from chessling.game.outcome import Ending
from tests.support.club import DAY, HOUR, labels


async def go_on_holiday(member, days):
    message = (await member.run("games")).response
    await member.press("🏖️ Holiday", message)
    assert "you have **14** left" in message.content
    await member.pick(str(days), message)
    assert "You are on holiday until <t:" in message.content
    return message


async def test_a_player_with_no_slow_game_is_offered_no_holiday(club):
    await club.start(clock="5+3")
    assert "🏖️ Holiday" not in labels((await club.alice.run("games")).response)


async def test_the_opponent_sees_a_holiday_and_the_player_is_pinged_when_it_ends(club):
    await club.start(clock="1d")
    await club.play("N@e4 N@e5")
    await club.wait(HOUR)
    with club.watching_pings() as pinged:
        await go_on_holiday(club.alice, days=4)
        await club.wait(4 * DAY - HOUR)
    assert f"{club.alice.mention} is on holiday until <t:" in club.board.content
    assert ("Time runs out" in club.board.content, pinged) == (False, [])
    assert "🏖️ <t:" in (await club.bob.run("games")).response.content
    with club.watching_pings() as pinged:
        await club.wait(2 * HOUR)
    assert ("your holiday is over" in club.board.content, pinged) == (True, [club.alice.id])
    await club.wait(21 * HOUR)
    assert (await club.game()).outcome is None
    await club.wait(2 * HOUR)
    assert (await club.game()).outcome.ending is Ending.TIME


async def test_a_holiday_is_ended_by_a_button_or_by_a_turn(club):
    await club.start(clock="1d")
    message = await go_on_holiday(club.alice, days=14)
    await go_on_holiday(club.bob, days=14)
    await club.wait(3 * DAY - HOUR)
    await club.alice.press("End my holiday", message)
    assert "you have **11** left" in message.content
    await club.play("N@e4 N@e5")
    assert "holiday" not in club.board.content


async def test_a_holiday_shows_at_once_in_any_slow_game_and_names_a_game_that_goes_on(club):
    elsewhere = club.guild.create_text_channel("elsewhere")
    await club.start(club.carol, club.alice, elsewhere, clock="12h")
    await club.start(clock="7d+12h")
    await club.play("N@e4 N@e5")
    message = await go_on_holiday(club.alice, days=10)
    assert message.content.endswith(f"**runs during a holiday**: <#{elsewhere.id}>")
    assert "is on holiday until" in club.board.content
    await club.wait(11 * DAY)
    assert (await club.game(2)).outcome is None
