## Procházení, export a rozbor partií

viewer-start = Výchozí pozice.
viewer-turn = Tah { $turn } z { $total }
menu-jump = Přejít na tah
button-first = Začátek
button-step-back = ◀ Zpět
button-step-on = Dál ▶
button-last = Konec
export =
    {""}**Partie { $game }** jako soubor PGN. Její poslední pozice ve formátu FEN:
    ```
    { $fen }
    ```
import-title = **Nahraná partie**
import-first = Soubor obsahuje více partií; toto je první z nich.
replay = 🎞️ Partie { $game }: ⚪ { $white } · ⚫ { $black }
replay-alt = Animace celé partie. Počet tahů: { $count }. Výsledek: { $result }.
replay-making = Připravuji záznam…
replay-posted = Záznam je v kanálu.
review-progress = Procházím partii: tah { $done } z { $total }…
review-title = **Rozbor**: ⚪ { $white } · ⚫ { $black }
review-faultless = { $player }: bez vážných chyb.
review-legend = Převaha se měří v bodech: jezdec má cenu asi 3. Šipka ukazuje lepší tah.
review-mistake = Tah { $turn }: { $player } hraje { $played } a ztrácí asi { $loss } { $loss ->
    [one] bod
    [few] body
   *[other] bodů
}. Lepší bylo { $advice }.
review-blunder = Tah { $turn }: { $player } hraje { $played }, což je rozhodující chyba. Lepší bylo { $advice }.
chart-advantage = Převaha po jednotlivých tazích
chart-leads = Vede { $color }
chart-advantage-alt = Převaha v průběhu partie. Největší náskok bílého v bodech: { $white }; černého: { $black }.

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
}. Osamělá figura z napadení vždy uteče, proto jí ber pole, dokud jí nějaké zbývá.
reason-traps = Poslední figura soupeře ({ PIECE($piece) }) pak nemá bezpečné pole a táhnout musí: seber ji, ať jde kamkoli.
reason-resists = Tak vydržíš nejdéle.
outlook-drawn = Při nejlepší hře tuto koncovku nikdo nevyhraje.
outlook-elusive = S figurami, které máš, opatrného soupeře chytíš jen velmi těžko.
outlook-far-behind = Soupeř má ale velký náskok: budeš potřebovat jeho chybu.
outlook-lost = Při nejlepší hře je partie prohraná; zachránit tě může jen chyba soupeře.
