quit = Quit
tagline = Hex tactics in the fog of war
