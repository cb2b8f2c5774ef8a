## Rozehrané partie

game-number = Partie { $game }
games-none = Nemáš tu rozehranou žádnou partii. Začni příkazem `/chessling play`.
games-title = **Tvoje rozehrané partie ({ $count })**
games-yours = 🟢 **Jsi na tahu**, soupeř { $opponent }
games-theirs = Na řadě je { $opponent }
in-the-browser = na živé šachovnici
menu-manage = Nejde partii otevřít? Vyber ji tady
manage-fine = K partii { $game } se pořád dostaneš: { $link }
manage-lost = Kanál partie { $game } už neexistuje, nebo do něj nemůžeš. Partii můžeš přenést sem, nebo ji vzdát.
button-bring = Přenést sem
game-brought = Partie je teď v tomto kanálu.
cancel-which = { $player } v tomto kanálu nehraje. Kterou z těchto partií zrušit?
menu-cancel = Vyber partii ke zrušení
game-cancelled = Partie v kanálu { $channel } je zrušena.
button-previous = Předchozí
button-next = Další

## Klubovna

lobby-challenges = ### Otevřené výzvy
lobby-no-challenges = Teď žádná. Zveřejni svou příkazem `/chessling open`.
lobby-games = ### Rozehrané partie
lobby-tournaments = ### Turnaje
lobby-alert-on = 🔔 Když tu někdo hledá soupeře, upozorním tě, nejvýš jednou za hodinu.
button-alert = Upozorňovat na otevřené výzvy
button-alert-off = Už neupozorňovat
game-begun = Tvoje partie začala v { $channel }.
format-standard = standardní hra
format-short = krátká hra
format-other = vlastní podmínky na { $size }

## Cesta k partii

greeting =
    {""}**Ahoj! Hraju Chessling**, variantu šachu: šachovnice je na začátku prázdná, v každém tahu stavíš, táhneš nebo bereš a vyhraje, kdo sebere všechny soupeřovy figury.
    Tlačítkem **Hrát** začneš partii, pod **Naučit se** je desetiminutový kurz. V kterémkoli kanálu funguje i `/chessling play`.
greeting-posted = Uvítání je zveřejněno. Připni ho, ať ho každý najde.
daily-turned-on = Denní úloha vychází v kanálu { $channel }. Změníš to příkazem `/chessling-admin settings`.
play-games = ### Partie, které na tebe čekají ({ $count })
play-challenges = ### Hledají soupeře
play-more-challenges = Nezobrazeno: { $count }. Najdeš je pod tlačítky **Moje partie** a **Klubovna**.
play-new = ### Nová partie
play-computer = **Hrát s počítačem** můžeš hned, na úrovni { $level }. Každá výhra tě posune o úroveň výš.
play-opponent = **Najít soupeře** osloví celý server. Rychlá partie se hraje na jeden zátah, pomalá několik dní.
menu-format = Jakou hru?
game-begun-in-browser = Tvoje partie začala. Hraje se na živé šachovnici.
button-play-menu = Hrát
button-greeting-learn = Naučit se
button-games = Moje partie
button-lobby = Klubovna
button-find-fast = Najít soupeře: rychlá
button-find-slow = Najít soupeře: pomalá
button-live-home = Živá šachovnice
button-next-level = Další úroveň
button-turn-on-daily = Pro správce: zapnout denní úlohu

## Příkazy a jejich volby

command-play = Začni partii, nebo se podívej, které na tebe čekají
command-greeting = Zveřejni tu kartu s tlačítky Hrát, Naučit se a Moje partie
command-games = Vypiš své rozehrané partie na tomto serveru
command-lobby = Zdejší otevřené výzvy, partie a turnaje
