"""The `chessling` command."""


def main() -> None:
    # Worker processes import this module too. The late import keeps the commands out of them.
    from bot.cli.commands import app

    app(prog_name="chessling")
