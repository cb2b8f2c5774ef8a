## The sentences of the live board's page. The browser fills in the variables, so a sentence here
## cannot choose its form by one.

## The board

web-board = Board
web-empty = empty
web-in-hand = { $piece } in hand, { $number }
web-hand = Hand
    .w = White’s hand
    .b = Black’s hand
web-color = Colour
    .w = White
    .b = Black
web-piece-K = king
    .w = white king
    .b = black king
web-piece-Q = queen
    .w = white queen
    .b = black queen
web-piece-R = rook
    .w = white rook
    .b = black rook
web-piece-B = bishop
    .w = white bishop
    .b = black bishop
web-piece-N = knight
    .w = white knight
    .b = black knight
web-piece-P = pawn
    .w = white pawn
    .b = black pawn
web-piece-A = archbishop
    .w = white archbishop
    .b = black archbishop
web-piece-C = chancellor
    .w = white chancellor
    .b = black chancellor
web-piece-Z = amazon
    .w = white amazon
    .b = black amazon
web-said-place = A { $piece } is placed on { $target }.
web-said-move = The { $piece } moves from { $origin } to { $target }.
web-said-capture = The { $piece } from { $origin } captures the { $victim } on { $target }.
web-turns = Turns
web-no-turns = No turns yet
web-step-first = Go to the start
web-step-previous = One turn back
web-step-next = One turn forward
web-step-last = Go to the end
web-type-turn = Type a turn
    .example = Type a turn, such as N@e4 or e4f6

## Signing in and connecting

web-link-spent = This link has been used, or has expired
web-ask-for-link = To get a new link, press Live board in Discord.
web-no-such-page = There is nothing at this address
web-home = To open a game, press Live board under it in Discord.
web-cannot-show = This cannot be shown
web-signed-out = You are signed out
    .advice = To sign in again, press Live board in Discord.
web-replaced = You have too many tabs open
    .advice = To go on in this tab, reload it.
web-reconnecting = Reconnecting…
web-connection-lost = The connection broke before I could answer. Check the board, and try again.
web-too-long = That is over the limit of 65 kB. You can import a larger file in Discord.
web-someone = A player

## The menu

web-menu = Menu
web-close = Close
web-flip = Flip the board
web-sound-blocked = Tap anywhere to allow sound
web-setting-sound = Sound
web-setting-premoves = Choose a turn in advance (premove)
web-setting-confirmTurns = Confirm each turn with another tap
web-appearance = Appearance
    .auto = Auto
    .light = Light
    .dark = Dark
web-lessons = Lessons
web-puzzles = Puzzles
web-analysis-board = Analysis board

## A game

web-your-turn = Your turn
web-thinking = Thinking…
web-connected = Connected
web-not-connected = Not connected
web-away = not connected
web-days-and-hours = { $days } d { $hours } h
web-how-to-place = Drag a piece from your hand to the board, or tap it and then a square.
web-too-late = Your turn came too late.
web-first-turn-limit = { $player } has two minutes for the first turn, or loses by forfeit.
web-clock-stopped = The clock is stopped until the bot can reach Discord again.
web-takeback = Takeback
web-draw = Draw
web-claim = Claim draw
web-resign = Resign
web-abort = Abort
web-rematch = Rematch
web-review = Review
web-try-moves = Try moves
web-hint = Hint
web-yes = Yes
web-no = No
web-accept = Accept
web-decline = Decline
web-withdraw = Withdraw
web-confirm = Are you sure?
    .resign = Resign this game?
    .abort = Abort this game with no result?
    .forfeit = Give up, and lose by forfeit?
    .draw = Offer a draw?
web-draw-offered = Your opponent offers a draw.
web-draw-sent = You have offered a draw.
web-takeback-asked = Your opponent asks for a takeback.
    .rated = Allow a takeback? The game is then not rated.
web-takeback-sent = You have asked for a takeback.
web-offers-to-resign = The computer offers to resign.
web-take-win = Take the win
web-claim-repetition = This position has occurred three times. Either player may claim a draw.
web-claim-quiet-turns = 100 turns have passed with no capture or placement. Either player may claim a draw.
web-claim-dead-position = Neither side can win with best play. Either player may claim a draw.
web-rematch-sent = You have offered a rematch.
web-rematch-offered = Your opponent offers a rematch.
web-to-rematch = Go to the rematch

## A tournament

web-standings = Standings
web-player = Player
web-points = Points
web-you-have = Your standing:
web-to-your-game = Go to your game

## Trying moves

web-trying = Trying moves. The game does not change.
    .your-turn = It is your turn in the game!
web-back-to-game = Back to game
web-delete-turn = Delete turn
web-alternatives = Variations
web-no-advice = The computer gives no advice while the game goes on.
web-evaluation-off = The computer’s opinion is hidden.
web-show-evaluation = Show the computer’s opinion
web-hide-evaluation = Hide the computer’s opinion
web-expected-line = The line that the computer expects
web-wins = The game is over.
    .w = White has captured every piece, and wins.
    .b = Black has captured every piece, and wins.
web-share = FEN & PGN
web-copy = Copy { $format }
web-copied = Copied
web-paste = Paste a FEN or a PGN here
web-load = Load
web-first-of-several = I read only the first game. Games in that text: { $count }.
web-play-from = Play the computer from here
web-level = Level { $level }

## A review

web-reviewing = The computer is going through the game…
web-graph = The advantage, turn by turn
web-mistakes-found = The computer marked { $count } of both players’ turns as wrong.
web-no-mistakes = Neither player made a costly mistake.
web-next-mistake = Next mistake
web-show-why = Show why
web-show-better = Better move
web-find-better = Find the better move
web-seek = Mistake { $number } of { $count }: you played `{ $played }`. Find a better move.
    .found = ✅ **Yes, that is a good move.**
    .missed = ❌ **There is a better move.** The board shows the answer to yours.
    .answer = The better move was `{ $better }`.
web-done = Done

## Lessons and puzzles

web-solution = Solution
web-analyse = Analyse this position
web-try-again = Try again
web-next = Next
web-choose = Choose
    .lesson = Go to a lesson
    .puzzle = Choose a kind of puzzle
web-daily-puzzle = Puzzle of the day
web-any-theme = Any theme
web-play-computer = Play the computer
web-next-course = Next course
