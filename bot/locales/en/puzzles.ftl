## Puzzles

command-puzzle = Solve a puzzle
option-puzzle-theme = Only puzzles with this idea
choice-puzzle-theme-capture = The right capture
choice-puzzle-theme-fork = Fork
choice-puzzle-theme-skewer = Skewer
choice-puzzle-theme-trap = Trapped piece
choice-puzzle-theme-defender = Removing the defender
choice-puzzle-theme-combination = Combination
choice-puzzle-theme-placement = Placement
choice-puzzle-theme-hunt = Hunt
choice-puzzle-theme-defence = Defence

goal-gain = ⚪ **You are White. Win material.** Take more than you lose: a queen is worth 9, a rook 5, the others 3.
goal-defend = ⚪ **You are White. Black threatens to win material.** Find a way to lose nothing.
goal-win = ⚪ **You are White. Capture every black piece in { $count } of your turns.**
wrong-gain = You have won nothing.
wrong-less = You have won { $points } { $points ->
    [one] point
   *[other] points
}, but you could have won more.
wrong-loss = You have lost { $points } { $points ->
    [one] point
   *[other] points
} of material.
wrong-unclear = You are ahead for now, but Black has strong threats. There is a safer way to win material.
wrong-defence = Black’s threat is still there.
wrong-win = Now you have too few turns left to capture everything.
puzzle-hint = 💡 Use the { PIECE($piece) } on { $square }.
puzzle-hint-hand = 💡 Place { PIECE($piece, form: "a") }.
puzzle-line = The whole line: `{ $line }`
puzzle-label = Puzzle { $id } · difficulty { $rating }
puzzle-rating = Puzzle rating: { $rating }
puzzle-streak = 🔥 Puzzle streak: { $days }
streak-safe = Today is counted, and the next day starts at { $when }.
streak-at-risk = It ends at { $when } unless a puzzle is solved before then.

## The daily puzzle

option-puzzle_channel = Channel for a daily puzzle
option-daily_puzzle = Turn the daily puzzle on or off
daily = ### 🧩 Puzzle of the day
daily-solvers = { $count ->
    [0] Nobody here has solved it yet.
    [one] One person here has solved it.
   *[other] { $count } people here have solved it.
}
button-daily-puzzle = Solve it
refusal-cannot-post-there = I cannot post in that channel. Give me View Channel and Send Messages there, and try again.
