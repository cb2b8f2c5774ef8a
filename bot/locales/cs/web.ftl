## Věty stránky se živou šachovnicí. Proměnné doplňuje prohlížeč, proto se podle nich nedá volit
## tvar věty.

## Šachovnice

web-board = Šachovnice
web-empty = prázdné
web-in-hand = { $piece } v ruce, { $number }
web-hand = Ruka
    .w = Ruka bílého
    .b = Ruka černého
web-color = Barva
    .w = Bílý
    .b = Černý
web-piece-K = král
    .w = bílý král
    .b = černý král
web-piece-Q = dáma
    .w = bílá dáma
    .b = černá dáma
web-piece-R = věž
    .w = bílá věž
    .b = černá věž
web-piece-B = střelec
    .w = bílý střelec
    .b = černý střelec
web-piece-N = jezdec
    .w = bílý jezdec
    .b = černý jezdec
web-piece-P = pěšec
    .w = bílý pěšec
    .b = černý pěšec
web-piece-A = arcibiskup
    .w = bílý arcibiskup
    .b = černý arcibiskup
web-piece-C = kancléř
    .w = bílý kancléř
    .b = černý kancléř
web-piece-Z = amazonka
    .w = bílá amazonka
    .b = černá amazonka
web-said-place = Na { $target } je postavena figura: { $piece }.
web-said-move = { $piece } táhne z { $origin } na { $target }.
web-said-capture = { $piece } z { $origin } bere na { $target }. Sebraná figura: { $victim }.
web-turns = Tahy
web-no-turns = Zatím žádné tahy
web-step-first = Na začátek
web-step-previous = O tah zpět
web-step-next = O tah vpřed
web-step-last = Na konec
web-type-turn = Napsat tah
    .example = Napiš tah, třeba J@e4 nebo e4f6

## Přihlášení a spojení

web-link-spent = Tento odkaz už byl použit, nebo vypršel
web-ask-for-link = Nový odkaz dostaneš na Discordu tlačítkem Živá šachovnice.
web-no-such-page = Na této adrese nic není
web-home = Partii otevřeš na Discordu tlačítkem Živá šachovnice.
web-cannot-show = Toto nelze zobrazit
web-signed-out = Přihlášení skončilo
    .advice = Znovu se přihlásíš na Discordu tlačítkem Živá šachovnice.
web-replaced = Máš otevřeno příliš mnoho karet
    .advice = Chceš-li pokračovat v této kartě, načti ji znovu.
web-reconnecting = Znovu se připojuji…
web-connection-lost = Spojení se přerušilo dřív, než přišla odpověď. Zkontroluj šachovnici a zkus to znovu.
web-too-long = To je přes limit 65 kB. Větší soubor můžeš importovat na Discordu.
web-someone = Hráč

## Nabídka

web-menu = Nabídka
web-close = Zavřít
web-flip = Otočit šachovnici
web-sound-blocked = Klepnutím kamkoli povolíš zvuk
web-setting-sound = Zvuk
web-setting-premoves = Volit tah předem
web-setting-confirmTurns = Potvrzovat tah dalším klepnutím
web-appearance = Vzhled
    .auto = Auto
    .light = Světlý
    .dark = Tmavý
web-lessons = Lekce
web-puzzles = Úlohy
web-analysis-board = Šachovnice pro rozbor

## Partie

web-your-turn = Jsi na tahu
web-thinking = Přemýšlím…
web-connected = Připojeno
web-not-connected = Nepřipojeno
web-away = nepřipojeno
web-days-and-hours = { $days } d { $hours } h
web-how-to-place = Přetáhni figuru z ruky na šachovnici, nebo klepni na ni a pak na pole.
web-too-late = Tvůj tah přišel pozdě.
web-first-turn-limit = { $player } má na první tah dvě minuty, jinak prohrává kontumačně.
web-clock-stopped = Hodiny stojí, dokud se bot znovu nespojí s Discordem.
web-takeback = Vrátit tah
web-draw = Remíza
web-claim = Reklamovat
web-resign = Vzdát
web-abort = Zrušit
web-rematch = Odveta
web-review = Rozbor
web-try-moves = Zkusit tahy
web-hint = Nápověda
web-yes = Ano
web-no = Ne
web-accept = Přijmout
web-decline = Odmítnout
web-withdraw = Stáhnout
web-confirm = Opravdu?
    .resign = Opravdu chceš partii vzdát?
    .abort = Zrušit partii bez výsledku?
    .forfeit = Odstoupit a prohrát kontumačně?
    .draw = Nabídnout remízu?
web-draw-offered = Soupeř nabízí remízu.
web-draw-sent = Nabízíš remízu.
web-takeback-asked = Soupeř chce vrátit tah.
    .rated = Povolit vrácení tahu? Partie pak nebude hodnocená.
web-takeback-sent = Žádáš o vrácení tahu.
web-offers-to-resign = Počítač nabízí, že se vzdá.
web-take-win = Přijmout výhru
web-claim-repetition = Tato pozice nastala potřetí. Kterýkoli z hráčů může reklamovat remízu.
web-claim-quiet-turns = Uplynulo 100 půltahů bez braní a stavění. Kterýkoli z hráčů může reklamovat remízu.
web-claim-dead-position = Při nejlepší hře nemůže nikdo vyhrát. Kterýkoli z hráčů může reklamovat remízu.
web-rematch-sent = Nabízíš odvetu.
web-rematch-offered = Soupeř nabízí odvetu.
web-to-rematch = Přejít na odvetu

## Turnaj

web-standings = Pořadí
web-player = Hráč
web-points = Body
web-you-have = Tvůj stav:
web-to-your-game = Přejít na tvou partii

## Zkoušení tahů

web-trying = Jen zkoušíš tahy. Partie se nemění.
    .your-turn = V partii jsi na tahu!
web-back-to-game = Zpět k partii
web-delete-turn = Smazat tah
web-alternatives = Varianty
web-no-advice = Dokud partie běží, počítač neradí.
web-evaluation-off = Názor počítače je skrytý.
web-show-evaluation = Ukázat názor počítače
web-hide-evaluation = Skrýt názor počítače
web-expected-line = Varianta, kterou počítač čeká
web-wins = Partie skončila.
    .w = Bílý sebral všechny figury a vyhrává.
    .b = Černý sebral všechny figury a vyhrává.
web-share = FEN a PGN
web-copy = Kopírovat { $format }
web-copied = Zkopírováno
web-paste = Sem vlož FEN nebo PGN
web-load = Načíst
web-first-of-several = Načetl jsem jen první partii. Partií v textu: { $count }.
web-play-from = Hrát odsud s počítačem
web-level = Úroveň { $level }

## Rozbor

web-reviewing = Počítač prochází partii…
web-graph = Převaha tah po tahu
web-mistakes-found = Počet chyb obou hráčů: { $count }.
web-no-mistakes = Nikdo neudělal vážnou chybu.
web-next-mistake = Další chyba
web-show-why = Ukázat proč
web-show-better = Lepší tah
web-find-better = Najdi lepší tah
web-seek = Chyba { $number } z { $count }: v partii přišlo `{ $played }`. Najdi lepší tah.
    .found = ✅ **Ano, to je dobrý tah.**
    .missed = ❌ **Existuje lepší tah.** Šachovnice ukazuje odpověď na ten tvůj.
    .answer = Lepší tah byl `{ $better }`.
web-done = Hotovo

## Lekce a úlohy

web-solution = Řešení
web-analyse = Rozebrat tuto pozici
web-try-again = Znovu
web-next = Dál
web-choose = Vybrat
    .lesson = Přejít na lekci
    .puzzle = Vybrat druh úloh
web-daily-puzzle = Úloha dne
web-any-theme = Jakékoli téma
web-play-computer = Hrát s počítačem
web-next-course = Další kurz
