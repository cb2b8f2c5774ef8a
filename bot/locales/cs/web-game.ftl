## The rules, in a game's menu

web-rating = Rating
web-in-discord = Otevřít v Discordu
web-rules = Pravidla
    .turn = Ve svém tahu uděláš jedno z toho: **postavíš** figuru z ruky na libovolné volné pole, figurou **táhneš**, nebo jí **bereš**. Sebraná figura se do hry nevrací.
    .win = {""}**Vyhraje, kdo sebere všechny soupeřovy figury**, včetně těch v ruce. Šach neexistuje a pěšec se neproměňuje.
    .draw = Na remíze se hráči mohou dohodnout kdykoli. Když na ni máš nárok, ukáže to tlačítko Remíza.
web-moves = { moves-alt }
    .K = Král: o jedno pole kamkoli
    .P = Pěšec: o jedno pole kamkoli
    .Q = { moves-Q }
    .R = { moves-R }
    .B = { moves-B }
    .N = { moves-N }
    .A = { moves-A }
    .C = { moves-C }
    .Z = { moves-Z }

## The end of a game

web-result = Výsledek
    .won = Výhra!
    .lost = Prohra
    .w = Vyhrál bílý
    .b = Vyhrál černý
    .draw = Remíza
    .none = Bez výsledku
    .close = Skrýt výsledek
    .score = Proti tomuto soupeři: výhry **{ $wins }**, remízy **{ $draws }**, prohry **{ $losses }**
    .level = Hrát úroveň { $level }
    .again = Hrát znovu
    .mistake = Moje nejhorší chyba
    .no-mistake = Žádnou tvou jasnou chybu jsem nenašel.

## Sharing

web-share-game = Sdílet
    .make = Vytvořit veřejný odkaz na partii
    .about = Kdo má odkaz, může si partii projít. Uvidí tvé jméno z Discordu, ale žádný server. Soupeřovo jméno se ukáže, jen když partii sdílí také.
    .link = odkaz na partii
    .withdraw = Odvolat
    .position = odkaz na tuto pozici
    .gif = Stáhnout GIF
    .post-gif = Poslat GIF do kanálu partie
    .post-position = Poslat tuto pozici do kanálu partie
    .working = Okamžik…
    .posted = Je to v kanálu.
web-shared-position = Pozice ve hře Chessling
    .w = Na tahu je bílý.
    .b = Na tahu je černý.
web-shared-game = { $terms } · Půltahů: { $count } · { $result }
web-shared-gone = Tento odkaz nic neukazuje
    .advice = Byl zrušen, nebo jeho část chybí. Požádej o nový toho, kdo ti ho poslal.
