## The character builder

builder-name = Name
builder-random-name = Roll a name
builder-skin = Skin
builder-hair = Hair
builder-cloth = Cloth
builder-class = Class
    .about = Click to start again from a suggested build of this class. It is free, and can be undone.
builder-attributes = Attributes
builder-skills = Skills
builder-actions = Actions and paths
builder-equipment = Equipment
builder-suggest = Suggest a build
    .about = Starts again from a good build of this class and path. It can be undone.
builder-complete = Spend the rest
    .about = Keeps every choice of yours, and spends the points that are left.
builder-playtest = Play-test
    .about = A quick battle, two against two, with this build. It earns nothing and changes nothing.
builder-costs = Costs { $points ->
        [one] 1 point
       *[other] { $points } points
    }
builder-frees = Gives back { $points ->
        [one] 1 point
       *[other] { $points } points
    }
builder-trade-in = Its price is { $price }, less { $back } back for what it replaces.
builder-gives-up = To pay for it, a click gives up: { $steps }
builder-no-change = This step alone changes none of the figures.
builder-innate = Comes with the class.
builder-path = One of the class's two paths. It teaches { $actions }:
builder-talent = From level { $level }
builder-nothing = Nothing
builder-forge = Forge an item
    .about = Make a weapon, armour, a shield or a tool of your own. Once saved, it is listed here.
builder-takes-skill = Skill: { $skill }
builder-no-hand = The weapon takes both hands, so a shield adds only weight.
builder-experience = Experience. Every battle earns some, won or lost.
builder-level-up = Level up
builder-levelled = { $points } more points to spend. The last level's build is kept too.
builder-level-unearned = It takes { $amount } more experience. Every battle earns some.
builder-top-level = This is the highest level.
builder-levels = The build for each level
builder-level-tab = Built from { $points } points. A match with a low cap can field the hero at this level.
builder-level-ahead = Not reached yet. It takes { $amount } experience, and gives a pool of { $points } points.
builder-notice = This hero needs rebuilding
builder-repriced = Prices or limits have changed since this hero was built. { $why } Rebuilding is free, and no experience is lost.
builder-unpaid = This hero is built to level { $level }, but their receipts pay for level { $earned }, so that is the level at which they fight. The roster shows which receipts count for nothing, and why. Rebuilding is free, and keeps every receipt.
builder-mend = Rebuild for free
builder-leave-be = Leave as it is
builder-mend-first = Rebuild the hero first.

slot-weapon = Weapon
slot-armour = Armour
slot-shield = Shield
slot-pack = Pack { $number }
    .first = Pack
slot-empty = Empty. Click to see what goes here.

hitch-least = It can go no lower.
hitch-most = It can go no higher.
hitch-short = It takes { $points ->
        [one] 1 point
       *[other] { $points } points
    } more than you have left.
hitch-locked = It is learnt from level { $level }.
hitch-other-path = Take its path first.
hitch-spent = No points are left that could buy anything of use.
hitch-illegal = { $why }

trait-strength = Carries more. Every second point adds damage with close weapons of 4 or more action points, and accuracy with axes, maces and polearms.
trait-agility = Every second point adds to dodging, and to accuracy with blades, bows and thrown weapons.
trait-mind = Each point above 10 adds mana, every second adds accuracy with spells, and every fourth adds sight.
trait-vitality = Each point adds health, and every second adds an action point.
trait-blades = Accuracy and parrying with daggers and swords.
trait-axes = Accuracy and parrying with axes.
trait-maces = Accuracy and parrying with maces, hammers and flails.
trait-polearms = Accuracy and parrying with spears, halberds and staves.
trait-bows = Accuracy with bows and crossbows.
trait-thrown = Accuracy with knives, slings, javelins and flasks.
trait-shield = Every second level adds to blocking with a shield.
trait-stealth = The first, third and fifth levels add concealment.
trait-magic = Accuracy with spells.

## What a build does

sheet-left = Points left
    .about = Point at anything to see its price, and how it would change these figures.
sheet-health = Health
    .about = The damage that the hero can take.
sheet-mana = Mana
    .about = What spells are paid with.
sheet-armour = Armour
    .about = Taken off each hit.
sheet-avoid = Avoids a blow
    .about = The chance that a swordsman in front does the hero no harm.
sheet-points = Action points
    .about = What each turn's steps and attacks are paid with.
sheet-walk = Hexes a turn
    .about = How far the hero walks on open ground.
sheet-burden = Burden
    .about = What too much weight takes off action points and dodging. Strength lowers it.
sheet-sight = Sight
    .about = How many hexes ahead the hero sees.
sheet-stealth = Concealment
    .about = How much nearer an enemy must come to see the hero.
sheet-hit = Hits
    .about = The chance that an attack gets past the foe's defence, face to face on open ground.
sheet-damage = Damage
    .about = The mean damage of one attack, counting misses and armour.
sheet-each-turn = Attacks a turn
    .about = How many the action points pay for, with no steps.
sheet-range = Range
    .about = How many hexes away it strikes.
sheet-light = vs leather
    .about = Against a swordsman in leather armour.
sheet-heavy = vs plate
    .about = Against a swordsman in plate armour, with a shield.
sheet-decimal = { $whole }.{ $tenths }

## The roster

roster-title = Your heroes
roster-heroes = Heroes
roster-teams = Teams
roster-new = New hero
roster-in-browser = Your heroes are kept in this browser, and only for { $address }. Export your profile to keep a copy, and import it at another address or in the desktop program.
roster-welcome = Every legend starts somewhere
    .about = Make a hero of your own. They earn experience in every battle, against bots, with friends or on campaign, and grow stronger as you choose.
roster-edit = Edit
    .about = Rebuilding is always free.
roster-grow = Edit and level up
    .about = This hero has earned another level.
roster-duplicate = Duplicate
    .about = Makes a new hero with this one's first-level build, and no experience.
roster-retire = Retire
    .about = Takes the hero out of the roster. Their file is kept.
    .warning = { $name } will leave the roster and its teams. To bring them back, choose Import and look in the folder “retired”.
roster-needs-rebuild = Rebuild
roster-forge = Forge
    .about = Make weapons, armour, shields and tools of your own.
roster-import = Import
    .about = Brings in a character or a whole profile. Dropping the file on the window does too.
roster-export = Export profile
    .about = Saves all that you have made and earned in one file, as a backup or for another computer.
roster-unreadable = A file cannot be read, and is left as it is: { $cause }

history-title = Battles
history-none = None yet. Put this hero in a team, and every battle will be recorded here.
history-summary = { $battles ->
        [0] No battles yet
        [one] 1 battle, { $won } won
       *[other] { $battles } battles, { $won } won
    }
history-date = { $year }-{ $month }-{ $day }
history-deeds = Damage { $damage } · Healing { $healing } · Defeated { $felled }
history-signer = Signed with the key { $key }
history-void = Counts for nothing: { $why }
history-void-unsigned = it is not signed.
history-void-edited = it has been changed since it was signed.
history-void-foreign = it is another character's.
history-void-repeated = that match has paid this hero already.
history-void-untrusted = its signer is not trusted here.

teams-new = New team
teams-untitled = Team { $number }
teams-none = A team is up to six heroes, yours or ready-made. Save one here to pick it in one click before a battle. It grows as they do.
teams-name = Team name
teams-cap = The cap to measure the team against.
teams-cost = { $points } points
teams-delete = Delete team
    .warning = The team { $name } will be deleted. Its heroes stay in the roster.

## Profiles

export-warning = The file will hold your heroes, items, teams, maps, campaigns and progress, and the secret key that signs your experience. Keep it private: whoever has it can sign as you. To share one hero, export them from the builder.
export-download = Download
export-choose = Choose where
export-done = Your profile is saved as { $file }
export-left-out = Left out: { $cause }
export-failed = Not saved: { $cause }
import-title = Import a character or a profile
import-nothing = All of it was here already.
import-failed = Not imported: { $cause }
import-joined = New heroes: { $count }
import-merged = Heroes who gained battles or levels: { $count }
import-set-aside = Heroes who were here with another build: { $count }. They keep it and gain any new battles; the imported build is in the folder “retired”.
import-teams = New teams: { $count }
import-items = New items: { $count }
import-maps = New maps: { $count }
import-campaigns = New campaigns: { $count }
import-journeys = New saved campaigns: { $count }
import-trusted = New trusted keys: { $count }
import-key-adopted = The profile's key now signs your experience.
import-key-kept = Your key stays. The profile's is kept beside it.
