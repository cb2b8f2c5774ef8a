## Druhý kurz. Každý úkol má cíl, důvod, proč jiné pokusy selžou, a poučení.

course-winning = Jak vyhrát
    .finished = Víš, jak se získává materiál a které koncovky se s ním dají vyhrát. Procvič si to na úlohách, nebo si zahraj s počítačem a partii si rozeber.

stage-hand = Figura v ruce
task-queen-drop = Žádná černá figura není krytá. Postav dámu tak, aby jednu získala, ať černý zahraje cokoli.
    .why = Černý nesmí jedním tahem zachránit obě figury. Postav se mezi ně.
    .why-later = Černý nechal figuru napadenou. Seber ji.
    .moral = Figura z ruky se jedním tahem dostane na každé prázdné pole. Každá nekrytá figura je její terč.
task-knight-drop = Postav jezdce tak, aby napadl dámu i věž. Pak jednu z nich seber.
    .why = Najdi pole, které je na skok jezdce od dámy i od věže.
    .why-later = Černý odtáhl věží. Seber dámu.
    .moral = Vidličky získávají víc materiálu než kterýkoli jiný motiv a většina jich přichází z ruky.

stage-defending = Obrana
task-shield = Střelec napadá tvou dámu a za ní stojí tvoje věž. Nepřijď o nic.
    .why = Když dáma odtáhne, padne věž. Postav něco mezi, a to na kryté pole.
    .moral = Levná figura z ruky zavře kteroukoli linii. Nech si jednu, dokud to jde.
task-unfork = Věž napadá tvého střelce i jezdce. Zachraň oba jedním tahem.
    .why = Odtáhni jednou figurou na bezpečné pole, ze kterého kryje tu druhou.
    .moral = Vidlička selže, když jedna figura uteče a kryje druhou. Věž se za střelce neobětuje.

stage-cheap-attackers = Útoč levnými figurami
task-supported-pawn = Napadni pěšcem dámu i věž z pole, na kterém je krytý. Pak jednu seber.
    .why = Pěšec musí sousedit s oběma figurami a tvůj král ho musí krýt.
    .why-later = Dáma utekla. Seber věž.
    .moral = Dámě ani věži krytí proti levnějšímu útočníkovi nepomůže. Musejí utéct.
task-bishop-line = Dáma a věž stojí na jedné diagonále. Získej střelcem věž.
    .why = Postav střelce na jejich diagonálu tam, kde ho žádná z nich nesebere zadarmo.
    .why-later = Černý zachránil dámu. Seber věž.
    .moral = Nenechávej dámu a věž na jedné diagonále, dokud má soupeř v ruce střelce.

stage-exchanges = Počítání výměn
task-cheapest-first = Jezdce napadají dvě tvoje figury a kryje ho jedna. Získej materiál.
    .why = Seber jezdce a začni figurou, o kterou můžeš přijít.
    .why-later = Věž brala na d4. Seber ji.
    .moral = Ve výměně ber nejdřív nejlevnější figurou.
task-battery = Jezdec se zdá dost krytý. Spočítej to znovu a získej materiál.
    .why = Za tvou věží stojí dáma, takže jezdce napadáš dvakrát.
    .why-later = Věž brala na c4. Seber ji dámou.
    .moral = Figura, která stojí za jinou na téže linii, se počítá jako další útočník.

stage-defenders = Odstranění obránce
task-take-defender = Pěšce na e4 kryje jen jezdec. Získej figuru.
    .why = Nejdřív vyměň figuru, která pěšce kryje.
    .why-later = Pěšec na e4 přišel o obránce. Seber ho.
    .moral = I rovná výměna může získat materiál, když odstraní obránce.
task-overworked = Pěšec na c5 kryje dvě figury. Jednu z nich získej.
    .why = Seber jednu z nich, aby pěšec z c5 musel opustit druhou.
    .why-later = Obránce odešel. Seber figuru, kterou opustil.
    .moral = Jeden obránce nezastane dva úkoly. Hledej takového i ve své pozici.

stage-traps = Chycení figury
task-trap-knight = Jezdec má málo polí. Napadni ho pěšcem tak, aby neutekl, a seber ho.
    .why = Pěšec musí s jezdcem sousedit a hlídat pole, která nehlídá tvůj střelec.
    .why-later = Jezdec neměl kam utéct. Seber ho.
    .moral = Jezdec na kraji se chytí snadno. Ty svoje drž blízko středu.
task-trap-bishop = Chyť pěšcem střelce a seber ho.
    .why = Napadni střelce z pole, odkud pěšec hlídá i jeho krátkou diagonálu.
    .why-later = Střelec neměl bezpečné pole. Seber ho.
    .moral = Než figuru napadneš, spočítej její bezpečná pole.

stage-trading = Co vyměnit a co si nechat
task-trade-bishop = Můžeš měnit za střelce, nebo za pěšce. Vyber tak, aby šla zbylá figura chytit.
    .why = Dvě malé figury střelce nechytí. Vyměň ho teď.
    .moral = Když vedeš, vyměň dámy, věže a střelce a nech si pěšce na lov.
task-keep-bishop = Pěšec napadá obě tvoje figury. Zachraň tu, kterou černý nikdy nechytí.
    .why = Dva pěšci nebo králové jezdce vždy chytí. Odtáhni střelcem do bezpečí.
    .moral = Když prohráváš, nech si střelce, věž nebo dámu. Taková figura i sama většinou udrží remízu.

stage-catching = Co co chytí
task-queen-pawn = Dáma chytí pěšce i bez pomoci. Seber ho svým třetím tahem.
    .why = Postav se na skok jezdce od pěšce, aby musel do rohu.
    .why-later = Vezmi pěšci poslední bezpečná pole a seber ho, až táhne.
    .moral = Sleduj pěšce na skok jezdce. Pat neexistuje: i bez bezpečného pole musí táhnout.
task-two-pawns = Dva pěšci nebo králové jednoho vždy chytí. Seber ho svým třetím tahem.
    .why = Přiveď krále vedle svého pěšce, aby spolu postavili zeď.
    .why-later = Přistup k černému pěšci tam, kde máš krytí, a seber ho, jakmile to půjde.
    .moral = Postupuj figurami bok po boku a tlač poslední figuru ke kraji.
task-rook-knight = Na téhle malé šachovnici věž jezdce chytí. Seber ho svým třetím tahem.
    .why = Najdi pole, ze kterého věž hlídá tři ze čtyř skoků jezdce.
    .why-later = Hlídej všechna pole, kam jezdec může skočit, a seber ho, až táhne.
    .moral = Na šachovnici 8×8 na to věž potřebuje pomocníka. Dáma nikdy.
