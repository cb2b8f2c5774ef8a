## Příkazy

command-tournament = Turnajový večer nebo sezóna
command-tournament-create = Vyhlas tu turnaj (vyžaduje Spravovat události)
command-tournament-standings = Zobraz tabulku
command-tournament-withdraw = Odstup, nebo vyřaď hráče
command-tournament-result = Rozhodni partii (pořadatel)
command-tournament-cancel = Zruš turnaj (pořadatel)
command-tournament-export = Stáhni si partie jako PGN
option-tournament-create-name = Název turnaje
option-tournament-create-system = Výchozí: do 8 hráčů každý s každým
option-tournament-create-rounds = Počet kol švýcarského systému
option-tournament-create-clock = 5+3 na večer, 1d a více na sezónu
option-tournament-create-rated = Zda je hodnocený (výchozí: ano)
option-tournament-withdraw-player = Koho vyřadit (výchozí: tebe)
option-tournament-result-game = Kterou partii rozhodnout
option-tournament-result-winner = Kdo dostane bod
option-tournament = Který (výchozí: ten zdejší)
choice-system-round-robin = Každý s každým (do 16 hráčů)
choice-system-swiss = Švýcarský (do 128)
choice-winner-white = Bílý (uveden první)
choice-winner-black = Černý
choice-winner-draw = Remíza
choice-winner-neither = Nikdo

## Pozvánka

button-tournament-join = Přihlásit se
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
tournament-all-at-once = Každý s každým se při tomto čase hraje jako sezóna: všechny partie začnou naráz
tournament-strict = Bez vracení tahů a nápověd; kdo dvakrát nenastoupí, končí
tournament-entered = { $count ->
    [0] Zatím se nikdo nepřihlásil. Počet míst: { $most }.
   *[other] **Hráči ({ $count }, nejvýš { $most }):** { $players }
}
tournament-waiting = Turnaj zahájí pořadatel, { $organiser }.
tournament-pairing = Losuje se první kolo…
tournament-joined = Jsi v turnaji. Až bude tvoje partie připravená, upozorním tě.
tournament-left = V turnaji už nehraješ.
tournament-left-playing = V turnaji už nehraješ. Rozehraná partie pokračuje: dohraj ji, nebo ji vzdej.
tournament-removed = { $organiser } vyřazuje z turnaje { $name } hráče { $player }.
tournament-started = Zahájeno. Každá partie se otevře ve vlastním vlákně.
tournament-confirm-leave = **Chceš odstoupit z turnaje { $name }?** Partie, které ještě nezačaly, prohraješ kontumačně.
button-tournament-confirm-leave = Ano, odstoupit
button-tournament-stay = Ne, zůstat
tournament-confirm-cancel = **Chceš zrušit turnaj { $name }?** Zruší se i jeho nedohrané partie a nikdo nevyhraje.
button-tournament-confirm-cancel = Ano, zrušit
button-tournament-keep = Ne, nerušit

## Tabulka

tournament-round = **Kolo { $round }/{ $rounds }**
tournament-break = **Kolo { $round }/{ $rounds }** začne { $when }
tournament-season = **Sezóna:** dohrané partie { $done }/{ $total }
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
tournament-cells-round-robin = Sloupce odpovídají řádkům soupeřů. + a – jsou kontumace, × zrušená partie.
tournament-cells-swiss = Sloupce jsou kola: řádek soupeře, hráčova barva a výsledek. + je volný los nebo kontumační výhra, – kontumační prohra, × nehráno.
tournament-alt-round-robin = Turnajová tabulka. Body a výsledky podle soupeřů.
tournament-alt-swiss = Turnajová tabulka. Body a výsledky po kolech.

## Oznámení

tournament-news-round = 🏁 { $name }: začalo { $round }. kolo. [Tabulka a partie]({ $table })
tournament-news-season = 🏁 Turnaj { $name } začal, všechny partie se hrají naráz. [Tabulka a partie]({ $table })
tournament-news-won = { $count ->
    [0] Turnaj { $name } skončil bez vítěze.
    [one] 🏆 Turnaj { $name } **vyhrává { $players }** s výsledkem { $points }/{ $rounds }!
   *[other] 🏆 O první místo v turnaji { $name } **se dělí { $players }** s výsledkem { $points }/{ $rounds }!
}
tournament-news-cancelled = Turnaj { $name } byl zrušen.
tournament-settled = ⚖️ { $organiser } rozhoduje partii { $round }. kola turnaje { $name }: { $game }
tournament-export = { $name }: { $count } { $count ->
    [one] partie
    [few] partie
   *[other] partií
} ve formátu PGN.
tournament-stage-open = přijímá přihlášky
tournament-stage-running = hraje se
tournament-stage-finished = dohráno
tournament-stage-cancelled = zrušeno

## U šachovnice

ending-awarded = ⚖️ **Vyhrává { $player }** rozhodnutím pořadatele.
ending-declared-drawn = ⚖️ **Remíza** rozhodnutím pořadatele.
ending-aborted-strict = **Kontumačně vyhrává { $opponent }**: { $player } odstupuje dřív, než oba táhli.
ending-no-show-strict = **Kontumačně vyhrává { $opponent }**: { $player } nestíhá první tah.
ending-cancelled-strict = **Bez výsledku**: partii zrušil pořadatel nebo moderátor.
confirm-abort-strict = Opravdu od partie odstoupit? Soupeř vyhraje kontumačně a druhá kontumace tě vyřadí z turnaje.
tournament-table-is-in = Tabulka turnaje je v kanálu { $channel }.
event-thread-replaced = Vlákno této partie bylo smazáno, a tak se pokračuje tady.

## Odmítnutí

refusal-may-not-organise = K vyhlášení turnaje potřebuješ oprávnění **Spravovat události** nebo **Spravovat server**.
refusal-not-the-organiser = To může jen pořadatel nebo někdo s oprávněním **Spravovat události** či **Spravovat server**.
refusal-no-threads-here = Každá turnajová partie potřebuje vlákno a tady je zakládat nemůžu. Použij textový kanál, kde mám oprávnění **Zobrazit kanál**, **Posílat zprávy**, **Vytvářet veřejná vlákna** a **Posílat zprávy ve vláknech**.
refusal-channel-has-tournament = V tomto kanálu už turnaj je. Nech ho dohrát, zruš ho příkazem `/chessling tournament cancel`, nebo použij jiný kanál.
refusal-no-such-tournament = Takový turnaj nemůžu najít. Vyber ho ve volbě `tournament`, nebo vyhlas nový příkazem `/chessling tournament create`.
refusal-bad-tournament-name = Název turnaje má 1 až { $most } znaků.
refusal-tournament-needs-clock = Turnaj potřebuje časový limit, jinak by jeden nepřítomný hráč zdržel všechny. Zkus `5+3` na večer nebo `3d` na sezónu.
refusal-rounds-out-of-range = Švýcarský systém má 1 až { $most } kol.
refusal-rounds-are-for-swiss = Když hraje každý s každým, počet kol je dán počtem hráčů. Vynech `rounds`, nebo zvol švýcarský systém.
refusal-already-entered = V tomto turnaji už jsi.
refusal-not-entered = Z turnaje může odstoupit jen ten, kdo v něm hraje.
refusal-tournament-full = Turnaj je plný: hráčů může být nejvýš { $most }.
refusal-entries-closed = Tento turnaj už přihlášky nepřijímá.
refusal-removed-from-tournament = Z tohoto turnaje tě vyřadil pořadatel, moderátor nebo dvě kontumace, takže se nemůžeš vrátit.
refusal-tournament-over = Tento turnaj už skončil.
refusal-already-started = Tento turnaj už začal.
refusal-too-few-players = Turnaj potřebuje aspoň dva hráče.
refusal-nothing-to-settle = Vyber partii ze seznamu. Partii rozhodnutou na šachovnici změnit nelze.
refusal-not-started = V tomto turnaji se zatím nehrálo.
