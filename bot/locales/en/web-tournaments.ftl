## A tournament

web-standings = Standings
web-player = Player
web-points = Points
web-you-have = Your standing:
web-to-your-game = Go to your game
