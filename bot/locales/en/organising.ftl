## The organiser's panel

button-tournament-manage = Manage
button-decide-paused = Pause
button-decide-resumed = Resume
button-decide-break-skipped = Start the next round now
button-decide-ended-early = End early
button-decide-cancelled = Cancel the tournament
button-decide-white = White wins
button-decide-black = Black wins
button-decide-draw = Draw
button-decide-neither = No points for either
button-decide-take-back = Take the ruling back
button-tournament-decide = Yes, do it
menu-rule = Rule on a game
menu-player = Add, remove or restore a player
manage-rulings-until = You can correct results until { $when }.
manage-board = **Round { $round }:** { $game }
manage-board-help = White is named first. I will ask before I change anything.

## Questions before a decision

ask-ruled = **Rule this game of round { $round } as** { $game }**?** If it is still being played, it ends now. It will not be rated. You can take the ruling back.
ask-taken-back = **Take back the ruling on** { $game } **in round { $round }?** The game gets its earlier result back. If it had none, it goes on.
ask-removed = **Remove { $player } from { $name }?** They forfeit the games that they have not begun, and cannot take the title. You can restore them.
ask-restored = **Let { $player } play in { $name } again?**
ask-added = **Add { $player } to { $name }?** They get no points for the rounds that they have missed.
ask-ended-early = **End { $name } now, with the standings as they are?** Unfinished games are cancelled, and nobody scores in them.
ask-cancelled = **Cancel { $name }?** Its unfinished games are cancelled too, and nobody wins. This cannot be undone.

## The log

log-ruled = ⚖️ { $organiser } ruled on round { $round }: { $game }
log-taken-back = ⚖️ { $organiser } took back the ruling on round { $round }: { $game }
log-removed = { $organiser } removed { $player }.
log-restored = { $organiser } let { $player } play again.
log-added = { $organiser } added { $player }.
log-paused = ⏸️ { $organiser } paused the tournament. Games that have begun go on, but no new game starts.
log-resumed = ▶️ { $organiser } resumed the tournament.
log-break-skipped = ▶️ { $organiser } ended the break.
log-ended-early = { $organiser } ended the tournament early.
log-cancelled = { $organiser } cancelled the tournament.
log-missed-games = { $player } missed two games, and is removed. The organiser can restore them.
log-barred = { $player } is removed, because a moderator has barred them.

## Refusals

refusal-no-such-board = I cannot find that game. Pick one from the list.
refusal-own-case = You cannot decide about your own game or your own removal. Ask someone else who has **Manage Events** or **Manage Server**.
refusal-same-result = That game has this result already.
refusal-no-ruling-to-take-back = That game has no ruling that could be taken back.
refusal-game-cannot-go-on = Without the ruling, that game would have to go on, and it is too late for that. You can give it another result instead.
refusal-already-playing = { $user } is playing in this tournament already.
refusal-already-removed = { $user } has been removed already.
refusal-no-place-left = There is no place for another player. A Swiss needs a round that is not yet paired, and a round robin needs an odd number of players.
refusal-not-possible-now = That is not possible at this moment. Press **Manage** again to see what is.
refusal-cannot-play-in-threads = Each game is played in a thread, and { $user } cannot write in this channel's threads. A player needs the permission **Send Messages in Threads**.
refusal-only-for-season = `end` and `games_at_once` are only for a season: a round robin with a clock of a day or more.
refusal-time-out-of-range = That time must be in the future, and at most a year away.
refusal-end-before-start = The end must come after the start.
refusal-break-out-of-range = A break can last at most 7 days.
refusal-games-at-once-out-of-range = `games_at_once` must be from 1 to { $most }.
refusal-unreadable-time = I cannot read { $text } as a time. Try `in 30m`, `19:00 Prague` or `2027-03-05 19:00 UTC+1`.
refusal-time-needs-zone = { $text } needs a time of day and a time zone, because Discord does not tell me yours. Try `19:00 Prague`, `friday 7pm UTC+1` or `in 2h`.
refusal-ambiguous-time = { $text } could mean two different times, because of summer time. Name a city or an offset, such as `Prague` or `UTC+2`, and avoid the hour in which the clocks change.
refusal-unreadable-break = I cannot read { $text } as a length of time. Try `5m` or `90s`.
refusal-trf-is-for-swiss = Only a Swiss that has started can be exported as TRF.
refusal-rematch-must-wait = A rematch has to wait until the tournament is over.
