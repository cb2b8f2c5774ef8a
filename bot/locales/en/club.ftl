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

## Commands and their options

command-history = Look through past games
command-profile = See a player's rating and record
command-leaderboard = See this server's best players
command-settings = Change this server's settings (needs Manage Server)
option-settings-clock = The default clock
option-settings-format = The default game
command-moderate = Keep ratings fair (needs Manage Server)
option-moderate-void-game = Its number in the history
option-moderate-reset-player = Which player (default: all)
option-moderate-bar-player = Which player
option-moderate-unbar-player = Which player
