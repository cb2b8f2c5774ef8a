## The rules, in a game's menu

web-rating = Rating
web-in-discord = Open in Discord
web-rules = Rules
    .turn = On your turn, do one thing: **place** a piece from your hand on any empty square, **move** a piece, or **capture** with it. A captured piece leaves the game.
    .win = {""}**Capture every enemy piece to win**, those still in hand too. There is no check, and a pawn never promotes.
    .draw = Players may agree a draw at any time. When you may claim one, the Draw button says so.
web-moves = { moves-alt }
    .K = King: one square, any way
    .P = Pawn: one square, any way
    .Q = { moves-Q }
    .R = { moves-R }
    .B = { moves-B }
    .N = { moves-N }
    .A = { moves-A }
    .C = { moves-C }
    .Z = { moves-Z }

## The end of a game

web-result = Result
    .won = You won!
    .lost = You lost
    .w = White won
    .b = Black won
    .draw = A draw
    .none = No result
    .close = Hide the result
    .score = Against this opponent: **{ $wins }** won, **{ $draws }** drawn, **{ $losses }** lost
    .level = Play level { $level }
    .again = Play again
    .mistake = My worst mistake
    .no-mistake = I found no clear mistake of yours.

## Sharing

web-share-game = Share
    .make = Make a public link to the game
    .about = Anyone with the link can step through the game. It shows your Discord name, but no server. Your opponent is named only if they share the game too.
    .link = link to the game
    .withdraw = Withdraw
    .position = link to this position
    .gif = Download the GIF
    .post-gif = Post the GIF in the game’s channel
    .post-position = Post this position in the game’s channel
    .working = One moment…
    .posted = It is posted.
web-shared-position = A position in Chessling
    .w = White is to play.
    .b = Black is to play.
web-shared-game = { $terms } · Turns: { $count } · { $result }
web-shared-gone = This link shows nothing
    .advice = It has been withdrawn, or a part of it is missing. Ask the person who sent it for a new one.
