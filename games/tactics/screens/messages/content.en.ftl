## Maps and teams

map-greenford = Greenford
map-old-keep = Old Keep
map-mirewood = Mirewood
map-crossroads = Crossroads
map-duelling-ring = Duelling Ring
map-raven-gorge = Raven Gorge
map-smugglers-cove = Smugglers' Cove
map-beacon-hill = Beacon Hill
map-sunken-temple = Sunken Temple
map-three-crowns = Three Crowns
map-four-bridges = Four Bridges
map-fallen-city = Fallen City
team-company = The Free Company
team-wolves = The Iron Wolves
team-shadows = The Night Foxes
team-circle = The Ember Circle

## Terrains

terrain-open = Open ground
terrain-road = Road
terrain-rough = Rough ground
terrain-bush = Bushes
terrain-forest = Forest
terrain-hill = Hills
terrain-mountain = Mountain
terrain-shallows = Shallows
terrain-swamp = Swamp
terrain-ruin = Ruin
terrain-village = Village
terrain-castle = Castle
terrain-keep = Keep
terrain-deep = Deep water
terrain-chasm = Chasm
terrain-wall = Wall
terrain-smoke = Smoke
terrain-ice-wall = Ice

## Classes and paths

class-warrior = Warrior
    .about = Holds the line, hits hard and lifts the spirits of those nearby.
class-archer = Archer
    .about = Sees furthest and strikes from afar, but shoots badly with an enemy alongside.
class-rogue = Rogue
    .about = Quick and hard to spot, and deadly from behind or from hiding.
class-mage = Mage
    .about = Burns through armour and reshapes the field, while the mana lasts.
class-cleric = Cleric
    .about = Keeps the team standing, and can hold their own in a fight.
path-knight = Knight
path-berserker = Berserker
path-ranger = Ranger
path-marksman = Sharpshooter
path-assassin = Assassin
path-scout = Scout
path-pyromancer = Pyromancer
path-stormcaller = Stormcaller
path-healer = Healer
path-templar = Templar

## Monsters and villagers

monster-wolf = Wolf
monster-goblin = Goblin
monster-goblin-archer = Goblin archer
monster-spider = Giant spider
monster-skeleton = Skeleton
monster-wraith = Wraith
monster-ogre = Ogre
monster-drake = Drake
monster-brigand = Brigand
monster-poacher = Poacher
monster-cultist = Cultist
monster-warlord = Warlord
monster-necromancer = Necromancer
monster-elder = Elder
monster-child = Child

## Builds

level-number = Level { $level }
cap-recruit = Recruit
cap-veteran = Veteran
cap-open = Open
attribute-strength = Strength
attribute-agility = Agility
attribute-mind = Mind
attribute-vitality = Vitality
skill-blades = Blades
skill-axes = Axes
skill-maces = Maces
skill-polearms = Polearms
skill-bows = Bows
skill-thrown = Thrown
skill-shield = Shield
skill-stealth = Stealth
skill-magic = Magic
skin-fair = Fair
skin-pale = Pale
skin-tan = Tan
skin-brown = Brown
skin-dark = Dark
hair-brown = Brown
hair-black = Black
hair-blond = Blond
hair-red = Red
hair-grey = Grey
hair-white = White
cloth-green = Green
cloth-teal = Teal
cloth-blue = Blue
cloth-violet = Violet
cloth-wine = Wine
cloth-orange = Orange
cloth-sand = Sand
cloth-black = Black
cloth-white = White
build-error-name = A name has 1 to { $most } printable characters.
build-error-unknown = “{ $name }” is not something that this character can have.
build-error-attribute = { $name } must be from { $least } to { $most }.
build-error-skill = { $name } can be at most { $most }.
build-error-talent = { $name } is learnt once, from level { $level }.
build-error-misplaced = { $name } cannot be worn or brought like that.
build-error-pack = A pack holds { $most } items.
build-error-forged = A forged item is past the forge's limits.
build-error-spoils = Spoils are allowed only on a quest.
build-error-cost = It costs { $cost } points, and the limit is { $limit }.
build-error-size = A team has 1 to { $most } heroes.
build-error-twice = The same hero is in the team twice.

## Abilities

ability-bash = Bash
ability-cleave = Cleave
ability-rally = Rally
ability-bulwark = Bulwark
ability-rage = Rage
ability-aimed-shot = Aimed shot
ability-pinning-shot = Pinning shot
ability-hawk-eye = Hawk eye
ability-piercing-shot = Piercing shot
ability-volley = Volley
ability-vanish = Vanish
ability-venom-strike = Venom strike
ability-smoke-bomb = Smoke bomb
ability-deathblow = Deathblow
ability-leap = Leap
ability-firebolt = Firebolt
ability-fireball = Fireball
ability-ice-wall = Ice wall
ability-flame-cone = Flame cone
ability-lightning = Lightning
ability-heal = Heal
ability-bless = Bless
ability-smite = Smite
ability-renewal = Renewal
ability-repel = Repel
ability-second-wind = Second wind
ability-challenge = Challenge
ability-whirlwind = Whirlwind
ability-tumble = Tumble
ability-snare = Snare
ability-deadeye = Deadeye
ability-hamstring = Hamstring
ability-shadow-step = Shadow step
ability-fan-of-knives = Fan of knives
ability-blink = Blink
ability-meteor = Meteor
ability-thunderclap = Thunderclap
ability-ward = Ward
ability-sanctuary = Sanctuary
ability-judgement = Judgement
ability-howl = Howl
ability-web = Web
ability-boulder = Boulder
ability-dread = Dread

## Statuses

status-blessed = Blessed
status-inspired = Inspired
status-fortified = Fortified
status-enraged = Enraged
status-hidden = Hidden
status-dazed = Dazed
status-slowed = Slowed
status-marked = Marked
status-poisoned = Poisoned
status-burning = Burning
status-snared = Snared
status-weakened = Weakened

## Items

item-fists = Fists
item-dagger = Dagger
item-short-sword = Short sword
item-longsword = Longsword
item-greatsword = Greatsword
item-hand-axe = Hand axe
item-great-axe = Great axe
item-mace = Mace
item-war-hammer = War hammer
item-spear = Spear
item-halberd = Halberd
item-staff = Staff
item-short-bow = Short bow
item-longbow = Longbow
item-crossbow = Crossbow
item-throwing-knives = Throwing knives
item-sling = Sling
item-robe = Robe
item-shadow-cloak = Shadow cloak
item-leather-armour = Leather armour
item-chainmail = Chainmail
item-plate-armour = Plate armour
item-buckler = Buckler
item-kite-shield = Kite shield
item-tower-shield = Tower shield
item-healing-potion = Healing potion
item-mana-potion = Mana potion
item-fire-flask = Fire flask
item-smoke-pot = Smoke pot
item-flare = Flare
item-spyglass = Spyglass
item-relic = Relic
item-rapier = Rapier
item-battle-axe = Battle axe
item-flail = Flail
item-javelins = Javelins
item-wand = Wand
item-ember-blade = Ember blade
item-viper-fang = Viper fang
item-scale-armour = Scale armour
item-ranger-coat = Ranger's coat
item-net = Net
item-war-horn = War horn
item-amulet = Amulet
item-fangs = Fangs
item-sting = Sting
item-claws = Claws
item-chill-touch = Chill touch
item-great-club = Great club

## Figures

figure-health = Health
    .about = At 0 the unit falls.
figure-points = Action points
    .about = Spent on walking, attacking and everything else. They come back each turn.
figure-mana = Mana
    .about = Spent on spells. A little comes back each turn.
figure-accuracy = Accuracy
    .about = An attack is on target when three dice come to this or less. This is the better of the unit's weapon and its magic.
figure-defence = Defence
    .about = The best of dodge, parry and block. An attack is avoided when three dice come to this or less.
figure-armour = Armour
    .about = Taken off the damage of every hit.
figure-sight = Sight
    .about = How many hexes the unit sees to its front.
figure-stealth = Concealment
    .about = How much nearer an enemy must come to see the unit where it now stands.
figure-magic = Magic
figure-damage = Damage
figure-ambush = Ambush damage

## Descriptions, which are put together from the data

about-damage = Damage { $damage }
about-points = { $points ->
        [1] 1 action point
       *[other] { $points } action points
    }
about-extra-points = { $points ->
        [0] The weapon's action points
       *[other] The weapon's action points + { $points }
    }
about-mana = { $mana } mana
about-extra-range = The weapon's range + { $range }
about-range = Range { $range }
about-cooldown = { $rounds ->
        [1] Once a turn
       *[other] Once in { $rounds } rounds
    }
about-piercing = Ignores { $amount } armour
about-shots = { $shots ->
        [1] 1 shot
       *[other] { $shots } shots
    }
about-two-handed = Two-handed
about-on-hit = On a hit: { $effect }
about-block = Block +{ $amount }
about-weight = Weight { $weight }
about-relic = Carry it to where you deployed, and win
about-drain = Loses { $amount } health a turn
about-fragile = Ends on attacking
about-step = { $points ->
        [1] 1 point a step
       *[other] { $points } points a step
    }
about-impassable = Cannot be crossed
about-opaque = Blocks all sight
about-blocking = Blocks sight { $amount }
about-cover = Cover { $amount }
about-concealment = Concealment { $amount }
about-lookout = Sight +{ $amount }
about-weapon-attack = Attacks with the weapon in hand
about-melee-attack = Attacks in close combat
about-missile-attack = Shoots with the weapon in hand
about-magic-attack = Attacks with magic
about-thrown-attack = A thrown attack
effect-heal = Restores { $amount } health.
effect-mana = Restores { $amount } mana.
effect-cleanse = Ends harmful statuses.
effect-push = { $hexes ->
        [1] Pushes the target back a hex.
       *[other] Pushes the target back { $hexes } hexes.
    }
effect-move = Jumps over anything but a wall, and invites no parting strike.
effect-reveal = { $rounds ->
        [1] Reveals everything there for a round.
       *[other] Reveals everything there for { $rounds } rounds.
    }
effect-conjure = { $rounds ->
        [1] { $terrain } covers the ground for a round.
       *[other] { $terrain } covers the ground for { $rounds } rounds.
    }
effect-status = { $rounds ->
        [1] { $status } for a round ({ $does }).
       *[other] { $status } for { $rounds } rounds ({ $does }).
    }
shape-line = Covers a line.
shape-arc = Covers three hexes in a row.
shape-cone = { $radius ->
        [1] Covers the three hexes in front.
       *[other] Covers a cone { $radius } hexes long.
    }
shape-area = { $radius ->
        [1] Covers a hex and its neighbours.
       *[other] Covers everything within { $radius } hexes of the aim.
    }
shape-around = { $radius ->
        [1] Covers the hexes round the user.
       *[other] Covers everything within { $radius } hexes of the user.
    }
shape-hits-friends = Hits friends too.
