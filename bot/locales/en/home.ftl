## Ongoing games

game-number = Game { $game }
games-none = You have no ongoing games here. Start one with `/chessling challenge` or `/chessling computer`.
games-title = **Your ongoing games ({ $count })**
games-yours = 🟢 **Your turn** against { $opponent }
games-theirs = Waiting for { $opponent }
in-the-browser = on the live board
menu-manage = Cannot open a game? Pick it here
manage-fine = You can still open game { $game }: { $link }
manage-lost = The channel of game { $game } was deleted, or you can no longer see it. You can bring the game to this channel, or resign it.
button-bring = Bring it here
game-brought = The game is in this channel now.
cancel-which = { $player } has no game in this channel. Which of their games do you want to cancel?
menu-cancel = Pick the game to cancel
game-cancelled = The game in { $channel } is cancelled.
button-previous = Previous
button-next = Next

## The lobby

lobby-challenges = ### Open challenges
lobby-no-challenges = There are none right now. Post one with `/chessling open`.
lobby-games = ### Games in progress
lobby-tournaments = ### Tournaments
lobby-alert-on = 🔔 I will ping you when someone here is looking for a game, at most once an hour.
button-alert = Ping me about open challenges
button-alert-off = Stop pinging me
game-begun = Your game has begun in { $channel }.
format-standard = standard game
format-short = short game
format-other = custom game on { $size }
greeting =
    {""}**Hello! I play Chessling**, a chess variant: the board starts empty, each turn you place, move or capture, and you win by taking every enemy piece.
    - `/chessling learn` teaches it in ten minutes.
    - `/chessling challenge` starts a game with a member, and `/chessling computer` one with me.
    - `/chessling lobby` shows who is looking for a game.

## Commands and their options

command-games = List your ongoing games in this server
command-lobby = See open challenges, games and tournaments
