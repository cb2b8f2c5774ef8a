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
claim-quiet-turns = { $count } turns have passed with no capture or placement: either player may claim a draw.
claim-dead-position = Neither side can win with best play: either player may claim a draw.
no-forced-catch = No catch can be forced unless a piece stands badly.
turns-until-claim = A draw can be claimed in { $count } { $count ->
    [one] turn
   *[other] turns
}.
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
ending-quiet-turns = 🤝 **Draw**, claimed by { $player }: { $count } turns passed with no capture or placement.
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

## Clocks, and boards that come late

board-follows = That is saved. The new board comes in a separate message.
first-turn-limit = { $player } has two minutes for the first turn, or { $tournament ->
    [1] loses by forfeit
   *[0] the game is aborted
}.
grace = After the outage, { $player } has a minute for this one turn. It adds nothing to the clock.
event-out-of-time = { $player } ran out of time. I am checking whether this ending is a draw.
refusal-time-is-up = Time has run out in this game. The result comes in a moment.
computer-was-hurried = The computer had less time to think than usual, so this win does not count as a level beaten.
ending-time-with-claim = 🤝 **Draw**: { $player } ran out of time, but could have claimed a draw.
refusal-games-in-threads = Your games are in these threads: { $channels }. Play each one in its thread.

## Holidays

button-holiday = 🏖️ Holiday
button-end-holiday = End my holiday
menu-holiday = How long will you be away?
holiday-days = { $count } { $count ->
    [one] day
   *[other] days
}
holiday-help = **A holiday stops your clock** in every game with a clock of a day or more, in all servers. Your opponents see when it ends. If you play a turn in any game, it ends early.
holiday-left = You may take { $most } days in any 90 days, and you have **{ $left }** left. A day that has begun counts as a whole day.
holiday-yours = 🏖️ You are on holiday until { $until }. Your clock is stopped in games with a clock of a day or more. If you play a turn, the holiday ends.
holiday-clocks-run = ⚠️ These games have a shorter clock, which **runs during a holiday**: { $games }
on-holiday = 🏖️ { $player } is on holiday until { $until }, and their clock is stopped.
event-holiday-over = { $player }, your holiday is over, and your clock runs again.
refusal-already-on-holiday = You are already on holiday. `/chessling games` lets you end it.
refusal-holiday-too-long = You may take { $most } days of holiday in any 90 days, and you have { $left } left.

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

## Commands and their options

command-place = Place a piece from your hand on an empty square
command-move = Move or capture with a piece on the board
command-offer-draw = Offer a draw, accept one, or claim one when the board says you may
command-resign = Resign your game in this channel
command-takeback = Ask to take back your last turn
command-hint = Get a hint (against the computer, or if your opponent gave up pieces)
command-board = Post your board again, or look at someone else's
command-cancel = Abort a stuck game (for moderators)
option-cancel-player = One of the two players

## Refusals

refusal-already-asked = You have asked already. Your request is open until your opponent answers or plays a turn.
refusal-offer-too-soon = Your last offer was not accepted. You may offer again in { $turns } { $turns ->
    [one] turn
   *[other] turns
}, and you may accept a draw at any time.
refusal-too-late-to-abort = Both of you have played by now, so the game can no longer be aborted. It goes on.
refusal-nothing-to-answer = That request is no longer open.
refusal-own-request = That is your own request: only your opponent can answer it.
refusal-nothing-to-take-back = You have not played a turn that could be taken back.
refusal-answer-first = Your opponent has asked for a takeback. Answer that first.
refusal-takeback-refused = Your opponent has declined that takeback already.
refusal-no-hints = Hints are only for games against the computer, and for the player whose opponent gave up pieces.
refusal-no-game-here = You have no game in this channel. Start one with `/chessling challenge` or `/chessling computer`. `/chessling games` lists your games elsewhere.
refusal-not-your-game = You are watching this game, not playing in it. Start your own with `/chessling challenge` or `/chessling computer`.
refusal-stale = The game has changed since that message was shown, so I did nothing. `/chessling board` shows the current position.
refusal-player-has-no-game = { $user } has no ongoing game here.
refusal-channel-taken = One of you already has a game in this channel. Bring this game to another channel.
refusal-still-reachable = That game can still be played in its own channel, so it stays there.
refusal-opponent-cannot-see = Your opponent cannot see this channel. Bring the game to a channel that you can both see.
refusal-moderators-only = You need the **Manage Server** permission to cancel a game. For other people's games in this channel, **Manage Messages** is enough.
refusal-no-takebacks = There are no takebacks in a tournament game.
refusal-position-in-play = That position comes from a game that is still being played, so the computer gives no advice on it.
refusal-stays-private = That game is from a private thread. It can be brought only to another private thread.
refusal-game-in-thread = Your game is in the thread { $channel }. Play it there.
