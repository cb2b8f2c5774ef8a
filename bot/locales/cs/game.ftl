# Věty o hráčích jsou v přítomném čase, aby nezávisely na rodu.

## Hráči a čas

player-computer = Počítač (úroveň { $level })
player-forgotten = Bývalý hráč
whoever = Soupeř
days = { $count } { $count ->
    [one] den
    [few] dny
   *[other] dní
}
hours = { $count } { $count ->
    [one] hodina
    [few] hodiny
   *[other] hodin
}
minutes = { $count } { $count ->
    [one] minuta
    [few] minuty
   *[other] minut
}
seconds = { $count } { $count ->
    [one] sekunda
    [few] sekundy
   *[other] sekund
}
clock-none = bez časového limitu
clock-per-turn = { $time } na tah
clock-per-game = { $time } na partii pro každého
clock-with-increment = { $time } na partii pro každého a { $extra } za každý tah

## Výzvy

challenge-direct = **{ $player } vyzývá { $opponent } na partii Chesslingu!**
challenge-open = **{ $player } hledá soupeře na Chessling.** Přijmout může kdokoli.
challenge-rematch = **{ $player } nabízí { $opponent } odvetu!**
challenge-not-chess = Nejsou to šachy: pěšci chodí jako král, šach neexistuje a vyhraje, kdo sebere všechno.
challenge-lapses = Výzva vyprší { $when }.
challenge-declined = { $opponent } odmítá výzvu od { $player }.
challenge-withdrawn = { $player } ruší svou výzvu.
challenge-lapsed = Výzva od { $player } vypršela.
terms-board = Šachovnice: { $size }, { $count ->
    [0] na začátku prázdná
    [one] s jednou rozestavenou figurou
   *[other] rozestavené figury: { $count }
}
terms-army = Armáda každého hráče: { $army }
terms-own-army = { $player } – armáda: { $army }
terms-handicap = Hendikep dává { $player }: { $army }
terms-lot = Kdo začne, určí los
terms-lot-uneven = Kdo začne, určí los (na obrázku má { $player } bílé)
terms-first = Začíná { $player } jako { $color }
terms-clock = Čas: { $clock }
terms-rated = Hodnocená partie
terms-unrated = Nehodnocená partie
terms-no-claims = Remíza jen dohodou
warning-cannot-post = ⚠️ Chybí mi tu oprávnění { $permissions }, takže nemůžu sám posílat připomínky ani oznámit prohru na čas. Udělit ho může správce serveru.
warning-no-pictures = ⚠️ Chybí mi tu oprávnění { $permissions }, takže šachovnici ukazuji jako text.
permission-view_channel = Zobrazit kanál
permission-send_messages = Posílat zprávy
permission-send_messages_in_threads = Posílat zprávy ve vláknech
permission-attach_files = Přikládat soubory
game-in-thread = { $white } a { $black } hrají ve vlákně { $thread }.

## Šachovnice

event-lots-drawn = 🎲 Los rozhodl: začíná { $player }.
event-started = Partie začíná.
event-draw-declined = { $player } odmítá remízu.
event-takeback-declined = { $player } odmítá vrácení tahu.
event-taken-back = ↩️ { $player } povoluje vrácení tahu.
event-hinted = 💡 { $player } si bere nápovědu.
event-reminded = ⏰ { $player }, dochází ti čas.
event-resumed = Chvíli jsem byl mimo provoz. Ten čas se nikomu nepočítá.
event-restored = Tato partie byla obnovena ze zálohy, takže pozdější tahy nebo výsledek mohou chybět. Pokračuje odtud a nehodnotí se.
event-moved = { $player } přenáší partii do tohoto kanálu.
action-place = { $player } staví { PIECE($piece, form: "acc") } na { $target }.
action-move = { $player } táhne { PIECE($piece, form: "ins") } z { $origin } na { $target }.
action-capture = { $player } bere { PIECE($victim, form: "acc") } na { $target } { PIECE($piece, form: "ins") } z { $origin }.
turn = **Na tahu je { $player }** ({ $color }).
turn-computer = **Počítač přemýšlí…**
deadline = Čas vyprší { $when }.
draw-offered = 🤝 { $player } nabízí { $opponent } remízu.
takeback-asked = ↩️ { $player } žádá { $opponent } o vrácení { $count ->
    [one] posledního půltahu
   *[other] posledních dvou půltahů
}.
takeback-unrates = Po vrácení už partie nebude hodnocená.
claim-repetition = Tato pozice nastala potřetí: kterýkoli z hráčů může reklamovat remízu.
claim-quiet-turns = Uplynulo 100 půltahů bez braní a stavění: kterýkoli z hráčů může reklamovat remízu.
claim-dead-position = Při nejlepší hře nemůže nikdo vyhrát: kterýkoli z hráčů může reklamovat remízu.
dead-position = Při nejlepší hře nemůže nikdo vyhrát. Na remíze se můžete dohodnout.
rated = hodnocená
hints-taken = { $count } { $count ->
    [one] nápověda
    [few] nápovědy
   *[other] nápověd
}
alt-board = Šachovnice Chesslingu, { $size }.
alt-turn = Na tahu je { $color }.
alt-side = { $color } – na šachovnici: { $board }; v ruce: { $hand }.

## Konce

ending-all-captured = 🏆 **Vyhrává { $player }** sebráním všech figur.
ending-resignation = 🏆 **Vyhrává { $player }**: { $opponent } vzdává.
ending-time = 🏆 **Vyhrává { $player }**: { $opponent } prohrává na čas.
ending-agreement = 🤝 **Remíza** dohodou.
ending-repetition = 🤝 **Remíza**, kterou reklamuje { $player }: pozice nastala potřetí.
ending-quiet-turns = 🤝 **Remíza**, kterou reklamuje { $player }: uplynulo 100 půltahů bez braní a stavění.
ending-dead-position = 🤝 **Remíza**, kterou reklamuje { $player }: při nejlepší hře nemůže nikdo vyhrát.
ending-no-action = 🤝 **Remíza**: hráč na tahu má figury, ale nemá co zahrát.
ending-turn-limit = 🤝 **Remíza**: partie dosáhla 2 000 půltahů.
ending-aborted = **Bez výsledku**: { $player } ruší partii dřív, než oba táhli.
ending-no-show = **Bez výsledku**: { $player } nestíhá první tah, partie se ruší.
ending-cancelled = **Bez výsledku**: partii zrušil moderátor.
ratings-changed = Rating: { $changes }
ratings-unchanged = Rating se nemění: počítají se jen partie od 10 půltahů, a to nejvýš tři denně se stejným soupeřem.

## Ovládání

button-accept = Přijmout
button-decline = Odmítnout
button-withdraw = Zrušit výzvu
button-rules = Pravidla
button-back = Zpět
button-draw = Remíza
button-claim-draw = Reklamovat remízu
button-accept-draw = Přijmout remízu
button-decline-draw = Odmítnout remízu
button-takeback = Vrátit tah
button-accept-takeback = Povolit vrácení
button-decline-takeback = Odmítnout vrácení
button-resign = Vzdát
button-confirm-resign = Ano, vzdát
button-confirm-abort = Ano, zrušit
button-confirm-accept-draw = Ano, remíza
button-confirm-claim-draw = Ano, remíza
button-confirm-take-win = Ano, přijmout výhru
button-keep = Hrát dál
button-rematch = Odveta
button-export = Export
button-replay = Záznam
button-review = Rozbor
menu-piece = Vyber figuru
menu-piece-range = Vyber figuru: { $first } … { $last }
menu-destination = Vyber pole
menu-area = Vyber část šachovnice
menu-captures = Braní
menu-file = Pole ve sloupci { $first }
menu-files = Pole ve sloupcích { $first }–{ $last }
row-in-hand = { $name } · { $count } v ruce
row-from-hand = Postavit z ruky
row-can-capture = Může brát na { $squares }
row-capture = { $square } · sebrat { PIECE($victim, form: "acc") }
row-move = { PIECE($piece) } na { $target }
row-move-capture = { PIECE($piece) } bere { PIECE($victim, form: "acc") } na { $target }
confirm-resign = Opravdu chceš partii vzdát? Soupeř tím vyhraje.
confirm-abort = Opravdu chceš partii zrušit? Aspoň jeden z vás ještě netáhl, takže skončí bez výsledku.
confirm-accept-draw = Přijmout remízu? Partie tím hned skončí.
confirm-claim-draw = Reklamovat remízu? Partie tím hned skončí.
confirm-take-win = Přijmout výhru? Partie tím hned skončí.
nothing-changed = Nic se nemění.
game-ended = Partie skončila.
done = Hotovo.
button-hint = Nápověda
warning-not-in-thread = ⚠️ Nejsem v tomto soukromém vlákně, takže sem nemůžu poslat připomínku ani výsledek. Pustíš mě sem tak, že mě ve zprávě zmíníš.
alt-pieces = Počet figur: bílý { $white }, černý { $black }.
alt-lead = V materiálu vede { $color } o { $points }.
player-computer-to = počítači (úroveň { $level })
undone = Vráceno: { $turns }.
draw-lapsed = Nabídka remízy už neplatí.
takeback-lapsed = Žádost o vrácení tahu už neplatí.
over-daily-limit = nehodnocená: dvojice už za 24 hodin sehrála tři hodnocené
terms-over-daily-limit = Začne-li teď, nebude hodnocená: za 24 hodin jste spolu sehráli tři hodnocené
offers-to-resign = 🏳️ Počítač nabízí, že se vzdá. Přijmi výhru, nebo hraj dál a dotáhni to do konce.
button-take-win = Přijmout výhru
deadline-quiet = Pokud nezahraješ, skončí partie { $when } bez výsledku.
ending-abandoned = **Bez výsledku**: příliš dlouho nikdo nehrál.
ending-voided = **Bez výsledku**: moderátor partii anuloval a případná změna ratingu se vrací.
challenge-closed = Tato výzva už neplatí: jeden z hráčů tu už nemůže hrát.
challenge-busy = Výzva od { $player } už neplatí, protože právě hraje jinou rychlou partii.
button-privacy = Soukromí
challenge-seekers = 🔔 { $players }: někdo hledá soupeře. Upozornění se vypínají v `/chessling lobby`.
ratings-early = Za výhru vzdáním nebo na čas před { $turns }. půltahem se rating nezískává.
