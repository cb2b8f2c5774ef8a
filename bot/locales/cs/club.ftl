## Rozehrané partie

game-number = Partie { $game }
games-none = Nemáš tu rozehranou žádnou partii. Začni příkazem `/chessling challenge` nebo `/chessling computer`.
games-title = **Tvoje rozehrané partie ({ $count })**
games-yours = 🟢 **Jsi na tahu**, soupeř { $opponent }
games-theirs = Na řadě je { $opponent }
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

## Předvolby a nastavení

on = zapnuto
off = vypnuto
daily-channel-deleted = neposílá se, protože její kanál byl smazán. Vyber jiný volbou `puzzle_channel`
preferences =
    {""}**Tvoje předvolby**
    - Vzhled: { $theme }
    - Upozornění na tah: { $pings }
    - Textová šachovnice: { $text_board }
    - Jazyk: { $language }
    - Výzvy od ostatních: { $challenges }
    -# Změníš je volbami příkazu `/chessling preferences`.
settings =
    {""}**Nastavení tohoto serveru**
    - Jazyk: { $language }
    - Výchozí hra: { $format }
    - Výchozí čas: { $clock }
    - Vlákno pro každou partii: { $threads }
    - Reklamace remízy: { $draw_claims }
    - Úloha dne: { $daily_puzzle }
    -# Platí pro nové výzvy. Změníš je volbami příkazu `/chessling settings`.
confirm-forget =
    {""}**Chceš se z tohoto bota odstranit, a to na všech serverech?**
    Smažou se tvoje ratingy, lekce, úlohy, předvolby a nahrané partie a rozehrané partie tím vzdáš. Soupeřům výsledky zůstanou, proti „bývalému hráči“. Nejde to vrátit.
button-forget = Ano, zapomeň na mě
button-keep-me = Ne, nic nemazat
forgotten = Hotovo: tvoje ratingy, předvolby a postup jsou smazány a žádná partie tě už neuvádí. Zprávy, které už na Discordu jsou, zůstávají beze změny.

## Rating

games = { $count } { $count ->
    [one] partie
    [few] partie
   *[other] partií
}
turns = { $count } { $count ->
    [one] půltah
    [few] půltahy
   *[other] půltahů
}
leaderboard-title = ### Žebříček
leaderboard-none = Nikdo tu zatím nemá rating. Dohraj hodnocenou partii: `/chessling challenge`.
leaderboard-place = Jsi na **{ $place }.** místě z { $total } s ratingem **{ $rating }**.
leaderboard-unplaced = Zatím tu nemáš rating.
provisional = Rating s otazníkem je předběžný a bez pořadí: nedávných partií je zatím málo.
profile-rating = Rating **{ $rating }**, { $place }. místo na tomto serveru
profile-unrated = Na tomto serveru zatím bez ratingu
profile-people = Proti lidem: { $tally }
profile-computer = Proti počítači: { $tally }
profile-level = Nejvyšší úroveň počítače poražená bez pomoci: **{ $level }**
profile-versus = Tvoje bilance proti tomuto hráči: { $tally }
tally = výhry { $wins }, remízy { $draws }, prohry { $losses }
chart-rating = Rating po jednotlivých partiích
chart-rating-alt = Rating se změnil z { $first } na { $last }; nejvýš byl { $peak }.

## Dohrané partie

history-title = **Dohrané partie: { $player }**
history-none = { $player } tu nemá žádnou dohranou partii, kterou můžeš vidět.
menu-history = Vyber partii k přehrání
result-win = výhra
result-draw = remíza
result-loss = prohra
result-aborted = nedohráno
result-no-show = zmeškaný první tah
result-forfeit = kontumace
result-forfeit-win = kontumační výhra
result-forfeit-loss = kontumační prohra
result-cancelled = zrušeno
result-voided = anulováno
leaderboard-barred = V žebříčku nejsi, protože máš od moderátora zákaz hry.
leaderboard-provisional = Máš rating **{ $rating }**. Po několika dalších partiích dostaneš i pořadí.
profile-provisional = Rating **{ $rating }**
profile-titles = 🏆 Vyhrané turnaje: **{ $count }** ({ $names })
button-post-leaderboard = Ukázat všem
games-challenges = **Čekající výzvy ({ $count })**
games-challenge-open = Tvoje výzva pro kohokoli
games-challenge-to = Tvoje výzva pro { $player }
games-challenge-from = 🟢 Od { $player }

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

## Moderování

confirm-void = **Anulovat partii { $game }**, { $white } – { $black }? Přijde o výsledek a změna ratingu se vrátí. Oznámím to tady a nejde to vzít zpět.
confirm-reset = **Vynulovat rating hráče { $player }?** Partie zůstanou. Oznámím to tady a nejde to vzít zpět.
confirm-reset-all = **Vynulovat všechny ratingy na tomto serveru?** Partie zůstanou. Oznámím to tady a nejde to vzít zpět.
confirm-bar = **Zakázat hru hráči { $player }?** Zmizí ze žebříčku, nezačne tu partii s člověkem a nepřihlásí se do turnaje. Rozehrané partie běží dál. Oznámím to tady.
confirm-unbar = **Zrušit zákaz hráči { $player }?** Bude zase smět hrát s lidmi. Oznámím to tady.
button-void = Ano, anulovat
button-reset = Ano, vynulovat
button-bar = Ano, zakázat
button-unbar = Ano, zrušit zákaz
button-leave-it = Ne, nechat být
moderated-void = 🛡️ { $moderator } anuluje partii { $game }.
moderated-reset = 🛡️ { $moderator } nuluje rating hráče { $player }.
moderated-reset-all = 🛡️ { $moderator } nuluje všechny ratingy na tomto serveru.
moderated-bar = 🛡️ { $moderator } zakazuje hráči { $player } hru s lidmi.
moderated-unbar = 🛡️ { $moderator } ruší hráči { $player } zákaz hry.
refusal-barred = { $user } má na tomto serveru od moderátora zákaz hry s lidmi.
refusal-already-barred = { $user } už zákaz hry má.
refusal-not-barred = { $user } žádný zákaz hry nemá.
refusal-no-rating-to-reset = { $user } nemá na tomto serveru žádný rating.
refusal-no-result-to-void = Tato partie nemá výsledek, který by šel anulovat. Rozehranou zrušíš příkazem `/chessling cancel`.

## Soukromí

privacy-link =
    Co tento bot ukládá a jak se spojit s jeho provozovatelem: <{ $url }>
    Příkaz `/chessling forget-me` tě z něj odstraní.
privacy =
    {""}**Soukromí**
    Zprávy nečtu. Ukládám tvoje id na Discordu spolu s tvými partiemi, turnaji, ratingy, předvolbami, dovolenými, lekcemi, úlohami a přihlášeními k živé šachovnici a posledních deset souborů, které nahraješ. Jména z Discordu držím jen hodinu v paměti.
    Příkaz `/chessling forget-me` tě z toho všeho odstraní, na všech serverech. Zůstane jen případný zákaz od moderátora.
