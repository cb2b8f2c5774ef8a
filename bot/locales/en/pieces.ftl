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
