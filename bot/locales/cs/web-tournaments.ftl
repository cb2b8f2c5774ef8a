## Turnaj

web-standings = Pořadí
web-player = Hráč
web-points = Body
web-you-have = Tvůj stav:
web-to-your-game = Přejít na tvou partii
