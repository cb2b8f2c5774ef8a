# `refusal-not-your-turn` words the class `NotYourTurn`, whose fields are its variables.

## Draws, takebacks and hints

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

## Challenges and games

refusal-self-challenge = You cannot challenge yourself. To practise, try `/chessling computer`.
refusal-bots-cannot-play = Other bots do not play Chessling. Try `/chessling computer`.
refusal-too-many-challenges = You have { $most } challenges waiting in this server, which is the limit. Withdraw one, or wait until one expires.
refusal-too-many-computer-games = You have { $most } games against the computer in this server, which is the limit. `/chessling games` lists them.
refusal-challenge-closed = That challenge is closed: it was answered, was withdrawn, or has expired.
refusal-not-your-challenge = That challenge is for someone else. Start your own with `/chessling challenge`.
refusal-own-challenge = That is your own challenge. Someone else has to accept it.
refusal-rematch-begun = The rematch has begun already.
refusal-rematch-offered = You have offered a rematch already. Your opponent has not answered yet.
refusal-opponent-gone = Your opponent no longer plays here.
refusal-no-game-here = You have no game in this channel. Start one with `/chessling computer`, or in a server with `/chessling challenge`. `/chessling games` lists your games elsewhere.
refusal-no-such-game = I found no such game among those you can see.
refusal-not-your-game = You are watching this game, not playing in it. Start your own with `/chessling challenge` or `/chessling computer`.
refusal-stale = The game has changed since that message was shown, so I did nothing. `/chessling board` shows the current position.
refusal-player-has-no-game = { $user } has no ongoing game here.
refusal-channel-taken = One of you already has a game in this channel. Bring this game to another channel.
refusal-still-reachable = That game can still be played in its own channel, so it stays there.
refusal-opponent-cannot-see = Your opponent cannot see this channel. Bring the game to a channel that you can both see.
refusal-managers-only = You need the **Manage Server** permission to do that.
refusal-moderators-only = You need the **Manage Server** permission to cancel a game. For other people's games in this channel, **Manage Messages** is enough.
refusal-too-fast = Slow down, and try again in a few seconds. The limit is { $burst } requests at once, then { $rate } per second. A replay, review, import or hint counts as several.
unknown-control = I do not recognise that button or menu. `/chessling board` posts a new board.

## Past games

refusal-no-games-yet = You have not played a game here yet.
refusal-still-ongoing = That game is still being played. Ask again when it is over.
refusal-nothing-played = No turns were played in that game.
refusal-cannot-attach = I need the **Attach Files** permission here to send the file.
refusal-import-gone = I keep only your last { $kept } imports. Import that file again.

## Failures

servers-only = That command works only in a server. Here you can use `/chessling` with `learn`, `puzzle`, `rules`, `computer` or `preferences`.
unknown-command = Your Discord has an outdated version of that command. Reload Discord and try again.
saved-not-shown = That is saved, but I could not post the board. Use `/chessling board` to try again.
refusal-database-failed = My database { $fault ->
    [locked] is locked
    [full] is full
    [read-only] is read-only
    [corrupt] is damaged
   *[other] cannot be reached
}, so I could not do that. Your games are as they were last saved. Try again soon, or tell whoever runs this bot.
failure-discord = Discord did not let me finish that. Please try again.
refusal-internal-error = Something went wrong on my side, and it has been logged. `/chessling board` shows the current position of your game.
refusal-too-many-jobs = I am still working on { $most } of your requests. Ask again when one is done.
refusal-busy = I am too busy to do that right now. Ask again in a minute. Games continue as usual.
refusal-no-takebacks = There are no takebacks in a tournament game.
refusal-position-in-play = That position comes from a game that is still being played, so the computer gives no advice on it.
refusal-stays-private = That game is from a private thread. It can be brought only to another private thread.
refusal-no-thread = One of the players already has a game here, so this game needs a thread. { $cause ->
    [private-thread] I cannot open one: it would be public, and this thread is private.
    [no-threads] This kind of channel has no threads.
    [permission] To open one, I need the permissions **View Channel**, **Create Public Threads** and **Send Messages in Threads**, and in a forum also **Send Messages**.
    [player] But one of the players may not write in threads here.
    [tag] I cannot open one: this forum requires a tag that only moderators may set.
    [too-many] I cannot open one: you have started too many games just now.
   *[other] Discord did not let me open one.
} Finish the other game, or play in another channel.
refusal-already-playing-here = You already have a game here. Finish it first, or end it with `/chessling resign`. `/chessling board` shows it.
refusal-game-in-thread = Your game is in the thread { $channel }. Play it there.
refusal-already-challenged = Your challenge to { $user } is still waiting. Withdraw it first if you want other terms.
refusal-already-open = Your open challenge on these terms is still waiting in this channel.
refusal-too-many-pings = You have challenged { $user } { $most } times within an hour with no answer. Wait a while before you try again.
refusal-no-challenges = { $user } does not accept challenges.
refusal-challenger-gone = That challenge is closed, because the player who made it has left the server.
refusal-overloaded = I am busy right now, so I did not do that. Try again in a few seconds.
