## Domovská stránka

web-home = Domů
web-home-games = Tvoje partie
web-home-challenges = Výzvy
web-home-seeks = Hledají soupeře
web-home-watch = Právě se hraje
web-home-events = Turnaje
web-home-learn = Trénink
web-home-ratings = Tvůj rating
web-home-last-games = Tvoje poslední partie
web-home-next-lesson = Tvoje další lekce
web-home-no-seeks = Nikdo další teď soupeře nehledá.
web-home-waiting = Čekáš na soupeře…
web-home-meanwhile = Zatím můžeš hrát s počítačem nebo řešit úlohy. Až někdo přijme, každá zdejší stránka ti dá vědět.
web-home-waiting-for = Čeká se na odpověď: { $name }
web-home-elsewhere = Tvoje partie na jiných adresách tohoto bota: { $count }. Otevřeš je na Discordu tlačítkem Živá šachovnice.
web-home-result = Výsledek
    .won = Výhra
    .lost = Prohra
    .drawn = Remíza
web-home-show-all = Ukázat všechny ({ $count })
web-challenger = Vyzyvatel
web-challenged = Soupeř
web-first-of-seek = Kdo začíná
    .me = začíná vyzyvatel
    .opponent = začíná, kdo přijme

## Začátek partie

web-start-computer = Hrát s počítačem
web-start-seek = Najít soupeře
web-start-play = Hrát
web-start-post = Hledat partii
refusal-not-a-member = K tomuto serveru tu nemáš přístup. Stiskni Živá šachovnice na některém ze svých serverů na Discordu.
web-terms-server = Server
web-terms-format = Partie
web-terms-level = Úroveň
web-terms-clock = Čas
web-terms-first = Kdo začíná
web-terms-fast = rychlá
web-terms-slow = na tah
web-terms-no-clock = Bez limitu

## Na každé stránce

web-call-begun = Začala tvoje partie. Soupeř: { $name }
web-call-turn = Jsi na tahu. Soupeř: { $name }
web-paste-link = Nebo odkaz vlož sem
web-call-open = Hrát
web-next-game = Další partie
