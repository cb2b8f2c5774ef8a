"""The live board in Chromium: the first load, and how soon a turn shows to both players."""

import asyncio
import sys
from statistics import median

from playwright.async_api import async_playwright

from benchmarks import seeding
from benchmarks.report import report
from tests.support.chromium import LAUNCH
from tests.support.standin.browser import PHONE, Person
from tests.support.standin.discord import Discord
from tests.support.standin.live import link_for, live_settings
from tests.support.standin.process import BotProcess
from tests.support.standin.tables import Table

_PLACEMENTS = [
    f"{kind}@{file}{rank}"
    for kind, file, ranks in zip(
        "PPPPPPPPKQRRBBNN", "abcdefgh" * 2, ["18"] * 8 + ["27"] * 8, strict=True
    )
    for rank in ranks
]
_BYTES_LOADED = (
    """() => performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)"""
)
# It notes the time of the last press, and of the first frame after the square has got its piece.
_WATCH_SQUARE = """(square) => {
    const cell = document.querySelector(`.board [data-square="${square}"]`);
    const now = () => performance.timeOrigin + performance.now();
    window.watched = new Promise((resolve) => {
        let pressed, inNextFrame;
        addEventListener("pointerdown", () => {
            pressed = now();
            requestAnimationFrame(() => { inNextFrame = !cell.ariaLabel.endsWith("empty"); });
        }, {capture: true});
        const report = () => resolve({pressed, shown: now(), inNextFrame});
        const shown = () => requestAnimationFrame(report);
        new MutationObserver(shown).observe(cell, {attributeFilter: ["aria-label"]});
    });
}"""


async def main() -> int:
    async with (
        seeding.scratch("sqlite") as (_, url, folder),
        Discord.serve() as discord,
        BotProcess(discord, url, folder, **live_settings()),
        async_playwright() as playwright,
    ):
        browser, table = await playwright.chromium.launch(**LAUNCH), await Table(discord, 0).begin()
        links = [await link_for(discord, seat, "live-game:1") for seat in table.seats]
        people = [await Person.arrive(browser, link, [], **PHONE) for link in links]
        await people[0].sees("e4, empty")
        await asyncio.sleep(1)
        kilobytes = await people[0].page.evaluate(_BYTES_LOADED) / 1000
        waits, at_once = [], []
        for turn, action in enumerate(_PLACEMENTS):
            mover, opponent = people[turn % 2], people[1 - turn % 2]
            for person in people:
                await person.page.evaluate(_WATCH_SQUARE, action[2:])
            await mover.tap(action)
            own, theirs = [await each.page.evaluate("watched") for each in (mover, opponent)]
            waits.append(theirs["shown"] - own["pressed"])
            at_once.append(own["inNextFrame"])
            await asyncio.sleep(0.3)
    met = report(
        f"In Chromium the first load is {kilobytes:.0f} kB; the opponent sees a turn after a "
        f"median {median(waits):.0f} ms, at most {max(waits):.0f} ms; "
        f"{sum(at_once)} of {len(at_once)} own turns showed in the next frame",
        "under 200 kB, within 150 ms, all in the next frame",
        kilobytes < 200 and max(waits) < 150 and all(at_once),
    )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
