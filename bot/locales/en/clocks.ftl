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
