## Lekce a úlohy

web-tally = Počet figur: { $pieces }
    .lead = Počet figur: { $pieces }. Náskok v bodech: { $points }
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
