import re
from pathlib import Path

import pytest

from bot.cli.problems import Problem, load_settings
from bot.settings import Settings

EXAMPLE = Path(__file__).parents[2] / ".env.example"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "line",
    [
        "DISCORD_TOKEN=abc.def",
        "  discord_token = abc.def  ",
        'export DISCORD_TOKEN="abc.def" # mine',
        "DISCORD_TOKEN=“abc.def”",
        "DISCORD_TOKEN=Bot abc.def",
        "DISCORD_TOKEN=<abc.def>",
        "DISCORD_TOKEN=\r\n# příliš\r\nDISCORD_TOKEN=abc.def\u200b\r\nHTTP_PORT=\r\nOTHER=1",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_env_file_works_as_people_save_it(line, encoding):
    Path(".env").write_bytes(line.encode(encoding))
    assert load_settings().discord_token.get_secret_value() == "abc.def"


@pytest.mark.parametrize("quote", ["", "'"])
def test_a_windows_path_keeps_its_backslashes_in_a_file_that_notepad_named(quote):
    url = "sqlite:///C:\\new\\Jiří $HOME ${HOME}.db"
    Path(".env.txt").write_bytes(f"DATABASE_URL={quote}{url}{quote}\r\n".encode())
    assert load_settings().database_url.get_secret_value() == url


@pytest.mark.parametrize("token", ["abc.def\u200b", "\u200babc.def", "abc.def\xa0"])
def test_one_invisible_character_does_not_change_how_utf_8_is_read(token):
    Path(".env").write_bytes(f"DISCORD_TOKEN={token}".encode())
    assert load_settings().discord_token.get_secret_value() == "abc.def"


@pytest.mark.parametrize("encoding", ["cp1250", "cp852", "mac-latin2"])
def test_comments_may_be_in_any_code_page(encoding):
    Path(".env").write_bytes("# Příliš žluťoučký kůň\nHTTP_PORT=81 # ďábel\n".encode(encoding))
    assert load_settings().http_port == 81


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'DATABASE_URL="sqlite:///C:\\new\\a.db"', "DATABASE_URL on line 1 .* Remove the quotes"),
        ("DATABASE_URL=sqlite:///Jiří.db".encode("cp1250"), "save as UTF-8"),
        (b"#" * 100_001, "over the limit of 100 kB"),
    ],
    ids=["escape", "code page", "large"],
)
def test_a_file_that_cannot_be_read_for_certain_is_refused(data, cause):
    Path(".env").write_bytes(data)
    with pytest.raises(Problem, match=f"The .env file cannot be read: .*{cause}"):
        load_settings()


def test_the_environment_wins_over_the_file(monkeypatch):
    Path(".env").write_text("SHARD_COUNT=9\nSHARD_IDS=0-2, 5")
    monkeypatch.setenv("SHARD_COUNT", "6")
    settings = load_settings()
    assert (settings.shard_count, settings.shard_ids) == (6, [0, 1, 2, 5])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("HTTP_PORT=eighty", "HTTP_PORT: Input should be a valid integer"),
        ("SHARD_IDS=3-1\nSHARD_COUNT=4", "SHARD_IDS: write a list"),
        ("SHARD_IDS=0,4\nSHARD_COUNT=4", "SHARD_COUNT above the highest id"),
        ("PRIVACY_URL=privacy.md", "PRIVACY_URL"),
        ("DISCORD_API_URL=localhost", "DISCORD_API_URL"),
        ("DISCORD_TOKEN=secret secret", "DISCORD_TOKEN: a token has no spaces"),
    ],
)
def test_a_wrong_setting_is_named_and_no_value_is_quoted(text, cause):
    Path(".env").write_text(f"DISCORD_TOKEN=secret\n{text}")
    with pytest.raises(Problem, match=cause) as problem:
        load_settings()
    assert "secret" not in str(problem.value)


def test_the_example_explains_every_setting_and_changes_no_default():
    named = set(re.findall(r"^#?([A-Z_]+)=", EXAMPLE.read_text(), re.MULTILINE))
    assert named == {name.upper() for name in Settings.model_fields}
    Path(".env").write_text(EXAMPLE.read_text())
    assert load_settings() == Settings()


def test_every_line_that_sets_nothing_gets_a_warning(caplog, monkeypatch):
    Path(".env").write_text("My secret\n\nDATABASE_URI=postgresql://secret\n# Mine\nHTTP_PORT=81")
    monkeypatch.setenv("PUBLIC_URI", "https://example.com")
    assert load_settings().http_port == 81
    assert caplog.messages == [
        "Line 1 of .env is skipped, since it is not NAME=value.",
        "DATABASE_URI on line 3 of .env is not a setting. Did you mean DATABASE_URL?",
        "The variable PUBLIC_URI is not a setting. Did you mean PUBLIC_URL?",
    ]


@pytest.mark.parametrize(
    "line",
    [
        "DATABASE_URL sqlite:///secret.db",
        "- DATABASE_URL=sqlite:///secret.db",
        '"DATABASE_URL": "sqlite:///secret.db",',
        '"DATABASE_URL=sqlite:///secret.db',
        "setx DATABASE_URL sqlite:///secret.db",
        "database-url=sqlite:///secret.db",
        "OTHER=1 DATABASE_URL=sqlite:///secret.db",
        "DISCORD_TOKEN=secretDATABASE_URL=sqlite:///secret.db",
        "DATABASE_URL=\nsqlite:///secret.db",
        "DATABASE_URL: sqlite:///secret.db",
        "set DATABASE_URL=sqlite:///secret.db",
        '$env:DATABASE_URL = "sqlite:///secret.db"',
        '"DATABASE_URL=sqlite:///secret.db"',
        'OTHER="a\nDATABASE_URL=sqlite:///secret.db"',
    ],
)
def test_a_line_that_names_a_setting_is_never_skipped_in_silence(line):
    Path(".env").write_text(f"# Mine\n\n{line}")
    with pytest.raises(Problem, match=r"line [34]") as problem:
        load_settings()
    assert ("DATABASE_URL" in str(problem.value), "secret" in str(problem.value)) == (True, False)


def test_a_value_or_a_file_that_loses_to_another_is_reported(caplog):
    Path(".env").write_text("HTTP_PORT=1\nHTTP_PORT=2")
    Path(".env.txt").write_text("HTTP_PORT=3")
    assert load_settings().http_port == 2
    assert ("Line 2 wins" in caplog.text, "Only .env is read" in caplog.text) == (True, True)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("https://example.com", "https://example.com/"),
        ("HTTPS://Example.com:443/chess/", "https://example.com/chess/"),
        ("http://192.168.1.5:8080", "http://192.168.1.5:8080/"),
        ("http://localhost:8080", "http://localhost:8080/"),
        ("http://Pi.local", "http://pi.local/"),
    ],
)
def test_the_public_address_is_spelled_as_a_browser_spells_it(typed, meant):
    assert Settings(public_url=typed).public_url == meant


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"public_url": "example.com"}, "a whole address"),
        ({"public_url": "https://example.com/?a=1"}, "a whole address"),
        ({"public_url": "https://me:secret@example.com"}, "a whole address"),
        ({"public_url": "http://chess.example.com"}, "Use https"),
        ({"public_url": "http://203.0.113.5:8080"}, "Use https"),
        ({"public_url": "http://192.168.1.5.example.com"}, "Use https"),
        ({"public_url": "https://example.com:port"}, "port"),
        ({"public_url": "https://example.com", "http_port": 8080}, "must differ"),
    ],
)
def test_an_unusable_public_address_is_refused(settings, reason):
    with pytest.raises(ValueError, match=reason):
        Settings(**settings)
