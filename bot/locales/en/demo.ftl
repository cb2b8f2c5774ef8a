demo-welcome = Welcome! Type `/chessling` below and **pick a command from the list**. If you only type it, it is sent as an ordinary message.
    - `/chessling rules` teaches the game.
    - `/chessling computer` starts a game.
    - To play both sides, end that game with `/chessling resign`, since the demo holds one at a time. Then use `/chessling challenge`, and change seats under **Viewing as**.
