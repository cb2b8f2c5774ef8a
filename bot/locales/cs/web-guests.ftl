## Vytvoření pozvánky

web-invite = Pozvat kamaráda
    .advice = Pošli kamarádovi odkaz. Kdo v něm první stiskne Hrát, bude tvým soupeřem, a nepotřebuje žádný účet. Partie se nehodnotí.
    .create = Vytvořit odkaz
    .another = Nová pozvánka
    .lapses = Vyprší { $time }.
    .link = odkaz
web-invitations = Tvoje pozvánky
web-own-invitation = Tohle je tvoje vlastní pozvánka
    .advice = Pošli tento odkaz kamarádovi. Chceš-li ho vyzkoušet, otevři ho v anonymním okně.

## Přijetí pozvánky

web-invited-by = { $name } tě zve k partii
web-what-chessling-is = Chessling jsou šachy, které začínají na prázdné šachovnici. V každém tahu figuru buď postavíš, nebo s ní táhneš, a vyhraješ, když soupeři sebereš všechny.
web-your-name = Tvoje jméno
web-join-as = Hraješ jako { $name }.
web-join-play = Hrát
web-invitation-gone = Tato pozvánka už neplatí
    .advice = Někdo ji přijal, vypršela, nebo byla stažena. Pokud je místo tvoje, otevři ji ve stejném prohlížeči. Jinak si řekni o nový odkaz.

## Host

web-my-games = Moje partie
web-guest-data = Účet nepotřebuješ: místo ti drží tento prohlížeč. Tvoje jméno se smaže, když o to požádáš, nebo 30 dní po poslední návštěvě.
web-erase-guest = Smazat moje údaje
    .advice = Smaže se tvoje jméno i lekce a rozehrané partie tím vzdáš. Soupeřům výsledky zůstanou, proti „bývalému hráči“. Nejde to vrátit.
    .confirm = Smazat
web-guest-gone = Už tu nejsi hostem
    .advice = Chceš-li hrát znovu, řekni si kamarádovi o novou pozvánku.
