## The rack

forge-start = Comece um item novo
forge-new-weapon = Nova arma
    .name = Lâmina Fiel
    .all = Armas
forge-new-armour = Nova armadura
    .name = Gibão Resistente
    .all = Armaduras
forge-new-shield = Novo escudo
    .name = Escudo Leal
    .all = Escudos
forge-new-tool = Novo utensílio
    .name = Poção Caseira
    .all = Utensílios
forge-pattern = Copiar item do jogo
forge-copy = { $name } II
forge-yours = Seus itens
forge-none = O que você salvar fica aqui, pronto para os seus personagens.
forge-own-copy = Cada personagem guarda a própria cópia do item. Depois de alterá-lo aqui, equipe-o de novo.
forge-unreadable = Não foi possível abrir este arquivo: { $cause }
forge-duplicate = Duplicar { $name }
forge-discard = Excluir { $name }
forge-delete = Excluir { $name }?
    .about = O arquivo será apagado de vez. Quem já carrega o item fica com a própria cópia.
forge-keep = Manter

## The item and its price

forge-name = Nome
forge-points = { $points ->
        [1] 1 ponto
       *[other] { $points } pontos
    }
forge-price = Preço: { forge-points }
    .about = Sai dos pontos do personagem que leva o item. Os itens do jogo têm o preço calculado do mesmo jeito, por isso o seu vale nas partidas online.
forge-bill = O que entra no preço
forge-bearer = Com { $name } ({ $class })
forge-burden = Sobrecarga: −{ $amount } em pontos de ação e esquiva
forge-price-change = Preço { $points }
forge-charge-damage = Dano
forge-charge-effects = Efeitos
forge-charge-spread = Área
forge-charge-range = Alcance
forge-charge-hands = Duas mãos
forge-charge-block = Bloqueio
forge-charge-weight = Peso
forge-charge-least = Preço mínimo

## Choices

forge-group = Grupo
forge-grip = Empunhadura
forge-hands = Duas mãos
    .about = Pode bater mais forte, mas não deixa mão livre para o escudo.
forge-on-hit = Ao acertar
forge-effects = O que faz
forge-look = Aparência
forge-numbers = Propriedades
forge-attack = Ataque de arremesso
    .about = Rola o acerto com a perícia de arremesso. Os outros efeitos só valem para quem for atingido.
forge-effect-heal = Cura
forge-effect-mana = Mana
forge-effect-cleanse = Purificação
forge-effect-push = Empurrão
forge-effect-move = Salto
forge-effect-reveal = Luz
forge-aim = Alvo
forge-aim-enemy = Um inimigo
forge-aim-ally = Um aliado ou quem usa
forge-aim-user = Quem usa
forge-aim-hex = Casa na linha de tiro
forge-aim-space = Uma casa livre
forge-aim-anywhere = Qualquer casa, até atrás de muros
forge-shape = Atinge
forge-shape-hex = Uma casa
forge-shape-line = Uma linha
forge-shape-arc = Um arco
forge-shape-area = Uma área
forge-shape-cone = Um cone
forge-affects = Afeta
forge-affects-enemies = Inimigos
forge-affects-allies = Aliados
forge-affects-everyone = Todos

## Dials

forge-dial-damage = Dano
    .about = Os dados que cada acerto rola.
forge-dial-points = Custo (PA)
    .about = Os pontos de ação de cada uso. Um personagem tem cerca de 11 por turno.
forge-dial-range = Alcance
    .about = A quantas casas de distância se pode mirar.
forge-dial-piercing = Perfuração
    .about = Quanto de armadura é ignorado.
forge-dial-ammunition = Munição
    .about = Quantos disparos há por partida.
forge-dial-accuracy = Precisão
    .about = Soma-se à perícia do arremesso.
forge-dial-spread = Raio
    .about = Por quantas casas o efeito se espalha.
forge-dial-block = Bloqueio
    .about = Soma-se à rolagem que bloqueia golpes e disparos.
forge-dial-rounds = Rodadas
forge-dial-weight = Peso
    .about = Mais pesado sai mais barato, mas carga acima da força deixa o personagem lento. Itens mais fortes pesam mais.
forge-bonus-accuracy = Precisão
    .about = Soma-se à perícia de todos os ataques.
forge-bonus-magic = Magia
    .about = Soma-se à perícia das magias.
forge-bonus-ambush = Emboscada
    .about = Mais dano contra quem não pode se defender.
forge-bonus-defence = Defesa
    .about = Soma-se à esquiva, ao aparo e ao bloqueio.
forge-bonus-armour = Armadura
    .about = É descontada do dano de cada acerto.
forge-bonus-sight = Visão
    .about = Quantas casas a mais o personagem enxerga.
forge-bonus-stealth = Furtividade
    .about = Quanto mais perto o inimigo precisa chegar para ver o personagem. Só a armadura 3 pode ficar abaixo de 0.
forge-bonus-health = Vida
    .about = Soma-se à vida do personagem.
forge-bonus-mana = Mana
    .about = Soma-se à mana do personagem.

## Refusals

forge-least = Não dá para diminuir mais num item assim.
forge-most = Não dá para aumentar mais num item assim.
forge-fault-name = Dê um nome ao item primeiro.
forge-fault-look = Ele só pode ter a aparência de um item do mesmo tipo.
forge-fault-kind = Só é possível forjar armas, armaduras, escudos e utensílios.
forge-fault-group = Esse não é um grupo de armas.
forge-fault-hands = Arcos usam as duas mãos; armas de arremesso, uma só.
forge-fault-range = Um dos valores passa dos limites da forja.
forge-fault-too-strong = Ficaria forte demais para a rapidez, a empunhadura e o alcance que tem. Aumente o custo de ação ou reduza o dano ou a perfuração.
forge-fault-too-deadly = O ataque ficaria forte demais para a área que cobre. Reduza o dano, a perfuração, a precisão ou o raio.
forge-fault-too-potent = Faria coisas demais para a área que cobre. Enfraqueça um efeito ou reduza a área.
forge-fault-too-dear = Passaria do preço máximo de um item. Enfraqueça o efeito ou aumente o custo de ação.
forge-fault-bonuses = Um item tem no máximo dois tipos de bônus. Zere outro primeiro.
forge-fault-weapon-effect = O efeito de uma arma é um empurrão ou uma condição ruim.
forge-fault-effects = Um utensílio precisa fazer algo, e tem no máximo dois efeitos além do ataque.
forge-fault-attack = Um ataque é arremessado contra um inimigo ou uma casa, e a explosão não poupa ninguém.
forge-fault-aim = Só o salto mira uma casa livre, e sempre mira uma. Só luz e terreno passam por cima de muros.
forge-fault-shape = Uma muralha cobre uma casa ou um arco.
forge-fault-undefined = Essa condição ou esse terreno não existe.

## Try it

forge-try = Testar
    .about = Bots lutam com ele contra um item do jogo. Seus personagens não participam.
forge-trial = Prova de combate
forge-extra-health = +{ $health } de vida com os pontos que sobram
forge-wins = { $wins ->
        [1] 1 vitória
       *[other] { $wins } vitórias
    }
forge-fighting = Os bots estão lutando…
forge-stronger = O seu compensa mais nesta luta.
forge-close = Equilibrado demais para dizer.
forge-weaker = O item do jogo compensa mais nesta luta.
forge-sample = { $count } lutas entre os mesmos heróis, trocando de lado a cada vez; empates: { $draws }. Uma vantagem de até { $margin } pode ser sorte. Com outros rivais e mapas a história pode mudar, e os bots aproveitam mal luzes, muralhas e saltos.
forge-rival = Contra
forge-again = Lutar de novo
