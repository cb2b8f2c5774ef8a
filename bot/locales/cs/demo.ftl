demo-welcome = Vítej! Napiš dole `/chessling` a **vyber příkaz ze seznamu**: text, který jen napíšeš, se odešle jako zpráva.
    - `/chessling rules` tě naučí pravidla.
    - `/chessling computer` zahájí partii.
    - Chceš-li hrát za obě strany, ukonči ji příkazem `/chessling resign`, protože v ukázce běží vždy jen jedna. Pak použij `/chessling challenge` a hráče přepínej v nabídce **Viewing as**.
