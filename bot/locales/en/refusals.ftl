# `refusal-not-your-turn` words the class `NotYourTurn`, whose fields are its variables.

## Actions

refusal-not-your-turn = It is not your turn.
refusal-game-over = That game is over.
refusal-unreadable-action = I cannot read { $text } as an action. Try `e4f6`, `Nf6`, or `N@e4` to place a piece.
refusal-text-too-long = That text is past the limit of { $most } characters.
refusal-unreadable-square = { $text } is not a square. Give a letter and a number, such as `e4`.
refusal-unknown-piece = I do not know the piece { $text }. Use a name such as `knight`, or a letter: K, Q, R, B, N, P, A, C, Z.
refusal-ambiguous = That could mean more than one move: { $readings }. Say which.
refusal-off-board = There is no { $square } on this { $size } board.
refusal-not-in-hand = You have no { PIECE($piece) } left in hand.
refusal-occupied = { $square } is occupied. A piece is placed on an empty square.
refusal-nothing-there = There is no piece on { $square }.
refusal-not-your-piece = The { PIECE($piece) } on { $square } is your opponent's.
refusal-own-piece-there = Your own { PIECE($piece) } stands on { $square }.
refusal-other-piece-there = The piece on { $square } is { PIECE($piece, form: "a") }.
refusal-blocked = The { PIECE($piece) } on { $origin } is blocked at { $blocker }.
refusal-out-of-reach = The { PIECE($piece) } on { $origin } cannot reach { $target }: { PIECE($piece, form: "a") } { $piece ->
    [Q] moves straight or diagonally
    [R] moves along a rank or a file
    [B] moves diagonally
    [N] jumps two squares one way and one to the side
    [A] moves as a bishop or a knight
    [C] moves as a rook or a knight
    [Z] moves as a queen or a knight
   *[other] moves one square, in any direction
}.
refusal-not-on-board = You have no { PIECE($piece) } on the board.
refusal-still-in-hand = You have no { PIECE($piece) } on the board yet. To place one, use `/place`, or `{ $piece }@{ $square }` here.
refusal-nothing-reaches = None of your pieces can move to { $square } that way. To put a new piece there, use `/place`.
refusal-none-reaches = No { PIECE($piece) } of yours can move to { $square } that way.

## Draws, takebacks and hints

refusal-already-asked = You have asked already. It stands until your opponent answers or plays on.
refusal-offer-too-soon = Your last offer was declined. You may offer again in { $turns } { $turns ->
    [one] turn
   *[other] turns
}, and you may accept a draw at any time.
refusal-nothing-to-answer = That request no longer stands.
refusal-own-request = That is your own request: only your opponent can answer it.
refusal-nothing-to-take-back = You have not played a turn that could be taken back.
refusal-answer-first = Your opponent has asked for a takeback. Answer that first.
refusal-takeback-refused = Your opponent has declined that takeback already.
refusal-no-hints = Hints are for games against the computer, and for the weaker player of a handicap game: the one with the larger army.

## Terms

refusal-unreadable-board = I cannot read { $text } as a board. Give files and ranks, such as `10x8`, or one number for both.
refusal-board-out-of-range = A { $files }×{ $ranks } board is past the limit: each side is { $least } to { $most } squares.
refusal-unreadable-army = I cannot read { $text } as pieces. Try `quick`, `K Q 2R 8P` or `2 rooks, 8 pawns`.
refusal-how-many = { $text } does not say how many. Give a number, as in `2 rooks`.
refusal-army-out-of-range = That leaves a side with { $count } pieces. Each side has 1 to { $most }.
refusal-handicap-not-in-army = That { PIECE($piece) } cannot be given up: the army has too few of them.
refusal-two-sided-handicap = A handicap is only what you give up. To set both armies, use `army`, as in `KQ vs KR`.
refusal-unreadable-setup = I cannot read { $text } as a set-up. Give pieces with their squares, yours first, such as `Ke1 Qd1 vs Ke8`, or a FEN.
refusal-setup-not-in-army = There is no { PIECE($piece) } left in that army to stand on { $square }. Your opponent's pieces come after `vs`.
refusal-square-used-twice = The set-up puts two pieces on { $square }.
refusal-fen-stands-alone = A FEN already gives the board and both armies, so leave out `{ $option }`.
refusal-fen-counter-too-large = The two counters at the end of a FEN go up to { $most }.
refusal-no-opening-action = In that set-up, the player who starts would have nothing to play.
refusal-cannot-be-rated = Handicaps, set-ups and games against the computer are never rated. Leave out `rated`.
refusal-unreadable-fen = I cannot read { $text } as a FEN. One looks like `4k3/8/8/8/8/8/8/4K3[Qq] w - - 0 1`.
refusal-unknown-fen-letter = The FEN holds { $text }, which is no piece. Its letters are K, Q, R, B, N, P, A, C and Z.
refusal-uneven-ranks = Rank { $rank } of the FEN has { $found } squares, and the top rank has { $expected }.
refusal-unreadable-clock = I cannot read { $text } as a clock. Try `90s` or `3d` a turn, `10+5` for the game, or `none`.
refusal-clock-out-of-range = The clock { $text } is past the limit: it runs from 30 seconds to 14 days.

## Challenges and games

refusal-self-challenge = You cannot challenge yourself. To practise, try `/chessling computer`.
refusal-bots-cannot-play = Other bots do not play Chessling. Try `/chessling computer`.
refusal-too-many-challenges = You have { $most } challenges waiting in this server, which is the limit. Withdraw one, or let it lapse.
refusal-too-many-computer-games = You have { $most } games against the computer in this server, which is the limit. `/chessling games` lists them.
refusal-challenge-closed = That challenge is closed: it was answered, withdrawn, or lapsed after 24 hours.
refusal-not-your-challenge = That challenge is someone else's to answer. Start your own with `/chessling challenge`.
refusal-own-challenge = That is your own challenge. Someone else has to accept it.
refusal-needs-thread = One of you already has a game in this channel, and I could not open a thread for another. That takes **Create Public Threads** and **Send Messages in Threads**, and is not done from a private thread. Finish that game first, or play in another channel.
refusal-rematch-begun = The rematch has begun already.
refusal-rematch-offered = You have offered a rematch already. Your opponent has yet to answer.
refusal-opponent-gone = Your opponent no longer plays here.
refusal-no-game-here = You have no game in this channel. Accept a challenge, or make one with `/chessling challenge`. `/chessling games` lists your games elsewhere.
refusal-no-such-game = I found no such game among those you can see.
refusal-not-your-game = You are watching this game, not playing in it. Start your own with `/chessling challenge`.
refusal-stale = The game has moved on since that was shown, so nothing was changed. `/chessling board` shows it as it stands.
refusal-player-has-no-game = { $player } has no ongoing game here.
refusal-channel-taken = One of you already has a game in this channel. Bring this one to another.
refusal-still-reachable = That game can still be played in its own channel, so it stays there.
refusal-opponent-cannot-see = Your opponent cannot see this channel. Bring the game to one that you both can.
refusal-managers-only = Changing the settings takes the **Manage Server** permission.
refusal-moderators-only = Cancelling a game takes the **Manage Server** permission. **Manage Messages** is enough for other people's games in the channel where you are.
refusal-too-fast = Slow down: the limit is { $burst } requests at once, then { $rate } a second. A replay, review, import or hint counts as several.
refusal-unknown-control = I do not know that control. `/chessling board` brings a fresh board.

## Past games

refusal-no-games-yet = You have not played a game in this server yet.
refusal-still-ongoing = That game is still being played. Ask again when it is over.
refusal-nothing-played = No turns were played in that game.
refusal-cannot-attach = I need the **Attach Files** permission here to send the file.
refusal-import-gone = I keep only your last { $kept } imports. Import that file again.
refusal-pgn-too-large = That file is over the limit of 1 MB.
refusal-pgn-too-deep = That file nests variations past the limit of { $most } deep.
refusal-pgn-too-long = That game is past the limit of { $most } turns.
refusal-pgn-unbalanced = That file has a { $text } without its partner.
refusal-pgn-empty = I found no game in that file.
refusal-pgn-other-game = This does not look like Chessling, which begins with a placement such as `N@e4`.
refusal-pgn-illegal-action = Turn { $turn } (move { $move }), { $text }, cannot be played. { $reason }

## Failures

servers-only = Chessling is played in servers, not in direct messages.
unknown-command = I do not know that form of the command. Reload Discord and try again.
saved-not-shown = That is saved, but I could not post the board. `/chessling board` tries again.
failure-database = My database { $fault ->
    [locked] is locked
    [full] is full
    [read-only] is read-only
    [corrupt] is damaged
   *[other] cannot be reached
}, so I could not do that. Your games are as they were last saved. Try again soon, or tell whoever runs this bot.
failure-discord = Discord did not let me finish that. Please try again.
failure-bug = Something went wrong on my side, and it has been logged. `/chessling board` shows how your game stands.
