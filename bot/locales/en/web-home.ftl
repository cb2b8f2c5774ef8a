## The home

web-home = Home
web-home-games = Your games
web-home-challenges = Challenges
web-home-seeks = Looking for a game
web-home-watch = Games to watch
web-home-events = Tournaments
web-home-learn = Learn
web-home-ratings = Your rating
web-home-last-games = Your last games
web-home-next-lesson = Your next lesson
web-home-no-seeks = Nobody else is looking for a game now.
web-home-waiting = Waiting for an opponent…
web-home-meanwhile = Meanwhile you can play the computer or a puzzle. Every page here calls you when somebody accepts.
web-home-waiting-for = Waiting for { $name }…
web-home-elsewhere = Your games at this bot’s other addresses: { $count }. To open one, press Live board under it in Discord.
web-home-result = Result
    .won = You won
    .lost = You lost
    .drawn = Draw
web-home-show-all = Show all { $count }
web-challenger = The challenger
web-challenged = The opponent
web-first-of-seek = Who starts
    .me = the challenger starts
    .opponent = whoever accepts starts

## Starting a game

web-start-computer = Play the computer
web-start-seek = Find an opponent
web-start-play = Play
web-start-post = Look for a game
refusal-not-a-member = That server is not open to you here. Press Live board in one of your servers in Discord.
web-terms-server = Server
web-terms-format = Game
web-terms-level = Level
web-terms-clock = Time
web-terms-first = Who starts
web-terms-fast = fast
web-terms-slow = per turn
web-terms-no-clock = No limit

## On every page

web-call-begun = Your game against { $name } has begun.
web-call-turn = It is your turn against { $name }.
web-paste-link = Or paste the link here
web-call-open = Play
web-next-game = Next game
