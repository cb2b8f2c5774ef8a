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

## Příkazy a jejich volby

command-history = Projdi si dohrané partie
command-profile = Zobraz rating a bilanci hráče
command-leaderboard = Zobraz nejlepší hráče tohoto serveru
command-settings = Změň nastavení serveru (vyžaduje oprávnění Spravovat server)
option-settings-clock = Výchozí čas
option-settings-format = Výchozí hra
command-moderate = Dohled nad žebříčkem (Spravovat server)
option-moderate-void-game = Její číslo z historie
option-moderate-reset-player = Který hráč (výchozí: všichni)
option-moderate-bar-player = Který hráč
option-moderate-unbar-player = Který hráč
