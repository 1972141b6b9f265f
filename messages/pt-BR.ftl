quit = Sair
tagline = Tática em hexágonos sob a névoa de guerra
menu-campaign = Campanha
menu-heroes = Heróis
menu-forge = Forja
menu-maps = Mapas
