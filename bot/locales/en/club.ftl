## Ongoing games

game-number = Game { $game }
games-none = You have no ongoing games here. Start one with `/chessling challenge` or `/chessling computer`.
games-title = **Your ongoing games ({ $count })**
games-yours = 🟢 **Your turn** against { $opponent }
games-theirs = Waiting for { $opponent }
menu-manage = Cannot open a game? Pick it here
manage-fine = You can still open game { $game }: { $link }
manage-lost = The channel of game { $game } was deleted, or you can no longer see it. You can bring the game to this channel, or resign it.
button-bring = Bring it here
game-brought = The game is in this channel now.
cancel-which = { $player } has no game in this channel. Which of their games do you want to cancel?
menu-cancel = Pick the game to cancel
game-cancelled = The game in { $channel } is cancelled.
button-previous = Previous
button-next = Next

## Preferences and settings

on = on
off = off
daily-channel-deleted = not posted, because its channel was deleted. Choose another with `puzzle_channel`
preferences =
    {""}**Your preferences**
    - Theme: { $theme }
    - Turn pings: { $pings }
    - Text board: { $text_board }
    - Language: { $language }
    - Challenges from others: { $challenges }
    -# Change them with the options of `/chessling preferences`.
settings =
    {""}**This server's settings**
    - Language: { $language }
    - Default game: { $format }
    - Default clock: { $clock }
    - A thread for each game: { $threads }
    - Draw claims: { $draw_claims }
    - Daily puzzle: { $daily_puzzle }
    -# They apply to new challenges. Change them with the options of `/chessling settings`.
confirm-forget =
    {""}**Remove yourself from this bot, in every server?**
    Your ratings, lessons, puzzles, preferences and imported games are deleted, and your ongoing games are resigned. Your opponents keep their results, against "a former player". This cannot be undone.
button-forget = Yes, forget me
button-keep-me = No, keep my data
forgotten = Done: your ratings, preferences and progress are deleted, and your name is removed from every game. Messages already posted in Discord stay as they are.

## Ratings

games = { $count } { $count ->
    [one] game
   *[other] games
}
turns = { $count } { $count ->
    [one] turn
   *[other] turns
}
leaderboard-title = ### Leaderboard
leaderboard-none = Nobody here has a rating yet. Finish a rated game: `/chessling challenge`.
leaderboard-place = You are number **{ $place }** of { $total }, rated **{ $rating }**.
leaderboard-unplaced = You have no rating here yet.
provisional = A rating with ? is provisional: the player has too few recent games to be ranked.
profile-rating = Rating **{ $rating }**, number { $place } in this server
profile-unrated = No rating in this server yet
profile-people = Against people: { $tally }
profile-computer = Against the computer: { $tally }
profile-level = Highest computer level beaten without help: **{ $level }**
profile-versus = Your score against them: { $tally }
tally = { $wins } won, { $draws } drawn, { $losses } lost
chart-rating = Rating, game by game
chart-rating-alt = The rating went from { $first } to { $last }; its peak was { $peak }.

## Past games

history-title = **Past games of { $player }**
history-none = There are no finished games of { $player } here that you can see.
menu-history = Pick a game to step through
result-win = won
result-draw = drawn
result-loss = lost
result-aborted = aborted
result-no-show = first turn missed
result-forfeit = forfeit
result-forfeit-win = won by forfeit
result-forfeit-loss = lost by forfeit
result-cancelled = cancelled
result-voided = voided
leaderboard-barred = You are not listed, because a moderator has barred you.
leaderboard-provisional = You are rated **{ $rating }**. You will be ranked after a few more games.
profile-provisional = Rating **{ $rating }**
profile-titles = 🏆 Tournaments won: **{ $count }** ({ $names })
button-post-leaderboard = Post for all
games-challenges = **Challenges waiting ({ $count })**
games-challenge-open = Your challenge to anyone
games-challenge-to = Your challenge to { $player }
games-challenge-from = 🟢 From { $player }

## The lobby

lobby-challenges = ### Open challenges
lobby-no-challenges = There are none right now. Post one with `/chessling open`.
lobby-games = ### Games in progress
lobby-tournaments = ### Tournaments
lobby-alert-on = 🔔 I will ping you when someone here is looking for a game, at most once an hour.
button-alert = Ping me about open challenges
button-alert-off = Stop pinging me
game-begun = Your game has begun in { $channel }.
format-standard = standard game
format-short = short game
format-other = custom game on { $size }
greeting =
    {""}**Hello! I play Chessling**, a chess variant: the board starts empty, each turn you place, move or capture, and you win by taking every enemy piece.
    - `/chessling learn` teaches it in ten minutes.
    - `/chessling challenge` starts a game with a member, and `/chessling computer` one with me.
    - `/chessling lobby` shows who is looking for a game.

## Moderation

confirm-void = **Void game { $game }**, { $white } – { $black }? Its result is removed, and its rating change is reversed. This is announced here, and cannot be undone.
confirm-reset = **Reset the rating of { $player }?** Their games are kept. This is announced here, and cannot be undone.
confirm-reset-all = **Reset every rating in this server?** The games are kept. This is announced here, and cannot be undone.
confirm-bar = **Bar { $player }?** They are taken off the leaderboard, and cannot start a game against a person or join a tournament in this server. Their ongoing games continue. This is announced here.
confirm-unbar = **Lift the bar on { $player }?** They can then play against people again. This is announced here.
button-void = Yes, void it
button-reset = Yes, reset
button-bar = Yes, bar
button-unbar = Yes, lift it
button-leave-it = No, change nothing
moderated-void = 🛡️ { $moderator } voided game { $game }.
moderated-reset = 🛡️ { $moderator } reset the rating of { $player }.
moderated-reset-all = 🛡️ { $moderator } reset every rating in this server.
moderated-bar = 🛡️ { $moderator } barred { $player } from playing against people here.
moderated-unbar = 🛡️ { $moderator } lifted the bar on { $player }.
refusal-barred = A moderator has barred { $user } from playing against people in this server.
refusal-already-barred = { $user } is barred already.
refusal-not-barred = { $user } is not barred.
refusal-no-rating-to-reset = { $user } has no rating in this server.
refusal-no-result-to-void = That game has no result to void. To stop one in progress, use `/chessling cancel`.

## Privacy

privacy-link =
    This page says what the bot stores, and how to contact the person who runs it: <{ $url }>
    `/chessling forget-me` deletes your data.
privacy =
    {""}**Privacy**
    I do not read messages. I store your Discord id with your games, tournaments, ratings, preferences, holidays, lessons, puzzles and sign-ins to the live board, and the last ten files that you import. I keep names from Discord only in memory, for an hour.
    `/chessling forget-me` deletes all of that, in every server. If a moderator has barred you, the bar is kept.
