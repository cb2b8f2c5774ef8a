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
    - Invitations by link: { $invitations }
    - Daily puzzle: { $daily_puzzle }
    -# They apply to new challenges. Change them with the options of `/chessling-admin settings`.
confirm-forget =
    {""}**Remove yourself from this bot, in every server?**
    Your ratings, lessons, puzzles, preferences and imported games are deleted, and your ongoing games are resigned. Your opponents keep their results, against "a former player". This cannot be undone.
button-forget = Yes, forget me
button-keep-me = No, keep my data
forgotten = Done: your ratings, preferences and progress are deleted, and your name is removed from every game. Messages already posted in Discord stay as they are.

## Privacy

privacy-link =
    This page says what the bot stores, and how to contact the person who runs it: <{ $url }>
    `/chessling forget-me` deletes your data.
privacy =
    {""}**Privacy**
    I do not read messages. I store your Discord id with your games, tournaments, ratings, preferences, holidays, lessons, puzzles and sign-ins to the live board, and the last ten files that you import. I keep names from Discord only in memory, for an hour.
    `/chessling forget-me` deletes all of that, in every server. If a moderator has barred you, the bar is kept.

## The way from Discord to the live board. The page's own sentences are in web.ftl.

button-live-game = Live board
button-live-try = Live board
button-live-review = Live board
button-live-tournament = Live board
button-live-lesson = Live board
button-live-puzzle = Live board
button-open-live-board = Open the live board
button-sign-out = Sign out everywhere
signed-out-everywhere = All your browsers are signed out of the live board, and your unused links no longer work.
refusal-access-unknown = Discord has not yet told me whether you may see this. Try again in a moment.
live-link = Here is your live board: { $link }
live-link-is-private = The link signs you in, so do not share it. It works once, within { $minutes } minutes.
refusal-no-live-board = This bot no longer has a live board. You can do everything here in Discord.
refusal-channel-closed = You can no longer start a game in the channel that your link came from. Ask for a new link in Discord.
refusal-unknown-question = I do not understand what this page asked for. Reload the page.
refusal-too-many-topics = This page is watching too many games. Reload the page.

## Commands and their options

command-preferences = Choose your board theme, pings and text board
command-forget-me = Delete everything that the bot stores about you
option-preferences-language = The language of replies that only you see
