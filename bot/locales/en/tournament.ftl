## Commands

command-tournament = Run an evening or a season
command-tournament-create = Announce a tournament here (needs Manage Events)
command-tournament-standings = See the cross-table
command-tournament-withdraw = Leave, or remove a player
command-tournament-result = Settle a stuck game (organiser)
command-tournament-cancel = Cancel the tournament (organiser)
command-tournament-export = Get all its games as PGN
option-tournament-create-name = What it is called
option-tournament-create-system = Default: a round robin for up to 8 players
option-tournament-create-rounds = How many rounds a Swiss has
option-tournament-create-clock = 5+3 for an evening, 1d or more for a season
option-tournament-create-rated = Whether it is rated (default: yes)
option-tournament-withdraw-player = Whom to remove (default: you)
option-tournament-result-game = The game to settle
option-tournament-result-winner = Who gets the point
option-tournament = Which one (default: the one here)
choice-system-round-robin = Round robin (up to 16 players)
choice-system-swiss = Swiss (up to 128)
choice-winner-white = White (named first)
choice-winner-black = Black
choice-winner-draw = Draw
choice-winner-neither = Neither

## The invitation

button-tournament-join = Join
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
tournament-all-at-once = A round robin at this clock is a season: all its games start at once
tournament-strict = No takebacks or hints; miss two games and you are out
tournament-entered = { $count ->
    [0] Nobody has joined yet. There are { $most } places.
   *[other] **Players ({ $count } of at most { $most }):** { $players }
}
tournament-waiting = The organiser, { $organiser }, starts it.
tournament-pairing = The first round is being paired…
tournament-joined = You are in. I will ping you when your game is ready.
tournament-left = You have left the tournament.
tournament-left-playing = You have left the tournament. A game that is under way goes on: finish it or resign.
tournament-removed = { $organiser } has removed { $player } from { $name }.
tournament-started = Started. Each game opens in a thread of its own.
tournament-confirm-leave = **Leave { $name }?** You forfeit any game that you have not begun.
button-tournament-confirm-leave = Yes, leave
button-tournament-stay = No, stay
tournament-confirm-cancel = **Cancel { $name }?** Its unfinished games are cancelled too, and nobody wins.
button-tournament-confirm-cancel = Yes, cancel it
button-tournament-keep = No, keep it

## The table

tournament-round = **Round { $round } of { $rounds }**
tournament-break = **Round { $round } of { $rounds }** starts { $when }
tournament-season = **Season:** { $done } of { $total } games finished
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
tournament-cells-round-robin = A column for each opponent's line. + and – are forfeits, × a cancelled game.
tournament-cells-swiss = A column for each round: the opponent's line, the player's colour, the result. + is a bye or a forfeit won, – a forfeit lost, × no game.
tournament-alt-round-robin = Cross-table. Points, then results by opponent.
tournament-alt-swiss = Cross-table. Points, then results by round.

## News

tournament-news-round = 🏁 { $name }: round { $round } has begun. [Table and games]({ $table })
tournament-news-season = 🏁 { $name } has begun, with all its games at once. [Table and games]({ $table })
tournament-news-won = { $count ->
    [0] { $name } is over, with no winner.
    [one] 🏆 **{ $players } wins** { $name } with { $points } out of { $rounds }!
   *[other] 🏆 **{ $players } share first place** in { $name } with { $points } out of { $rounds }!
}
tournament-news-cancelled = { $name } has been cancelled.
tournament-settled = ⚖️ { $organiser } has settled a game of round { $round } in { $name }: { $game }
tournament-export = { $name }: { $count } { $count ->
    [one] game
   *[other] games
} as PGN.
tournament-stage-open = open for entries
tournament-stage-running = running
tournament-stage-finished = finished
tournament-stage-cancelled = cancelled

## On a game's board

ending-awarded = ⚖️ **{ $player } wins** by the organiser's ruling.
ending-declared-drawn = ⚖️ **Draw** by the organiser's ruling.
ending-aborted-strict = **{ $opponent } wins by forfeit**: { $player } left before both had played.
ending-no-show-strict = **{ $opponent } wins by forfeit**: { $player } did not take a first turn in time.
ending-cancelled-strict = **No result**: the organiser or a moderator cancelled the game.
confirm-abort-strict = Give up this game? Your opponent wins by forfeit, and a second forfeit removes you from the tournament.
tournament-table-is-in = The tournament's table is in { $channel }.
event-thread-replaced = This game's thread was deleted, so it goes on here.

## Refusals

refusal-may-not-organise = To create a tournament you need **Manage Events** or **Manage Server**.
refusal-not-the-organiser = Only the organiser can do that, or someone with **Manage Events** or **Manage Server**.
refusal-no-threads-here = Each game of a tournament needs a thread, and I cannot make them here. Use a text channel where I have **View Channel**, **Send Messages**, **Create Public Threads** and **Send Messages in Threads**.
refusal-channel-has-tournament = This channel has a tournament already. Let it finish, cancel it with `/chessling tournament cancel`, or use another channel.
refusal-no-such-tournament = I cannot find that tournament. Pick one in the option `tournament`, or announce one with `/chessling tournament create`.
refusal-bad-tournament-name = A tournament's name has 1 to { $most } characters.
refusal-tournament-needs-clock = A tournament needs a clock, or one absent player could hold everyone up. Try `5+3` for an evening or `3d` for a season.
refusal-rounds-out-of-range = A Swiss has 1 to { $most } rounds.
refusal-rounds-are-for-swiss = In a round robin the number of players decides the number of rounds. Leave out `rounds`, or choose a Swiss.
refusal-already-entered = You are in this tournament already.
refusal-not-entered = Only someone who is playing in the tournament can be withdrawn from it.
refusal-tournament-full = This tournament is full: it takes { $most } players.
refusal-entries-closed = This tournament takes no more entries.
refusal-removed-from-tournament = You were removed from this tournament, by the organiser, by a moderator or for missing two games, and cannot return.
refusal-tournament-over = This tournament is over.
refusal-already-started = This tournament has started already.
refusal-too-few-players = A tournament needs at least two players.
refusal-nothing-to-settle = Pick a game from the list. One that was decided on the board cannot be changed.
refusal-not-started = This tournament has no games yet.
