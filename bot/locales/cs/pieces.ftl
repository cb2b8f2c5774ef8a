# Jiné zprávy volí pád pomocí PIECE($piece, form: "acc"): acc je 4. pád, ins 7. pád.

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

lesson =
    ## Chessling za minutu
    Šachovnice je na začátku **prázdná** a všechny figury mají hráči v ruce. Ve svém tahu uděláš jedno z toho:
    - **Postavíš** figuru z ruky na libovolné volné pole.
    - Figurou **táhneš**, nebo jí **bereš**. Sebraná figura se do hry nevrací.

    {""}**Vyhraje, kdo sebere všechny soupeřovy figury**, včetně těch v ruce.
    Figury chodí jako v šachu, jen **pěšec chodí jako král** a neproměňuje se. Král je obyčejná figura: šach neexistuje.
    Na remíze se hráči dohodnou. Pokud to server nevypnul, lze ji i reklamovat: při třetím opakování pozice, po 100 tazích bez braní a stavění, nebo když u šachovnice stojí, že nikdo nemůže vyhrát.
    ### Příkazy
    {""}**Začátek:** `/chessling challenge`, `/chessling open` nebo `/chessling computer` (zkus úroveň 1)
    {""}**Tah:** nabídky pod šachovnicí, nebo `/place piece:jezdec square:e4` a `/move move:e4f6`
    {""}**Během hry:** `/offer-draw` a `/chessling` s `takeback`, `resign`, `hint`, `board` nebo `games`
    {""}**Po hře:** `/chessling` s `history`, `profile`, `leaderboard`, `export` nebo `import`
    {""}**Tvoje volby:** `/chessling` s `preferences` nebo `forget-me`
lesson-alt = Jak chodí figury.
lesson-K = Král a pěšec: o jedno pole kamkoli
lesson-Q = Dáma: rovně i šikmo
lesson-R = Věž: rovně
lesson-B = Střelec: šikmo
lesson-N = Jezdec: skáče do L
lesson-A = Arcibiskup: střelec i jezdec
lesson-C = Kancléř: věž i jezdec
lesson-Z = Amazonka: dáma i jezdec
piece-letters = K D V S J P A C Z
