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

## Procházení, export a rozbor partií

viewer-start = Výchozí pozice.
viewer-turn = Půltah { $turn } z { $total }
viewer-best = Hraje { $color }, nejlepší je { $advice }.
refusal-playing-fast-game = Právě hraješ rychlou partii proti člověku. Dokud neskončí, počítač neradí k pozicím, které si postavíš, nahraješ nebo zkoušíš.
standing-level = Hra je zhruba vyrovnaná.
standing-edge = { $color } stojí o něco lépe.
standing-better = { $color } stojí jasně lépe.
standing-winning = { $color } stojí na výhru.
standing-forced = { $color } si může vynutit výhru.
menu-jump = Přejít na půltah
button-first = Začátek
button-step-back = ◀ Zpět
button-step-on = Dál ▶
button-last = Konec
button-play-from = Hrát odsud
export =
    {""}**Partie { $game }** jako soubor PGN. Její poslední pozice ve formátu FEN:
    ```
    { $fen }
    ```
export-turn =
    Celá partie jako soubor PGN a zobrazená pozice (půltah { $turn }) ve formátu FEN:
    ```
    { $fen }
    ```
import-title = **Nahraná partie**

## Záznamy

replay = 🎞️ Partie { $game }: { $players }
replay-alt = Animace celé partie. Počet půltahů: { $count }. Výsledek: { $result }.
replay-making = Připravuji záznam…
replay-posted = Záznam je v kanálu.

## Sharing

button-share = Sdílet
button-share-link = Vytvořit veřejný odkaz
button-unshare = Zrušit odkaz
button-other-position = Jiná pozice
button-post-replay = Poslat GIF do kanálu
button-post-position = Poslat pozici do kanálu
share-link = Tvůj odkaz na celou partii: <{ $link }>
share-position-link = [Odkaz na tuto pozici](<{ $link }>)
shared-by = Sdílí { $player }
refusal-cannot-share = Veřejný odkaz na partii mohou vytvořit jen její hráči, a to až po jejím konci.
refusal-cannot-post-share = Partii mohou poslat do kanálu jen její hráči, jen tam, kde se hrála, a jen dokud tam smějí psát.
refusal-too-many-shares = Poslat můžeš { $most } příspěvky za sebou a pak jeden každých { $minutes } minut. Zkus to později.
refusal-replay-posted = GIF této partie už v kanálu je.
refusal-not-posted = { failure-discord }

## Rozbory

review-progress = Procházím partii: půltah { $done } z { $total }…
review-waiting = Tento rozbor je { $place }. ve frontě…
review-title = **Rozbor**: { $players }
review-faultless = { $player }: bez vážných chyb.
review-legend = Pěšec, král, jezdec i střelec mají cenu 3 body, věž 5 a dáma 9. Ztráta se počítá oproti lepšímu tahu.
review-arrows = Každá tečka je jedna z chyb níže: světlejší šipka ukazuje trest, tmavší lepší tah.
review-mistake = Půltah { $turn }: { $player } hraje { $played } a ztrácí asi { $points } { $points ->
    [one] bod
    [few] body
   *[other] bodů
}.
review-slip = Půltah { $turn }: { $player } hraje { $played } a zhoršuje si pozici.
review-blunder = Půltah { $turn }: { $player } hraje { $played }, což je rozhodující chyba.
review-punishment = Trest: { $advice }.
review-better = Lepší bylo { $advice }.
review-then = Pak { $turns }.
line-place = { $color } staví { PIECE($piece, form: "acc") } na { $target }
line-move = { $color } táhne { PIECE($piece, form: "ins") } na { $target }
line-capture = { $color } bere { PIECE($victim, form: "acc") } na { $target }
review-posted = Rozbor je v kanálu.
button-study = Před půltahem { $turn }
button-study-all = Projít partii
button-post-review = Ukázat oběma
refusal-cannot-post-review = Rozbor mohou zveřejnit jen hráči partie, a to jen tam, kde se hrála.
refusal-review-posted = Tento rozbor už byl zveřejněn.
chart-advantage = Převaha po jednotlivých půltazích
chart-leads = Vede { $color }
chart-advantage-alt = Převaha v průběhu partie. Počet půltahů, po kterých stál lépe bílý: { $white }; černý: { $black }; celkem: { $total }.

## Příkazy a jejich volby

command-export = Stáhni si partii jako PGN a pozici jako FEN
command-import = Přehraj si partii ze souboru PGN
option-import-game = Kolikátá partie (výchozí: 1)

## Odmítnutí

refusal-no-games-yet = Zatím tu nemáš žádnou partii.
refusal-still-ongoing = Tato partie se ještě hraje. Zkus to, až skončí.
refusal-nothing-played = V této partii nebyl zahrán žádný tah.
refusal-cannot-attach = K poslání souboru tu potřebuji oprávnění **Přikládat soubory**.
refusal-import-gone = Uchovávám jen posledních { $kept } tvých nahraných partií. Nahraj soubor znovu.
