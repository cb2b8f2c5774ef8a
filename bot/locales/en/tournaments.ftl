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
option-tournament-create-rated = Default: rated, if the sides are even
option-tournament-create-start = Such as: in 30m, 19:00 Prague (default: when you press Start)
option-tournament-create-break_length = The time between rounds (default: 1m)
option-tournament-create-end = The last day of a season
option-tournament-create-games_at_once = For each player of a season (default: 3)
option-tournament-create-repeat = Open the next when one ends
option-tournament-export-file_type = Default: PGN
option-tournament = Which one (default: the one here)
choice-repeat-weekly = Weekly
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
tournament-armies = White has: { $white }. Black has: { $black }
tournament-uneven = The set-up may favour one colour. The pairing gives each player White and Black as equally often as it can
tournament-weekly = Every week at { $time } ({ $zone })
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
tournament-lapses = Too few players checked in. Unless the organiser starts it, it is cancelled { $when }.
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
refusal-repeat-needs-local-time = A weekly tournament needs a `start` with a time and a place, such as `friday 19:00 Prague`, so that I can follow summer time there.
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

## The organiser's panel

button-tournament-manage = Manage
button-decide-paused = Pause
button-decide-resumed = Resume
button-decide-break-skipped = Start the next round now
button-decide-ended-early = End early
button-decide-series-stopped = Stop repeating
button-decide-cancelled = Cancel the tournament
button-decide-white = White wins
button-decide-black = Black wins
button-decide-draw = Draw
button-decide-neither = No points for either
button-decide-take-back = Take the ruling back
button-decide-removed = Remove them instead
button-tournament-move-start = Set the start time
form-tournament-new-start = Set the start time
    .label = When does it start?
    .example = in 30m, 19:00 Prague, friday 7pm UTC+1
form-too-late = I was too slow to open the form. Press the button again.
button-tournament-decide = Yes, do it
menu-rule = Rule on a game
menu-entrant = Remove or restore a player
menu-player = Find a member to add, remove or restore
manage-rulings-until = You can correct results until { $when }.
manage-board = **Round { $round }:** { $game }
manage-board-help = White is named first. I will ask before I change anything.

## Questions before a decision

ask-ruled = **Rule this game of round { $round } as** { $game }**?** If it is still being played, it ends now. It will not be rated.
ruling-can-be-taken-back = You can change the ruling or take it back until a day after the tournament ends.
ruling-until-next-round = You can take the ruling back and let the game go on **only until the next round starts**.
ruling-can-be-changed = You can give the game another result until a day after the tournament ends.
ask-taken-back = **Take back the ruling on** { $game } **in round { $round }?** The game gets its earlier result back. If it had none, it goes on.
ask-removed = **Remove { $player } from { $name }?** { $stage ->
    [open] They cannot join again unless you restore them before the start.
    [finished] Their results stay, but they cannot hold the title unless you restore them.
   *[running] They forfeit the games that they have not begun, and cannot take the title. You can restore them, but a forfeit stays once the next round has started.
}
ask-restored = **Restore { $player } to { $name }?**{ $stage ->
    [open] {""}
    [finished] {" "}They can hold the title again. If the tournament ended because they were out, it goes on.
   *[running] {" "}A game that they forfeited by being out opens again, unless the next round has started.
}
ask-added = **Add { $player } to { $name }?**{ $stage ->
    [open] {""}
   *[running] {" "}They get no points for any round that they have missed.
}
ask-ended-early = **End { $name } now, with the standings as they are?** Unfinished games are cancelled, and nobody scores in them. Play cannot go on afterwards, but you can rule on results for a day.
ask-series-stopped = **Stop repeating { $name }?** This tournament goes on, and no other follows it.
cancel-stops-series = The weekly series stops too. To skip a week, move the start instead.
ask-cancelled = **Cancel { $name }?** { $stage ->
    [open] I will tell its players.
   *[running] Its unfinished games are cancelled too, and nobody wins.
} This cannot be undone.

## The log

log-ruled = ⚖️ { $organiser } ruled on round { $round }: { $game }
log-taken-back = ⚖️ { $organiser } took back the ruling on round { $round }: { $game }
log-removed = { $organiser } removed { $player }.
log-restored = { $organiser } restored { $player }.
log-added = { $organiser } added { $player }.
log-paused = ⏸️ { $organiser } paused the tournament. Games that have begun go on, but no new game starts.
log-resumed = ▶️ { $organiser } resumed the tournament.
log-break-skipped = ▶️ { $organiser } ended the break.
log-ended-early = { $organiser } ended the tournament early.
log-series-stopped = { $organiser } stopped the weekly series. This is its last tournament.
log-series-deserted = Nobody played in the last two tournaments, so the weekly series has stopped.
log-lapsed = The tournament is cancelled, because too few players came.
log-cancelled = { $organiser } cancelled the tournament.
log-start-moved = { $organiser } set a new start time.
log-reopened = Play goes on, so the final standings no longer hold, and the title is withdrawn until the tournament ends again.
log-missed-games = { $player } missed two games, and is removed. The organiser can restore them.
log-barred = { $player } is removed, because a moderator has barred them.

## Refusals

refusal-no-such-board = I cannot find that game. Pick one from the list.
refusal-own-case = You cannot decide about your own game or your own removal. Ask someone else who has **Manage Events** or **Manage Server**.
refusal-same-result = That game has this result already.
refusal-no-ruling-to-take-back = That game has no ruling that could be taken back.
refusal-game-cannot-go-on = That game cannot go on any more: play has moved on, or one of its players is no longer free. You can give it another result instead.
refusal-already-playing = { $user } is playing in this tournament already.
refusal-already-removed = { $user } has been removed already.
refusal-no-place-left = There is no place for another player. A Swiss needs a round that is not yet paired, and a round robin needs an odd number of players.
refusal-not-possible-now = That is not possible at this moment. Press **Manage** again to see what is.
refusal-cannot-play-in-threads = { $cause ->
    [bot] { $user } is a bot, and only people can play in a tournament.
    [no-member] { $user } is not a member of this server.
   *[permission] Each game is played in a thread, and { $user } cannot write in this channel's threads. A player needs the permission **Send Messages in Threads**.
}
refusal-only-for-season = `end` and `games_at_once` are only for a season: a round robin with a clock of a day or more.
refusal-time-out-of-range = That time must be in the future, and at most a year away.
refusal-end-before-start = The end must come after the start.
refusal-break-out-of-range = A break can last at most 7 days.
refusal-games-at-once-out-of-range = `games_at_once` must be from 1 to { $most }.
refusal-unreadable-time = I cannot read { $text } as a time. Try `in 30m`, `19:00 Prague` or `2027-03-05 19:00 UTC+1`.
refusal-time-needs-zone = { $text } needs a time of day and a time zone, because Discord does not tell me yours. Try `19:00 Prague`, `friday 7pm UTC+1` or `in 2h`.
refusal-unclear-zone = I cannot tell which time zone { $text } is: I do not know that name, or several zones have it. End the time with a city or an offset, such as `8pm Chicago` or `8pm UTC-6`.
refusal-unclear-hour = I cannot tell whether { $text } is in the morning or in the evening. Write the hour as `8am`, `8pm` or `20:00`.
refusal-ambiguous-time = { $text } could mean two different times, because of summer time. Name a city or an offset, such as `Prague` or `UTC+2`, and avoid the hour in which the clocks change.
refusal-unreadable-break = I cannot read { $text } as a length of time. Try `5m` or `90s`.
refusal-trf-is-for-swiss = Only a Swiss that has started can be exported as TRF.
refusal-rematch-must-wait = A rematch has to wait until the tournament is over.
