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

## Nápovědy

hint = 💡 Zkus { $advice }. { $reason }
advice-place = postavit { PIECE($piece, form: "acc") } na { $target }
advice-move = táhnout { PIECE($piece, form: "ins") } z { $origin } na { $target }
advice-capture = sebrat { PIECE($victim, form: "acc") } na { $target } { PIECE($piece, form: "ins") } z { $origin }
reason-wins-game = Sebereš poslední figuru a vyhraješ.
reason-wins-piece = Získáš { PIECE($piece, form: "acc") }.
reason-trades = Vyměníš figuru za { PIECE($piece, form: "acc") }.
reason-saves-piece = Zachráníš { PIECE($piece, form: "acc") }.
reason-threatens = Napadneš { PIECE($piece, form: "acc") }.
reason-develops = Zapojíš { PIECE($piece, form: "acc") } do hry.
reason-improves = Dostaneš { PIECE($piece, form: "acc") } na lepší pole.
reason-hunts = Poslední figuře soupeře ({ PIECE($piece) }) pak { $count ->
    [one] zbude jediné bezpečné pole
    [few] zbudou { $count } bezpečná pole
   *[other] zbude { $count } bezpečných polí
}. Osamělá figura může z napadení utéct, proto jí ber pole, dokud jí nějaké zbývá.
reason-traps = Poslední figura soupeře ({ PIECE($piece) }) pak nemá bezpečné pole a táhnout musí: seber ji, ať jde kamkoli.
reason-resists = Tak vydržíš nejdéle.
outlook-drawn = Při nejlepší hře tuto koncovku nikdo nevyhraje.
outlook-elusive = S figurami, které máš, opatrného soupeře chytíš jen velmi těžko.
outlook-far-behind = Soupeř má ale velký náskok: budeš potřebovat jeho chybu.
outlook-lost = Při nejlepší hře je partie prohraná; zachránit tě může jen chyba soupeře.
