## Stepping through, exporting and reviewing games

viewer-start = The starting position.
viewer-turn = Turn { $turn } of { $total }
viewer-best = Best for { $color }: { $advice }.
refusal-playing-fast-game = You are playing a fast game against a person. Until it ends, the computer gives no advice on positions that you set up, import or try.
standing-level = The game is about level.
standing-edge = { $color } stands a little better.
standing-better = { $color } stands clearly better.
standing-winning = { $color } is winning.
standing-forced = { $color } can force a win.
menu-jump = Jump to a turn
button-first = Start
button-step-back = ◀ Back
button-step-on = Next ▶
button-last = End
button-play-from = Play from here
export =
    {""}**Game { $game }**, as a PGN file. Its latest position as FEN:
    ```
    { $fen }
    ```
export-turn =
    The whole game as a PGN file, and the position shown (turn { $turn }) as FEN:
    ```
    { $fen }
    ```
import-title = **Imported game**

## Replays

replay = 🎞️ Game { $game }: { $players }
replay-alt = An animation of the whole game. Turns: { $count }. Result: { $result }.
replay-making = Making the replay…
replay-posted = The replay is posted.

## Reviews

review-progress = Going through the game: turn { $done } of { $total }…
review-waiting = This review is number { $place } in the queue…
review-title = **Review**: { $players }
review-faultless = { $player } made no costly mistakes.
review-legend = In points, a pawn, king, knight or bishop is worth 3, a rook 5 and a queen 9. Points lost are compared with the best move.
review-arrows = Each dot is a mistake shown below: the lighter arrow is its punishment, the darker one what was better.
review-mistake = Turn { $turn }: { $player } played { $played }, which cost about { $points } points.
review-slip = Turn { $turn }: { $player } played { $played }, which weakened the position.
review-blunder = Turn { $turn }: { $player } played { $played }, a decisive mistake.
review-punishment = Punishment: { $advice }.
review-better = Better: { $advice }.
review-then = Then { $turns }.
line-place = { $color } places { PIECE($piece, form: "a") } on { $target }
line-move = { $color } moves the { PIECE($piece) } to { $target }
line-capture = { $color } captures the { PIECE($victim) } on { $target }
review-posted = The review is posted.
button-study = Before turn { $turn }
button-study-all = Step through
button-post-review = Post for both to see
refusal-cannot-post-review = Only a game's players can post its review, and only where it was played.
refusal-review-posted = That review has been posted already.
chart-advantage = Advantage, turn by turn
chart-leads = { $color } leads
chart-advantage-alt = The advantage over the game. Turns after which White stood better: { $white }; Black: { $black }; in all: { $total }.

## Hints

hint = 💡 Try this: { $advice }. { $reason }
advice-place = place { PIECE($piece, form: "a") } on { $target }
advice-move = move the { PIECE($piece) } from { $origin } to { $target }
advice-capture = capture the { PIECE($victim) } on { $target } with the { PIECE($piece) } from { $origin }
reason-wins-game = It takes the last piece and wins the game.
reason-wins-piece = It wins { PIECE($piece, form: "a") }.
reason-trades = It trades for { PIECE($piece, form: "a") }.
reason-saves-piece = It saves your { PIECE($piece) }.
reason-threatens = It threatens the { PIECE($piece) }.
reason-develops = It brings { PIECE($piece, form: "a") } into play.
reason-improves = It puts your { PIECE($piece) } on a better square.
reason-hunts = It leaves the last { PIECE($piece) } { $count } safe { $count ->
    [one] square
   *[other] squares
}. A lone piece can step out of an attack, so take its squares away until it has none.
reason-traps = The last { PIECE($piece) } then has no safe square, and has to move: take it wherever it goes.
reason-resists = It holds out the longest.
outlook-drawn = With best play neither side can win this ending.
outlook-elusive = With the pieces that you have, a careful opponent is very hard to catch.
outlook-far-behind = You are far behind, though: you will need a mistake from your opponent.
outlook-lost = With best play this game is lost, so only a mistake from your opponent can save it.
