## Příkazy

command-tournament = Uspořádej turnaj
command-tournament-create = Vyhlas tu turnaj (vyžaduje Spravovat události)
command-tournament-standings = Zobraz tabulku, nebo spravuj turnaj
command-tournament-withdraw = Odstup z turnaje
command-tournament-export = Stáhni si partie jako PGN nebo turnaj jako TRF
option-tournament-create-name = Název turnaje
option-tournament-create-system = Výchozí: do 8 hráčů každý s každým
option-tournament-create-rounds = Počet kol švýcarského systému
option-tournament-create-clock = 5+3 na večer, 1d a více na sezónu
option-tournament-create-rated = Výchozí: hodnocený, jsou-li síly rovné
option-tournament-create-start = Např. za 30m, 19:00 Praha (výchozí: po stisku Zahájit)
option-tournament-create-break_length = Čas mezi koly (výchozí: 1m)
option-tournament-create-end = Poslední den sezóny
option-tournament-create-games_at_once = Na hráče v sezóně (výchozí: 3)
option-tournament-create-repeat = Po konci vyhlásit další
option-tournament-export-file_type = Výchozí: PGN
option-tournament = Který (výchozí: ten zdejší)
choice-repeat-weekly = Každý týden
choice-system-round-robin = Každý s každým (do 16 hráčů)
choice-system-swiss = Švýcarský (do 128)
choice-file_type-pgn = PGN
choice-file_type-trf = TRF (FIDE)
example-start = čas a časové pásmo
example-start-relative = počítáno od teď

## Pozvánka

button-tournament-join = Přihlásit se
button-tournament-check-in = Potvrdit účast
button-tournament-leave = Odstoupit
button-tournament-start = Zahájit
button-tournament-standings = Celá tabulka
tournament-system-either = Do 8 hráčů každý s každým, při větším počtu švýcarský systém
tournament-system-round-robin = Každý s každým
tournament-system-swiss = Švýcarský systém{ $rounds ->
    [0] {""}
    [one] , jedno kolo
    [few] , { $rounds } kola
   *[other] , { $rounds } kol
}
tournament-is-season = Každý s každým se při tomto čase hraje jako sezóna: každý hráč má naráz nejvýš { $count } { $count ->
    [one] partii
    [few] partie
   *[other] partií
}
tournament-break-length = Přestávka mezi koly: { $time }
tournament-ends = Sezóna končí { $when }
tournament-armies = Bílý má: { $white }. Černý má: { $black }
tournament-uneven = Rozestavení může zvýhodňovat jednu barvu. Každý hráč dostane bílé a černé pokud možno stejně často
tournament-weekly = Každý týden v { $time } ({ $zone })
tournament-strict = Bez vracení tahů a nápověd; kdo dvakrát nenastoupí, končí
tournament-entered = { $count ->
    [0] Zatím se nikdo nepřihlásil. Počet míst: { $most }.
   *[other] **Hráči ({ $count }, nejvýš { $most }):** { $players }
}
tournament-waiting = Turnaj zahájí pořadatel, { $organiser }.
tournament-pairing = Losuje se první kolo…
tournament-plan-round-robin = S těmito hráči se hraje každý s každým na { $count } { $count ->
    [one] kolo
    [few] kola
   *[other] kol
}.
tournament-plan-swiss = S těmito hráči se hraje švýcarským systémem na { $count } { $count ->
    [one] kolo
    [few] kola
   *[other] kol
}.
tournament-plan-capped = Tak málo hráčů stačí jen na { $count } { $count ->
    [one] kolo
    [few] kola
   *[other] kol
}. S více hráči bude kol víc.
tournament-lapses = Účast potvrdilo málo hráčů. Pokud pořadatel turnaj nezahájí, zruší se { $when }.
tournament-starts = ⏰ Začátek: { $when }. Hráči musí potvrdit účast; na to je před začátkem { $before }.
tournament-checking-in = ⏰ Začátek: { $when }. Hrají jen ti, kdo potvrdí účast (✅). **Potvrď ji teď.**
tournament-joined = Jsi v turnaji.
tournament-joined-early = Jsi v turnaji. Účast ještě musíš potvrdit: připomenu ti to { $when }.
tournament-checked-in = Jsi v turnaji a účast máš potvrzenou.
tournament-will-ping = Až bude tvoje partie připravená, upozorním tě.
tournament-no-pings = Upozornění máš vypnutá, takže tě jen přidám do vlákna tvé partie. Odkaz najdeš v tabulce a v `/chessling games`.
tournament-clash = ⚠️ Jsi i v turnaji { $name }, který se možná bude hrát ve stejnou dobu. Pak by ti běžely dvoje hodiny naráz. Zvaž, jestli z jednoho neodstoupit.
tournament-left = V turnaji už nehraješ.
tournament-left-playing = V turnaji už nehraješ. Rozehraná partie pokračuje: dohraj ji, nebo ji vzdej.
tournament-started = Zahájeno. Každá partie se otevře ve vlastním vlákně.
tournament-confirm-leave = **Chceš odstoupit z turnaje { $name }?** Partie, které ještě nezačaly, prohraješ kontumačně. Po uzavření přihlášek tě může vrátit jen pořadatel.
button-tournament-confirm-leave = Ano, odstoupit
button-tournament-stay = Ne, zůstat

## Tabulka

tournament-round = **Kolo { $round }/{ $rounds }**
tournament-break = **Kolo { $round }/{ $rounds }** začne { $when }
tournament-season = **Sezóna:** dohrané partie { $done }/{ $total }
tournament-not-started = Turnaj ještě nezačal.
tournament-paused = **Kolo { $round }/{ $rounds }** · ⏸️ Další kolo čeká na pořadatele.
tournament-season-paused = ⏸️ Nové partie čekají na pořadatele.
tournament-obstructed = ⚠️ { $cause ->
    [permission] Nemůžu založit vlákna pro partie. Potřebuju tu oprávnění **Vytvářet veřejná vlákna** a **Posílat zprávy ve vláknech**.
   *[other] Discord mi teď nedovoluje založit vlákna pro partie.
} Těmto partiím neběží čas a zkouším to dál.
tournament-early-leavers = Hráč, který odešel s méně než polovinou sehraných partií, se do pořadí nepočítá.
tournament-finished = **Konečné pořadí**
tournament-ended-early = **Konečné pořadí.** Další kolo už nešlo nalosovat.
tournament-cancelled = **Zrušeno**
tournament-legend = Body ({ $names })
tournament-more-players = …a další ({ $count }) v celé tabulce
tournament-games = **Partie**
tournament-more-games = …a další ({ $count }). Ty svoje najdeš příkazem `/chessling games`.
tournament-no-thread = { $players }: čeká se na vlákno
tournament-bye = { $player } má volný los a dostává bod.
tournament-rest = { $player } má v tomto kole volno.
tournament-forfeit-win = { $player } dostává bod, protože soupeř už v turnaji nehraje.
tournament-thread = { $round }. kolo
tournament-figure-points = Body
    .short = Body
tournament-figure-cut = Buchholz bez nejslabšího
    .short = BH-1
tournament-figure-buchholz = Buchholz
    .short = BH
tournament-figure-sonneborn = Sonneborn-Berger
    .short = SB
tournament-figure-wins = výhry
    .short = Výhry
tournament-number = Turnaj { $id }
tournament-unnamed = Hráč
tournament-cells-round-robin = Sloupec 3 je partie s hráčem ve 3. řádku. + a – jsou kontumace, × zrušená partie.
tournament-cells-swiss = Sloupce jsou kola: řádek soupeře, hráčova barva a výsledek. + je volný los nebo kontumační výhra, – kontumační prohra, × nehráno.
tournament-alt-round-robin = Turnajová tabulka. Body a výsledky podle soupeřů.
tournament-alt-swiss = Turnajová tabulka. Body a výsledky po kolech.

## Oznámení

tournament-news-round = 🏁 { $name }: začalo { $round }. kolo. [Tabulka a partie]({ $table })
tournament-news-season = 🏁 Turnaj { $name } začal. Když partie skončí, otevřu jejím hráčům další. [Tabulka a partie]({ $table })
tournament-news-won = { $count ->
    [0] Turnaj { $name } skončil bez vítěze.
    [one] 🏆 Turnaj { $name } **vyhrává { $players }** s výsledkem { $points }/{ $rounds }!
   *[other] 🏆 O titul v turnaji { $name } **se dělí { $players }** s výsledkem { $points }/{ $rounds }!
}
tournament-news-title-moved = Po skončení turnaje se změnil výsledek nebo vyřazení hráče, a tím i vítěz.
tournament-no-title-removed = { $player } nemůže získat titul kvůli vyřazení z turnaje.
tournament-no-title-no-turn = { $player } nemůže získat titul, protože má body bez jediného tahu.
tournament-news-check-in = ⏰ Turnaj { $name } začne { $when }. **Potvrď účast**, jinak začne bez tebe.
tournament-news-absent = Turnaj { $name } začal bez těchto hráčů, kteří nepotvrdili účast. Ještě se můžete **přihlásit**, { $system ->
    [swiss] a to během první poloviny kol.
   *[round-robin] a to během první poloviny partií. Volné je jedno místo.
}
tournament-news-absent-no-place = Turnaj { $name } začal bez těchto hráčů, kteří nepotvrdili účast. V jeho rozlosování už pro dalšího hráče není místo.
tournament-news-start-missed = { $organiser }, účast potvrdili méně než dva hráči, a tak turnaj { $name } nezačal. Tlačítko **Zahájit** ho spustí se všemi přihlášenými.
tournament-news-overdue = { $organiser }, sezóna { $name } měla právě skončit. Nedohrané partie: { $count }. Tlačítkem **Spravovat** je můžeš rozhodnout nebo sezónu ukončit, anebo je nech dohrát.
tournament-trf = { $name }: dohraná kola ve formátu TRF (FIDE).
tournament-trf-ruled = Jeden výsledek se změnil až po nalosování dalšího kola, takže kontrolní program může to kolo nalosovat jinak.
tournament-export = { $name }: { $count } { $count ->
    [one] partie
    [few] partie
   *[other] partií
} ve formátu PGN.
tournament-stage-open = přijímá přihlášky
tournament-stage-running = hraje se
tournament-stage-finished = dohráno
tournament-stage-cancelled = zrušeno

## Po partii

prospect = skóre **{ $points }**, **{ $place }.** místo.
tournament-see-table = Zobrazit tabulku
wait-start = Turnaj ještě nezačal.
wait-own-games = Právě rozehrané partie: { $count }.
wait-opponents = Další partie se otevře, až bude některý soupeř volný. Zbývající partie: { $count }.
wait-round-end = Další kolo čeká na { $count } { $count ->
    [one] nedohranou partii
    [few] nedohrané partie
   *[other] nedohraných partií
}.
wait-next-round = Další kolo začne { $when }.
wait-pause = Pořadatel turnaj pozastavil.
wait-last-games = Konečné pořadí čeká ještě na { $count } { $count ->
    [one] partii
    [few] partie
   *[other] partií
}.
wait-out = Tento hráč už v turnaji nehraje.
wait-over = Turnaj skončil.

## U šachovnice

ending-awarded = ⚖️ **Vyhrává { $player }** rozhodnutím pořadatele.
ending-declared-drawn = ⚖️ **Remíza** rozhodnutím pořadatele.
ending-both-left = **Oba hráči prohrávají kontumačně**: v turnaji skončili dřív, než partie začala.
event-reopened = ⚖️ Pořadatel tuto partii znovu otevřel.
ending-aborted-strict = **Kontumačně vyhrává { $opponent }**: { $player } odstupuje dřív, než oba táhli.
ending-removed = **Kontumačně vyhrává { $opponent }**: { $player } končí kvůli vyřazení z turnaje.
ending-no-show-strict = **Kontumačně vyhrává { $opponent }**: { $player } nestíhá první tah.
ending-cancelled-strict = **Bez výsledku**: partii zrušil pořadatel nebo moderátor.
confirm-abort-strict = Opravdu od partie odstoupit? Soupeř vyhraje kontumačně a druhá kontumace tě vyřadí z turnaje.
event-thread-replaced = Vlákno této partie bylo smazáno, a tak se pokračuje tady.

## Odmítnutí

refusal-may-not-organise = K vyhlášení turnaje potřebuješ oprávnění **Spravovat události** nebo **Spravovat server**.
refusal-not-the-organiser = To může jen pořadatel nebo někdo s oprávněním **Spravovat události** či **Spravovat server**.
refusal-no-threads-here = Každá turnajová partie potřebuje vlákno a tady je zakládat nemůžu. Použij textový kanál, kde mám oprávnění **Zobrazit kanál**, **Posílat zprávy**, **Vytvářet veřejná vlákna** a **Posílat zprávy ve vláknech**.
refusal-repeat-needs-local-time = Týdenní turnaj potřebuje ve volbě `start` čas a místo, např. `pátek 19:00 Praha`, aby se mohl řídit tamním letním časem.
refusal-channel-has-tournament = V tomto kanálu už turnaj je. Nech ho dohrát, zruš ho přes **Spravovat**, nebo použij jiný kanál. To tlačítko nabízí i `/chessling tournament standings`.
refusal-no-such-tournament = Takový turnaj nemůžu najít. Vyber ho ve volbě `tournament`, nebo vyhlas nový příkazem `/chessling tournament create`.
refusal-bad-tournament-name = Název turnaje má 1 až { $most } znaků.
refusal-tournament-needs-clock = Turnaj potřebuje časový limit, jinak by jeden nepřítomný hráč zdržel všechny. Zkus `5+3` na večer nebo `3d` na sezónu.
refusal-rounds-out-of-range = Švýcarský systém má 1 až { $most } kol.
refusal-rounds-are-for-swiss = Když hraje každý s každým, počet kol je dán počtem hráčů. Vynech `rounds`, nebo zvol švýcarský systém.
refusal-already-entered = V tomto turnaji už jsi.
refusal-not-entered = Z turnaje může odstoupit jen ten, kdo v něm hraje.
refusal-tournament-full = Turnaj je plný: hráčů může být nejvýš { $most }.
refusal-entries-closed = Tento turnaj už přihlášky nepřijímá.
refusal-removed-from-tournament = Z tohoto turnaje tě vyřadil pořadatel, moderátor nebo dvě kontumace, takže tě může vrátit jen pořadatel.
refusal-tournament-over = Tento turnaj už skončil.
refusal-already-started = Tento turnaj už začal.
refusal-too-few-players = Turnaj potřebuje aspoň dva hráče.
refusal-not-started = V tomto turnaji se zatím nehrálo.

## Panel pořadatele

button-tournament-manage = Spravovat
button-decide-paused = Pozastavit
button-decide-resumed = Pokračovat
button-decide-break-skipped = Začít další kolo hned
button-decide-ended-early = Ukončit předčasně
button-decide-series-stopped = Přestat opakovat
button-decide-cancelled = Zrušit turnaj
button-decide-white = Vyhrává bílý
button-decide-black = Vyhrává černý
button-decide-draw = Remíza
button-decide-neither = Nikdo neboduje
button-decide-take-back = Odvolat rozhodnutí
button-decide-removed = Raději vyřadit
button-tournament-move-start = Nastavit začátek
form-tournament-new-start = Nastavit začátek
    .label = Kdy turnaj začne?
    .example = za 30m, 19:00 Praha, pátek 19:00 UTC+1
form-too-late = Formulář se mi nepodařilo otevřít včas. Stiskni tlačítko znovu.
button-tournament-decide = Ano, provést
menu-rule = Rozhodnout partii
menu-entrant = Vyřadit nebo vrátit hráče
menu-player = Najít člena a přidat, vyřadit nebo vrátit ho
manage-rulings-until = Výsledky můžeš opravovat do { $when }.
manage-board = **{ $round }. kolo:** { $game }
manage-board-help = Bílý je uveden první. Než něco změním, zeptám se.

## Otázky před rozhodnutím

ask-ruled = **Chceš tuto partii { $round }. kola rozhodnout jako** { $game }**?** Pokud se ještě hraje, hned skončí. Nebude hodnocená.
ruling-can-be-taken-back = Rozhodnutí můžeš změnit nebo odvolat nejpozději den po skončení turnaje.
ruling-until-next-round = Odvolat rozhodnutí a nechat partii dohrát můžeš **jen do začátku dalšího kola**.
ruling-can-be-changed = Jiný výsledek můžeš partii dát nejpozději den po skončení turnaje.
ask-taken-back = **Chceš odvolat rozhodnutí o partii** { $game } **z { $round }. kola?** Partii se vrátí původní výsledek. Pokud žádný neměla, bude pokračovat.
ask-removed = **Chceš z turnaje { $name } vyřadit hráče { $player }?** { $stage ->
    [open] Znovu se přihlásit nemůže, ale do začátku turnaje ho můžeš vrátit.
    [finished] Výsledky mu zůstanou, ale dokud ho nevrátíš, nemůže mít titul.
   *[running] Partie, které ještě nezačaly, prohraje kontumačně a nemůže získat titul. Můžeš ho zase vrátit, ale po začátku dalšího kola už kontumace zůstane.
}
ask-restored = **Chceš vrátit hráče { $player } do turnaje { $name }?**{ $stage ->
    [open] {""}
    [finished] {" "}Může zase získat titul. Pokud turnaj skončil proto, že v něm chyběl, bude pokračovat.
   *[running] {" "}Partie, kterou kvůli tomu prohrál kontumačně, se znovu otevře, pokud ještě nezačalo další kolo.
}
ask-added = **Chceš přidat hráče { $player } do turnaje { $name }?**{ $stage ->
    [open] {""}
   *[running] {" "}Za zmeškaná kola nedostane žádné body.
}
ask-ended-early = **Chceš turnaj { $name } ukončit hned, s dosavadním pořadím?** Nedohrané partie se zruší a nikdo v nich neboduje. Hrát se pak už nedá, ale výsledky můžeš ještě den opravovat.
ask-series-stopped = **Chceš přestat opakovat turnaj { $name }?** Tento se odehraje a další už po něm nebude.
cancel-stops-series = Skončí tím i týdenní série. Chceš-li jen vynechat týden, přesuň začátek.
ask-cancelled = **Chceš zrušit turnaj { $name }?** { $stage ->
    [open] Přihlášeným hráčům dám vědět.
   *[running] Zruší se i jeho nedohrané partie a nikdo nevyhraje.
} Nejde to vrátit.

## Záznam

log-ruled = ⚖️ { $organiser } rozhoduje partii { $round }. kola: { $game }
log-taken-back = ⚖️ { $organiser } odvolává rozhodnutí o partii { $round }. kola: { $game }
log-removed = { $organiser } vyřazuje hráče { $player }.
log-restored = { $organiser } vrací hráče { $player } do turnaje.
log-added = { $organiser } přidává hráče { $player }.
log-paused = ⏸️ { $organiser } pozastavuje turnaj. Rozehrané partie pokračují, ale žádná nová nezačne.
log-resumed = ▶️ { $organiser } znovu spouští turnaj.
log-break-skipped = ▶️ { $organiser } ukončuje přestávku.
log-ended-early = { $organiser } předčasně ukončuje turnaj.
log-series-stopped = { $organiser } ukončuje týdenní sérii. Tento turnaj je poslední.
log-series-deserted = V posledních dvou turnajích nikdo nehrál, a tak týdenní série končí.
log-lapsed = Turnaj se ruší, protože přišlo málo hráčů.
log-cancelled = { $organiser } ruší turnaj.
log-start-moved = { $organiser } mění čas začátku.
log-reopened = Hraje se dál, takže konečné pořadí už neplatí a titul se odebírá, dokud turnaj znovu neskončí.
log-missed-games = { $player } má dvě kontumace, a proto v turnaji končí. Pořadatel to může změnit.
log-barred = { $player } v turnaji končí, protože má od moderátora zákaz hry.

## Odmítnutí

refusal-no-such-board = Takovou partii nemůžu najít. Vyber ji ze seznamu.
refusal-own-case = O vlastní partii ani o vlastním vyřazení rozhodovat nemůžeš. Požádej někoho jiného s oprávněním **Spravovat události** nebo **Spravovat server**.
refusal-same-result = Tato partie už takový výsledek má.
refusal-no-ruling-to-take-back = U této partie není žádné rozhodnutí, které by šlo odvolat.
refusal-game-cannot-go-on = V té partii už nejde pokračovat: turnaj je dál, nebo už některý její hráč není volný. Můžeš jí místo toho dát jiný výsledek.
refusal-already-playing = { $user } už v tomto turnaji hraje.
refusal-already-removed = { $user } už je z turnaje vyřazen(a).
refusal-no-place-left = Pro dalšího hráče není místo. Ve švýcarském systému musí zbývat nenalosované kolo, v systému každý s každým musí být lichý počet hráčů.
refusal-not-possible-now = To teď nejde. Stiskni znovu **Spravovat** a uvidíš, co jde.
refusal-cannot-play-in-threads = { $cause ->
    [bot] { $user } je bot a v turnaji můžou hrát jen lidé.
    [no-member] { $user } není členem tohoto serveru.
   *[permission] Každá partie se hraje ve vlákně a { $user } do vláken tohoto kanálu psát nemůže. Hráč potřebuje oprávnění **Posílat zprávy ve vláknech**.
}
refusal-only-for-season = Volby `end` a `games_at_once` jsou jen pro sezónu: každý s každým s časem aspoň jeden den.
refusal-time-out-of-range = Tento čas musí být v budoucnosti, nejdéle za rok.
refusal-end-before-start = Konec musí být později než začátek.
refusal-break-out-of-range = Přestávka může trvat nejvýš 7 dní.
refusal-games-at-once-out-of-range = `games_at_once` musí být od 1 do { $most }.
refusal-unreadable-time = { $text } neumím přečíst jako čas. Zkus `za 30m`, `19:00 Praha` nebo `5. 3. 2027 19:00 UTC+1`.
refusal-time-needs-zone = U { $text } potřebuju hodinu i časové pásmo, protože Discord mi to tvoje neřekne. Zkus `19:00 Praha`, `pátek 19:00 UTC+1` nebo `za 2h`.
refusal-unclear-zone = Nevím, které časové pásmo je { $text }: takový název neznám, nebo ho má více pásem. Za čas napiš město nebo posun, třeba `20:00 Praha` nebo `20:00 UTC+1`.
refusal-unclear-hour = Nevím, jestli je { $text } ráno, nebo večer. Napiš hodinu jako `8:00` nebo `20:00`.
refusal-ambiguous-time = { $text } může kvůli letnímu času znamenat dva různé časy. Uveď město nebo posun, třeba `Praha` nebo `UTC+2`, a vyhni se hodině, kdy se mění čas.
refusal-unreadable-break = { $text } neumím přečíst jako délku. Zkus `5m` nebo `90s`.
refusal-trf-is-for-swiss = Jako TRF jde exportovat jen turnaj švýcarským systémem, který už začal.
refusal-rematch-must-wait = Odveta musí počkat, až turnaj skončí.
