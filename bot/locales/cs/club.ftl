## Rozehrané partie

game-number = Partie { $game }
games-none = Na tomto serveru nemáš rozehranou žádnou partii. Začni příkazem `/chessling challenge` nebo `/chessling computer`.
games-title = **Tvoje rozehrané partie ({ $count })**
games-yours = 🟢 **Čeká na tebe**, soupeř { $opponent }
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
    -# Platí pro nové výzvy. Změníš je volbami příkazu `/chessling settings`.
confirm-forget =
    {""}**Chceš se z tohoto bota odstranit, a to na všech serverech?**
    Smažou se tvoje ratingy, předvolby a nahrané partie a rozehrané partie tím vzdáš. Soupeřům výsledky zůstanou, proti „bývalému hráči“. Nejde to vrátit.
button-forget = Ano, zapomeň na mě
button-keep-me = Ne, nic nemazat
forgotten = Hotovo: bot už o tobě nic neukládá. Zprávy, které už na Discordu jsou, zůstávají beze změny.

## Rating

games = { $count } { $count ->
    [one] partie
    [few] partie
   *[other] partií
}
turns = { $count } { $count ->
    [one] tah
    [few] tahy
   *[other] tahů
}
leaderboard-title = ### Žebříček
leaderboard-none = Nikdo tu zatím nemá rating. Dohraj hodnocenou partii: `/chessling challenge`.
leaderboard-place = Jsi na **{ $place }.** místě z { $total } s ratingem **{ $rating }**.
leaderboard-unplaced = Zatím tu nemáš rating.
provisional = Rating s otazníkem je předběžný: nedávných partií je zatím málo.
profile-rating = Rating **{ $rating }**, { $place }. místo na tomto serveru
profile-unrated = Na tomto serveru zatím bez ratingu
profile-people = Proti lidem: { $tally }
profile-computer = Proti počítači: { $tally }
profile-level = Nejvyšší poražená úroveň počítače za rovných podmínek: **{ $level }**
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
result-aborted = zrušeno
