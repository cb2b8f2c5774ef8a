"""The `chessling` command."""


def main() -> None:
    # Worker processes import this module again, and have no use for the rest.
    from bot.cli.commands import app

    app(prog_name="chessling")
