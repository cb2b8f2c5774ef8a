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
