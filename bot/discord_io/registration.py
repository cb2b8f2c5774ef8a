"""Telling Discord about the slash commands, in every language, when they have changed."""

import hashlib
import json
import logging

import discord
from discord import app_commands

from bot.discord_io.errors import DELIVERY_ERRORS
from bot.discord_io.permissions import NEEDED
from bot.locales import DEFAULT_LANGUAGE, LANGUAGES, words_for
from storage import registrations
from storage.engine.driver import Database

log = logging.getLogger(__name__)

_ENTRY_POINT = 4


class _Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        """Only what `translated` made has a key, so the names of commands stay English."""
        language, key = locale.value.partition("-")[0], string.extras.get("key")
        if key and language in LANGUAGES and language != DEFAULT_LANGUAGE:
            return words_for(language)(key)
        return None


def translated(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(words_for(DEFAULT_LANGUAGE)(key), key=key)


def link_to_add_bot(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=NEEDED)


def link_to_add_app(application: discord.AppInfo | None) -> str | None:
    """The link that adds the app to an account. None unless the host has ticked User Install."""
    if not (application and application.user_integration_config):
        return None
    link = discord.utils.oauth_url(application.id, scopes=["applications.commands"])
    return f"{link}&integration_type={app_commands.AppInstallationType.USER}"


async def register(tree: app_commands.CommandTree, db: Database, application_id: int) -> None:
    translator = _Translator()
    payload = [await c.get_translated_payload(tree, translator) for c in tree.get_commands()]

    http = tree.client.http

    def digest(held: object) -> str:
        """It also covers what Discord holds, which another copy of the bot may have changed."""
        return hashlib.sha256(json.dumps([payload, held], sort_keys=True).encode()).hexdigest()

    try:
        held = await http.get_global_commands(application_id)
        if digest(held) == await registrations.digest(db, application_id):
            return
        # Discord refuses the whole list if it lacks the command that launches an Activity.
        kept = [dict(command) for command in held if int(command.get("type", 1)) == _ENTRY_POINT]
        await http.bulk_upsert_global_commands(application_id, [*payload, *kept])
        held = await http.get_global_commands(application_id)
        await registrations.save(db, application_id, digest(held))
    except DELIVERY_ERRORS as error:
        log.error("Could not register the commands; the next start tries again: %s", error)
        return
    log.info("Registered the slash commands")
