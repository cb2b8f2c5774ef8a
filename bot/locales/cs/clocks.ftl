## Hodiny a opožděné desky

board-follows = Je to uložené. Nová deska přijde v samostatné zprávě.
first-turn-limit = { $player } má na první tah dvě minuty, jinak { $tournament ->
    [1] prohrává kontumačně
   *[0] se partie ruší
}.
grace = Po výpadku má { $player } na tento jeden tah minutu. Na hodiny se nic nepřičte.
event-out-of-time = { $player } nestíhá tah. Ověřuji, zda je tato koncovka remízová.
refusal-time-is-up = V této partii vypršel čas. Výsledek bude za okamžik.
computer-was-hurried = Počítač měl na přemýšlení méně času než obvykle, proto se tato výhra nepočítá jako poražená úroveň.
ending-time-with-claim = 🤝 **Remíza**: { $player } nestíhá tah, ale má nárok na remízu.
refusal-games-in-threads = Tvoje partie jsou v těchto vláknech: { $channels }. Každou hraj v jejím vlákně.

## Dovolená

button-holiday = 🏖️ Dovolená
button-end-holiday = Ukončit dovolenou
menu-holiday = Jak dlouho budeš pryč?
holiday-days = { $count } { $count ->
    [one] den
    [few] dny
   *[other] dní
}
holiday-help = **Dovolená ti zastaví hodiny** ve všech partiích s časem aspoň jeden den, a to na všech serverech. Soupeři uvidí, kdy končí. Když v jakékoli partii zahraješ tah, skončí dřív.
holiday-left = Za každých 90 dní si můžeš vzít { $most } dní. Zbývá ti: **{ $left }**. Započatý den se počítá celý.
holiday-yours = 🏖️ Máš dovolenou do { $until }. V partiích s časem aspoň jeden den ti hodiny stojí. Když zahraješ tah, dovolená skončí.
holiday-clocks-run = ⚠️ Tyto partie mají kratší čas a hodiny v nich **běží i o dovolené**: { $games }
on-holiday = 🏖️ { $player } má dovolenou do { $until } a zastavené hodiny.
event-holiday-over = { $player }, dovolená ti skončila a hodiny zase běží.
refusal-already-on-holiday = Dovolenou už máš. Ukončit ji můžeš přes `/chessling games`.
refusal-holiday-too-long = Za každých 90 dní si můžeš vzít { $most } dní dovolené. Zbývá ti: { $left }.
