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
    Na remíze se hráči dohodnou. Pokud to server nevypnul, lze ji i reklamovat: při třetím opakování pozice, po 100 půltazích bez braní a stavění, nebo když u šachovnice stojí, že nikdo nemůže vyhrát.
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
