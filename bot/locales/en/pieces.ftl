# Other messages choose a form with PIECE($piece, form: "a").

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

lesson =
    ## Chessling in a minute
    The board starts **empty**, with every piece in its owner's hand. On your turn, do one thing:
    - **Place** a piece from your hand on any empty square.
    - **Move** a piece, or **capture** with it. A captured piece leaves the game.

    {""}**Capture every enemy piece to win**, those still in hand too.
    Pieces move as in chess, except that **a pawn moves like a king** and never promotes. The king is an ordinary piece: there is no check.
    Draws are agreed. Unless the server has turned claims off, you may also claim one at a third repetition, after 100 turns with no capture or placement, or when the board says that neither side can win.
    ### Commands
    {""}**Start:** `/chessling challenge`, `/chessling open`, or `/chessling computer` (try level 1)
    {""}**Play:** the menus under the board, or `/place piece:knight square:e4` and `/move move:e4f6`
    {""}**In a game:** `/offer-draw`, and `/chessling` with `takeback`, `resign`, `hint`, `board` or `games`
    {""}**Afterwards:** `/chessling` with `history`, `profile`, `leaderboard`, `export` or `import`
    {""}**Your choices:** `/chessling` with `preferences` or `forget-me`
lesson-alt = How the pieces move.
lesson-K = King and pawn: one square, any way
lesson-Q = Queen: straight or diagonally
lesson-R = Rook: straight
lesson-B = Bishop: diagonally
lesson-N = Knight: an L-shaped jump
lesson-A = Archbishop: bishop or knight
lesson-C = Chancellor: rook or knight
lesson-Z = Amazon: queen or knight
piece-letters = K Q R B N P A C Z
