## The sentences of the live board's page. The browser fills in the variables, so a sentence here
## cannot choose its form by one.

## Signing in and connecting

web-no-key = This is Chessling’s live board
    .advice = Chessling is a kind of chess that starts on an empty board, and is played through a Discord bot. To sign in, type /chessling play in Discord and press Live board. Each browser needs a link of its own.
web-link-spent = This link has been used, or has expired
    .advice = To get a new link, press Live board in Discord. Each browser needs a link of its own.
web-wrong-address = You cannot sign in at this address
    .advice = Please show this answer to the person who runs the bot: { $detail }
web-cannot-connect = The live board cannot connect
    .advice = This page keeps trying. If nothing changes, try another browser, turn off iCloud Private Relay, or play in Discord.
web-full = The live board is full
    .advice = Players of ongoing games get a place first. This page keeps trying, and you can play and watch in Discord meanwhile.
web-not-loaded = This page could not be loaded
    .advice = It opens as soon as the bot can be reached.
web-reload = Reload
web-signed-in-as = Signed in as { $name }
web-sign-out = Sign out
web-no-such-page = There is nothing at this address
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
