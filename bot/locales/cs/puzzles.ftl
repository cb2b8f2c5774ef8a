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
    [one] Vyřešil ji tu jeden člověk.
    [few] Vyřešili ji tu { $count } lidé.
   *[other] Vyřešilo ji tu { $count } lidí.
}
button-daily-puzzle = Vyřešit
refusal-cannot-post-there = Do toho kanálu nemůžu psát. Dej mi tam oprávnění Zobrazit kanál a Posílat zprávy a zkus to znovu.
