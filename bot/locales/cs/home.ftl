## Rozehrané partie

game-number = Partie { $game }
games-none = Nemáš tu rozehranou žádnou partii. Začni příkazem `/chessling challenge` nebo `/chessling computer`.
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
greeting =
    {""}**Ahoj! Hraju Chessling**, variantu šachu: šachovnice je na začátku prázdná, v každém tahu stavíš, táhneš nebo bereš a vyhraje, kdo sebere všechny soupeřovy figury.
    - `/chessling learn` tě to naučí za deset minut.
    - `/chessling challenge` začne partii s někým ze serveru, `/chessling computer` se mnou.
    - `/chessling lobby` ukáže, kdo hledá soupeře.

## Příkazy a jejich volby

command-games = Vypiš své rozehrané partie na tomto serveru
command-lobby = Zdejší otevřené výzvy, partie a turnaje
