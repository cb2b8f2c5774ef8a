## Věty stránky se živou šachovnicí. Proměnné doplňuje prohlížeč, proto se podle nich nedá volit
## tvar věty.

## Přihlášení a spojení

web-link-spent = Tento odkaz už byl použit, nebo vypršel
web-ask-for-link = Nový odkaz dostaneš na Discordu tlačítkem Živá šachovnice.
web-no-such-page = Na této adrese nic není
web-home = Partii otevřeš na Discordu tlačítkem Živá šachovnice.
web-cannot-show = Toto nelze zobrazit
web-signed-out = Přihlášení skončilo
    .advice = Znovu se přihlásíš na Discordu tlačítkem Živá šachovnice.
web-replaced = Máš otevřeno příliš mnoho karet
    .advice = Chceš-li pokračovat v této kartě, načti ji znovu.
web-reconnecting = Znovu se připojuji…
web-connection-lost = Spojení se přerušilo dřív, než přišla odpověď. Zkontroluj šachovnici a zkus to znovu.
web-too-long = To je přes limit 65 kB. Větší soubor můžeš importovat na Discordu.
web-someone = Hráč

## Nabídka

web-menu = Nabídka
web-close = Zavřít
web-flip = Otočit šachovnici
web-sound-blocked = Klepnutím kamkoli povolíš zvuk
web-setting-sound = Zvuk
web-setting-premoves = Volit tah předem
web-setting-confirmTurns = Potvrzovat tah dalším klepnutím
web-appearance = Vzhled
    .auto = Auto
    .light = Světlý
    .dark = Tmavý
web-lessons = Lekce
web-puzzles = Úlohy
web-analysis-board = Šachovnice pro rozbor
