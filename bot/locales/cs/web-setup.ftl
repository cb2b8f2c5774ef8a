## Sestavení partie

web-setup = Sestavit partii
    .help = Figury přetáhni nebo naklepej na šachovnici. Do ruky přidáš druh, který v ní vybereš.
    .files = Sloupce
    .ranks = Řady
    .turn = Kdo začíná
    .w = Začíná bílý
    .b = Začíná černý
    .add = + Do ruky
    .remove = − Odebrat
    .full = Jedna strana může mít nejvýše { $most } figur.
    .analyse = Rozbor
    .share = Sdílet
    .link = odkaz
    .save = Uložit
    .save-title = Uložit jako formát serveru { $server }
    .name = Název formátu
    .replaces = Formát se stejným názvem se nahradí.
    .saved = Uloženo jako { $name }.
    .mirror = Dát černému totéž co bílému
    .clear = Odebrat všechny figury
    .from = Vyjít z formátu
    .undo = Zpět

web-play-again = Hrát znovu
