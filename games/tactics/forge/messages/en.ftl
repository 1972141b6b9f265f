## The rack

forge-start = Start a new item
forge-new-weapon = New weapon
    .name = Trusty Blade
    .all = Weapons
forge-new-armour = New armour
    .name = Sturdy Jerkin
    .all = Armour
forge-new-shield = New shield
    .name = Faithful Shield
    .all = Shields
forge-new-tool = New tool
    .name = Home Brew
    .all = Tools
forge-pattern = Copy a built-in item
forge-copy = { $name } II
forge-yours = Your items
forge-none = What you save hangs here, ready for your characters.
forge-own-copy = A character keeps their own copy of an item. After changing it here, give it to them again.
forge-unreadable = This file cannot be opened: { $cause }
forge-duplicate = Duplicate { $name }
forge-discard = Delete { $name }
forge-delete = Delete { $name }?
    .about = Its file will be gone for good. Characters who carry it keep their own copies.
forge-keep = Keep it

## The item and its price

forge-name = Name
forge-points = { $points ->
        [1] 1 point
       *[other] { $points } points
    }
forge-price = Price: { forge-points }
    .about = It comes out of the points of the character who carries it. Built-in items are priced the same way, so yours is allowed online.
forge-bill = What you pay for
forge-bearer = On { $name } ({ $class })
forge-burden = Overloaded: −{ $amount } to action points and dodging
forge-price-change = Price { $points }
forge-charge-damage = Damage
forge-charge-effects = Effects
forge-charge-spread = Spread
forge-charge-range = Range
forge-charge-hands = Two hands
forge-charge-block = Blocking
forge-charge-weight = Weight
forge-charge-least = Least price

## Choices

forge-group = Group
forge-grip = Grip
forge-hands = Two-handed
    .about = It may hit harder, but leaves no hand for a shield.
forge-on-hit = On a hit
forge-effects = What it does
forge-look = Look
forge-numbers = Properties
forge-attack = Thrown attack
    .about = It rolls to hit with the thrown skill. Other effects reach only those that it hits.
forge-effect-heal = Healing
forge-effect-mana = Mana
forge-effect-cleanse = Cleansing
forge-effect-push = Push
forge-effect-move = Leap
forge-effect-reveal = Light
forge-aim = Aimed at
forge-aim-enemy = An enemy
forge-aim-ally = An ally or the user
forge-aim-user = The user
forge-aim-hex = A hex in the line of fire
forge-aim-space = An empty hex
forge-aim-anywhere = Anywhere, even over a wall
forge-shape = Covers
forge-shape-hex = One hex
forge-shape-line = A line
forge-shape-arc = An arc
forge-shape-area = An area
forge-shape-cone = A cone
forge-affects = Touches
forge-affects-enemies = Enemies
forge-affects-allies = Allies
forge-affects-everyone = Everyone

## Dials

forge-dial-damage = Damage
    .about = The dice that a hit rolls.
forge-dial-points = Action cost
    .about = The action points of each use. A character has about 11 a turn.
forge-dial-range = Range
    .about = How many hexes away it can be aimed.
forge-dial-piercing = Piercing
    .about = How much armour it ignores.
forge-dial-ammunition = Shots
    .about = How many times it shoots in a match.
forge-dial-accuracy = Accuracy
    .about = Added to the skill of the throw.
forge-dial-spread = Radius
    .about = How many hexes it spreads.
forge-dial-block = Block
    .about = Added to the roll that blocks blows and shots.
forge-dial-rounds = Rounds
forge-dial-weight = Weight
    .about = Heavier is cheaper, but a load above the bearer's strength slows them. Stronger items weigh more.
forge-bonus-accuracy = Accuracy
    .about = Added to the skill of every attack.
forge-bonus-magic = Magic
    .about = Added to the skill of spells.
forge-bonus-ambush = Ambush
    .about = More damage to a target that cannot defend.
forge-bonus-defence = Defence
    .about = Added to dodging, parrying and blocking.
forge-bonus-armour = Armour
    .about = Taken off the damage of every hit.
forge-bonus-sight = Sight
    .about = How many hexes further the wearer sees.
forge-bonus-stealth = Stealth
    .about = How much nearer an enemy must come to see the wearer. Only armour 3 may go below 0.
forge-bonus-health = Health
    .about = Added to the bearer's health.
forge-bonus-mana = Mana
    .about = Added to the bearer's mana.

## Refusals

forge-least = It goes no lower on an item like this.
forge-most = It goes no higher on an item like this.
forge-fault-name = Give the item a name first.
forge-fault-look = It can look only like an item of its own kind.
forge-fault-kind = Only weapons, armour, shields and tools can be forged.
forge-fault-group = That is not a group of weapons.
forge-fault-hands = A bow takes both hands, and a thrown weapon one.
forge-fault-range = One of its numbers is past the forge's limits.
forge-fault-too-strong = It would hit too hard for its speed, grip and range. Raise its action cost, or lower its damage or piercing.
forge-fault-too-deadly = Its attack would be too strong for the hexes that it covers. Lower its damage, piercing, accuracy or radius.
forge-fault-too-potent = It would do too much for the hexes that it covers. Weaken an effect, or cover fewer.
forge-fault-too-dear = It would cost more than any item may. Weaken its effect, or raise its action cost.
forge-fault-bonuses = An item has at most two kinds of bonus. Set another to 0 first.
forge-fault-weapon-effect = A weapon's effect is a push or a harmful status.
forge-fault-effects = A tool must do something, and has at most two effects besides its attack.
forge-fault-attack = An attack is thrown at an enemy or a hex, and its blast spares nobody.
forge-fault-aim = A leap, and only a leap, goes to an empty hex. Only light and terrain go over walls.
forge-fault-shape = A wall covers one hex or an arc.
forge-fault-undefined = There is no such status or terrain.

## Try it

forge-try = Try it
    .about = Bots fight with it against a built-in item. Your characters take no part.
forge-trial = Trial by combat
forge-extra-health = +{ $health } health with the points saved
forge-wins = { $wins ->
        [1] 1 win
       *[other] { $wins } wins
    }
forge-fighting = The bots are fighting…
forge-stronger = Yours is the better buy in this fight.
forge-close = Too close to call.
forge-weaker = The built-in item is the better buy in this fight.
forge-sample = { $count } fights between the same heroes, who swap ends each time; { $draws } drawn. A lead of up to { $margin } can be luck. Other foes and maps may tell another story, and bots make poor use of light, walls and leaps.
forge-rival = Against
forge-again = Fight again
