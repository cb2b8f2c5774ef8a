## Rules

command-learn = Learn to play in ten minutes
rules =
    ## Chessling in a minute
    The board starts **empty**, with every piece in its owner's hand. On your turn, do one thing:
    - **Place** a piece from your hand on any empty square.
    - **Move** a piece, or **capture** with it. A captured piece leaves the game.

    {""}**Capture every enemy piece to win**, those still in hand too.
    Pieces move as in chess, except that **a pawn moves like a king** and never promotes. The king is an ordinary piece: there is no check.
    New here? The **Lessons** take ten minutes. Then try `/chessling computer` at level 1, or `/chessling challenge`.
rules-more =
    ### Draws
    Draws are agreed. Unless the server has turned claims off, you may also claim one at a third repetition, after 100 turns with no capture or placement (fewer in a hunt for a last piece), or when the board says that neither side can win.
    ### Commands
    {""}**Start:** `/chessling` with `challenge`, `open`, `lobby`, `computer` or `tournament`
    {""}**Play:** tap a piece and a square under the board, or use `/place piece:knight square:e4` and `/move move:e4f6`
    {""}**In a game:** `/offer-draw`, and `/chessling` with `takeback`, `resign`, `hint`, `board` or `games`
    {""}**Afterwards:** `/chessling` with `history`, `profile`, `leaderboard`, `export` or `import`
    {""}**Alone:** `/chessling` with `learn` or `puzzle`, in my direct messages too
    {""}**Your choices:** `/chessling` with `preferences` or `forget-me`
    ### Three more pieces
    A challenge may add these to the armies.
button-post-rules = Post for all
button-rules-page = More rules

## Lessons. Each task has its goal, why other tries fail, and what to remember.

stage-placing = Placing
stage-pawns = The pawn and the king
stage-worth = What pieces are worth
stage-protection = Protection
stage-tactics = Forks and skewers
stage-hunting = Hunting the last piece
task-place = Your pieces start in your hand, under the board. Place your knight on c3.
    .why = That is not c3. The letters run from left to right, and the numbers upwards.
    .moral = Any empty square will do, and placing a piece is your whole turn.
task-attack = A rook moves in straight lines. Place it so that it attacks the knight.
    .why = The rook must share a row or a column with the knight.
    .moral = A placed piece cannot capture at once, but it can on your next turn.
task-safe = The queen moves straight or diagonally. Place your pawn where neither she nor the rook can capture it.
    .why = That square is under attack.
    .moral = A piece in hand is safe. Before you place it, look at what attacks the square.
task-backwards = A pawn, like a king, moves and captures one square in any direction. Capture the rook.
    .why = The rook is one square behind your pawn, diagonally. Backwards is allowed!
    .moral = Pawns go backwards and sideways too, and never promote.
task-approach = A bishop moves diagonally. Attack it with your pawn, from a square where it cannot capture you.
    .why = The pawn must touch the bishop, and keep off its diagonals.
    .moral = Up close, a pawn attacks all eight squares around it.
task-no-check = There is no check here. Leave your attacked king, and capture the queen with your knight, which jumps in an L.
    .why = Your knight could have captured the queen, which is worth three kings.
    .moral = The game goes on without your king: it is no more than a pawn in a crown.
task-last = You win by capturing every enemy piece. Black has one left: capture it.
    .why = The king is still there. A knight jumps two squares one way and one to the side.
    .moral = That is a win! Pieces in hand count too, so they must be placed before you can finish.
task-dearest = A queen is worth 9, a rook 5, and all the others 3. Capture the most valuable piece you can.
    .why = Your knight could have captured the rook, which is worth 5.
    .moral = Even the pawn and the king are worth 3 each, as much as a knight or a bishop. Beside each hand, **×** counts that side's pieces and **+** shows its lead in points.
task-even = A pawn is worth as much as a knight. Black will capture back, so take a pawn with a piece that is worth no more.
    .why = An even trade gives 3 for 3: your knight for a pawn. The rook is worth 5.
    .moral = Three for three. Never give a pawn away as if this were chess.
task-profit = Black can capture back. Make the capture that still leaves you ahead.
    .why = To gain, capture a valuable piece with a cheap one.
    .moral = You gave a bishop, worth 3, for a rook, worth 5.
task-loose = A piece is protected if its side can capture back. Capture the one that is not.
    .why = The king protects the knight, but nothing protects the pawn.
    .moral = Unprotected pieces are how most games are lost. Look for them every turn.
task-protect = The rook attacks your knight. Place your pawn so that it protects the knight.
    .why = The pawn must stand next to the knight, and out of the rook's way.
    .moral = Now the rook would pay 5 for 3. Pawns in hand are protection that goes anywhere.
task-outnumber = You attack the knight twice, and it is protected once. Capture it, then capture back.
    .why = Capture on c4 each time: you have one more piece aimed at it than Black has.
    .why-later = Black has captured back on c4. Capture there again with your other piece.
    .moral = Count attackers and defenders. Whoever has more gets the last capture.
task-fork = A fork attacks two pieces at once. Place your knight to fork, then capture one.
    .why = Black can save one piece. Find the square from which your knight attacks both.
    .why-later = Black has saved one piece. Capture the other one with your knight.
    .moral = A piece in hand can fork from anywhere, so it is worth keeping one back.
task-pawn-fork = Pawns fork too. Place yours where it safely attacks both pieces, then capture one.
    .why = The pawn must touch both pieces from a square where neither can capture it.
    .why-later = Black has saved the rook. Capture the knight with your pawn.
    .moral = Pieces that stand close together without protection invite a pawn.
task-skewer = A skewer attacks one piece with another behind it. Place your bishop to skewer, then capture.
    .why = Get on the diagonal of both pieces, out of their reach.
    .why-later = The king has stepped aside. Capture the pawn that stood behind it.
    .moral = Two unprotected pieces on one line are a target for a bishop, rook or queen.
task-choose = Now on your own: place the bishop or the rook so that you win a piece, then capture it.
    .why = Look for a safe square that attacks two pieces which cannot protect each other.
    .why-later = Black has saved one piece. Capture one that is still attacked and not protected.
    .moral = The same can happen to you, so keep your pieces protecting each other.
task-corner = Nobody may pass. Cover both of the knight's moves with your bishop, then capture it.
    .why = The knight can go to b3 and c4. Your bishop must attack both of those squares.
    .why-later = The knight has landed on a square that your bishop covers. Capture it now.
    .moral = A last piece is caught when every move it has leads to capture.
task-edge = The edge is a wall. Leave the pawn no safe square, then capture it.
    .why = The pawn gets away. Make the king and the rook cover all its squares between them.
    .why-later = The pawn has stepped onto a square that you attack. Capture it now.
    .moral = Chasing from behind never ends. Take the squares away instead.
task-net = The rook fences the pawn in. Walk your king up, and capture the pawn on your third turn.
    .why = That takes longer. Leave the rook as the fence, and bring the king nearer.
    .why-later = That takes longer. Keep the rook as the fence, follow the pawn with your king, and capture it as soon as you can.
    .moral = Fence it in with a long-range piece, then close in with another.
task-run = Two pieces can hardly ever catch a rook or a queen. Move your last piece to safety.
    .why = Choose a square that neither the pawn nor the bishop attacks.
    .moral = With care, Black can never catch it now. Such a game is a draw.
task-trade = You are ahead, but a lone queen would be too fast to catch. Trade queens.
    .why = Capture the queen with yours, even though the pawn captures back.
    .moral = Your rook and king can catch the pawn. When ahead, trade off the enemy's fast pieces.
learn-heading = Lesson { $number }: { $stage }
learn-progress = Exercise { $number } of { $count } · You are White
learn-how = Choose below: first the piece, then the square.
profile-lessons = Lessons finished: **{ $count }** of { $total }
profile-puzzles = Puzzles solved: **{ $count }**
learn-finished = 🎓 You have finished the course “{ $course }”
learn-next-course = The next course is “{ $course }”.
course-basics = The basics
    .finished = Now try to win a short game on a small board, against the easiest computer. You can ask for hints.

## What lessons and puzzles share

try-continue = ✅ Good. { $reply } Carry on.
try-solved = ✅ **Solved!**
try-wrong = ❌ **Not that.**
try-solution = 👉 The solution: { $advice }.
reply-place = Black places { PIECE($piece, form: "a") } on { $target }.
reply-move = Black moves the { PIECE($piece) } to { $target }.
reply-capture = Black captures your { PIECE($victim) } on { $target }.
you-place = You place { PIECE($piece, form: "a") } on { $target }.
you-move = You move the { PIECE($piece) } to { $target }.
you-capture = You capture the { PIECE($victim) } on { $target }.
button-next-course = Next course
button-try-again = Try again
button-exercise-hint = Hint
button-solution = Solution
button-onward = Next
button-learn = Lessons
button-puzzle = Puzzles
button-first-game = Play the computer
menu-stage = Go to a lesson
refusal-exercise-changed = This exercise has changed since it was shown. Start again with `/chessling learn` or `/chessling puzzle`.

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
stage-three-hunters = Three hunters catch a bishop
task-bishop-corner = A rook and two pawns always catch a bishop. Capture it on your second turn.
    .why = Close the long diagonal with a pawn, on a square that the rook protects.
    .why-later = The bishop had no safe square. Capture it.
    .moral = A protected pawn is a wall for a bishop. In a corner, the bishop has only one diagonal.
task-bishop-net = At the edge a bishop has two diagonals. Close both, and capture it on your third turn.
    .why = Put a protected pawn on the bishop’s longer diagonal, and leave the other pawn where it is.
    .why-later = Guard the bishop’s last free squares with the rook, and capture it when it moves.
    .moral = The pawns close the diagonals, and the rook guards what is left. On 8×8 a rook and one pawn are too few, so keep both pawns.

## Puzzles

command-puzzle = Solve a puzzle
option-puzzle-theme = Only puzzles with this idea
choice-puzzle-theme-capture = The right capture
choice-puzzle-theme-fork = Fork
choice-puzzle-theme-skewer = Skewer
choice-puzzle-theme-trap = Trapped piece
choice-puzzle-theme-defender = Removing the defender
choice-puzzle-theme-combination = Combination
choice-puzzle-theme-placement = Placement
choice-puzzle-theme-hunt = Hunt
choice-puzzle-theme-defence = Defence
goal-gain = ⚪ **You are White. Win material.** Take more than you lose: a queen is worth 9, a rook 5, the others 3.
goal-defend = ⚪ **You are White. Black threatens to win material.** Find a way to lose nothing.
goal-win = ⚪ **You are White. Capture every black piece in { $count } of your turns.**
wrong-gain = You have won nothing.
wrong-less = You have won { $points } { $points ->
    [one] point
   *[other] points
}, but you could have won more.
wrong-loss = You have lost { $points } { $points ->
    [one] point
   *[other] points
} of material.
wrong-unclear = You are ahead for now, but Black has strong threats. There is a safer way to win material.
wrong-defence = Black’s threat is still there.
wrong-win = Now you have too few turns left to capture everything.
puzzle-hint = 💡 Use the { PIECE($piece) } on { $square }.
puzzle-hint-hand = 💡 Place { PIECE($piece, form: "a") }.
puzzle-line = The whole line: `{ $line }`
puzzle-label = Puzzle { $id } · difficulty { $rating }
puzzle-rating = Puzzle rating: { $rating }
puzzle-streak = 🔥 Puzzle streak: { $days }
streak-safe = Today is counted, and the next day starts at { $when }.
streak-at-risk = It ends at { $when } unless a puzzle is solved before then.

## The daily puzzle

option-puzzle_channel = Channel for a daily puzzle
option-daily_puzzle = Turn the daily puzzle on or off
daily = ### 🧩 Puzzle of the day
daily-solvers = { $count ->
    [0] Nobody here has solved it yet.
    [one] One person here has solved it. 🏅 { $players }
   *[other] { $count } people here have solved it. 🏅 First: { $players }
}
button-daily-puzzle = Solve it
refusal-cannot-post-there = I cannot post in that channel. Give me View Channel and Send Messages there, and try again.

## Commands and their options

command-rules = Learn the rules in a minute
