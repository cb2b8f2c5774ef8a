## Vlastní formáty serveru

command-format = Vlastní formáty serveru
command-format-save = Ulož šachovnici, armády a rozestavení pod názvem
command-format-list = Vypiš uložené formáty
command-format-delete = Smaž uložený formát
option-format-save-name = Nový název, nebo název formátu, který se má nahradit
option-format-save-army = Např. rychlá, K D 2V 8P, 2D vs 4V (první je vyzyvatelova)
option-format-save-setup = Figury, které stojí na šachovnici, např. Ke1 vs Ke8, nebo FEN
option-format-delete-name = Který formát

format-summary = { $size }, figury { $white }:{ $black }{ $count ->
    [0] {""}
   *[other] , { $count } na desce
}
format-saved = Formát { $name } je uložen: { $summary }. Každý ho tu teď může zadat do volby `format`.
format-list = { $count ->
    [0] Tento server zatím vlastní formáty nemá. Přidej první příkazem `/chessling-admin format save`.
   *[other] **Uložené formáty** ({ $count } z { $most })
}
format-deleted = Formát { $name } je smazán. Partie, výzvy a turnaje, které ho používají, se nemění. Výchozí formát je { $default }.

refusal-unknown-format = Formát { $text } tu není. Vyber některý z nabízených.
refusal-bad-format-name = Název formátu musí mít 1 až { $most } znaků a nesmí obsahovat „·“.
refusal-format-is-shipped = { $text } je vestavěný formát, a tak ho nejde nahradit ani smazat.
refusal-too-many-formats = Tento server už má { $most } formátů. Některý nahraď, nebo ho smaž příkazem `/chessling-admin format delete`.

## Karta Hrát

menu-saved-format = Formáty tohoto serveru
button-play-again = Hrát znovu
play-again = **Hrát znovu** zopakuje tvé poslední podmínky: { $terms }.
last-game-computer = proti počítači
last-game-anyone = proti komukoli
refusal-no-last-game = O žádné tvé dřívější partii tu nevím.
