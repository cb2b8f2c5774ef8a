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
