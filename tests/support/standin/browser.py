"""A person at the live board, in a real browser."""

import asyncio
import os
import re
from pathlib import Path

from playwright.async_api import expect

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

expect.set_options(timeout=20_000)


class Person:
    def __init__(self, page, has_touch):
        self.page, self._has_touch = page, has_touch

    @classmethod
    async def arrive(cls, browser, link, errors, **device):
        """Script errors and broken rules of the page's security policy are added to `errors`."""
        scale = 2 if os.environ.get("TEST_SCREENSHOTS") and "is_mobile" in device else 1
        page = await browser.new_page(device_scale_factor=scale, **device)
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on(
            "console", lambda line: "Content Security" in line.text and errors.append(line.text)
        )
        await page.goto(link)
        return cls(page, device.get("has_touch", False))

    def spot(self, name):
        """A square such as `e4`, or a kind in the hand of the side that may play, such as `N@`."""
        if name.endswith("@"):
            return self.page.locator(f'.hand[data-active] [data-slot="{name[0]}" i]')
        return self.page.locator(f'.board [data-square="{name}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    async def sees(self, *names):
        """Each is the accessible name of a square or of a place in a hand."""
        for name in names:
            await expect(self.button(name)).to_be_visible()

    async def reads(self, text):
        await expect(self.page.locator("body")).to_contain_text(text)

    async def press(self, name):
        await self.touch(self.button(name))

    async def touch(self, locator):
        await (locator.tap() if self._has_touch else locator.click())

    async def choose(self, item):
        await self.press("Menu")
        await self.press(item)

    async def tap(self, action):
        """Like a person, it waits until the target is marked before it taps there."""
        source, target = _parts(action)
        await self.touch(self.spot(source))
        await expect(self.spot(target)).to_have_attribute(
            "data-marks", re.compile("target|capture")
        )
        await self.touch(self.spot(target))

    async def drag(self, action, *, ending="touchEnd"):
        start, end = [await self._middle(name) for name in _parts(action)]
        if self._has_touch:
            devtools = await self.page.context.new_cdp_session(self.page)
            halfway = {axis: (start[axis] + end[axis]) / 2 for axis in start}
            steps = ("touchStart", [start]), ("touchMove", [halfway]), ("touchMove", [end])
            for kind, points in (*steps, (ending, [])):
                await devtools.send(
                    "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points}
                )
        else:
            await self.page.mouse.move(**start)
            await self.page.mouse.down()
            await self.page.mouse.move(**end, steps=3)
            await self.page.mouse.up()

    async def type(self, text):
        box = self.page.get_by_role("textbox", name="Type a turn")
        await box.fill(text)
        await box.press("Enter")
        await box.blur()

    async def fits_the_screen(self):
        size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        return await self.page.evaluate(size) == [*self.page.viewport_size.values()]

    async def photograph(self, name):
        """Set TEST_SCREENSHOTS to a folder, to see what the players of the tests see."""
        if folder := os.environ.get("TEST_SCREENSHOTS"):
            await asyncio.sleep(0.4)
            await self.page.screenshot(path=Path(folder) / f"{name}.png")

    async def _middle(self, name):
        box = await self.spot(name).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def _parts(action):
    return re.fullmatch(r"(.@|[a-p]\d+)([a-p]\d+)", action).groups()
