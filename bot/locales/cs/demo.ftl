demo-welcome = Vítej! Napiš dole `/chessling` a **vyber příkaz ze seznamu**. Text, který jen napíšeš, se odešle jako obyčejná zpráva.
    - `/chessling computer` zahájí partii. Tlačítko **Živá šachovnice** pod ní otevře šachovnici, na které se figury přetahují.
    - `/chessling challenge` zahájí partii dvou hráčů. Přepínej je v nabídce **Viewing as** a každému otevři jeho živou šachovnici.
    - `/chessling rules` tě naučí pravidla.
    - Server spravuje jen Player 1, takže jen on může použít `/chessling tournament create`.
demo-thread = 🧵 { $name } · [Otevřít vlákno]({ $link })
