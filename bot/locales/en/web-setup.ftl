## Setting up a game

web-setup = Set up a game
    .help = Drag or tap pieces onto the board. To fill a hand, pick a kind in it and add to it.
    .files = Files
    .ranks = Ranks
    .turn = Who starts
    .w = White starts
    .b = Black starts
    .add = + Add to hand
    .remove = − Remove
    .full = A side can have at most { $most } pieces.
    .analyse = Analyse
    .share = Share
    .link = link
    .save = Save
    .save-title = Save as a format of { $server }
    .name = Name of the format
    .replaces = A format that has this name is replaced.
    .saved = Saved as { $name }.
    .mirror = Give Black the same as White
    .clear = Remove all pieces
    .from = Start from a format
    .undo = Undo

web-play-again = Play again
