"""Telling Discord about the slash commands, in every language, when they have changed."""

import hashlib
import json
import logging

import discord
from discord import app_commands

from bot.delivery.errors import DELIVERY_ERRORS
from bot.locales import DEFAULT_LANGUAGE, LANGUAGES, words_for
from storage import registrations
from storage.driver import Database

log = logging.getLogger(__name__)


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


async def register(tree: app_commands.CommandTree, db: Database, application_id: int) -> None:
    translator = _Translator()
    payload = [await c.get_translated_payload(tree, translator) for c in tree.get_commands()]

    async def digest() -> str:
        """Of what Discord holds too, since another copy of the bot may have overwritten that."""
        held = await tree.client.http.get_global_commands(application_id)
        return hashlib.sha256(json.dumps([payload, held], sort_keys=True).encode()).hexdigest()

    try:
        if await digest() == await registrations.digest(db, application_id):
            return
        await tree.client.http.bulk_upsert_global_commands(application_id, payload)
        await registrations.save(db, application_id, await digest())
    except DELIVERY_ERRORS as error:
        log.error("Could not register the commands; the next start tries again: %s", error)
        return
    log.info("Registered the slash commands")
