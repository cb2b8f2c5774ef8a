## Pravidla

command-learn = Nauč se hrát za deset minut
rules =
    ## Chessling za minutu
    Šachovnice je na začátku **prázdná** a všechny figury mají hráči v ruce. Ve svém tahu uděláš jedno z toho:
    - **Postavíš** figuru z ruky na libovolné volné pole.
    - Figurou **táhneš**, nebo jí **bereš**. Sebraná figura se do hry nevrací.

    {""}**Vyhraje, kdo sebere všechny soupeřovy figury**, včetně těch v ruce.
    Figury chodí jako v šachu, jen **pěšec chodí jako král** a neproměňuje se. Král je obyčejná figura: šach neexistuje.
    Hraješ poprvé? **Lekce** zaberou deset minut. Pak zkus `/chessling computer` na úrovni 1 nebo `/chessling challenge`.
rules-more =
    ### Remízy
    Na remíze se hráči dohodnou. Pokud to server nevypnul, lze ji i reklamovat: při třetím opakování pozice, po 100 půltazích bez braní a stavění (při lovu poslední figury dřív), nebo když u šachovnice stojí, že nikdo nemůže vyhrát.
    ### Příkazy
    {""}**Začátek:** `/chessling` s `challenge`, `open`, `lobby`, `computer` nebo `tournament`
    {""}**Tah:** pod šachovnicí klepni na figuru a na pole, nebo napiš `/place piece:jezdec square:e4` a `/move move:e4f6`
    {""}**Během hry:** `/offer-draw` a `/chessling` s `takeback`, `resign`, `hint`, `board` nebo `games`
    {""}**Po hře:** `/chessling` s `history`, `profile`, `leaderboard`, `export` nebo `import`
    {""}**O samotě:** `/chessling` s `learn` nebo `puzzle`, i v soukromých zprávách se mnou
    {""}**Tvoje volby:** `/chessling` s `preferences` nebo `forget-me`
    ### Tři figury navíc
    Výzva je může přidat do armád.
button-post-rules = Ukázat všem
button-rules-page = Další pravidla

## Lekce. Každý úkol má zadání, důvod, proč jiné pokusy nevyjdou, a poučení.

stage-placing = Stavění
stage-pawns = Pěšec a král
stage-worth = Cena figur
stage-protection = Krytí
stage-tactics = Vidličky a rentgeny
stage-hunting = Hon na poslední figuru
task-place = Figury máš na začátku v ruce, pod šachovnicí. Postav jezdce na c3.
    .why = To není c3. Písmena jdou zleva doprava a čísla zdola nahoru.
    .moral = Stavět můžeš na libovolné volné pole a je to celý tvůj tah.
task-attack = Věž chodí rovně. Postav ji tak, aby napadla jezdce.
    .why = Věž musí stát ve stejné řadě nebo sloupci jako jezdec.
    .moral = Postavená figura nebere hned, ale v příštím tahu už může.
task-safe = Dáma chodí rovně i šikmo. Postav pěšce tam, kde ho nesebere ona ani věž.
    .why = To pole je napadené.
    .moral = Figura v ruce je v bezpečí. Než ji postavíš, podívej se, co na pole útočí.
task-backwards = Pěšec stejně jako král chodí i bere o jedno pole libovolným směrem. Seber věž.
    .why = Věž stojí o jedno pole šikmo za tvým pěšcem. Dozadu se smí!
    .moral = Pěšci chodí i dozadu a do stran a nikdy se neproměňují.
task-approach = Střelec chodí šikmo. Napadni ho pěšcem z pole, na které nedosáhne.
    .why = Pěšec musí se střelcem sousedit a vyhnout se jeho diagonálám.
    .moral = Zblízka pěšec napadá všech osm polí kolem sebe.
task-no-check = Šach tu neexistuje. Nech napadeného krále být a seber dámu jezdcem, který skáče do L.
    .why = Tvůj jezdec mohl sebrat dámu, která má cenu tří králů.
    .moral = Hraje se dál i bez krále: je to jen pěšec s korunou.
task-last = Vyhraje, kdo sebere všechny soupeřovy figury. Černému zbývá jedna: seber ji.
    .why = Král tam pořád stojí. Jezdec skáče o dvě pole jedním směrem a o jedno stranou.
    .moral = To je výhra! Počítají se i figury v ruce, takže je soupeř musí nejdřív postavit.
task-dearest = Dáma má cenu 9, věž 5 a všechny ostatní figury 3. Seber tu nejcennější, na kterou dosáhneš.
    .why = Tvůj jezdec mohl sebrat věž, která má cenu 5.
    .moral = I pěšec a král mají cenu 3, stejně jako jezdec nebo střelec. Na okraji desky udává **×** počet figur každé strany a **+** její náskok v bodech.
task-even = Pěšec má stejnou cenu jako jezdec. Černý bude brát zpět, a tak seber pěšce figurou, která nemá vyšší cenu.
    .why = Rovná výměna je 3 za 3: tvůj jezdec za pěšce. Věž má cenu 5.
    .moral = Tři za tři. Nerozdávej pěšce, jako by to byly šachy.
task-profit = Černý může brát zpět. Najdi braní, na kterém i tak vyděláš.
    .why = Vyděláš, když drahou figuru sebereš levnou.
    .moral = Střelec za 3 padl výměnou za věž za 5.
task-loose = Figura je krytá, když její strana může brát zpět. Seber tu, která krytá není.
    .why = Jezdce kryje král, ale pěšce nekryje nic.
    .moral = Většina partií se prohraje kvůli nekrytým figurám. Hledej je v každém tahu.
task-protect = Věž napadá tvého jezdce. Postav pěšce tak, aby jezdce kryl.
    .why = Pěšec musí stát vedle jezdce a mimo dráhu věže.
    .moral = Teď by věž dala 5 za 3. Pěšec v ruce je krytí, které se dostane všude.
task-outnumber = Na jezdce útočíš dvakrát a krytý je jednou. Seber ho a pak ber zpět.
    .why = Ber pokaždé na c4: míříš tam o jednu figuru víc než černý.
    .why-later = Černý vzal na c4 zpět. Ber tam znovu svou druhou figurou.
    .moral = Počítej útočníky a obránce. Kdo jich má víc, bere poslední.
task-fork = Vidlička napadá dvě figury naráz. Postav jezdce do vidličky a pak jednu seber.
    .why = Jednu figuru černý zachrání. Najdi pole, ze kterého jezdec napadne obě.
    .why-later = Jednu figuru černý zachránil. Seber jezdcem tu druhou.
    .moral = Figura z ruky dá vidličku odkudkoli, proto se vyplatí jednu si nechat.
task-pawn-fork = Vidličku umí i pěšec. Postav ho tak, aby bezpečně napadl obě figury, a jednu seber.
    .why = Pěšec musí z bezpečného pole sousedit s oběma figurami.
    .why-later = Věž černý zachránil. Seber pěšcem jezdce.
    .moral = Figury, které stojí blízko sebe bez krytí, si o pěšce říkají.
task-skewer = Rentgen napadá figuru, za kterou stojí další. Postav tak střelce a pak ber.
    .why = Stoupni si na diagonálu obou figur, mimo jejich dosah.
    .why-later = Král uhnul. Seber pěšce, který stál za ním.
    .moral = Dvě nekryté figury v jedné linii jsou terčem pro střelce, věž i dámu.
task-choose = Teď bez rady: postav střelce nebo věž tak, aby černý přišel o figuru, a seber ji.
    .why = Hledej bezpečné pole, ze kterého napadneš dvě figury, které se nestihnou pokrýt.
    .why-later = Jednu figuru černý zachránil. Seber tu, která zůstala napadená a nekrytá.
    .moral = Totéž se může stát tobě, tak ať se tvé figury navzájem kryjí.
task-corner = Táhnout se musí. Pohlídej střelcem oba tahy jezdce a pak ho seber.
    .why = Jezdec může na b3 a c4. Střelec musí napadat obě tato pole.
    .why-later = Jezdec skočil na pole, které hlídá tvůj střelec. Teď ho seber.
    .moral = Poslední figura je chycená, když ji po každém jejím tahu můžeš sebrat.
task-edge = Okraj je zeď. Nenech pěšci žádné bezpečné pole a pak ho seber.
    .why = Pěšec uniká. Král a věž musí dohromady hlídat všechna jeho pole.
    .why-later = Pěšec vstoupil na pole, které napadáš. Teď ho seber.
    .moral = Pronásledování nikdy neskončí. Místo něj ber soupeři pole.
task-net = Věž drží pěšce v ohradě. Dojdi k němu králem a třetím tahem ho seber.
    .why = Takhle to potrvá déle. Věž nech jako ohradu a přibliž krále.
    .why-later = Takhle to potrvá déle. Věž nech jako ohradu, jdi králem za pěšcem a seber ho, jakmile to půjde.
    .moral = Dalekonosnou figurou postav ohradu a druhou se přibliž.
task-run = Dvě figury věž ani dámu skoro nikdy nechytí. Uteč svou poslední figurou do bezpečí.
    .why = Vyber pole, které nenapadá pěšec ani střelec.
    .moral = Když dáš pozor, černý ji už nechytí. Taková partie je remíza.
task-trade = Vedeš, ale samotná dáma by ti pořád utíkala. Vyměň dámy.
    .why = Seber dámu svou dámou, i když pěšec vezme zpět.
    .moral = Pěšce už věž s králem chytí. Když vedeš, vyměň soupeřovy rychlé figury.
learn-heading = Lekce { $number }: { $stage }
learn-progress = Úkol { $number } z { $count } · Máš bílé
learn-how = Vyber dole nejdřív figuru, pak pole.
profile-lessons = Dokončené lekce: **{ $count }** z { $total }
profile-puzzles = Vyřešené úlohy: **{ $count }**
learn-finished = 🎓 Kurz „{ $course }“ máš za sebou
learn-next-course = Další kurz se jmenuje „{ $course }“.
course-basics = Základy
    .finished = Teď zkus vyhrát krátkou partii na malé šachovnici proti nejslabšímu počítači. Můžeš si říct o nápovědu.

## Společné pro lekce a úlohy

try-continue = ✅ Správně. { $reply } Pokračuj.
try-solved = ✅ **Vyřešeno!**
try-wrong = ❌ **Tohle ne.**
try-solution = 👉 Řešení: { $advice }.
reply-place = Černý staví { PIECE($piece, form: "acc") } na { $target }.
reply-move = Černý táhne { PIECE($piece, form: "ins") } na { $target }.
reply-capture = Černý ti bere { PIECE($victim, form: "acc") } na { $target }.
you-place = Ty stavíš { PIECE($piece, form: "acc") } na { $target }.
you-move = Ty táhneš { PIECE($piece, form: "ins") } na { $target }.
you-capture = Ty bereš { PIECE($victim, form: "acc") } na { $target }.
button-next-course = Další kurz
button-try-again = Zkusit znovu
button-exercise-hint = Nápověda
button-solution = Řešení
button-onward = Dál
button-learn = Lekce
button-puzzle = Úlohy
button-first-game = Hrát s počítačem
menu-stage = Přejít na lekci
refusal-exercise-changed = Tento úkol se mezitím změnil. Začni znovu příkazem `/chessling learn` nebo `/chessling puzzle`.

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
stage-three-hunters = Tři lovci chytí střelce
task-bishop-corner = Věž a dva pěšci střelce vždy chytí. Seber ho svým druhým tahem.
    .why = Zavři dlouhou diagonálu pěšcem na poli, které kryje věž.
    .why-later = Střelec neměl bezpečné pole. Seber ho.
    .moral = Krytý pěšec je pro střelce zeď. V rohu má střelec jen jednu diagonálu.
task-bishop-net = Na kraji má střelec dvě diagonály. Zavři obě a seber ho svým třetím tahem.
    .why = Táhni pěšcem na kryté pole střelcovy delší diagonály a druhého pěšce nech stát.
    .why-later = Pohlídej věží střelcova poslední volná pole a seber ho, až táhne.
    .moral = Pěšci zavřou diagonály a věž pohlídá zbytek. Na šachovnici 8×8 věž s jedním pěšcem nestačí, tak si nech oba.

## Úlohy

command-puzzle = Vyřeš úlohu
option-puzzle-theme = Jen úlohy s tímto motivem
choice-puzzle-theme-capture = Správné braní
choice-puzzle-theme-fork = Vidlička
choice-puzzle-theme-skewer = Rentgen
choice-puzzle-theme-trap = Chycená figura
choice-puzzle-theme-defender = Odstranění obránce
choice-puzzle-theme-combination = Kombinace
choice-puzzle-theme-placement = Stavění
choice-puzzle-theme-hunt = Hon
choice-puzzle-theme-defence = Obrana
goal-gain = ⚪ **Máš bílé. Získej materiál.** Seber víc, než ztratíš: dáma má cenu 9, věž 5, ostatní 3.
goal-defend = ⚪ **Máš bílé. Černý hrozí ziskem materiálu.** Najdi způsob, jak nic neztratit.
goal-win = ⚪ **Máš bílé. Seber všechno nejpozději svým { $count }. tahem.**
wrong-gain = Nic tím nezískáš.
wrong-less = Získáš { $points } { $points ->
    [one] bod
    [few] body
   *[other] bodů
}, ale dalo se získat víc.
wrong-loss = Ztratíš { $points } { $points ->
    [one] bod
    [few] body
   *[other] bodů
} materiálu.
wrong-unclear = Zatím vedeš, ale černý má silné hrozby. Materiál se dá získat bezpečněji.
wrong-defence = Hrozba černého trvá.
wrong-win = Teď už ti na sebrání všech figur nezbývá dost tahů.
puzzle-hint = 💡 Táhni { PIECE($piece, form: "ins") } z { $square }.
puzzle-hint-hand = 💡 Postav { PIECE($piece, form: "acc") }.
puzzle-line = Celá varianta: `{ $line }`
puzzle-label = Úloha { $id } · obtížnost { $rating }
puzzle-rating = Rating v úlohách: { $rating }
puzzle-streak = 🔥 Série úloh: { $days }
streak-safe = Dnešek se už počítá a další den začíná v { $when }.
streak-at-risk = Bez další vyřešené úlohy skončí v { $when }.

## Úloha dne

option-puzzle_channel = Kanál pro úlohu dne
option-daily_puzzle = Zapnout nebo vypnout úlohu dne
daily = ### 🧩 Úloha dne
daily-solvers = { $count ->
    [0] Zatím ji tu nikdo nevyřešil.
    [one] Vyřešil ji tu jeden člověk. 🏅 { $players }
    [few] Vyřešili ji tu { $count } lidé. 🏅 Jako první: { $players }
   *[other] Vyřešilo ji tu { $count } lidí. 🏅 Jako první: { $players }
}
button-daily-puzzle = Vyřešit
refusal-cannot-post-there = Do toho kanálu nemůžu psát. Dej mi tam oprávnění Zobrazit kanál a Posílat zprávy a zkus to znovu.

## Příkazy a jejich volby

command-rules = Nauč se pravidla za minutu
