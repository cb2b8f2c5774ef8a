### Jiné zprávy volí pád pomocí PIECE($piece, form: "acc"): acc je 4. pád, ins 7. pád.

## Kameny

piece-K = král
    .acc = krále
    .ins = králem
piece-Q = dáma
    .acc = dámu
    .ins = dámou
piece-R = věž
    .acc = věž
    .ins = věží
piece-B = střelec
    .acc = střelce
    .ins = střelcem
piece-N = jezdec
    .acc = jezdce
    .ins = jezdcem
piece-P = pěšec
    .acc = pěšce
    .ins = pěšcem
piece-A = arcibiskup
    .acc = arcibiskupa
    .ins = arcibiskupem
piece-C = kancléř
    .acc = kancléře
    .ins = kancléřem
piece-Z = amazonka
    .acc = amazonku
    .ins = amazonkou
army-part = { $count ->
    [1] { PIECE($piece) }
   *[other] { $count }× { PIECE($piece) }
}
army-empty = nic
color-w = bílý
color-b = černý
piece-letters = K D V S J P A C Z
moves-alt = Jak chodí figury.
moves-K = Král a pěšec: o jedno pole kamkoli
moves-Q = Dáma: rovně i šikmo
moves-R = Věž: rovně
moves-B = Střelec: šikmo
moves-N = Jezdec: skáče do L
moves-A = Arcibiskup: střelec i jezdec
moves-C = Kancléř: věž i jezdec
moves-Z = Amazonka: dáma i jezdec

## Tahy

refusal-not-your-turn = Nejsi na tahu.
refusal-game-over = Tato partie už skončila.
refusal-unreadable-action = Zápisu { $text } nerozumím. Zkus `e4f6`, `Jf6`, nebo pro postavení figury `J@e4`.
refusal-text-too-long = Text překračuje limit { $most } znaků.
refusal-no-passing = V Chesslingu se tahu vzdát nelze.
refusal-unreadable-square = { $text } není pole. Zadej písmeno a číslo, např. `e4`.
refusal-unknown-piece = Figuru { $text } neznám. Použij název, např. `jezdec`, nebo písmeno: K, D, V, S, J, P, A, C, Z.
refusal-ambiguous = To může znamenat víc tahů: { $readings }. Upřesni, který.
refusal-off-board = Pole { $square } na šachovnici { $size } není.
refusal-not-in-hand = V ruce už nemáš { PIECE($piece, form: "acc") }.
refusal-occupied = Pole { $square } je obsazené. Stavět lze jen na volné pole.
refusal-nothing-there = Na { $square } žádná figura nestojí.
refusal-not-your-piece = Na { $square } má { PIECE($piece, form: "acc") } soupeř, ne ty.
refusal-own-piece-there = Na { $square } už máš { PIECE($piece, form: "acc") }.
refusal-other-piece-there = Na { $square } stojí { PIECE($piece) }.
refusal-blocked = Tudy { PIECE($piece) } z { $origin } neprojde: v cestě stojí figura na { $blocker }.
refusal-out-of-reach = Z { $origin } se { PIECE($piece) } na { $target } nedostane: { $piece ->
    [Q] chodí rovně nebo šikmo
    [R] chodí po řadě nebo po sloupci
    [B] chodí šikmo
    [N] skáče o dvě pole rovně a o jedno do strany
    [A] chodí jako střelec nebo jezdec
    [C] chodí jako věž nebo jezdec
    [Z] chodí jako dáma nebo jezdec
   *[other] chodí o jedno pole libovolným směrem
}.
refusal-not-on-board = Na šachovnici nemáš { PIECE($piece, form: "acc") }.
refusal-still-in-hand = Na šachovnici zatím nemáš { PIECE($piece, form: "acc") }. K postavení použij `/place`, nebo sem napiš `{ PIECE($piece) }@{ $square }`.
refusal-nothing-reaches = Na { $square } takhle žádná tvoje figura nedojde. Novou tam postavíš příkazem `/place`.
refusal-none-reaches = Takhle na { $square } { PIECE($piece, form: "ins") } táhnout nemůžeš.

## Podmínky

refusal-unreadable-board = Rozměru { $text } nerozumím. Zadej šířku a výšku, např. `10x8`, nebo jedno číslo pro obojí.
refusal-board-out-of-range = Šachovnice { $files }×{ $ranks } je mimo limit: každá strana má { $least } až { $most } polí.
refusal-unreadable-army = Zápisu figur { $text } nerozumím. Zkus `quick`, `K D 2V 8P` nebo `2 věže, 8 pěšců`.
refusal-unclear-sides = Nepoznám, jestli je { $text } jedna strana, nebo dvě. Mezi svoje a soupeřovy figury napiš `vs`, nebo figury jedné strany vypiš velkými písmeny s mezerami.
refusal-how-many = V zápisu { $text } chybí počet. Uveď ho, např. `2 věže`.
refusal-army-out-of-range = Počet figur jedné strany by byl { $count }. Každá jich musí mít 1 až { $most }.
refusal-handicap-not-in-army = Nejde odebrat { PIECE($piece, form: "acc") }: tolik jich v armádě není.
refusal-two-sided-handicap = Hendikep je jen to, co odevzdáváš ty. Obě armády určíš volbou `army`, např. `KD vs KV`.
refusal-unreadable-setup = Rozestavení { $text } nerozumím. Zadej figury s poli, nejdřív svoje, např. `Ke1 Dd1 vs Ke8`, nebo FEN.
refusal-setup-not-in-army = Na { $square } nejde postavit { PIECE($piece, form: "acc") }: tolik jich v té armádě není. Soupeřovy figury se píšou za `vs`.
refusal-square-used-twice = V rozestavení jsou na { $square } dvě figury.
refusal-fen-stands-alone = FEN už určuje šachovnici i obě armády, takže vynech volbu `{ $option }`.
refusal-fen-counter-too-large = Dvě počítadla na konci FENu mohou být nejvýš { $most }.
refusal-no-opening-action = V tomto rozestavení by začínající hráč neměl co zahrát.
refusal-cannot-be-rated = Partie s hendikepem, s rozestavením a proti počítači se nikdy nehodnotí. Vynech volbu `rated`.
refusal-unreadable-fen = Zápis { $text } není platný FEN. Ten vypadá třeba takto: `4k3/8/8/8/8/8/8/4K3[Qq] w - - 0 1`.
refusal-unknown-fen-letter = FEN obsahuje { $text }, což není figura. Používá písmena K, Q, R, B, N, P, A, C a Z.
refusal-uneven-ranks = Ve FENu nesedí počet polí: řada { $rank } jich má { $found }, horní řada { $expected }. Figury v ruce patří do hranatých závorek za poslední řadu.
refusal-unreadable-clock = Času { $text } nerozumím. Zkus `90s` nebo `3d` na tah, `10+5` na partii, nebo `none`.
refusal-clock-out-of-range = Čas { $text } je mimo limit: musí být od 30 sekund do 14 dní.

## PGN

refusal-pgn-too-large = Soubor překračuje limit 1 MB.
refusal-pgn-too-deep = Varianty v souboru jsou vnořené hlouběji než do { $most } úrovní, což je limit.
refusal-too-many-variations = Varianty mají dohromady přes { $most } půltahů, což je limit.
refusal-pgn-too-wordy = Partie i s variantami a poznámkami překračuje limit { $most } slov.
refusal-pgn-too-long = Partie překračuje limit { $most } půltahů.
refusal-pgn-too-many-games = Soubor překračuje limit { $most } partií.
refusal-pgn-too-few-games = Soubor obsahuje jen { $count ->
    [one] jednu partii
    [few] { $count } partie
   *[other] { $count } partií
}.
refusal-pgn-unbalanced = V souboru je závorka { $text } bez protějšku.
refusal-nothing-pasted = V tom textu jsem nenašel FEN ani PGN.
refusal-pgn-empty = V souboru jsem nenašel žádnou partii.
refusal-pgn-other-game = Tohle nevypadá jako Chessling: ten začíná postavením figury, např. `J@e4`.
refusal-pgn-other-variant = Podle hlavičky `Variant` jde o hru { $text }. Pokud je to Chessling, přepiš ji na `chessling`.
refusal-pgn-unreadable-tag = Hlavičce { $text } nerozumím. Má vypadat třeba takto: `[White "Jméno"]`.
refusal-pgn-tags-disagree = Hlavička { $text } odporuje dřívější se stejným názvem. Tu chybnou smaž.
refusal-pgn-interrupted = Po výsledku nebo jiném textu zápis pokračuje: { $text }. Poznámky dej do složených závorek a výsledek na konec.
refusal-pgn-misnumbered = V souboru je { $text } tam, kde má být číslo `{ $due }`. Před tím chybí nebo přebývá půltah, anebo je číslo špatně.
refusal-pgn-results-disagree = Hlavička `Result` uvádí { $tagged }, ale zápis končí výsledkem { $written }. Jedno z toho oprav.
refusal-pgn-wrong-result = Soubor uvádí výsledek { $written }, ale podle závěrečné pozice je to { $played }.
refusal-pgn-illegal-action = Půltah { $turn }, { $text }, nelze zahrát. { $reason }

## Poznámky k načtenému

read-without-prose = Text mimo partii jsem vynechal: { $text }
read-without-variations = Načetl jsem jen hlavní linii, varianty jsem vynechal.
read-hands-as-rank = Poslední část FENu jsem přečetl jako řadu. Jsou-li to figury v ruce, dej je místo lomítka do hranatých závorek.
read-one-of-several = Toto je { $number }. partie z { $count } v souboru. Jinou vybereš volbou `{ $option }`.
refusal-ambiguous-fen = { $reason } { read-hands-as-rank }
