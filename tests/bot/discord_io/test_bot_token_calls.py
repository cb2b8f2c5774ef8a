import asyncio

from bot.discord_io.bot_token_calls import BotTokenCalls


async def test_calls_given_up_in_the_queue_leave_no_debt():
    calls = BotTokenCalls(share=0.05)  # Under two calls a second.

    async def call():
        return "made"

    waiting = [asyncio.create_task(calls.call(call)) for _ in range(1000)]
    await asyncio.sleep(0)
    for task in waiting:
        task.cancel()
    await asyncio.wait(waiting)
    assert await asyncio.wait_for(calls.call(call), 60) == "made"
