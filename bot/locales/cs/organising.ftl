## Panel pořadatele

button-tournament-manage = Spravovat
button-decide-paused = Pozastavit
button-decide-resumed = Pokračovat
button-decide-break-skipped = Začít další kolo hned
button-decide-ended-early = Ukončit předčasně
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
