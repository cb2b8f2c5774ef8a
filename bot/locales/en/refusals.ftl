# `refusal-not-your-turn` words the class `NotYourTurn`, whose fields are its variables.

## Draws, takebacks and hints

refusal-already-asked = You have asked already. It stands until your opponent answers or plays on.
refusal-offer-too-soon = Your last offer was declined. You may offer again in { $turns } { $turns ->
    [one] turn
   *[other] turns
}, and you may accept a draw at any time.
refusal-nothing-to-answer = That request no longer stands.
refusal-own-request = That is your own request: only your opponent can answer it.
refusal-nothing-to-take-back = You have not played a turn that could be taken back.
refusal-answer-first = Your opponent has asked for a takeback. Answer that first.
refusal-takeback-refused = Your opponent has declined that takeback already.
refusal-no-hints = Hints are for games against the computer, and for the weaker player of a handicap game: the one with the larger army.

## Challenges and games

refusal-self-challenge = You cannot challenge yourself. To practise, try `/chessling computer`.
refusal-bots-cannot-play = Other bots do not play Chessling. Try `/chessling computer`.
refusal-too-many-challenges = You have { $most } challenges waiting in this server, which is the limit. Withdraw one, or let it lapse.
refusal-too-many-computer-games = You have { $most } games against the computer in this server, which is the limit. `/chessling games` lists them.
refusal-challenge-closed = That challenge is closed: it was answered, withdrawn, or has lapsed.
refusal-not-your-challenge = That challenge is someone else's to answer. Start your own with `/chessling challenge`.
refusal-own-challenge = That is your own challenge. Someone else has to accept it.
refusal-rematch-begun = The rematch has begun already.
refusal-rematch-offered = You have offered a rematch already. Your opponent has yet to answer.
refusal-opponent-gone = Your opponent no longer plays here.
refusal-no-game-here = You have no game in this channel. Start one with `/chessling computer`, or in a server with `/chessling challenge`. `/chessling games` lists your games elsewhere.
refusal-no-such-game = I found no such game among those you can see.
refusal-not-your-game = You are watching this game, not playing in it. Start your own with `/chessling challenge` or `/chessling computer`.
refusal-stale = The game has moved on since that was shown, so nothing was changed. `/chessling board` shows it as it stands.
refusal-player-has-no-game = { $user } has no ongoing game here.
refusal-channel-taken = One of you already has a game in this channel. Bring this one to another.
refusal-still-reachable = That game can still be played in its own channel, so it stays there.
refusal-opponent-cannot-see = Your opponent cannot see this channel. Bring the game to one that you both can.
refusal-managers-only = That takes the **Manage Server** permission.
refusal-moderators-only = Cancelling a game takes the **Manage Server** permission. **Manage Messages** is enough for other people's games in the channel where you are.
refusal-too-fast = Slow down: the limit is { $burst } requests at once, then { $rate } a second. A replay, review, import or hint counts as several.
unknown-control = I do not know that control. `/chessling board` brings a fresh board.

## Past games

refusal-no-games-yet = You have not played a game here yet.
refusal-still-ongoing = That game is still being played. Ask again when it is over.
refusal-nothing-played = No turns were played in that game.
refusal-cannot-attach = I need the **Attach Files** permission here to send the file.
refusal-import-gone = I keep only your last { $kept } imports. Import that file again.

## Failures

servers-only = That command needs a server. Here you can use `/chessling` with `learn`, `puzzle`, `rules`, `computer` or `preferences`.
unknown-command = I do not know that form of the command. Reload Discord and try again.
saved-not-shown = That is saved, but I could not post the board. `/chessling board` tries again.
failure-database = My database { $fault ->
    [locked] is locked
    [full] is full
    [read-only] is read-only
    [corrupt] is damaged
   *[other] cannot be reached
}, so I could not do that. Your games are as they were last saved. Try again soon, or tell whoever runs this bot.
failure-discord = Discord did not let me finish that. Please try again.
failure-bug = Something went wrong on my side, and it has been logged. `/chessling board` shows how your game stands.
refusal-too-many-jobs = I am still working on { $most } of your requests. Ask again when one is done.
refusal-busy = I have too much slow work in hand just now. Ask again in a minute; games go on as usual.
refusal-no-takebacks = There are no takebacks in a tournament game.
refusal-position-in-play = That position stands in your own ongoing game against a person, so I keep out of it.
refusal-stays-private = That game is from a private thread. It can be brought only to another private thread.
refusal-no-thread = This game needs a thread of its own, and { $cause ->
    [private-thread] I open none from a private thread, where it would be on show
    [no-threads] this kind of channel has no threads
    [permission] that takes the permissions **View Channel**, **Create Public Threads** and **Send Messages in Threads**, and in a forum **Send Messages**
    [player] one of the players may not write in threads here
    [tag] this forum requires a tag that only moderators may set
    [too-many] you have had many opened just now
   *[other] Discord did not let me open one
}. A player has one game to a channel: finish the other, or play elsewhere.
refusal-already-playing-here = You already have a game here. Finish it first, or end it with `/chessling resign`. `/chessling board` shows it.
refusal-game-in-thread = Your game is in the thread { $channel }. Play it there.
refusal-already-challenged = Your challenge to { $user } is still waiting. Withdraw it first if you want other terms.
refusal-already-open = Your open challenge on these terms is still waiting in this channel.
refusal-too-many-pings = You have challenged { $user } { $most } times within an hour with no answer. Give them time.
refusal-no-challenges = { $user } takes no challenges.
refusal-challenger-gone = Whoever made that challenge has left the server, so it is closed.
refusal-overloaded = I am busy, and your requests come very fast. Try again in a second.
