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

## Stepping through, exporting and reviewing games

viewer-start = The starting position.
viewer-turn = Turn { $turn } of { $total }
viewer-best = Best for { $color }: { $advice }.
refusal-playing-fast-game = You are playing a fast game against a person. Until it ends, the computer gives no advice on positions that you set up, import or try.
standing-level = The game is about level.
standing-edge = { $color } stands a little better.
standing-better = { $color } stands clearly better.
standing-winning = { $color } is winning.
standing-forced = { $color } can force a win.
menu-jump = Jump to a turn
button-first = Start
button-step-back = ◀ Back
button-step-on = Next ▶
button-last = End
button-play-from = Play from here
export =
    {""}**Game { $game }**, as a PGN file. Its latest position as FEN:
    ```
    { $fen }
    ```
export-turn =
    The whole game as a PGN file, and the position shown (turn { $turn }) as FEN:
    ```
    { $fen }
    ```
import-title = **Imported game**

## Replays

replay = 🎞️ Game { $game }: { $players }
replay-alt = An animation of the whole game. Turns: { $count }. Result: { $result }.
replay-making = Making the replay…
replay-posted = The replay is posted.

## Sharing

button-share = Share
button-share-link = Make a public link
button-unshare = Withdraw the link
button-other-position = Another position
button-post-replay = Post the GIF
button-post-position = Post this position
share-link = Your link to the whole game: <{ $link }>
share-position-link = [Link to this position](<{ $link }>)
shared-by = Shared by { $player }
refusal-cannot-share = Only a game's players can make a public link to it, and only after it has ended.
refusal-cannot-post-share = Only a game's players can post it, only where it was played, and only while they may write there.
refusal-too-many-shares = You can post { $most } times in a row, and then once every { $minutes } minutes. Try again later.
refusal-replay-posted = The GIF of this game has been posted already.
refusal-not-posted = { failure-discord }

## Reviews

review-progress = Going through the game: turn { $done } of { $total }…
review-waiting = This review is number { $place } in the queue…
review-title = **Review**: { $players }
review-faultless = { $player } made no costly mistakes.
review-legend = In points, a pawn, king, knight or bishop is worth 3, a rook 5 and a queen 9. Points lost are compared with the best move.
review-arrows = Each dot is a mistake shown below: the lighter arrow is its punishment, the darker one what was better.
review-mistake = Turn { $turn }: { $player } played { $played }, which cost about { $points } points.
review-slip = Turn { $turn }: { $player } played { $played }, which weakened the position.
review-blunder = Turn { $turn }: { $player } played { $played }, a decisive mistake.
review-punishment = Punishment: { $advice }.
review-better = Better: { $advice }.
review-then = Then { $turns }.
line-place = { $color } places { PIECE($piece, form: "a") } on { $target }
line-move = { $color } moves the { PIECE($piece) } to { $target }
line-capture = { $color } captures the { PIECE($victim) } on { $target }
review-posted = The review is posted.
button-study = Before turn { $turn }
button-study-all = Step through
button-post-review = Post for both to see
refusal-cannot-post-review = Only a game's players can post its review, and only where it was played.
refusal-review-posted = That review has been posted already.
chart-advantage = Advantage, turn by turn
chart-leads = { $color } leads
chart-advantage-alt = The advantage over the game. Turns after which White stood better: { $white }; Black: { $black }; in all: { $total }.

## Commands and their options

command-export = Get a game as PGN and its position as FEN
command-import = Step through a game from a PGN file
option-import-game = Which game of the file (default: 1)

## Refusals

refusal-no-games-yet = You have not played a game here yet.
refusal-still-ongoing = That game is still being played. Ask again when it is over.
refusal-nothing-played = No turns were played in that game.
refusal-cannot-attach = I need the **Attach Files** permission here to send the file.
refusal-import-gone = I keep only your last { $kept } imports. Import that file again.
