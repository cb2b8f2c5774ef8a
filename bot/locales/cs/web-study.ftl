## Zkoušení tahů

web-trying = Jen zkoušíš tahy. Partie se nemění.
    .your-turn = V partii jsi na tahu!
web-back-to-game = Zpět k partii
web-delete-turn = Smazat tah
web-undo = Obnovit tah
web-analyses = Tvoje analýzy
    .new = Nová analýza
    .game = Partie { $game }
    .position = Pozice
    .delete = Smazat
    .question = Smazat tuto analýzu natrvalo?
web-not-kept = Úložiště prohlížeče je plné nebo vypnuté, takže po obnovení stránky tato analýza zmizí. Zkopíruj si ji jako PGN, nebo smaž jiné v nabídce „Tvoje analýzy“.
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
web-unplayable = Každou variantu jsem načetl jen po tah, který nelze zahrát. První takový je { $text }.
web-play-from = Hrát odsud s počítačem
web-level = Úroveň { $level }

## Rozbor

web-reviewing = Počítač prochází partii…
    .queued = Tvůj rozbor je ve frontě na { $place }. místě.
web-graph = Převaha tah po tahu
web-mistakes-found = Počet chyb obou hráčů: { $count }.
web-no-mistakes = Nikdo neudělal vážnou chybu.
web-next-mistake = Další chyba
web-show-why = Ukázat proč
web-show-better = Lepší tah
web-better-was = Půltah { $turn }: lepší než `{ $played }` (červeně) bylo `{ $better }` (zeleně). Krokem vpřed uvidíš pokračování.
web-back-to-turn = Zpět na půltah { $turn }
web-find-better = Najdi lepší tah
web-seek = Chyba { $number } z { $count }: v partii přišlo `{ $played }`. Najdi lepší tah.
    .found = ✅ **Ano, to je dobrý tah.**
    .missed = ❌ **Existuje lepší tah.** Šachovnice ukazuje odpověď na ten tvůj.
    .answer = Lepší tah byl `{ $better }`.
web-done = Hotovo
