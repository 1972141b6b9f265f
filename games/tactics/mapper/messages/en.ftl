## Keys and tools

controls-mapper = Map builder
control-mapper-brush = Brush
    .about = Drag to paint. A right click picks up a terrain.
control-mapper-line = Line
    .about = Drag from one end to the other.
control-mapper-fill = Fill
    .about = Repaints all the joined hexes of one terrain.
control-mapper-eraser = Eraser
    .about = Start on a monster, an item, a start or the hill to rub such things out. Start anywhere else to leave open ground.
control-mapper-eyedropper = Eyedropper
    .about = Picks up a terrain, as a right click does with any tool.
control-mapper-start = Starts
    .about = Each side deploys round its start. With symmetry, the others follow.
control-mapper-hill = Hill
    .about = What is held in Hold the hill, and where the relic lies. Left out, it is equally far from all starts.
control-mapper-loot = Items
    .about = Leaves an item on the ground. Those that you forge come first, and travel inside the map.
control-mapper-monster = Monsters
    .about = Click to place one, or to change one.
control-mapper-zone = Trigger zone
    .about = Drag outwards from its centre. Something happens when a hero first walks in: choose what on the right.
control-mapper-select = Select
    .about = Click something to change it, and drag to move it. Click again for what is under it.
control-mapper-vision = Vision
    .about = Shows what is seen from a hex. Click to keep it there while you paint.
control-mapper-resize = Resize
    .about = Adds or cuts hexes on any side. Columns on the left go in pairs, so that shapes keep.
control-mapper-generate = Generator
    .about = Makes new ground with fair starts. Undo brings the old back.
control-mapper-smaller = Smaller brush
control-mapper-larger = Larger brush
control-mapper-symmetry = Next symmetry
control-mapper-delete = Delete the selection
control-mapper-buttons = Reach the buttons
control-mapper-fit = Show the whole map
control-mapper-playtest = Play-test

## The board

mapper-steering = Drag with the right button to pan, and scroll to zoom.
mapper-size = { $columns } × { $rows } hexes
mapper-symmetry-about = Paint, starts, monsters and items are repeated on the other side. Key: { $key }
mapper-symmetry-none = No symmetry
mapper-symmetry-half-turn = Half-turn
mapper-symmetry-left-right = Left and right
mapper-symmetry-top-bottom = Top and bottom
mapper-symmetry-four-way = Four ways
mapper-wave = Monsters and items that you place now arrive with it.
mapper-done = Done
mapper-full = There can be { $most } at most.
mapper-earlier = Move earlier
    .refusal = It is the first.
mapper-later = Move later
    .refusal = It is the last.
mapper-remove = Remove

## Options of the tools

mapper-brush-size = Size
mapper-sight = Sight
mapper-unpin = Follow the pointer
    .refusal = It does, until you click a hex.
mapper-seen = Hexes in sight: { $count }
mapper-edge-top = Top
mapper-edge-bottom = Bottom
mapper-edge-left = Left
mapper-edge-right = Right
mapper-stride = Steps at a time
mapper-columns = Columns
mapper-rows = Rows
mapper-teams = Teams
mapper-seed = Seed
mapper-generate = Use this seed
mapper-roll = Roll a new map
mapper-in-order = Place the starts before it first.
mapper-no-hill = Leave it out
    .refusal = None is placed.
mapper-health = Health { $health }
mapper-lurks = Lurks
    .about = It stays put until it is hurt, or its side sees a hero nearby.
mapper-leader = Leader
    .about = A trigger can wait for every leader to fall.
mapper-drops = Drops
mapper-drops-item = Drops: { $item }
mapper-drops-nothing = Drops nothing
mapper-facing = { $way ->
        [0] Faces up
        [1] Faces up and right
        [2] Faces down and right
        [3] Faces down
        [4] Faces down and left
        [5] Faces up and left
       *[6] Faces the first start
    }
mapper-thing-start = Start
mapper-thing-hill = Hill
mapper-thing-trigger = Trigger zone
mapper-thing-loot = Item
mapper-thing-monster = Monster
mapper-delete = Delete

## The map

mapper-new-map = New map
mapper-maps = Maps…
mapper-choose-map = Choose a map
mapper-blank-map = Blank map
mapper-copy-of = { $name } (copy)
mapper-duplicate = Duplicate { $name }
mapper-discard = Delete { $name }
mapper-delete-question = Delete { $name }?
mapper-keep = Keep it
mapper-with-companions = { $name } and companions
mapper-campaigns = Campaigns
mapper-gallery-own = Your own
mapper-gallery-built-in = Copy a built-in map
mapper-gallery-campaign = Copy a battle of the campaign
mapper-browse = From a file…
mapper-playtest = Play-test
    .about = Play it now with the team chosen on the Map tab. Nothing is saved. Key: { $key }
mapper-tab-map = Map
mapper-tab-triggers = Triggers{ $count ->
        [0] {""}
       *[other] {" "}({ $count })
    }
mapper-name = Name
mapper-objective = Objective
mapper-mode = Mode
mapper-any-mode = Any mode
mapper-set-rounds = Set the last round
    .about = Otherwise it depends on how far the sides have to march.
mapper-rounds = Last round
mapper-trial-team = Play-test with

## Triggers

mapper-no-triggers = A trigger makes something happen once: words are said, monsters or items arrive, or the heroes win.
mapper-add-trigger = Add a trigger
mapper-all-triggers = All triggers
mapper-when = When
mapper-when-round = A round begins
    .about = Round 0 is deployment.
mapper-when-zone = A hero enters a zone
    .about = Drag its centre with Select to move it.
mapper-when-cleared = The field is cleared
    .about = Each time that no monster is left, the next trigger of this kind goes off.
mapper-when-leaders-fall = The leaders fall
    .about = Every monster that is marked as a leader.
mapper-when-won = The heroes have won
    .about = Only its dialogue counts.
mapper-in-round = Round { $round }
mapper-in-zone = Zone at { $hex }
mapper-round = Round
mapper-radius = Radius
mapper-wins = It wins the battle
mapper-victory = Victory
mapper-does-nothing = Does nothing yet
mapper-count-lines = { $count ->
        [one] 1 line
       *[other] { $count } lines
    }
mapper-count-monsters = { $count ->
        [one] 1 monster
       *[other] { $count } monsters
    }
mapper-count-items = { $count ->
        [one] 1 item
       *[other] { $count } items
    }
mapper-arrivals = What arrives
mapper-place-monsters = Place monsters that arrive
mapper-place-loot = Place items that appear
mapper-dialogue = Dialogue
mapper-write-line = Write a line
mapper-add-line = Add a line
mapper-close-dialogue = Close
mapper-narrator = Narrator
mapper-speaker = Speaker
mapper-words = Words

## Campaigns

mapper-new = New…
mapper-new-campaign = New campaign
    .about = What do you want to start from?
mapper-blank-campaign = One small battle
mapper-copy-campaign = A copy of the built-in one
mapper-new-battle = New battle
mapper-about = What it is about
mapper-battles = Battles
mapper-add-battle = Add a battle
mapper-edit-map = Edit the map
mapper-to-campaign = To the campaign
mapper-cap = Point cap
    .about = The most that the band may cost. A new hero costs { $points }. A play-test fields a team to match.
mapper-count-points = { $count } points
mapper-order = Place in the campaign
mapper-title = Title
mapper-story = Story
mapper-in-battle = Battle { $number }: { $advice }
mapper-needs-battle = Add a battle first.

## Checks

mapper-needs-name = Give it a name.
mapper-needs-starts = Place two starts, or one and a monster.
mapper-needs-room = A team does not fit round start { $number }.
mapper-needs-monsters = Its map needs a monster to fight.
mapper-needs-leader = Trigger { $number } waits for the leaders, but no monster is one.
mapper-needs-fewer-items = A map carries { $most } forged items at most.
mapper-checking = Checking…
mapper-sound = Ready to play.
mapper-quest = Ready to play, as a quest against its monsters.
mapper-fair = Ready to play. The marches to the hill are fair: { $marches } action points.
mapper-finding-shared-start = Two sides share start { $subject }.
mapper-finding-blocked-start = Nobody can stand on start { $subject }.
mapper-finding-no-room = Start { $subject } has no room for a team of six.
mapper-finding-apart = Start { $subject } is cut off, so a match will lay a road to it.
mapper-finding-unreachable-hill = The hill is cut off, so a match will lay a road to it.
mapper-finding-unfair = The marches to the hill are unfair: { $subject } action points.
mapper-finding-unreachable-monster = Out of reach on foot: { $subject }.
mapper-finding-unreachable-loot = Out of reach on foot: { $subject }.
mapper-finding-unreachable-goal = The winning zone at { $subject } is out of reach on foot.

## Imports

mapper-unknown-code = The unknown terrain “{ $subject }” is now open ground (hexes: { $count }, the first at { $first }).
mapper-unknown-tile = The class or “terrain” property of tile “{ $subject }” names no terrain. It is open ground, unless a layer below gives one (hexes: { $count }, the first at { $first }).
mapper-start-ignored = The start of side { $subject } is left out: it is on the border, or repeats another.
mapper-object-ignored = Object { $subject } is left out: it is off the map, or on another start.
mapper-start-added = There were fewer than two starts, so one is added at { $subject }.
