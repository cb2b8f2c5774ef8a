## Challenges

challenge-direct = **{ $player } challenges { $opponent } to Chessling!**
challenge-open = **{ $player } is looking for a game of Chessling.** Anyone may accept.
challenge-rematch = **{ $player } offers { $opponent } a rematch!**
challenge-not-chess = This is not chess: pawns move like kings, there is no check, and you win by capturing everything.
challenge-lapses = The challenge expires { $when }.
challenge-declined = { $opponent } declined the challenge from { $player }.
challenge-withdrawn = { $player } withdrew the challenge.
challenge-lapsed = The challenge from { $player } has expired.
challenge-gone = The challenge from { $player } is withdrawn, because they seem to have left.
challenge-accepted = The challenge from { $player } has been accepted.
seek-posted = **Your challenge is posted.** I will call you when someone accepts, so you can do something else meanwhile.
seek-stays = A fast game needs you here, so I withdraw the challenge if you tap nothing for { $minutes } minutes and have no live board open.
seek-near = ### These players are waiting too
seek-withdrawn = Your challenge is withdrawn.
button-take = Accept
button-play-computer = Play the computer
terms-board = Board: { $size }, { $count ->
    [0] empty at the start
    [one] with one piece set up
   *[other] with { $count } pieces set up
}
terms-army = Each side has: { $army }
terms-own-army = { $player } has: { $army }
terms-handicap = Handicap: { $player } gives up { $army }
terms-lot = Who starts is random
terms-lot-uneven = Who starts is random (the picture shows { $player } as White)
terms-first = { $player } starts, as { $color }
terms-clock = Clock: { $clock }
terms-rated = Rated
terms-unrated = Not rated
terms-no-claims = Draws only by agreement
warning-cannot-post = ⚠️ I do not have the permission { $permissions } here, so I cannot post a reminder, or announce that time has run out. A server admin can grant it.
warning-no-pictures = ⚠️ I do not have the permission { $permissions } here, so the board is shown as text.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-attach_files = Attach Files
game-in-thread = { $white } and { $black } are playing in { $thread }.

## Commands and their options

command-challenge = Challenge someone to a game
command-open = Post a challenge that anyone may accept
command-computer = Play against the computer

## Refusals

refusal-self-challenge = You cannot challenge yourself. To practise, try `/chessling computer`.
refusal-bots-cannot-play = Other bots do not play Chessling. Try `/chessling computer`.
refusal-too-many-challenges = You have { $most } challenges waiting in this server, which is the limit. Withdraw one, or wait until one expires.
refusal-too-many-computer-games = You have { $most } games against the computer in this server, which is the limit. `/chessling games` lists them.
refusal-challenge-closed = That challenge is closed: it was answered, was withdrawn, or has expired.
refusal-not-your-challenge = That challenge is for someone else. Start your own with `/chessling challenge`.
refusal-no-common-channel = I cannot start this game from here. Accept the challenge in the channel where it was posted.
refusal-own-challenge = That is your own challenge. Someone else has to accept it.
refusal-rematch-begun = The rematch has begun already.
refusal-rematch-offered = You have offered a rematch already. Your opponent has not answered yet.
refusal-opponent-gone = Your opponent no longer plays here.
refusal-already-playing-here = You already have a game here. Finish it first, or end it with `/chessling resign`. `/chessling board` shows it.
refusal-already-challenged = Your challenge to { $user } is still waiting. Withdraw it first if you want other terms.
refusal-already-open = Your open challenge on these terms is still waiting in this channel.
refusal-too-many-pings = You have challenged { $user } { $most } times within an hour with no answer. Wait a while before you try again.
refusal-no-challenges = { $user } does not accept challenges.
refusal-challenger-gone = That challenge is closed, because the player who made it has left the server.

format-large = large game

## The handicap that a challenge offers

challenge-handicap = ⚖️ { $player } is rated { $gap } points higher. For an even game they could give up: **{ $army }**. Either of you can propose that. Such a game is not rated.
challenge-replaced = The challenge from { $player } was replaced by one with a handicap.
button-handicap = Propose handicap
