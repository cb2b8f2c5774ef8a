## Ongoing games

game-number = Game { $game }
games-none = You have no ongoing games here. Start one with `/chessling challenge` or `/chessling computer`.
games-title = **Your ongoing games ({ $count })**
games-yours = 🟢 **Waiting for you** against { $opponent }
games-theirs = Waiting for { $opponent }
menu-manage = Cannot open a game? Pick it here
manage-fine = Game { $game } is still open to you: { $link }
manage-lost = The channel of game { $game } is gone or closed to you. You can bring the game to this channel, or resign it.
button-bring = Bring it here
game-brought = The game is in this channel now.
cancel-which = { $player } has no game in this channel. Which of these is to be cancelled?
menu-cancel = Pick the game to cancel
game-cancelled = The game in { $channel } is cancelled.
button-previous = Previous
button-next = Next

## Preferences and settings

on = on
off = off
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
forgotten = Done: your ratings, preferences and progress are deleted, and no game names you. Messages already posted in Discord stay as they are.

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
provisional = A rating with ? is provisional and unranked: it rests on few recent games.
profile-rating = Rating **{ $rating }**, number { $place } in this server
profile-unrated = No rating in this server yet
profile-people = Against people: { $tally }
profile-computer = Against the computer: { $tally }
profile-level = Highest computer level beaten unaided: **{ $level }**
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
leaderboard-provisional = You are rated **{ $rating }**. A few more games will give you a place.
profile-provisional = Rating **{ $rating }**
profile-titles = 🏆 Tournaments won: **{ $count }** ({ $names })
button-post-leaderboard = Post for all
games-challenges = **Challenges waiting ({ $count })**
games-challenge-open = Yours, open to anyone
games-challenge-to = Yours, to { $player }
games-challenge-from = 🟢 From { $player }

## The lobby

lobby-challenges = ### Open challenges
lobby-no-challenges = None just now. Post one with `/chessling open`.
lobby-games = ### Games in progress
lobby-tournaments = ### Tournaments
lobby-alert-on = 🔔 You are pinged when someone here seeks a game, at most once an hour.
button-alert = Ping me when someone seeks a game
button-alert-off = Stop pinging me
game-begun = Your game has begun in { $channel }.
format-standard = standard game
format-short = short game
format-other = own terms on { $size }
greeting =
    {""}**Hello! I play Chessling**, a chess variant: the board starts empty, each turn you place, move or capture, and you win by taking every enemy piece.
    - `/chessling learn` teaches it in ten minutes.
    - `/chessling challenge` starts a game with a member, and `/chessling computer` one with me.
    - `/chessling lobby` shows who is looking for a game.

## Moderation

confirm-void = **Void game { $game }**, { $white } – { $black }? It loses its result, and its rating change is undone. This is announced here, and is for good.
confirm-reset = **Reset the rating of { $player }?** Their games stay. This is announced here, and is for good.
confirm-reset-all = **Reset every rating in this server?** The games stay. This is announced here, and is for good.
confirm-bar = **Bar { $player }?** They leave the leaderboard, and can start no game against a person and join no tournament here. Games in progress go on. This is announced here.
confirm-unbar = **Lift the bar on { $player }?** This is announced here.
button-void = Yes, void it
button-reset = Yes, reset
button-bar = Yes, bar
button-unbar = Yes, lift it
button-leave-it = No, leave it
moderated-void = 🛡️ { $moderator } voided game { $game }.
moderated-reset = 🛡️ { $moderator } reset the rating of { $player }.
moderated-reset-all = 🛡️ { $moderator } reset every rating in this server.
moderated-bar = 🛡️ { $moderator } barred { $player } from playing people here.
moderated-unbar = 🛡️ { $moderator } lifted the bar on { $player }.
refusal-barred = A moderator has barred { $user } from playing people in this server.
refusal-no-result-to-void = That game has no result to void. To stop one in progress, use `/chessling cancel`.

## Privacy

privacy-link =
    What this bot stores, and how to reach whoever runs it: <{ $url }>
    `/chessling forget-me` removes you from it.
privacy =
    {""}**Privacy**
    I read no messages. I store your Discord id with your games, tournaments, ratings, preferences, lessons and puzzles, and the last ten files that you import. Names from Discord are only held in memory for an hour.
    `/chessling forget-me` removes you from all that, in every server. Only a moderator's bar stays.
