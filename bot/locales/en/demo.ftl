demo-welcome = Welcome! Type `/chessling` below and **pick a command from the list**. If you only type it, it is sent as an ordinary message.
    - `/chessling computer` starts a game. Press **Live board** under it to get a board to drag on.
    - `/chessling challenge` starts a game between two seats. Change seats under **Viewing as**, and open a live board for each.
    - `/chessling rules` teaches the game.
    - Only Player 1 manages this server, and may use `/chessling tournament create`.
demo-thread = 🧵 { $name } · [Open this thread]({ $link })
