## Mapas e equipes

map-greenford = Vau Verde
map-old-keep = Velho Forte
map-mirewood = Mata do Brejo
map-crossroads = Encruzilhada
map-duelling-ring = Arena dos Duelos
map-raven-gorge = Garganta dos Corvos
map-smugglers-cove = Enseada do Contrabando
map-beacon-hill = Morro da Atalaia
map-sunken-temple = Templo Submerso
map-three-crowns = Três Coroas
map-four-bridges = Quatro Pontes
map-fallen-city = Cidade Caída
team-company = A Companhia Livre
team-wolves = Os Lobos de Ferro
team-shadows = As Raposas da Noite
team-circle = O Círculo da Brasa

## Terrenos

terrain-open = Campo aberto
terrain-road = Estrada
terrain-rough = Pedregal
terrain-bush = Moitas
terrain-forest = Bosque
terrain-hill = Morros
terrain-mountain = Montanha
terrain-shallows = Água rasa
terrain-swamp = Pântano
terrain-ruin = Ruína
terrain-village = Vila
terrain-castle = Castelo
terrain-keep = Torreão
terrain-deep = Água funda
terrain-chasm = Abismo
terrain-wall = Muralha
terrain-smoke = Fumaça
terrain-ice-wall = Gelo

## Classes e caminhos

class-warrior = Guerreiro
    .about = Segura a linha de frente, bate forte e anima quem está por perto.
class-archer = Arqueiro
    .about = Enxerga mais longe e ataca à distância, mas atira mal com um inimigo ao lado.
class-rogue = Ladino
    .about = Rápido e difícil de ver, e mortal pelas costas ou de um esconderijo.
class-mage = Mago
    .about = Atravessa armaduras e transforma o campo, enquanto houver mana.
class-cleric = Clérigo
    .about = Mantém a equipe de pé e sabe se virar em uma briga.
path-knight = Cavaleiro
path-berserker = Bárbaro
path-ranger = Patrulheiro
path-marksman = Atirador
path-assassin = Assassino
path-scout = Batedor
path-pyromancer = Piromante
path-stormcaller = Senhor dos raios
path-healer = Curandeiro
path-templar = Templário

## Monstros e aldeões

monster-wolf = Lobo
monster-goblin = Goblin
monster-goblin-archer = Goblin arqueiro
monster-spider = Aranha gigante
monster-skeleton = Esqueleto
monster-wraith = Espectro
monster-ogre = Ogro
monster-drake = Dragão
monster-brigand = Salteador
monster-poacher = Caçador furtivo
monster-cultist = Cultista
monster-warlord = Senhor da guerra
monster-necromancer = Necromante
monster-elder = Anciã
monster-child = Criança

## Fichas

level-number = Nível { $level }
cap-recruit = Recruta
cap-veteran = Veterano
cap-open = Livre
attribute-strength = Força
attribute-agility = Agilidade
attribute-mind = Mente
attribute-vitality = Vitalidade
skill-blades = Lâminas
skill-axes = Machados
skill-maces = Maças
skill-polearms = Armas de haste
skill-bows = Arcos
skill-thrown = Arremesso
skill-shield = Escudo
skill-stealth = Furtividade
skill-magic = Magia
skin-fair = Clara
skin-pale = Pálida
skin-tan = Morena
skin-brown = Parda
skin-dark = Negra
hair-brown = Castanho
hair-black = Preto
hair-blond = Loiro
hair-red = Ruivo
hair-grey = Grisalho
hair-white = Branco
cloth-green = Verde
cloth-teal = Turquesa
cloth-blue = Azul
cloth-violet = Violeta
cloth-wine = Vinho
cloth-orange = Laranja
cloth-sand = Areia
cloth-black = Preto
cloth-white = Branco
build-error-name = Um nome tem de 1 a { $most } caracteres visíveis.
build-error-unknown = “{ $name }” não é algo que este personagem possa ter.
build-error-attribute = { $name } deve ficar entre { $least } e { $most }.
build-error-skill = { $name } vai no máximo até { $most }.
build-error-talent = { $name } se aprende uma só vez, a partir do nível { $level }.
build-error-misplaced = Não dá para usar nem levar { $name } assim.
build-error-pack = Na mochila cabem { $most } itens.
build-error-forged = Um item forjado passa dos limites da forja.
build-error-spoils = Espólios só valem em missões.
build-error-cost = Custa { $cost } pontos, e o limite é { $limit }.
build-error-size = Uma equipe tem de 1 a { $most } heróis.
build-error-twice = O mesmo herói está duas vezes na equipe.

## Habilidades

ability-bash = Pancada
ability-cleave = Golpe amplo
ability-rally = Grito de guerra
ability-bulwark = Baluarte
ability-rage = Fúria
ability-aimed-shot = Tiro certeiro
ability-pinning-shot = Tiro na perna
ability-hawk-eye = Olho de falcão
ability-piercing-shot = Tiro perfurante
ability-volley = Saraivada
ability-vanish = Sumir
ability-venom-strike = Golpe venenoso
ability-smoke-bomb = Bomba de fumaça
ability-deathblow = Golpe mortal
ability-leap = Salto
ability-firebolt = Dardo de fogo
ability-fireball = Bola de fogo
ability-ice-wall = Muro de gelo
ability-flame-cone = Cone de chamas
ability-lightning = Relâmpago
ability-heal = Cura
ability-bless = Bênção
ability-smite = Castigo
ability-renewal = Renovação
ability-repel = Repulsão
ability-second-wind = Novo fôlego
ability-challenge = Desafio
ability-whirlwind = Redemoinho
ability-tumble = Cambalhota
ability-snare = Armadilha
ability-deadeye = Olho clínico
ability-hamstring = Corte no tendão
ability-shadow-step = Passo sombrio
ability-fan-of-knives = Leque de facas
ability-blink = Teleporte
ability-meteor = Meteoro
ability-thunderclap = Trovoada
ability-ward = Resguardo
ability-sanctuary = Santuário
ability-judgement = Julgamento
ability-howl = Uivo
ability-web = Teia
ability-boulder = Pedregulho
ability-dread = Pavor

## Condições

status-blessed = Bênção
status-inspired = Inspiração
status-fortified = Proteção
status-enraged = Fúria
status-hidden = Camuflagem
status-dazed = Tontura
status-slowed = Lentidão
status-marked = Na mira
status-poisoned = Veneno
status-burning = Em chamas
status-snared = Imobilização
status-weakened = Fraqueza

## Itens

item-fists = Punhos
item-dagger = Adaga
item-short-sword = Espada curta
item-longsword = Espada longa
item-greatsword = Montante
item-hand-axe = Machadinha
item-great-axe = Machado de guerra
item-mace = Maça
item-war-hammer = Martelo de guerra
item-spear = Lança
item-halberd = Alabarda
item-staff = Cajado
item-short-bow = Arco curto
item-longbow = Arco longo
item-crossbow = Besta
item-throwing-knives = Facas de arremesso
item-sling = Funda
item-robe = Túnica
item-shadow-cloak = Manto das sombras
item-leather-armour = Armadura de couro
item-chainmail = Cota de malha
item-plate-armour = Armadura de placas
item-buckler = Broquel
item-kite-shield = Escudo normando
item-tower-shield = Escudo de corpo
item-healing-potion = Poção de cura
item-mana-potion = Poção de mana
item-fire-flask = Frasco de fogo
item-smoke-pot = Pote de fumaça
item-flare = Sinalizador
item-spyglass = Luneta
item-relic = Relíquia
item-rapier = Rapieira
item-battle-axe = Machado de batalha
item-flail = Mangual
item-javelins = Dardos
item-wand = Varinha
item-ember-blade = Lâmina de brasa
item-viper-fang = Presa de víbora
item-scale-armour = Armadura de escamas
item-ranger-coat = Casaco de patrulheiro
item-net = Rede
item-war-horn = Trompa de guerra
item-amulet = Amuleto
item-fangs = Presas
item-sting = Ferrão
item-claws = Garras
item-chill-touch = Toque gélido
item-great-club = Clava enorme

## Valores

figure-health = Vida
    .about = Ao chegar a 0, a unidade cai.
figure-points = Pontos de ação
    .about = Servem para andar, atacar e todo o resto. Voltam a cada turno.
figure-mana = Mana
    .about = Paga as magias. Volta um pouco a cada turno.
figure-accuracy = Precisão
    .about = O ataque vai no alvo se três dados somarem até este valor. Aqui aparece o melhor entre a arma e a magia da unidade.
figure-defence = Defesa
    .about = O melhor entre esquiva, aparo e bloqueio. O ataque é evitado se três dados somarem até este valor.
figure-armour = Armadura
    .about = É descontada do dano de cada acerto.
figure-sight = Visão
    .about = Quantas casas a unidade enxerga à frente.
figure-stealth = Ocultação
    .about = Quantas casas mais perto um inimigo precisa chegar para ver a unidade onde ela está.
figure-magic = Magia
figure-damage = Dano
figure-ambush = Dano de emboscada

## Descrições, montadas a partir dos dados

about-damage = Dano { $damage }
about-points = { $points ->
        [1] 1 ponto de ação
       *[other] { $points } pontos de ação
    }
about-extra-points = { $points ->
        [0] Os pontos de ação da arma
       *[other] Os pontos de ação da arma + { $points }
    }
about-mana = { $mana } de mana
about-extra-range = O alcance da arma + { $range }
about-range = Alcance { $range }
about-cooldown = { $rounds ->
        [1] Uma vez por turno
       *[other] Uma vez a cada { $rounds } rodadas
    }
about-piercing = Ignora { $amount } de armadura
about-shots = { $shots ->
        [1] 1 disparo
       *[other] { $shots } disparos
    }
about-two-handed = Duas mãos
about-on-hit = Ao acertar: { $effect }
about-block = Bloqueio +{ $amount }
about-weight = Peso { $weight }
about-relic = Leve-a à sua zona inicial para vencer
about-drain = Perde { $amount } de vida por turno
about-fragile = Termina ao atacar
about-step = { $points ->
        [1] 1 ponto por passo
       *[other] { $points } pontos por passo
    }
about-impassable = Intransponível
about-opaque = Bloqueia toda a visão
about-blocking = Bloqueia a visão { $amount }
about-cover = Cobertura { $amount }
about-concealment = Ocultação { $amount }
about-lookout = Visão +{ $amount }
about-weapon-attack = Ataca com a arma em mãos
about-melee-attack = Ataca corpo a corpo
about-missile-attack = Dispara a arma em mãos
about-magic-attack = Ataca com magia
about-thrown-attack = Um ataque de arremesso
effect-heal = Recupera { $amount } de vida.
effect-mana = Recupera { $amount } de mana.
effect-cleanse = Remove as condições ruins.
effect-push = { $hexes ->
        [1] Empurra o alvo uma casa.
       *[other] Empurra o alvo { $hexes } casas.
    }
effect-move = Salta sobre tudo, menos muralhas, sem provocar golpes de oportunidade.
effect-reveal = { $rounds ->
        [1] Revela tudo ali por uma rodada.
       *[other] Revela tudo ali por { $rounds } rodadas.
    }
effect-conjure = { $rounds ->
        [1] { $terrain } cobre o chão por uma rodada.
       *[other] { $terrain } cobre o chão por { $rounds } rodadas.
    }
effect-status = { $rounds ->
        [1] { $status } por uma rodada ({ $does }).
       *[other] { $status } por { $rounds } rodadas ({ $does }).
    }
shape-line = Atinge uma linha.
shape-arc = Atinge três casas lado a lado.
shape-cone = { $radius ->
        [1] Atinge as três casas da frente.
       *[other] Atinge um cone de { $radius } casas.
    }
shape-area = { $radius ->
        [1] Atinge uma casa e as vizinhas.
       *[other] Atinge tudo a até { $radius } casas do alvo.
    }
shape-around = { $radius ->
        [1] Atinge as casas em volta de quem usa.
       *[other] Atinge tudo a até { $radius } casas de quem usa.
    }
shape-hits-friends = Também acerta aliados.
