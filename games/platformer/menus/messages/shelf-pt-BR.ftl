windfall-shelf = Minhas fases
windfall-shelf-own = Feitas por mim
windfall-shelf-received = Recebidas
windfall-shelf-built-in = Do jogo
windfall-shelf-new = Nova fase
windfall-shelf-import = Importar…
windfall-shelf-page = { $number } de { $count }
windfall-shelf-next-page = Próxima página
windfall-shelf-previous-page = Página anterior
windfall-shelf-drop-hint = Arraste uma fase, um mundo ou uma partida para a janela para adicionar.
windfall-shelf-none-made = Nada brotou ainda
    .hint = Aperte Nova fase para desenhar uma, ou comece pela cópia de uma fase do jogo. Nova fase também recupera o que não foi salvo.
windfall-shelf-none-received = O vento ainda não trouxe nada
    .hint = Arraste para a janela a fase, o mundo ou a partida de alguém, ou aperte Importar. Fases do Super Bombinhas e mapas do Tiled também servem.

## Cartões

windfall-shelf-untitled = Sem título
windfall-shelf-by = de { $author }
windfall-shelf-stage-by = Fase de { $author }
windfall-shelf-no-author = Sem autor
windfall-shelf-run-of = Partida em { $stage }
windfall-shelf-world-of =
    { $count ->
        [one] Mundo · 1 fase
       *[other] Mundo · { $count } fases
    }
windfall-shelf-proven = Com prova
windfall-shelf-proof-time = Com prova: dá para vencer em { $time }
windfall-shelf-no-proof = Sem prova de que dá para vencer
windfall-shelf-lost-proof = A prova não vale mais
windfall-shelf-no-goal = Sem chegada, não dá para vencer
windfall-shelf-run-won = Esta partida vence em { $time }
windfall-shelf-run-ends = Esta partida para em { $time }, sem vencer
windfall-shelf-run-unconfirmed = Não foi possível confirmar a partida
windfall-shelf-flawed = Precisa de conserto
windfall-shelf-unreadable = Não foi possível ler
windfall-shelf-untouched = O arquivo ficou como estava.

## O que se pode fazer com um

windfall-shelf-race-maker = Correr contra o autor
windfall-shelf-race-run = Correr contra esta partida
windfall-shelf-watch-proof = Assistir à prova
windfall-shelf-watch-run = Assistir a esta partida
windfall-shelf-needs-proof = Não há uma vitória gravada. Para gravar uma, vença a fase ou aperte Resolver no editor, e salve.
windfall-shelf-play-from = Jogar a partir da fase { $number }
windfall-shelf-edit = Editar
windfall-shelf-edit-copy = Editar uma cópia
windfall-shelf-where = Onde está?
windfall-shelf-copy-path = Copiar o caminho
windfall-shelf-delete = Tirar “{ $name }” da estante? O arquivo será movido para { $folder }
windfall-shelf-to-trash = Mover para a lixeira
windfall-shelf-undeleted = Não foi possível apagar. ({ $cause })
windfall-shelf-unsaved = Não foi possível salvar. ({ $cause })

## Recebimento

windfall-shelf-import-title = Importar uma fase, um mundo ou uma partida
windfall-shelf-report = Entrega especial
windfall-shelf-kept = Chegou: { $name }
windfall-shelf-had = Você já tem { $name }
windfall-shelf-refused = Não foi possível receber este arquivo

## Mundos

windfall-shelf-make-world = Montar um mundo
windfall-shelf-about-worlds = Junte fases para jogar em sequência e enviar em um só arquivo.
windfall-shelf-new-world = Novo mundo
windfall-shelf-world-name = Nome do mundo
windfall-shelf-my-world = Meu mundo
windfall-shelf-pick = Escolha fases de qualquer aba, em ordem.
windfall-shelf-pick-first = Escolha uma fase primeiro.
windfall-shelf-world-full = Um mundo tem no máximo { $most } fases.
windfall-shelf-earlier = Subir { $stage }
windfall-shelf-later = Descer { $stage }
windfall-shelf-take-out = Tirar { $stage }
windfall-shelf-at-end = Já está na ponta.
windfall-shelf-save-world = Salvar o mundo
windfall-shelf-abandon = Este mundo não foi salvo.
windfall-shelf-carry-on = Continuar montando
windfall-shelf-give-up = Descartar
