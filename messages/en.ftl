quit = Quit
tagline = Hex tactics in the fog of war
menu-campaign = Campaign
menu-heroes = Heroes
menu-forge = Forge
menu-maps = Maps
