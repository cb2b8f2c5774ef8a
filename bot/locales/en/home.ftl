## Ongoing games

game-number = Game { $game }
games-none = You have no ongoing games here. Start one with `/chessling play`.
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

## The way to a game

greeting =
    {""}**Hello! I play Chessling**, a chess variant: the board starts empty, each turn you place, move or capture, and you win by taking every enemy piece.
    Press **Play** to start a game, or **Learn** for a ten-minute course. `/chessling play` does the same in any channel.
greeting-posted = The greeting is posted. Pin it, so that every member finds it.
daily-turned-on = The daily puzzle is posted in { $channel }. You can change that with `/chessling-admin settings`.
play-games = ### Games that wait for you ({ $count })
play-challenges = ### Looking for a game
play-more-challenges = Not shown: { $count }. See **My games** and **Lobby**.
play-new = ### Start a game
play-computer = **Play the computer** starts at once, at level { $level }. Each win takes you a level higher.
play-opponent = **Find an opponent** asks the whole server. A fast game is played in one sitting, and a slow one over days.
menu-format = Which game?
game-begun-in-browser = Your game has begun. It is played on the live board.
button-play-menu = Play
button-greeting-learn = Learn
button-games = My games
button-lobby = Lobby
button-find-fast = Find an opponent: fast
button-find-slow = Find an opponent: slow
button-live-home = Live board
button-next-level = Next level
button-turn-on-daily = Managers: turn on the daily puzzle

## Commands and their options

command-play = Start a game, or see the games that wait for you
command-greeting = Post the card with Play, Learn and My games here, to pin it
command-games = List your ongoing games in this server
command-lobby = See open challenges, games and tournaments
