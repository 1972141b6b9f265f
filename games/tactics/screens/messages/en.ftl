## Menus

quick-battle = Quick battle
custom-battle = Custom battle
saved-games = Saved games
how-to-play = How to play
continue = Continue
watch = Watch
close = Close
confirm = Yes
cancel = No
delete = Delete
delete-warning = The file will be gone for good.
saved-matches = Unfinished battles
saved-replays = Replays
saved-no-matches = A battle is saved after every action, and waits for you here.
saved-no-replays = Every battle that you finish leaves a replay here.

setup-map = Map
setup-map-size = { $width } × { $height } hexes · { $sides ->
        [1] 1 team
       *[more] up to { $sides } teams
    }
setup-mode = How to win
setup-sides = Sides
setup-player = Player
setup-team = Team
setup-alliances = Alliance
setup-alliance = Alliance { $number }
setup-all-allied = Every side is in the same alliance, so there is nobody to fight.
setup-start = Start
setup-cap = Cap
setup-change = Change { $side }'s team
setup-team-of = { $side }'s team
setup-monsters = Monsters hold this map.
setup-hero-twice = { $name } cannot fight on two sides at once.
setup-own-map = { $name } (yours)
picker-own-pick = Your own pick
picker-about = Click heroes to put them in or take them out.
picker-seasoned = A bot fields these ready-made heroes at level { $level }.
picker-crowded = Crowded: { $percent }% less health against other teams.
picker-fit = Fit to cap
picker-fits = The team is within the cap.
picker-own = Lv { $level } · { $cost }
picker-leave-out = Leave { $name } out
picker-raise = Field { $name } a level higher
picker-lower = Field { $name } a level lower
picker-points = Points
    .about = What the team costs, and the most that it may.

player-human = Human
player-normal = Normal bot
player-hard = Hard bot
player-easy = Easy bot
player-random = Random bot

side-a = Blue
side-b = Red
side-c = Gold
side-d = Violet
side-heroes = Heroes
side-monsters = Monsters

mode-skirmish = Skirmish
    .about = Be the last side standing.
mode-hill = Hold the hill
    .about = Start a turn on the hill with no enemy on it to earn a mark. The first to { $marks } marks wins, as does the last side standing.
mode-relic = Relic
    .about = Pick up the relic on the hill and carry it back to where you deployed. It slows its bearer, whom everyone can see.
goal-skirmish = Defeat them all
goal-hill = Hold the hill
goal-relic = Bring the relic home
round-limit = After the last round, points decide: the percentage of health that a side has left, plus { $points } for each turn that it began alone on the hill.
quest-limit = The quest is lost if its last round ends first.
objective-zone = Reach the beacon
objective-leaders = Defeat the crowned leaders
objective-round = Hold out until round { $round }

## The battle

battlefield = Battlefield
minimap = Minimap
the-hill = Objective
turn-of = { $side }'s turn
turn-of-heroes = The heroes' turn
turn-of-monsters = The monsters' turn
card-monster = Monster
card-leader = Leader of the monsters
speech-next = Next
speech-skip = Skip
deployment-of = { $side } deploys
deployment-of-heroes = Take your places
battle-over = The battle is over
walk-startled = { $name } stops: an enemy has come into sight.
round-number = Round { $round }
round-of = Round { $round } of { $last }
last-seen = { $name } was here in round { $round }
rounds-left = { $rounds ->
        [one] 1 round left
       *[other] { $rounds } rounds left
    }
ready-in = { $rounds ->
        [one] Ready again next turn.
       *[other] Ready again in { $rounds } rounds.
    }
key-is = Key: { $key }

begin-battle = Begin battle
end-turn = End turn
end-turn-warning = { $name } could still attack.
undo = Undo
face = Turn
face-about = Face another way. A unit sees furthest to the front, defends badly to the side and not at all from behind.
guard = Guard
guard-about = Gives up the rest of the unit's points. Until its next turn it defends better, and attacks the first enemy that it sees come into reach.
pack = Pack
pack-about = Equip, drop and pick up items.
take-relic = Take the relic
take-item = Take { $name }

pack-of = { $name }'s pack
pack-load = Action points: { $points } · { $burden ->
        [0] not slowed by the load
       *[other] the load costs { $burden } a turn
    }
pack-worn = In use
pack-carried = Carried ({ $count } of { $most })
pack-near = On the ground
drop = Drop
equip = Equip ({ $points })
pick-up = Pick up ({ $points })

menu = Menu
resume = Resume
main-menu = Main menu
back-to-builder = Back to the builder
back-to-campaign = Back to the campaign
resign = Resign
resign-warning = Your side leaves the battle, and loses it.
resign-own-turn = You can resign on your own turn.
leave = Leave
leave-unsaved-warning = This battle could not be saved, so what has happened since its last save will be lost.
saved-as-you-go = The battle is saved after every action.
save-failed = The battle could not be saved. ({ $cause })
curtain-look-away = Everyone else, look away.
curtain-ready = I am ready

float-miss = Miss
float-dodge = Dodged
float-parry = Parried
float-block = Blocked
float-critical = Critical!
float-guarding = On guard
float-guard = Guard!
float-parting = Parting strike!
parting-strikes = { $count ->
        [one] Parting strike!
       *[other] { $count } parting strikes!
    }

## Odds

forecast-hit = To hurt { $name }
forecast-fell = To defeat
forecast-attack = Attack
forecast-undefended = No defence
forecast-damage = Damage
forecast-dice = Dice
forecast-effects = If it hurts
defence-dodge = Dodge
defence-parry = Parry
defence-block = Block
undefended-behind = Attacked from behind
undefended-unseen = Cannot see the attacker
reason-skill = Skill
reason-weapon = Weapon
reason-ability = This action
reason-might = Strength
reason-ambush = Ambush
reason-armour = Armour
reason-distance = Distance
reason-obstruction = Terrain in the way
reason-cover = Cover
reason-crowd = Units in the way
reason-harried = Enemy too close
reason-flank = From the side
reason-guarding = On guard

## The log

log-turn = Round { $round } · { $side }
log-used = { $name } uses { $what }
log-guard = { $name } was on guard
log-parting = { $name } makes a parting strike
log-attacks = { $attacker } attacks { $target }
log-hit = on target
log-miss = miss
log-critical = critical!
log-undefended = { $defence } fails
log-damage = { $plus } net of armour = { $damage }
log-hurt = { $name } loses { $amount }, has { $health }
log-healed = { $name } regains { $amount }
log-undone = { $name } takes that back
log-fell = { $name } falls
log-picked-up = { $name } picks up { $what }
log-dropped = { $name } drops { $what }
log-equipped = { $name } equips { $what }
log-scored = { $side } holds the hill: { $marks ->
        [one] 1 mark
       *[other] { $marks } marks
    }
log-defeated = { $side } is out
log-heroes-scored = The heroes hold the hill: mark { $marks }
log-monsters-scored = The monsters hold the hill: mark { $marks }
log-heroes-defeated = The heroes are beaten
log-monsters-defeated = The monsters are beaten

## The result and the replay

victory = Victory
defeat = Defeat
draw = Draw
ending-last-standing = { $side } wins, as the last standing.
ending-hill = { $side } wins by holding the hill.
ending-relic = { $side } wins by bringing the relic home.
ending-points = { $side } wins on points.
bots-play-on = You are out. The bots finish the match at speed.
ending-draw = Nobody wins.
ending-quest = { $side } completes the quest.
quest-cleared = Not one enemy is left standing.
quest-hill = The hill is held, and the enemy gives up.
quest-relic = The relic is safely home.
quest-done = The quest is complete.
ending-monsters = The enemy holds the field.
ending-too-late = Time has run out.
reward-gain = +{ $amount } XP
reward-experience = Experience
reward-level-up = Level up!
reward-none = A battle that ends before it is fought earns no experience.
pay-failed = The result could not be recorded. The battle is kept: open it again to try once more. ({ $cause })
result-damage = Damage
result-healing = Healing
result-felled = Defeated
play-again = Play again
watch-replay = Watch the replay
view-field = See the field
show-result = Result
replay-play = Play
replay-pause = Pause
replay-back = Step back
replay-forward = Step forward
replay-everything = No fog

## Refusals

refusal-match-over = The battle is over.
refusal-not-your-turn = It is not your turn.
refusal-not-your-unit = That is not your unit.
refusal-still-deploying = Not until the battle begins.
refusal-already-deployed = Deployment is over.
refusal-outside-zone = That is outside your zone.
refusal-no-change = That would change nothing.
refusal-no-points = Not enough action points.
refusal-no-mana = Not enough mana.
refusal-no-ammunition = No shots left.
refusal-cooling-down = Not ready again yet.
refusal-no-such-ability = This unit cannot do that.
refusal-no-such-item = That item is not there.
refusal-needs-melee = Needs a weapon for close combat.
refusal-needs-missile = Needs a weapon that shoots.
refusal-unreachable = Too far for this turn.
refusal-out-of-range = Out of range.
refusal-no-line-of-fire = No line of fire.
refusal-no-enemy = Aim at an enemy.
refusal-no-ally = Aim at a friend.
refusal-bad-aim = Cannot be aimed there.
refusal-pack-full = The pack is full.
refusal-not-wearable = That cannot be equipped.
refusal-nothing-to-undo = You can undo only what rolled no dice and showed you nothing new.

## Hints

hint-done = Got it
hint-deploy = These are your heroes. Click one, then a hex in your zone, to rearrange them. Or just press Begin battle.
hint-walk = Click a lit hex to walk there. Steps cost action points: stay in the blue area to keep enough for an attack. Whoever moves first has fewer in round 1.
hint-team = Each hero has points of their own. Click another, or press { $next }. When all have moved, press End turn.
hint-attack = An enemy! Point at them to see your exact odds, and click to attack. Your hero walks up first if need be.
hint-abilities = The bar below holds this hero's class actions and tools. Point at one to read it; click it, then its target.
hint-fog = Enemies hide in the dark hexes, and in bushes and woods. Everyone sees whoever stands on the gold hill, and holding it counts if time runs out.
hint-last-seen = A pale figure marks where an enemy was last seen. They may have moved since.
hint-parting = Stepping away from an enemy gives them a free strike. The path turns orange when it would.
hint-facing = Nobody can defend against an attack from behind. Spend spare points to turn ({ $face }) or to stand guard ({ $guard }).

## How to play

help-tab-basics = Basics
help-tab-keys = Keys
help-tab-rules = Rules
help-tab-terrain = Terrain
help-tab-classes = Classes
help-tab-items = Items
help-rebind = Keys can be changed in Options.
help-winning = Winning
help-statuses = Statuses
help-path-only = { $path } only
help-tab-monsters = Monsters
help-talent = Talent from level { $level }, for { $cost } points
help-tab-growth = Growth
help-level = { $experience } XP · { $points } points
help-monsters = Monsters play after every team, and are nobody's allies. Some lurk until they are hurt or see an enemy nearby. A crown marks their leaders.
help-levels = Experience and levels
    .text = Your own heroes earn experience in every battle that is really fought, and more for winning. Each level adds to the points that a hero is built from, and some levels open talents: more class actions to buy.
help-caps = Caps
    .text = A team may cost no more than the battle's cap. A veteran can always be fielded at an earlier level, so growing never shuts a hero out. Below the highest caps there is room for four heroes: each one more lowers the health of all, except on a quest.
help-quests = Quests
    .text = On a map with monsters, allied teams win together by doing what the objective says. A beacon marks a place to reach. Stand on or beside loot to take it.
help-terrain = Cover makes whoever stands there harder to hit, and concealment harder to see. Terrain that blocks sight shortens every line of sight that crosses it.

help-goal = The battle
    .text = You lead a small team of heroes. Sides take turns; on yours, each hero spends their own action points, in any order. Then press End turn.
help-moving = Moving
    .text = Click a hero, then a lit hex. In the blue area you keep enough points to attack. Click the hero again to turn them.
help-attacking = Attacking
    .text = Point at an enemy to see the exact odds and why, and click to attack. Strike from the side, from behind or from hiding for the best chances.
help-abilities = Class actions
    .text = The bar at the bottom holds each hero's spells, feats and tools. Choose one, then its target. Right-click to put it down.
help-fog = Fog of war
    .text = You see only what your heroes see: far ahead, less to the sides, little behind. Woods, bushes and smoke hide whoever is in them.
help-camera = Looking round
    .text = Drag to move the map, scroll to zoom, or click the minimap. Click during an animation to hurry it.

rule-points = Action points
    .text = Each unit has about 10 a turn, more with high vitality and fewer under a heavy load. A step costs what its terrain does, turning costs 1, and an attack what its weapon does. Mana comes back at 1 a turn. The side that moves first has fewer points in the first round.
rule-attack = Attacks
    .text = Roll three dice: at or under the skill hits. Distance, terrain and units in the way, and the target's cover lower the skill. A roll of 5 or less is critical: it cannot be defended and does the most damage. 17 and 18 always miss.
rule-defence = Defences
    .text = The target rolls three dice against its best defence. Anything can be dodged; a blow can be parried; a shield blocks all but blasts. Defence is 2 lower from the side. There is none from behind, nor against an attacker that the target cannot see.
rule-damage = Damage
    .text = Armour is taken off the damage, but a hit always does at least 1. A unit with no health falls, and drops all that it carried.
rule-sight = Sight
    .text = A unit sees its full radius to the front, 2 less to the sides and 2 hexes behind. Terrain on the way shortens that, and walls end it. Allies share what they see.
rule-ambush = Hiding
    .text = To see a unit you must be nearer by its concealment, from terrain and stealth; a neighbour is always seen. Attacking gives your position away until you move. A walk stops when an enemy comes into sight.
rule-reactions = Reactions
    .text = Once a round, a unit armed for close combat strikes an enemy that steps off a hex beside it, unless that hex is behind it. A unit on guard may use that reaction to attack the first enemy that it sees come into reach.
rule-items = Items
    .text = A pack holds 4 items. Equipping one, or picking one up from the same or the next hex, costs 2 points. A shield is no use with a two-handed weapon.
rule-hill = The hill
    .text = The gold hexes are always seen by everyone. A side that starts its turn with a unit there, and no enemy, earns a mark.
rule-undo = Undo
    .text = You can take back an action that rolled no dice and gave you no better look at any hex.

## Keys

controls-battle = Battle keys
control-next-unit = Next unit
control-face = Turn
control-guard = Guard
control-pack = Pack
control-take-relic = Take the relic or loot
control-undo = Undo
control-end-turn = End turn
control-cancel = Cancel, or menu
control-buttons = Reach the buttons
control-log = Show or hide the log
control-help = How to play
control-pan-up = Look up
control-pan-down = Look down
control-pan-left = Look left
control-pan-right = Look right
control-zoom-in = Zoom in
control-zoom-out = Zoom out
control-cursor-up = Cursor up
control-cursor-down = Cursor down
control-cursor-left = Cursor left
control-cursor-right = Cursor right
control-cursor-confirm = Click at the cursor
control-slot-1 = Action 1
control-slot-2 = Action 2
control-slot-3 = Action 3
control-slot-4 = Action 4
control-slot-5 = Action 5
control-slot-6 = Action 6
control-slot-7 = Action 7
control-slot-8 = Action 8
control-slot-9 = Action 9
control-slot-10 = Action 10
control-slot-11 = Action 11
