## Prompts. $up, $jump and $rewind are pictures of keys.

windfall-play-enter = { $up } Entrar
windfall-play-unlock = { $up } Destrancar
windfall-play-locked = Falta a chave { $colour ->
        [red] vermelha
        [blue] azul
        [green] verde
        [violet] violeta
        [white] branca
       *[gold] dourada
    }
windfall-play-go-on = Aperte { $jump } para continuar
windfall-play-go-on-or-rewind = Aperte { $jump } para continuar ou segure { $rewind } para voltar no tempo

## Banners

windfall-play-secret = Um segredo!
windfall-play-won = Fase concluída!
windfall-play-lost = Acabaram as vidas
windfall-play-boss-boar = Velho Dentuço
windfall-play-boss-moth = Rainha Penumbra
windfall-play-boss-yeti = Grande Calafrio
windfall-play-boss-baron = Barão Ferrugem
