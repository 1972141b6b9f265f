quit = Sair
tagline = Tática em hexágonos sob a névoa de guerra
menu-campaign = Campanha
menu-heroes = Heróis
menu-forge = Forja
menu-maps = Mapas
needs-keys = Este jogo precisa de teclado ou controle.

## In a browser

open-file = Abrir arquivo…
files = Arquivos
    .about = Estes arquivos ficam neste navegador, e só para { $address }. Limpar os dados do site os apaga, então exporte o seu perfil em Heróis e baixe o que mais quiser guardar.
files-empty = Nada foi salvo ainda.
files-download = Baixar
files-delete = { $file } será apagado para sempre.
