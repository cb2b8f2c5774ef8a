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

## Challenges

challenge-direct = **{ $player } challenges { $opponent } to Chessling!**
challenge-open = **{ $player } is looking for a game of Chessling.** Anyone may accept.
challenge-rematch = **{ $player } offers { $opponent } a rematch!**
challenge-not-chess = This is not chess: pawns move like kings, there is no check, and you win by capturing everything.
challenge-lapses = The challenge expires { $when }.
challenge-declined = { $opponent } declined the challenge from { $player }.
challenge-withdrawn = { $player } withdrew the challenge.
challenge-lapsed = The challenge from { $player } has expired.
terms-board = Board: { $size }, { $count ->
    [0] empty at the start
    [one] with one piece set up
   *[other] with { $count } pieces set up
}
terms-army = Each side has: { $army }
terms-own-army = { $player } has: { $army }
terms-handicap = Handicap: { $player } gives up { $army }
terms-lot = Who starts is random
terms-lot-uneven = Who starts is random (the picture shows { $player } as White)
terms-first = { $player } starts, as { $color }
terms-clock = Clock: { $clock }
terms-rated = Rated
terms-unrated = Not rated
terms-no-claims = Draws only by agreement
warning-cannot-post = ⚠️ I do not have the permission { $permissions } here, so I cannot post a reminder, or announce that time has run out. A server admin can grant it.
warning-no-pictures = ⚠️ I do not have the permission { $permissions } here, so the board is shown as text.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-attach_files = Attach Files
game-in-thread = { $white } and { $black } are playing in { $thread }.

## The board

event-lots-drawn = 🎲 { $player } starts, chosen at random.
event-started = The game begins.
event-draw-declined = { $player } declined the draw.
event-takeback-declined = { $player } declined the takeback.
event-taken-back = ↩️ { $player } allowed the takeback.
event-hinted = 💡 { $player } took a hint.
event-reminded = ⏰ { $player }, your time is running out.
event-resumed = I was offline for a while. That time is not counted against anyone.
event-restored = This game was brought back from a backup, so later turns or its result may be lost. It goes on from here, unrated.
event-moved = { $player } brought the game to this channel.
action-place = { $player } placed { PIECE($piece, form: "a") } on { $target }.
action-move = { $player } moved { PIECE($piece, form: "a") } from { $origin } to { $target }.
action-capture = { $player } captured the { PIECE($victim) } on { $target } with the { PIECE($piece) } from { $origin }.
turn = **{ $player } to play** ({ $color }).
turn-computer = **The computer is thinking…**
deadline = Time runs out { $when }.
draw-offered = 🤝 { $player } offers { $opponent } a draw.
takeback-asked = ↩️ { $player } asks { $opponent } for a takeback of the last { $count ->
    [one] turn
   *[other] two turns
}.
takeback-unrates = Allowing it makes this game unrated.
claim-repetition = This position has occurred three times: either player may claim a draw.
claim-quiet-turns = 100 turns have passed with no capture or placement: either player may claim a draw.
claim-dead-position = Neither side can win with best play: either player may claim a draw.
dead-position = Neither side can win with best play. You could agree a draw.
rated = rated
hints-taken = { $count } { $count ->
    [one] hint
   *[other] hints
} taken
alt-board = Chessling board, { $size }.
alt-turn = { $color } to play.
alt-side = { $color } has on the board: { $board }; in hand: { $hand }.

## Endings

ending-all-captured = 🏆 **{ $player } wins** by capturing every piece.
ending-resignation = 🏆 **{ $player } wins**: { $opponent } resigned.
ending-time = 🏆 **{ $player } wins**: { $opponent } ran out of time.
ending-agreement = 🤝 **Draw** by agreement.
ending-repetition = 🤝 **Draw**, claimed by { $player }: the same position occurred three times.
ending-quiet-turns = 🤝 **Draw**, claimed by { $player }: 100 turns passed with no capture or placement.
ending-dead-position = 🤝 **Draw**, claimed by { $player }: neither side can win with best play.
ending-no-action = 🤝 **Draw**: the player to move has pieces but no legal move.
ending-turn-limit = 🤝 **Draw**: the game reached its 2,000th turn.
ending-aborted = **No result**: { $player } aborted the game before both had played.
ending-no-show = **No result**: { $player } did not take a first turn in time, so the game is aborted.
ending-cancelled = **No result**: a moderator cancelled the game.
ratings-changed = Ratings: { $changes }
ratings-unchanged = Ratings did not change: a game needs 10 turns, and two players get three rated games a day.

## Controls

button-accept = Accept
button-decline = Decline
button-withdraw = Withdraw
button-rules = Rules
button-back = Back
button-draw = Draw
button-claim-draw = Claim draw
button-accept-draw = Accept draw
button-decline-draw = Decline draw
button-takeback = Takeback
button-accept-takeback = Allow takeback
button-decline-takeback = Decline takeback
button-resign = Resign
button-confirm-resign = Yes, resign
button-confirm-abort = Yes, abort
button-confirm-accept-draw = Yes, draw
button-confirm-claim-draw = Yes, draw
button-confirm-take-win = Yes, take the win
button-keep = Keep playing
button-rematch = Rematch
button-export = Export
button-replay = Replay
button-review = Review
menu-piece = Pick a piece
menu-piece-range = Pick a piece: { $first } … { $last }
menu-destination = Pick a square
menu-area = Pick a part of the board
menu-captures = Captures
menu-file = Squares on file { $first }
menu-files = Squares on files { $first }–{ $last }
row-in-hand = { $name } · { $count } in hand
row-from-hand = Place one from your hand
row-can-capture = Can capture on { $squares }
row-capture = { $square } · capture the { PIECE($victim) }
row-move = { PIECE($piece) } to { $target }
row-move-capture = { PIECE($piece) } takes { PIECE($victim) } on { $target }
confirm-resign = Resign this game? Your opponent will win.
confirm-abort = Abort this game? One of you has not played a turn yet, so it ends with no result.
confirm-accept-draw = Accept the draw? The game ends at once.
confirm-claim-draw = Claim a draw? The game ends at once.
confirm-take-win = Take the win? The game ends at once.
nothing-changed = Nothing has changed.
game-ended = The game is over.
done = Done.
button-hint = Hint
warning-not-in-thread = ⚠️ I am not in this private thread, so I cannot post a reminder or a result here. To let me in, mention me in a message.
alt-pieces = Pieces left: White { $white }, Black { $black }.
alt-lead = { $color } leads by { $points } in material.
player-computer-to = the computer (level { $level })
undone = Taken back: { $turns }.
draw-lapsed = The draw offer has expired.
takeback-lapsed = The takeback request has expired.
over-daily-limit = not rated: these players have had three rated games in 24 hours
terms-over-daily-limit = Not rated if it starts now: you two have had three rated games in 24 hours
offers-to-resign = 🏳️ The computer offers to resign. You can take the win, or play the game to its end.
button-take-win = Take the win
deadline-quiet = If you do not play, this game ends { $when } with no result.
ending-abandoned = **No result**: nobody played for too long.
ending-voided = **No result**: a moderator voided this game, and any rating change is undone.
challenge-closed = This challenge is closed: one of its players can no longer play here.
challenge-busy = The challenge from { $player } is closed, because they have started another fast game.
button-privacy = Privacy
challenge-seekers = 🔔 { $players }: you asked to be told of open challenges. You can turn this off in `/chessling lobby`.
ratings-early = A win by resignation or on time before turn { $turns } does not raise the winner's rating.
