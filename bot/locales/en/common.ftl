### Discord allows 100 characters for each. `option-COMMAND-NAME` takes the place of `option-NAME`.
### `refusal-not-your-turn` words the class `NotYourTurn`, whose fields are its variables.

## Players and time

player-computer = Computer (level { $level })
player-forgotten = A former player
whoever = Whoever accepts
days = { $count } { $count ->
    [one] day
   *[other] days
}
hours = { $count } { $count ->
    [one] hour
   *[other] hours
}
minutes = { $count } { $count ->
    [one] minute
   *[other] minutes
}
seconds = { $count } { $count ->
    [one] second
   *[other] seconds
}
clock-none = no time limit
clock-per-turn = { $time } per turn
clock-per-game = { $time } each for the game
clock-with-increment = { $time } each for the game, plus { $extra } per turn

## The demo

demo-welcome = This is a demo. Press **Play** above, or type `/chessling` and **pick a command from the list**.
    - Change seats under **Viewing as** to play both sides. Only Player 1 manages this server.
    - To be a guest, press **Play** and **Invite a friend**, and open the link in a private window.
demo-thread = 🧵 { $name } · [Open this thread]({ $link })

## Commands and their options

command-chessling = Chessling: the board starts empty, and you win by capturing everything
command-chessling-admin = Manage Chessling in this server
option-opponent = The player to challenge
option-level = From 1 (for beginners) to 6 (the strongest)
option-board = Width x height, each 4 to 16, such as 10x8 (default 8x8)
option-army = standard, quick, grand, or a list: K Q 2R 8P. For unequal armies: KQ vs KR
option-handicap = Pieces that you give up, such as Q or Q R
option-setup = Pieces that start on the board, yours first (Ke1 vs Ke8), or a FEN
option-first = Who starts (default: random)
option-clock = Time per turn (90s, 3d), per game (10+5), or none
option-rated = Whether it counts for ratings (default: yes, unless you change the format)
option-piece = A piece in your hand
option-square = An empty square, such as e4
option-move = Such as e4f6, Nf6 or knight f6
option-player = Which player (default: you)
option-flip = Show it only to you, from Black's side
option-game = An earlier game (default: your game here, or else your latest)
option-file = A PGN file of up to 1 MB
option-theme = The colours of the board on your turn
option-pings = When to ping you that it is your turn
option-text_board = Also show the board as text
option-language = The language of public messages
option-threads = Open every game in a thread of its own
option-draw_claims = Let players claim a draw; if off, both must agree
choice-level-1 = 1 · for beginners
choice-level-2 = 2 · easy
choice-level-3 = 3 · medium
choice-level-4 = 4 · careful
choice-level-5 = 5 · strong
choice-level-6 = 6 · the strongest
choice-first-lot = Random
choice-first-me = Me
choice-first-opponent = My opponent
choice-theme-wood = Wood
choice-theme-green = Green
choice-theme-blue = Blue
choice-theme-night = Night
choice-theme-contrast = High contrast, safe for colour blindness
choice-pings-always = Always
choice-pings-away = Only after a minute away
choice-pings-never = Never
choice-language-auto = The challenger's language
choice-language-en = English
choice-language-cs = Čeština
example-standard = the standard board
example-small = a small board, good with the quick army
example-large = a larger board
example-wide = ten files, eight ranks
example-largest = the largest board
example-versus = you: { $mine }; opponent: { $theirs }
example-kings = your king on e1, theirs on e8
example-royals = kings and queens on their chess squares
example-fen = a whole position as FEN
option-format = The board and army (default: the server's)
option-challenges = Whether others may challenge you
choice-format-standard = Standard: 8×8, 16 pieces, ~125 turns, 35% drawn
choice-format-short = Short: 6×6, 7 pieces, ~65 turns, 20% drawn
choice-format-large = Large: 9×9, 12 pieces, ~105 turns, 20% drawn
choice-own-language-auto = The server's, or else my Discord language
choice-own-language-en = English
choice-own-language-cs = Čeština
command-moderate-void = Void a finished game and undo its ratings
command-moderate-reset = Reset a player's rating, or everyone's
command-moderate-bar = Bar a player from games against people
command-moderate-unbar = Lift a player's bar

## Refusals

refusal-no-such-game = I found no such game among those you can see.
refusal-managers-only = You need the **Manage Server** permission to do that.
refusal-too-fast = Slow down, and try again in a few seconds. The limit is { $burst } requests at once, then { $rate } per second. A replay, review, import or hint counts as several.
unknown-control = I do not recognise that button or menu. `/chessling board` posts a new board.
servers-only = That command works only in a server that has added me. `/chessling play` shows what you can do here.
unknown-command = Your Discord has an outdated version of that command. Reload Discord and try again.
saved-not-shown = That is saved, but I could not post the board. Use `/chessling board` to try again.
refusal-database-failed = My database { $fault ->
    [locked] is locked
    [full] is full
    [read-only] is read-only
    [corrupt] is damaged
   *[other] cannot be reached
}, so I could not do that. Your games are as they were last saved. Try again soon, or tell whoever runs this bot.
failure-discord = Discord did not let me finish that. Please try again.
refusal-internal-error = Something went wrong on my side, and it has been logged. `/chessling board` shows the current position of your game.
refusal-too-many-jobs = I am still working on { $most } of your requests. Ask again when one is done.
refusal-busy = I am too busy to do that right now. Ask again in a minute. Games continue as usual.
refusal-no-thread = One of the players already has a game here, so this game needs a thread. { $cause ->
    [private-thread] I cannot open one: it would be public, and this thread is private.
    [no-threads] This kind of channel has no threads.
    [permission] To open one, I need the permissions **View Channel**, **Create Public Threads** and **Send Messages in Threads**, and in a forum also **Send Messages**.
    [player] But one of the players may not write in threads here.
    [tag] I cannot open one: this forum requires a tag that only moderators may set.
    [too-many] I cannot open one: you have started too many games just now.
   *[other] Discord did not let me open one.
} Finish the other game, or play in another channel.
refusal-overloaded = I am busy right now, so I did not do that. Try again in a few seconds.
