### Other messages choose a form with PIECE($piece, form: "a").

## Pieces

piece-K = king
    .a = a king
    .plural = kings
piece-Q = queen
    .a = a queen
    .plural = queens
piece-R = rook
    .a = a rook
    .plural = rooks
piece-B = bishop
    .a = a bishop
    .plural = bishops
piece-N = knight
    .a = a knight
    .plural = knights
piece-P = pawn
    .a = a pawn
    .plural = pawns
piece-A = archbishop
    .a = an archbishop
    .plural = archbishops
piece-C = chancellor
    .a = a chancellor
    .plural = chancellors
piece-Z = amazon
    .a = an amazon
    .plural = amazons
army-part = { $count ->
    [1] { PIECE($piece) }
   *[other] { $count } { PIECE($piece, form: "plural") }
}
army-empty = nothing
color-w = White
color-b = Black
piece-letters = K Q R B N P A C Z
moves-alt = How the pieces move.
moves-K = King and pawn: one square, any way
moves-Q = Queen: straight or diagonally
moves-R = Rook: straight
moves-B = Bishop: diagonally
moves-N = Knight: an L-shaped jump
moves-A = Archbishop: bishop or knight
moves-C = Chancellor: rook or knight
moves-Z = Amazon: queen or knight

## Actions

refusal-not-your-turn = It is not your turn.
refusal-game-over = That game is over.
refusal-unreadable-action = I cannot read { $text } as a move. Try `e4f6`, `Nf6`, or `N@e4` to place a piece.
refusal-text-too-long = That text is longer than the limit of { $most } characters.
refusal-no-passing = There is no passing in Chessling.
refusal-unreadable-square = { $text } is not a square. Give a letter and a number, such as `e4`.
refusal-unknown-piece = I do not know the piece { $text }. Use a name such as `knight`, or a letter: K, Q, R, B, N, P, A, C, Z.
refusal-ambiguous = That could mean more than one move: { $readings }. Type the one that you mean.
refusal-off-board = There is no { $square } on this { $size } board.
refusal-not-in-hand = You have no { PIECE($piece) } left in hand.
refusal-occupied = { $square } is occupied. You can place a piece only on an empty square.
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
refusal-still-in-hand = You have no { PIECE($piece) } on the board yet. To place one, use `/place`, or type `{ $piece }@{ $square }` as the move.
refusal-nothing-reaches = None of your pieces can move to { $square } that way. To put a new piece there, use `/place`.
refusal-none-reaches = No { PIECE($piece) } of yours can move to { $square } that way.

## Terms

refusal-unreadable-board = I cannot read { $text } as a board size. Give the width and height, such as `10x8`, or one number for both.
refusal-board-out-of-range = The size { $files }×{ $ranks } is not allowed: each side must be { $least } to { $most } squares long.
refusal-unreadable-army = I cannot read { $text } as pieces. Try `quick`, `K Q 2R 8P` or `2 rooks, 8 pawns`.
refusal-unclear-sides = I cannot tell whether { $text } is one army or two. Put `vs` between your pieces and your opponent's, or write one army in capital letters with spaces between them.
refusal-how-many = { $text } does not say how many. Give a number, as in `2 rooks`.
refusal-army-out-of-range = That leaves a side with { $count } pieces. Each side must have 1 to { $most }.
refusal-handicap-not-in-army = That { PIECE($piece) } cannot be given up: the army has too few of them.
refusal-two-sided-handicap = A handicap lists only the pieces that you give up. To set both armies, use `army`, as in `KQ vs KR`.
refusal-unreadable-setup = I cannot read { $text } as a set-up. Give pieces with their squares, yours first, such as `Ke1 Qd1 vs Ke8`, or a FEN.
refusal-setup-not-in-army = There is no { PIECE($piece) } left in that army to stand on { $square }. Your opponent's pieces come after `vs`.
refusal-square-used-twice = The set-up puts two pieces on { $square }.
refusal-fen-stands-alone = A FEN already gives the board and both armies, so leave out `{ $option }`.
refusal-fen-counter-too-large = The two numbers at the end of a FEN must be at most { $most }.
refusal-no-opening-action = In that set-up, the player who starts would have no legal move.
refusal-cannot-be-rated = Games with a handicap or a set-up, and games against the computer, are never rated. Leave out `rated`.
refusal-unreadable-fen = I cannot read { $text } as a FEN. A FEN looks like `4k3/8/8/8/8/8/8/4K3[Qq] w - - 0 1`.
refusal-unknown-fen-letter = The FEN contains { $text }, which is not a piece. The letters for pieces are K, Q, R, B, N, P, A, C and Z.
refusal-uneven-ranks = Rank { $rank } of the FEN has { $found } squares, and the top rank has { $expected }. Pieces in hand go in brackets after the last rank.
refusal-unreadable-clock = I cannot read { $text } as a clock. Try `90s` or `3d` per turn, `10+5` for the game, or `none`.
refusal-clock-out-of-range = The clock { $text } is not allowed: the time must be from 30 seconds to 14 days.

## PGN

refusal-pgn-too-large = That file is over the limit of 1 MB.
refusal-pgn-too-deep = That file nests variations more than { $most } deep, which is the limit.
refusal-too-many-variations = The variations have more than { $most } turns in all, which is the limit.
refusal-pgn-too-wordy = That game is longer than the limit of { $most } words, counting variations and comments.
refusal-pgn-too-long = That game is longer than the limit of { $most } turns.
refusal-pgn-too-many-games = That file has more than the limit of { $most } games.
refusal-pgn-too-few-games = That file has only { $count ->
    [one] one game
   *[other] { $count } games
}.
refusal-pgn-unbalanced = That file has an unmatched { $text }.
refusal-nothing-pasted = I found no FEN and no PGN in that text.
refusal-pgn-empty = I found no game in that file.
refusal-pgn-other-game = This does not look like Chessling, which begins with a placement such as `N@e4`.
refusal-pgn-other-variant = That file's `Variant` tag says that the game is { $text }. If it is Chessling, change the tag to `chessling`.
refusal-pgn-unreadable-tag = I cannot read the tag { $text }. A tag looks like `[White "Name"]`.
refusal-pgn-tags-disagree = The tag { $text } contradicts an earlier one of the same name. Remove the wrong one.
refusal-pgn-interrupted = The moves continue with { $text } after a result or other text. Put comments in braces, and the result at the end.
refusal-pgn-misnumbered = The file has { $text } where I expected the number `{ $due }`. A move before it is missing or extra, or the number is wrong.
refusal-pgn-results-disagree = The `Result` tag says { $tagged }, but the moves end with { $written }. Correct one of them.
refusal-pgn-wrong-result = The file gives the result as { $written }, but its final position makes it { $played }.
refusal-pgn-illegal-action = Turn { $turn }, { $text }, cannot be played. { $reason }

## Remarks on what was read

read-without-prose = I ignored this text outside the game: { $text }
read-without-variations = I read only the main line, and left out the variations.
read-hands-as-rank = I read the last part of the FEN as a rank of the board. If it lists the pieces in hand, remove the slash before it and put it in square brackets.
read-one-of-several = This is game { $number } of { $count } in the file. Choose another with the option `{ $option }`.
refusal-ambiguous-fen = { $reason } { read-hands-as-rank }
