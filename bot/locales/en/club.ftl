## Ongoing games

game-number = Game { $game }
games-none = You have no ongoing games in this server. Start one with `/chessling challenge` or `/chessling computer`.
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
    -# They apply to new challenges. Change them with the options of `/chessling settings`.
confirm-forget =
    {""}**Remove yourself from this bot, in every server?**
    Your ratings, preferences and imported games are deleted, and your ongoing games are resigned. Your opponents keep their results, against "a former player". This cannot be undone.
button-forget = Yes, forget me
button-keep-me = No, keep my data
forgotten = Done: the bot no longer stores anything about you. Messages already posted in Discord stay as they are.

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
provisional = A rating with ? is provisional: it rests on few recent games.
profile-rating = Rating **{ $rating }**, number { $place } in this server
profile-unrated = No rating in this server yet
profile-people = Against people: { $tally }
profile-computer = Against the computer: { $tally }
profile-level = Highest computer level beaten on even terms: **{ $level }**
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
