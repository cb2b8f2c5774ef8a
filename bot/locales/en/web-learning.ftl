## Lessons and puzzles

web-tally = Pieces: { $pieces }
    .lead = Pieces: { $pieces }. Lead in points: { $points }
web-solution = Solution
web-analyse = Analyse this position
web-try-again = Try again
web-next = Next
web-choose = Choose
    .lesson = Go to a lesson
    .puzzle = Choose a kind of puzzle
web-daily-puzzle = Puzzle of the day
web-any-theme = Any theme
web-play-computer = Play the computer
web-next-course = Next course
