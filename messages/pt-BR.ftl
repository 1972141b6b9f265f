quit = Sair
tagline = Tática em hexágonos sob a névoa de guerra
