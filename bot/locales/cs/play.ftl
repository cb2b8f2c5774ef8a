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
claim-quiet-turns = { $count ->
    [few] Uplynuly { $count } půltahy
   *[other] Uplynulo { $count } půltahů
} bez braní a stavění: kterýkoli z hráčů může reklamovat remízu.
claim-dead-position = Při nejlepší hře nemůže nikdo vyhrát: kterýkoli z hráčů může reklamovat remízu.
no-forced-catch = Chycení nelze vynutit, ledaže figura stojí špatně.
turns-until-claim = Remízu půjde reklamovat za { $count } { $count ->
    [one] půltah
    [few] půltahy
   *[other] půltahů
}.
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
ending-quiet-turns = 🤝 **Remíza**, kterou reklamuje { $player }: { $count ->
    [few] uplynuly { $count } půltahy
   *[other] uplynulo { $count } půltahů
} bez braní a stavění.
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

## Hodiny a opožděné desky

board-follows = Je to uložené. Nová deska přijde v samostatné zprávě.
first-turn-limit = { $player } má na první tah dvě minuty, jinak { $tournament ->
    [1] prohrává kontumačně
   *[0] se partie ruší
}.
grace = Po výpadku má { $player } na tento jeden tah minutu. Na hodiny se nic nepřičte.
event-out-of-time = { $player } nestíhá tah. Ověřuji, zda je tato koncovka remízová.
refusal-time-is-up = V této partii vypršel čas. Výsledek bude za okamžik.
computer-was-hurried = Počítač měl na přemýšlení méně času než obvykle, proto se tato výhra nepočítá jako poražená úroveň.
ending-time-with-claim = 🤝 **Remíza**: { $player } nestíhá tah, ale má nárok na remízu.
refusal-games-in-threads = Tvoje partie jsou v těchto vláknech: { $channels }. Každou hraj v jejím vlákně.

## Dovolená

button-holiday = 🏖️ Dovolená
button-end-holiday = Ukončit dovolenou
menu-holiday = Jak dlouho budeš pryč?
holiday-days = { $count } { $count ->
    [one] den
    [few] dny
   *[other] dní
}
holiday-help = **Dovolená ti zastaví hodiny** ve všech partiích s časem aspoň jeden den, a to na všech serverech. Soupeři uvidí, kdy končí. Když v jakékoli partii zahraješ tah, skončí dřív.
holiday-left = Za každých 90 dní si můžeš vzít { $most } dní. Zbývá ti: **{ $left }**. Započatý den se počítá celý.
holiday-yours = 🏖️ Máš dovolenou do { $until }. V partiích s časem aspoň jeden den ti hodiny stojí. Když zahraješ tah, dovolená skončí.
holiday-clocks-run = ⚠️ Tyto partie mají kratší čas a hodiny v nich **běží i o dovolené**: { $games }
on-holiday = 🏖️ { $player } má dovolenou do { $until } a zastavené hodiny.
event-holiday-over = { $player }, dovolená ti skončila a hodiny zase běží.
refusal-already-on-holiday = Dovolenou už máš. Ukončit ji můžeš přes `/chessling games`.
refusal-holiday-too-long = Za každých 90 dní si můžeš vzít { $most } dní dovolené. Zbývá ti: { $left }.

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

## Příkazy a jejich volby

command-place = Postav figuru z ruky na volné pole
command-move = Táhni nebo ber figurou na šachovnici
command-offer-draw = Nabídni remízu, přijmi ji, nebo ji reklamuj, když to jde
command-resign = Vzdej svou partii v tomto kanálu
command-takeback = Požádej o vrácení svého posledního tahu
command-hint = Nech si poradit proti počítači, nebo když ti soupeř dává výhodu
command-board = Pošli svou šachovnici znovu, nebo se podívej na cizí
command-cancel = Zruš zaseknutou partii (pro moderátory)
option-cancel-player = Jeden z obou hráčů

## Odmítnutí

refusal-already-asked = Tvoje žádost už platí, dokud soupeř neodpoví nebo netáhne.
refusal-offer-too-soon = Tvoje poslední nabídka nebyla přijata. Znovu můžeš nabídnout za { $turns } { $turns ->
    [one] půltah
    [few] půltahy
   *[other] půltahů
}; přijmout remízu můžeš kdykoli.
refusal-too-late-to-abort = Oba jste už táhli, takže partii nejde zrušit. Hraje se dál.
refusal-nothing-to-answer = Tato žádost už neplatí.
refusal-own-request = To je tvoje vlastní žádost: odpovědět může jen soupeř.
refusal-nothing-to-take-back = Zatím nemáš žádný tah, který by šel vrátit.
refusal-answer-first = Soupeř žádá o vrácení tahu. Nejdřív odpověz.
refusal-takeback-refused = Vrácení tohoto tahu už bylo odmítnuto.
refusal-no-hints = Nápověda je jen v partiích proti počítači a pro hráče, jehož soupeř se vzdal některých figur.
refusal-no-game-here = V tomto kanálu nemáš rozehranou partii. Začni ji přes `/chessling challenge` nebo `/chessling computer`. Své partie jinde najdeš přes `/chessling games`.
refusal-not-your-game = Tuto partii jen sleduješ. Vlastní začneš příkazem `/chessling challenge` nebo `/chessling computer`.
refusal-stale = Partie mezitím pokročila, takže se nic nezměnilo. Aktuální stav ukáže `/chessling board`.
refusal-player-has-no-game = { $user } tu nemá rozehranou partii.
refusal-channel-taken = Jeden z vás už v tomto kanálu hraje. Přenes partii jinam.
refusal-still-reachable = Tuto partii lze dál hrát v jejím kanálu, takže zůstává tam.
refusal-opponent-cannot-see = Tvůj soupeř tento kanál nevidí. Přenes partii tam, kam můžete oba.
refusal-moderators-only = Ke zrušení partie je třeba oprávnění **Spravovat server**. Na cizí partie v kanálu, kde právě jsi, stačí **Spravovat zprávy**.
refusal-no-takebacks = V turnajové partii se tahy nevracejí.
refusal-position-in-play = Tato pozice pochází z partie, která se ještě hraje, proto k ní počítač neradí.
refusal-stays-private = Tato partie je ze soukromého vlákna. Přenést ji jde jen do jiného soukromého vlákna.
refusal-game-in-thread = Tvoje partie je ve vlákně { $channel }. Hraj ji tam.
