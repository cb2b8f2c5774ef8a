"""Every sentence that a player reads. Each folder here is a language, written in Fluent."""

import re
from copy import copy
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast

from bot.locales.naming import IN_DISCORD, Naming
from chessling.game.players import is_guest
from chessling.notation.san import in_letters
from chessling.refusal import Refusal
from chessling.rules.pieces import Kind

DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(
    sorted(f.name for f in files(__name__).iterdir() if f.joinpath("common.ftl").is_file())
)
_LONGEST_QUOTE = 60
_LOOKALIKES = str.maketrans({"`": "'", "\\": "⧵"})


class Words:
    """The sentences of one language. `words("id")` or `words("id.attribute", name=value)`."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.naming = IN_DISCORD._replace(user=self._user_in_discord)
        functions: dict[str, Any] = {"PIECE": self._piece}
        self._bundle = FluentBundle([language], functions=functions, use_isolating=False)
        for file in (files(__name__) / language).iterdir():
            self._bundle.add_resource(_parse(file))
        # Fluent is slow beside the rest of a turn, and most sentences come again and again.
        self._format = lru_cache(maxsize=2048)(self._format_afresh)

    def __call__(self, key: str, /, **values: object) -> str:
        if not values:
            return self._format(key)
        return self._format(key, *((name, _argument(value)) for name, value in values.items()))

    def with_naming(self, naming: Naming) -> "Words":
        """The same sentences for another front end. The copy shares the cache, so it is cheap."""
        words = copy(self)
        words.naming = naming
        return words

    @cached_property
    def letters(self) -> dict[Kind, str]:
        return dict(zip(Kind, self("piece-letters").split(), strict=True))

    def san(self, english: str) -> str:
        return in_letters(english, self.letters)

    def has(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def explain(self, refusal: Refusal) -> str:
        facts = dict(vars(refusal))
        for name, fact in facts.items():
            if isinstance(fact, Refusal):
                facts[name] = self.explain(fact)
            elif isinstance(fact, tuple) and all(isinstance(part, str) for part in fact):
                facts[name] = ", ".join(quoted(self.san(reading)) for reading in fact)
            elif name == "text":
                facts[name] = quoted(fact)
            elif name == "user":
                facts[name] = self.naming.user(fact)
            elif name == "channel":
                facts[name] = self.naming.channel(fact)
            elif name == "channels":
                facts[name] = ", ".join(map(self.naming.channel, fact))
        return self(refusal_key(type(refusal)), **facts)

    def _format_afresh(self, key: str, *values: tuple[str, str | int]) -> str:
        name, _, attribute = key.partition(".")
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, dict(values))
        if errors:
            raise errors[0]
        return str(text)

    def _user_in_discord(self, user_id: int) -> str:
        """A guest cannot be mentioned, and the name that they have typed is never posted."""
        return self("player-guest") if is_guest(user_id) else IN_DISCORD.user(user_id)

    def _piece(self, letter: str, form: str = "") -> str:
        return self(f"piece-{letter}.{form}")


def words_for(locale: str) -> Words:
    """The sentences of a language or a Discord locale. English stands in for a missing one."""
    language = locale.partition("-")[0]
    return _words(language if language in LANGUAGES else DEFAULT_LANGUAGE)


def page_sentences(language: str) -> dict[str, str]:
    """The sentences of `web*.ftl`, for the browser. Each variable is left as a blank: `{name}`."""
    words = words_for(language)
    own = [file for file in (files(__name__) / language).iterdir() if file.name.startswith("web")]
    variables = (name for file in own for name in re.findall(r"\$(\w+)", file.read_text("utf-8")))
    blanks = {name: f"{{{name}}}" for name in variables}
    keys = [
        key
        for file in sorted(own, key=lambda file: file.name)
        for entry in _parse(file).body
        if isinstance(entry, ast.Message)
        for key in (entry.id.name, *(f"{entry.id.name}.{a.id.name}" for a in entry.attributes))
    ]
    letters = {f"piece-{kind}.letter": letter for kind, letter in words.letters.items()}
    return letters | {key.removeprefix("web-"): words(key, **blanks) for key in keys}


def refusal_key(kind: type[Refusal]) -> str:
    """`NotYourTurn` is worded by `refusal-not-your-turn`."""
    return "refusal" + re.sub("[A-Z]", lambda capital: f"-{capital[0].lower()}", kind.__name__)


def quoted(text: str, longest: int = _LONGEST_QUOTE) -> str:
    """A user's text as inline code, from which it cannot break out."""
    text = text.strip()
    shown = text if len(text) <= longest else f"{text[:longest]}…"
    safe = "".join(c if c.isprintable() else " " for c in shown).translate(_LOOKALIKES).strip()
    return f"`{safe or ' '}`"


@cache
def _words(language: str) -> Words:
    return Words(language)


def _parse(file: Traversable) -> ast.Resource:
    return FluentParser(with_spans=False).parse(file.read_text(encoding="utf-8"))


def _argument(value: object) -> str | int:
    return value if isinstance(value, int) else str(value)
