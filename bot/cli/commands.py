"""The command line's commands and their arguments."""

import asyncio
import sys
from functools import partial
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from bot.cli.problems import Problem, as_problems, load_settings
from chessling.computer import COMPILED


class _Commands(TyperGroup):
    def invoke(self, ctx: Any) -> object:  # noqa: ANN401 - Typer does not export this class
        """Print a known problem as a message and exit, so that the user sees no traceback."""
        try:
            with as_problems():
                return super().invoke(ctx)
        except Problem as problem:
            print(problem, file=sys.stderr)
            raise typer.Exit(problem.status) from None


app = typer.Typer(cls=_Commands, add_completion=False, pretty_exceptions_enable=False)
db = typer.Typer(
    help="Back up, move or erase from the database that DATABASE_URL names.", no_args_is_help=True
)
app.add_typer(db, name="db")

_LARGEST_ID = 2**63 - 1
_NOT_COMPILED = (
    "Warning: the computer is not compiled, so it plays weakly and a review takes minutes. "
    "Install a C compiler and Python's headers, then install Chessling again."
)

Fen = Annotated[str, typer.Argument(metavar="FEN", help="A position, in quotes.")]
Pgn = Annotated[Path, typer.Argument(metavar="GAME.pgn")]
GameNumber = Annotated[int, typer.Option("--game", min=1, help="Which game of the file to read.")]


@app.callback(invoke_without_command=True)
def default(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Chessling for Discord. With no command it does `run` if a token is set, or else `demo`."""
    # Messages may quote any character from a file, and a Windows pipe cannot encode them all.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    if not COMPILED:  # pip hides a failed compilation, so the user learns of it here.
        print(_NOT_COMPILED, file=sys.stderr)
    if version:
        from importlib import metadata

        print("chessling", metadata.version("chessling"))
        raise typer.Exit
    if context.invoked_subcommand:
        return
    if (settings := load_settings()).discord_token:
        from bot.cli.run import run_until_stopped

        print("DISCORD_TOKEN is set, so this is `chessling run`.", flush=True)
        run_until_stopped(settings)
    else:
        print("No DISCORD_TOKEN is set, so this is `chessling demo`.", flush=True)
        demo()


@app.command()
def run() -> None:
    """Start the bot."""
    from bot.cli.run import run_until_stopped

    run_until_stopped(load_settings())


@app.command()
def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, help="With 0, a free port is chosen.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the pages in a browser.")] = True,
    language: Annotated[str, typer.Option(help="The bot's language: en or cs.")] = "en",
) -> None:
    """Try the bot in a simulated Discord on this machine. It needs no token."""
    from bot.cli.demo import run_demo

    asyncio.run(run_demo(port, language, open_browser=browser))


@app.command()
def doctor() -> None:
    """Check the installation, and say how to fix what is wrong."""
    from bot.cli.doctor import examine

    if not asyncio.run(examine()):
        raise typer.Exit(1)


@app.command()
def restore(
    backup: Annotated[Path | None, typer.Argument(help="By default, the newest backup.")] = None,
    show_list: Annotated[bool, typer.Option("--list", help="Only list the backups.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Replace the SQLite database with a backup. Stop the bot first."""
    from bot.cli.backups import print_backups, restore_backup

    if show_list:
        print_backups(load_settings())
    else:
        restore_backup(load_settings(), backup, ask_first=not yes)


@app.command()
def render(
    fen: Fen, output: Annotated[Path, typer.Option("--output", "-o")] = Path("board.png")
) -> None:
    """Draw a position as a PNG."""
    from bot.locales import DEFAULT_LANGUAGE, words_for
    from chessling.notation.fen import may_end_in_hands, parse_fen
    from rendering import Scene, board_png

    if may_end_in_hands(fen):
        print(words_for(DEFAULT_LANGUAGE)("read-hands-as-rank"))
    output.write_bytes(board_png(Scene(parse_fen(fen))))
    print(f"Wrote {output}")


@app.command()
def perft(fen: Fen, depth: Annotated[int, typer.Argument(min=0, max=100)]) -> None:
    """Count the sequences of DEPTH actions that begin with each action, and their total."""
    from bot.cli.analysis import print_perft

    print_perft(fen, depth)


@app.command()
def solve(fen: Fen) -> None:
    """Solve an ending of up to three pieces: win N, loss N, draw or unknown."""
    from bot.cli.analysis import print_solution

    print_solution(fen)


@app.command()
def puzzles() -> None:
    """Print the puzzles as JSON Lines."""
    from bot.learning.service import puzzle_book

    print(*map(puzzle_book.to_json, puzzle_book.puzzles().values()), sep="\n")


@app.command()
def uci() -> None:
    """Run as a UCI engine on standard input and output."""
    from bot.cli.uci import serve

    serve()


@app.command()
def replay(
    game: Pgn,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Write a GIF.")] = None,
    number: GameNumber = 1,
) -> None:
    """Play through a PGN file, and print its final position."""
    from bot.cli.analysis import print_replay

    print_replay(game, output, number)


@app.command()
def review(game: Pgn, number: GameNumber = 1) -> None:
    """Find each player's worst turns in a PGN file."""
    from bot.cli.analysis import print_review

    print_review(game, number)


@db.command()
def backup(file: Path) -> None:
    """Copy a SQLite database to a new FILE. The bot may be running."""
    from bot.cli.backups import back_up_to

    asyncio.run(back_up_to(load_settings(), file))


@db.command()
def copy(url: str) -> None:
    """Copy everything to the empty database at URL, and verify it."""
    from bot.cli.database import copy_to

    asyncio.run(copy_to(load_settings(), url))


@db.command()
def erase(
    user: Annotated[int | None, typer.Option(metavar="ID", min=1, max=_LARGEST_ID)] = None,
    server: Annotated[int | None, typer.Option(metavar="ID", min=1, max=_LARGEST_ID)] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Erase what is stored about one user or one server."""
    from bot.cli.erasing import erase_server, erase_user

    if user and not server:
        whom, erasing = f"user {user}", partial(erase_user, user_id=user)
    elif server and not user:
        whom, erasing = f"server {server}", partial(erase_server, guild_id=server)
    else:
        raise Problem("Give either --user ID or --server ID.")
    if not yes:
        typer.confirm(
            f"Erase {whom}, and end their ongoing games? It cannot be undone.", abort=True
        )
    asyncio.run(erasing(load_settings()))
