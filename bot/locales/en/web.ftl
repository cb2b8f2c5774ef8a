## The sentences of the live board's page. The browser fills in the variables, so a sentence here
## cannot choose its form by one.

## Signing in and connecting

web-link-spent = This link has been used, or has expired
web-ask-for-link = To get a new link, press Live board in Discord.
web-no-such-page = There is nothing at this address
web-home = To open a game, press Live board under it in Discord.
web-cannot-show = This cannot be shown
web-signed-out = You are signed out
    .advice = To sign in again, press Live board in Discord.
web-replaced = You have too many tabs open
    .advice = To go on in this tab, reload it.
web-reconnecting = Reconnecting…
web-connection-lost = The connection broke before I could answer. Check the board, and try again.
web-too-long = That is over the limit of 65 kB. You can import a larger file in Discord.
web-someone = A player

## The menu

web-menu = Menu
web-close = Close
web-flip = Flip the board
web-sound-blocked = Tap anywhere to allow sound
web-setting-sound = Sound
web-setting-premoves = Choose a turn in advance (premove)
web-setting-confirmTurns = Confirm each turn with another tap
web-appearance = Appearance
    .auto = Auto
    .light = Light
    .dark = Dark
web-lessons = Lessons
web-puzzles = Puzzles
web-analysis-board = Analysis board
