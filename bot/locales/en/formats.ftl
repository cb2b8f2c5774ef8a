## A server's own formats

command-format = This server's own formats
command-format-save = Save a board, armies and a set-up under a name
command-format-list = List the saved formats
command-format-delete = Delete a saved format
option-format-save-name = A new name, or that of a format to replace
option-format-save-army = Such as: quick, K Q 2R 8P, 2Q vs 4R (the challenger's comes first)
option-format-save-setup = Pieces that stand on the board, such as Ke1 vs Ke8, or a FEN
option-format-delete-name = Which format

# A list of 25 of these, with the longest names, has to fit in one message.
format-summary = { $size }, pieces { $white }:{ $black }{ $count ->
    [0] {""}
   *[other] , { $count } on the board
}
format-saved = Saved { $name }: { $summary }. Anyone here can now give that name as `format`.
format-list = { $count ->
    [0] This server has no formats of its own yet. Add one with `/chessling-admin format save`.
   *[other] **Saved formats** ({ $count } of { $most })
}
format-deleted = Deleted { $name }. Games, challenges and tournaments that use it keep their terms. The default format is { $default }.

refusal-unknown-format = There is no format { $text } here. Pick one of the suggestions.
refusal-bad-format-name = A format's name needs 1 to { $most } characters, and cannot contain “·”.
refusal-format-is-shipped = { $text } is one of Chessling's own formats, so it cannot be replaced or deleted.
refusal-too-many-formats = This server already has { $most } formats. Replace one, or delete one with `/chessling-admin format delete`.

## The play card

menu-saved-format = This server's formats
button-play-again = Play again
play-again = **Play again** repeats your last terms: { $terms }.
last-game-computer = against the computer
last-game-anyone = against anyone
refusal-no-last-game = I know of no earlier game of yours here.
