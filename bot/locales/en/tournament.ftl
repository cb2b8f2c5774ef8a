## Commands

command-tournament = Run a tournament
command-tournament-create = Announce a tournament here (needs Manage Events)
command-tournament-standings = See the cross-table, or manage the tournament
command-tournament-withdraw = Leave the tournament
command-tournament-export = Get its games as PGN, or a Swiss as TRF
option-tournament-create-name = What it is called
option-tournament-create-system = Default: a round robin for up to 8 players
option-tournament-create-rounds = How many rounds a Swiss has
option-tournament-create-clock = 5+3 for an evening, 1d or more for a season
option-tournament-create-rated = Whether it is rated (default: yes)
option-tournament-create-start = Such as: in 30m, 19:00 Prague (default: when you press Start)
option-tournament-create-break_length = The time between rounds (default: 1m)
option-tournament-create-end = The last day of a season
option-tournament-create-games_at_once = For each player of a season (default: 3)
option-tournament-export-file_type = Default: PGN
option-tournament = Which one (default: the one here)
choice-system-round-robin = Round robin (up to 16 players)
choice-system-swiss = Swiss (up to 128)
choice-file_type-pgn = PGN
choice-file_type-trf = TRF (FIDE)
example-start = a time and its zone
example-start-relative = counted from now

## The invitation

button-tournament-join = Join
button-tournament-check-in = Check in
button-tournament-leave = Leave
button-tournament-start = Start
button-tournament-standings = Cross-table
tournament-system-either = A round robin for up to 8 players, a Swiss for more
tournament-system-round-robin = Round robin: everyone meets everyone
tournament-system-swiss = Swiss system{ $rounds ->
    [0] {""}
    [one] , one round
   *[other] , { $rounds } rounds
}
tournament-is-season = A round robin at this clock is a season: each player has up to { $count } { $count ->
    [one] game
   *[other] games
} at a time
tournament-break-length = Break between rounds: { $time }
tournament-ends = The season ends on { $when }
tournament-strict = No takebacks or hints. A player who misses two games is removed
tournament-entered = { $count ->
    [0] Nobody has joined yet. There are { $most } places.
   *[other] **Players ({ $count } of at most { $most }):** { $players }
}
tournament-waiting = The organiser, { $organiser }, starts it.
tournament-pairing = The first round is being paired…
tournament-plan-round-robin = With these players it is a round robin of { $count } { $count ->
    [one] round
   *[other] rounds
}.
tournament-plan-swiss = With these players it is a Swiss of { $count } { $count ->
    [one] round
   *[other] rounds
}.
tournament-plan-capped = So few players allow only { $count } { $count ->
    [one] round
   *[other] rounds
}. More players allow more.
tournament-starts = ⏰ It starts on { $when }. Players must check in during the { $before } before that.
tournament-checking-in = ⏰ It starts on { $when }, with the players who have checked in (✅). **Check in now.**
tournament-joined = You are in.
tournament-joined-early = You are in. You must also check in: I will remind you on { $when }.
tournament-checked-in = You are in, and checked in.
tournament-will-ping = I will ping you when your game is ready.
tournament-no-pings = Your pings are off, so I will only add you to your game's thread. The table and `/chessling games` link to it.
tournament-clash = ⚠️ You are also in { $name }, which may be played at the same time. Then two of your clocks would run at once. Consider leaving one of them.
tournament-left = You have left the tournament.
tournament-left-playing = You have left the tournament. A game that is under way goes on: finish it or resign.
tournament-started = Started. Each game opens in a thread of its own.
tournament-confirm-leave = **Leave { $name }?** You forfeit any game that you have not begun. Once entries have closed, only the organiser can let you in again.
button-tournament-confirm-leave = Yes, leave
button-tournament-stay = No, stay

## The table

tournament-round = **Round { $round } of { $rounds }**
tournament-break = **Round { $round } of { $rounds }** starts { $when }
tournament-season = **Season:** { $done } of { $total } games finished
tournament-not-started = The tournament has not started yet.
tournament-paused = **Round { $round } of { $rounds }** · ⏸️ The next round waits for the organiser.
tournament-season-paused = ⏸️ New games wait for the organiser.
tournament-obstructed = ⚠️ { $cause ->
    [permission] I cannot open the games' threads. I need **Create Public Threads** and **Send Messages in Threads** here.
   *[other] Discord does not let me open the games' threads just now.
} No clock runs for those games, and I keep trying.
tournament-early-leavers = A player who left with fewer than half of their games played does not count in the standings.
tournament-finished = **Final standings**
tournament-ended-early = **Final standings.** No further round could be paired.
tournament-cancelled = **Cancelled**
tournament-legend = Points ({ $names })
tournament-more-players = …and { $count } more in the cross-table
tournament-games = **Games**
tournament-more-games = …and { $count } more. `/chessling games` links to yours.
tournament-no-thread = { $players }: waiting for a thread
tournament-bye = { $player } has the bye, and gets a point.
tournament-rest = { $player } sits this round out.
tournament-forfeit-win = { $player } gets a point, since the opponent has left.
tournament-thread = Round { $round }
tournament-figure-points = Points
    .short = Pts
tournament-figure-cut = Buchholz Cut-1
    .short = Cut-1
tournament-figure-buchholz = Buchholz
    .short = BH
tournament-figure-sonneborn = Sonneborn-Berger
    .short = SB
tournament-figure-wins = wins
    .short = Wins
tournament-number = Tournament { $id }
tournament-unnamed = Player
tournament-cells-round-robin = Column 3 is the game against the player in row 3. + and – are forfeits, and × is a cancelled game.
tournament-cells-swiss = Each round shows the opponent's row, the player's colour and the result. + is a bye or a win by forfeit, – is a loss by forfeit, and × means no game.
tournament-alt-round-robin = Cross-table. Points, then results by opponent.
tournament-alt-swiss = Cross-table. Points, then results by round.

## News

tournament-news-round = 🏁 { $name }: round { $round } has begun. [Table and games]({ $table })
tournament-news-season = 🏁 { $name } has begun. When a game ends, I open its players' next games. [Table and games]({ $table })
tournament-news-won = { $count ->
    [0] { $name } is over, with no winner.
    [one] 🏆 **{ $players } wins** { $name } with { $points } out of { $rounds }!
   *[other] 🏆 **{ $players } share the title** of { $name } with { $points } out of { $rounds }!
}
tournament-news-title-moved = A result or a player's removal has changed since the end, and so has the title.
tournament-no-title-removed = { $player } cannot take the title, because they were removed from the tournament.
tournament-no-title-no-turn = { $player } cannot take the title, because they scored without playing a turn.
tournament-news-check-in = ⏰ { $name } starts { $when }. **Check in**, or it starts without you.
tournament-news-absent = { $name } has started without these players, who did not check in. You can still **Join** { $system ->
    [swiss] during the first half of its rounds.
   *[round-robin] during the first half of its games. There is one free place.
}
tournament-news-absent-no-place = { $name } has started without these players, who did not check in. Its pairings leave no place for a late entry.
tournament-news-start-missed = { $organiser }, fewer than two players checked in, so { $name } did not start. **Start** begins it with everyone who has joined.
tournament-news-overdue = { $organiser }, { $name } has reached its end date. Unfinished games: { $count }. Press **Manage** to rule on them or to end the season, or let them go on.
tournament-trf = { $name }: its finished rounds in FIDE's format TRF.
tournament-trf-ruled = A result was changed after a later round was paired, so a checker may find other pairings for that round.
tournament-export = { $name }: { $count } { $count ->
    [one] game
   *[other] games
} as PGN.
tournament-stage-open = open for entries
tournament-stage-running = running
tournament-stage-finished = finished
tournament-stage-cancelled = cancelled

## After a game

prospect = score **{ $points }**, place **{ $place }**.
tournament-see-table = See the table
wait-start = The tournament has not started yet.
wait-own-games = { $count ->
    [one] One game is
   *[other] { $count } games are
} open to play now.
wait-opponents = The next game opens when an opponent is free. Games left: { $count }.
wait-round-end = The next round waits for { $count } { $count ->
    [one] game that is
   *[other] games that are
} still being played.
wait-next-round = The next round starts { $when }.
wait-pause = The organiser has paused the tournament.
wait-last-games = The final standings wait for { $count } more { $count ->
    [one] game
   *[other] games
}.
wait-out = This player is no longer in the tournament.
wait-over = The tournament is over.

## On a game's board

ending-awarded = ⚖️ **{ $player } wins** by the organiser's ruling.
ending-declared-drawn = ⚖️ **Draw** by the organiser's ruling.
ending-both-left = **Both players lose by forfeit**: both were out of the tournament before the game had begun.
event-reopened = ⚖️ The organiser has reopened this game.
ending-aborted-strict = **{ $opponent } wins by forfeit**: { $player } left before both had played.
ending-removed = **{ $opponent } wins by forfeit**: { $player } was removed from the tournament.
ending-no-show-strict = **{ $opponent } wins by forfeit**: { $player } did not take a first turn in time.
ending-cancelled-strict = **No result**: the organiser or a moderator cancelled the game.
confirm-abort-strict = Give up this game? Your opponent wins by forfeit, and a second forfeit removes you from the tournament.
event-thread-replaced = This game's thread was deleted, so it goes on here.

## Refusals

refusal-may-not-organise = To create a tournament you need **Manage Events** or **Manage Server**.
refusal-not-the-organiser = Only the organiser can do that, or someone with **Manage Events** or **Manage Server**.
refusal-no-threads-here = Each game of a tournament needs a thread, and I cannot make them here. Use a text channel where I have **View Channel**, **Send Messages**, **Create Public Threads** and **Send Messages in Threads**.
refusal-channel-has-tournament = This channel has a tournament already. Let it finish, cancel it under **Manage**, or use another channel. `/chessling tournament standings` has that button too.
refusal-no-such-tournament = I cannot find that tournament. Pick one in the option `tournament`, or announce one with `/chessling tournament create`.
refusal-bad-tournament-name = A tournament's name has 1 to { $most } characters.
refusal-tournament-needs-clock = A tournament needs a clock, or one absent player could hold everyone up. Try `5+3` for an evening or `3d` for a season.
refusal-rounds-out-of-range = A Swiss has 1 to { $most } rounds.
refusal-rounds-are-for-swiss = In a round robin the number of players decides the number of rounds. Leave out `rounds`, or choose a Swiss.
refusal-already-entered = You are in this tournament already.
refusal-not-entered = Only someone who is playing in the tournament can be withdrawn from it.
refusal-tournament-full = This tournament is full: it takes { $most } players.
refusal-entries-closed = This tournament takes no more entries.
refusal-removed-from-tournament = You were removed from this tournament, by the organiser, by a moderator or for missing two games, so only the organiser can let you in again.
refusal-tournament-over = This tournament is over.
refusal-already-started = This tournament has started already.
refusal-too-few-players = A tournament needs at least two players.
refusal-not-started = This tournament has no games yet.
