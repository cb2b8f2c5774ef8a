## Invitations and guests

refusal-not-for-guests = A guest cannot do that. You can play the games to which you are invited, review them, and take the lessons.
refusal-invitations-off = Invitations by link are turned off here.
refusal-too-many-invitations = You have { $most } invitations that wait for an answer. Withdraw one before you make another.
refusal-too-many-invitations-today = You can make { $most } invitations a day. Please try again in a few hours.
refusal-bad-guest-name = Type a name of up to { $most } characters, with at least one letter or digit.

player-guest = A guest
guest-no-winner = Nobody won
guest-name = Guest { $name }

notice-game-begun = Your game { $game } has begun on the live board. Opponent: { $opponent }
notice-game-over = Your game { $game } is over. Opponent: { $opponent }
notice-your-turn = It is your turn in game { $game }. Opponent: { $opponent }

option-invitations = Let members invite a guest by a link
button-invite = Invite a friend
button-withdraw-invitation = Withdraw { $number }
invitations =
    {""}**Invite a friend**
    Send a link to a friend. The first person who presses Play there is your opponent on the live board, and needs no Discord. The game is unrated. I send you a direct message when it begins, if Discord lets me.
invitations-new = For a new link, choose the clock:
invitation-lapses = lapses { $time }
