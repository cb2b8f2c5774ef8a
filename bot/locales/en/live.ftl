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
