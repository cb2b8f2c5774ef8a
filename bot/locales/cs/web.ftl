## Věty stránky se živou šachovnicí. Proměnné doplňuje prohlížeč, proto se podle nich nedá volit
## tvar věty.

## Přihlášení a spojení

web-no-key = Toto je živá šachovnice hry Chessling
    .advice = Chessling jsou šachy, které začínají na prázdné šachovnici a hrají se přes bota na Discordu. Přihlásíš se tak, že tam napíšeš /chessling play a stiskneš Živá šachovnice. Každý prohlížeč potřebuje vlastní odkaz.
web-link-spent = Tento odkaz už byl použit, nebo vypršel
    .advice = Nový odkaz dostaneš na Discordu tlačítkem Živá šachovnice. Každý prohlížeč potřebuje vlastní odkaz.
web-wrong-address = Na této adrese se nelze přihlásit
    .advice = Ukaž prosím tuto odpověď tomu, kdo bota provozuje: { $detail }
web-cannot-connect = Živá šachovnice se nemůže připojit
    .advice = Stránka to zkouší dál. Pokud se nic nezmění, zkus jiný prohlížeč, vypni Soukromý přenos na iCloudu, nebo hraj na Discordu.
web-full = Živá šachovnice je plná
    .advice = Přednost mají hráči rozehraných partií. Stránka to zkouší dál a ty zatím můžeš hrát i přihlížet na Discordu.
web-not-loaded = Tuto stránku se nepodařilo načíst
    .advice = Otevře se, jakmile bude bot dostupný.
web-reload = Načíst znovu
web-signed-in-as = Přihlášený účet: { $name }
web-sign-out = Odhlásit se
web-no-such-page = Na této adrese nic není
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
