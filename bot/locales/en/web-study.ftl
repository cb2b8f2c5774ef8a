## Trying moves

web-trying = Trying moves. The game does not change.
    .your-turn = It is your turn in the game!
web-back-to-game = Back to game
web-delete-turn = Delete turn
web-undo = Undo delete
web-analyses = Your analyses
    .new = New analysis
    .game = Game { $game }
    .position = A position
    .delete = Delete
    .question = Delete this analysis for good?
web-not-kept = This browser’s storage is full or turned off, so a reload would lose this analysis. Copy it as PGN, or delete others under “Your analyses”.
web-alternatives = Variations
web-no-advice = The computer gives no advice while the game goes on.
web-evaluation-off = The computer’s opinion is hidden.
web-show-evaluation = Show the computer’s opinion
web-hide-evaluation = Hide the computer’s opinion
web-expected-line = The line that the computer expects
web-wins = The game is over.
    .w = White has captured every piece, and wins.
    .b = Black has captured every piece, and wins.
web-share = FEN & PGN
web-copy = Copy { $format }
web-copied = Copied
web-paste = Paste a FEN or a PGN here
web-load = Load
web-first-of-several = I read only the first game. Games in that text: { $count }.
web-unplayable = I kept each variation only up to a turn that cannot be played. The first such turn is { $text }.
web-play-from = Play the computer from here
web-level = Level { $level }

## A review

web-reviewing = The computer is going through the game…
    .queued = Your review is number { $place } in the queue.
web-graph = The advantage, turn by turn
web-mistakes-found = The computer marked { $count } of both players’ turns as wrong.
web-no-mistakes = Neither player made a costly mistake.
web-next-mistake = Next mistake
web-show-why = Show why
web-show-better = Better move
web-better-was = Turn { $turn }: `{ $better }` (green) was better than `{ $played }` (red). Step forward to see how it goes on.
web-back-to-turn = Back to turn { $turn }
web-find-better = Find the better move
web-seek = Mistake { $number } of { $count }: you played `{ $played }`. Find a better move.
    .found = ✅ **Yes, that is a good move.**
    .missed = ❌ **There is a better move.** The board shows the answer to yours.
    .answer = The better move was `{ $better }`.
web-done = Done
