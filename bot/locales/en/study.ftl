## Stepping through, exporting and reviewing games

viewer-start = The starting position.
viewer-turn = Turn { $turn } of { $total }
menu-jump = Jump to a turn
button-first = Start
button-step-back = ◀ Back
button-step-on = Next ▶
button-last = End
export =
    {""}**Game { $game }**, as a PGN file. Its latest position as FEN:
    ```
    { $fen }
    ```
import-title = **Imported game**
import-first = The file holds several games; this is the first.
replay = 🎞️ Game { $game }: ⚪ { $white } · ⚫ { $black }
replay-alt = An animation of the whole game. Turns: { $count }. Result: { $result }.
replay-making = Making the replay…
replay-posted = The replay is posted.
review-progress = Going through the game: turn { $done } of { $total }…
review-title = **Review**: ⚪ { $white } · ⚫ { $black }
review-faultless = { $player } made no costly mistakes.
review-legend = Advantage is counted in points: a knight is worth about 3. An arrow shows the better action.
review-mistake = Turn { $turn }: { $player } played { $played }, which cost { $loss ->
    [one] about a point
   *[other] about { $loss } points
}. Better: { $advice }.
review-blunder = Turn { $turn }: { $player } played { $played }, a decisive mistake. Better: { $advice }.
chart-advantage = Advantage, turn by turn
chart-leads = { $color } leads
chart-advantage-alt = The advantage over the game. White's largest lead in points: { $white }; Black's: { $black }.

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
}. A lone piece always steps out of an attack, so take its squares away until it has none.
reason-traps = The last { PIECE($piece) } then has no safe square, and has to move: take it wherever it goes.
reason-resists = It holds out the longest.
outlook-drawn = With best play neither side can win this ending.
outlook-elusive = With the pieces that you have, a careful opponent is very hard to catch.
outlook-far-behind = You are far behind, though: you will need a mistake from your opponent.
outlook-lost = With best play this game is lost, so only a mistake from your opponent can save it.
