import asyncio

from bot.delivery.rest import Rest


async def test_calls_given_up_in_the_queue_leave_no_debt():
    rest = Rest(share=0.05)  # Under two calls a second.

    async def call():
        return "made"

    waiting = [asyncio.create_task(rest.call(call)) for _ in range(1000)]
    await asyncio.sleep(0)
    for task in waiting:
        task.cancel()
    await asyncio.wait(waiting)
    assert await asyncio.wait_for(rest.call(call), 60) == "made"
