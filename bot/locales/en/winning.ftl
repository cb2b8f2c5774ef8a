## The second course. Each task has its goal, why other tries fail, and what to remember.

course-winning = How to win
    .finished = You know how material is won, and which endings can be won with it. Practise with puzzles, or play the computer and review the game.

stage-hand = The piece in hand
task-queen-drop = Neither black piece is protected. Place your queen so that she wins one of them, whatever Black does.
    .why = Black must not be able to save both pieces with one move. Stand between them.
    .why-later = Black has left a piece under attack. Capture it.
    .moral = A piece in hand reaches every empty square in one turn. Any unprotected piece is its target.
task-knight-drop = Place your knight so that it attacks the queen and the rook. Then take one of them.
    .why = Find the square that is a knight’s jump away from both the queen and the rook.
    .why-later = Black has moved the rook. Take the queen.
    .moral = Forks win more material than any other pattern, and most of them come from the hand.

stage-defending = Defending
task-shield = The bishop attacks your queen, and your rook stands behind her. Lose nothing.
    .why = If the queen moves, the rook falls. Put something between, where it is protected.
    .moral = A cheap piece in hand can block any line. Keep one for as long as you can.
task-unfork = The rook attacks your bishop and your knight. Save both with one move.
    .why = Move one piece to a safe square from which it protects the other.
    .moral = A fork fails if one piece can flee and protect the other. A rook will not give itself for a bishop.

stage-cheap-attackers = Attack with cheap pieces
task-supported-pawn = Attack the queen and the rook with your pawn, on a square where it is protected. Then take one.
    .why = The pawn must touch both pieces, and your king must protect it.
    .why-later = The queen has fled. Take the rook.
    .moral = Protection does not help a queen or a rook against a cheaper attacker. They have to run.
task-bishop-line = The queen and the rook stand on one diagonal. Use your bishop to win the rook.
    .why = Place the bishop on their diagonal, where neither can capture it for free.
    .why-later = Black has saved the queen. Take the rook.
    .moral = Do not leave your queen and rook on one diagonal while the opponent holds a bishop.

stage-exchanges = Counting an exchange
task-cheapest-first = Two of your pieces attack the knight, and one defends it. Win material.
    .why = Capture the knight, and begin with the piece that you can afford to lose.
    .why-later = The rook has captured on d4. Take it.
    .moral = In an exchange, capture with your cheapest piece first.
task-battery = The knight seems to be protected well enough. Count again, and win material.
    .why = Your queen stands behind your rook, so you attack the knight twice.
    .why-later = The rook has captured on c4. Take it with your queen.
    .moral = A piece behind another on the same line counts as an attacker too.

stage-defenders = Removing the defender
task-take-defender = Only the knight protects the pawn on e4. Win a piece.
    .why = First trade off the piece that protects the pawn.
    .why-later = The pawn on e4 has lost its defender. Take it.
    .moral = An even trade can win material, if it removes a defender.
task-overworked = The pawn on c5 protects two pieces. Win one of them.
    .why = Capture one of the two, so that the pawn on c5 has to leave the other.
    .why-later = The defender has moved away. Take the piece that it left.
    .moral = One defender cannot do two jobs. Look for it in your own position too.

stage-traps = Trapping a piece
task-trap-knight = The knight has few squares. Attack it with your pawn so that it cannot get away, and take it.
    .why = The pawn must touch the knight and guard the squares that your bishop does not.
    .why-later = The knight could not flee. Take it.
    .moral = A knight at the edge is easy to trap. Keep yours near the centre.
task-trap-bishop = Trap the bishop with your pawn, and take it.
    .why = Attack the bishop from a square where the pawn also guards its short diagonal.
    .why-later = The bishop had no safe square. Take it.
    .moral = Before you attack a piece, count its safe squares.

stage-trading = What to trade, and what to keep
task-trade-bishop = You can trade for the bishop or for the pawn. Choose so that you can catch the piece that is left.
    .why = Two small pieces cannot catch a bishop. Trade for it now.
    .moral = When you are ahead, trade off queens, rooks and bishops, and keep a pawn to hunt with.
task-keep-bishop = The pawn attacks both your pieces. Save the one that Black can never catch.
    .why = Two pawns or kings always catch a knight. Move the bishop to safety.
    .moral = When you are behind, keep a bishop, a rook or a queen. Alone, it usually holds the draw.

stage-catching = What catches what
task-queen-pawn = A queen catches a pawn with no help. Capture it on your third turn.
    .why = Stand a knight’s jump away from the pawn, so that it must go to the corner.
    .why-later = Take away the pawn’s last safe squares, and capture it when it moves.
    .moral = Follow the pawn at a knight’s jump. There is no stalemate: with no safe square, it must still move.
task-two-pawns = Two pawns or kings always catch one. Capture it on your third turn.
    .why = Bring the king beside your pawn, so that they build a wall.
    .why-later = Step next to the black pawn where you are protected, and capture it as soon as you can.
    .moral = Walk side by side, and push the last piece to the edge.
task-rook-knight = On this small board a rook catches a knight. Capture it on your third turn.
    .why = Find the square from which the rook guards three of the knight’s four jumps.
    .why-later = Guard every square that the knight can jump to, and capture it when it moves.
    .moral = On 8×8 the rook needs a helper for this. A queen never does.
