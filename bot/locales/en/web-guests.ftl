## Making an invitation

web-invite = Invite a friend
    .advice = Send a link to a friend. The first person who presses Play there is your opponent, and needs no account. The game is unrated.
    .create = Create the link
    .another = New invitation
    .lapses = It lapses { $time }.
    .link = link
web-invitations = Your invitations
web-own-invitation = This is your own invitation
    .advice = Send this link to a friend. To try it yourself, open it in a private window.

## Accepting one

web-invited-by = { $name } invites you to a game
web-what-chessling-is = Chessling is chess that starts on an empty board. In each turn you place a piece or move one, and you win by capturing all of your opponent’s pieces.
web-your-name = Your name
web-join-as = You play as { $name }.
web-join-play = Play
web-invitation-gone = This invitation is no longer open
    .advice = Somebody has accepted it, or it has lapsed or been withdrawn. If you accepted it, open it in the same browser. Otherwise ask your friend for a new link.

## Being a guest

web-my-games = My games
web-guest-data = You need no account: this browser keeps your seat. Your name is erased when you ask, or 30 days after your last visit.
web-erase-guest = Erase my data
    .advice = Your name and your lessons are erased, and your ongoing games are resigned. Your opponents keep their results, against “a former player”. This cannot be undone.
    .confirm = Erase
web-guest-gone = You are no longer a guest here
    .advice = To play again, ask a friend for a new invitation.
