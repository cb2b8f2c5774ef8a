## Invitations and guests

refusal-not-for-guests = A guest cannot do that. You can play the games to which you are invited, review them, and take the lessons.
