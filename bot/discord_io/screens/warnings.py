"""Telling a user which permissions the bot lacks."""

from bot.locales import Words


def permission_warning(words: Words, missing: list[str]) -> str | None:
    if not missing:
        return None
    if missing == ["thread"]:
        return words("warning-not-in-thread")
    names = ", ".join(f"**{words(f'permission-{name}')}**" for name in missing)
    key = "warning-no-pictures" if missing == ["attach_files"] else "warning-cannot-post"
    return words(key, permissions=names)
