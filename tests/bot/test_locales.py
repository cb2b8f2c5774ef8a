import re
from dataclasses import fields
from importlib.resources import files

import pytest
from fluent.syntax import ast, parse, serialize

import bot.app
import bot.web.site  # noqa: F401 - this defines the live board's refusals
from bot.locales import DEFAULT_LANGUAGE, LANGUAGES, refusal_key, words_for
from bot.play.service.fair_play import NoAdvice
from chessling import Kind, Refusal
from chessling.refusal import Illegal, Malformed


def variables_by_message(language):
    texts = (file.read_text("utf-8") for file in (files("bot.locales") / language).iterdir())
    entries = [entry for text in texts for entry in parse(text).body]
    assert [entry.content for entry in entries if isinstance(entry, ast.Junk)] == []
    return {
        entry.id.name: set(re.findall(r"\$(\w+)", serialize(ast.Resource([entry]))))
        for entry in entries
        if isinstance(entry, ast.Message)
    }


def refusals(base=Refusal):
    for kind in base.__subclasses__():
        yield from refusals(kind) if kind in (Illegal, Malformed, NoAdvice) else [kind]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_every_message_and_can_word_it_for_every_piece(language):
    messages = variables_by_message(language)
    assert messages == variables_by_message(DEFAULT_LANGUAGE)
    for key, variables in messages.items():
        for kind, number in zip(Kind, range(9), strict=True):
            values = {name: kind if name in ("piece", "victim") else number for name in variables}
            assert words_for(language)(key, **values)


def test_every_refusal_has_a_message_that_uses_only_its_facts():
    messages = variables_by_message(DEFAULT_LANGUAGE)
    facts = {refusal_key(kind): {field.name for field in fields(kind)} for kind in refusals()}
    assert facts == {key: used for key, used in messages.items() if key.startswith("refusal-")}


def test_other_locales_get_english():
    assert [words_for(locale).language for locale in ("en-GB", "de", "cs")] == ["en", "en", "cs"]
