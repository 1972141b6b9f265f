windfall = Windfall
windfall-tagline = Three small seeds. Four stolen seasons.
windfall-play = Play
windfall-continue = Continue
windfall-latest = Slot { $number } · { $mode } · Stage { $stage }
windfall-slots = Save slots
windfall-stage-editor = Stage editor
windfall-how-to-play = How to play
windfall-next = Next
windfall-skip = Skip
windfall-done = Done
windfall-cancel = Cancel

## Slots

windfall-empty = Empty
windfall-new-game = New game
windfall-finished = The seasons are home
windfall-which-mode = How would you like to play?
windfall-casual = Casual
windfall-classic = Classic
windfall-about-casual = No lives to lose. Hold Rewind to take back a mistake.
windfall-about-classic = { $lives } lives and no rewind. Lose them all, and the world starts again.
windfall-slot-taken = Another window has just taken that slot.
windfall-delete = Delete
windfall-delete-title = Delete slot { $number }?
windfall-delete-warning =
    { $count ->
        [0] This game has only just begun.
        [one] This game has cleared 1 stage.
       *[other] This game has cleared { $count } stages.
    } Its finds and times cannot be brought back.
windfall-keep = Keep it
windfall-delete-for-good = Delete it for good
windfall-unreadable = This slot cannot be read
windfall-set-aside = Set aside
windfall-was-set-aside = The slot is free. Its file has been kept as { $file }
windfall-unchanged = The slot has been left as it was. ({ $cause })
windfall-unsaved = Your game could not be saved. ({ $cause })

## The map

windfall-world =
    .meadow = Orchard Meadow
    .caves = Glowworm Caves
    .peaks = Frost Peaks
    .foundry = The Ironworks
windfall-world-heading = World { $number } · { $name }
windfall-world-before = Previous world
windfall-world-after = Next world
windfall-closed = Finish stage { $stage } first.
windfall-story = Story
windfall-ghost-on = Ghost: on
windfall-ghost-off = Ghost: off
windfall-about-ghost = Race your fastest run of each stage.
windfall-no-time = No time yet

## Figures

windfall-exact-time = { $clock }.{ $hundredths }
windfall-best-time = Best time
windfall-total-time = The best times, added up
windfall-lives = Lives
windfall-dewdrops = Dewdrops
windfall-blossoms = Blossoms
windfall-amber = Amber
windfall-secrets = Secrets
windfall-deaths = Deaths

## After a stage

windfall-cleared = Stage clear!
windfall-first-time = Your first time here. Now beat it!
windfall-new-best = A new best! It was { $time }
windfall-best-stands = Your best is { $time }
windfall-ghost-beaten = You beat the ghost, which took { $time }
windfall-ghost-stands = The ghost took { $time }
windfall-share = Share the run
windfall-shared = Send this file to a friend, who can drop it on the game’s title screen: { $file }
windfall-sent-back = Back to the start of { $world }, with { $lives } fresh lives.
windfall-finds-kept = Your finds and best times are safe.
windfall-try-again = Try again

## How to play

windfall-keys = Keys
windfall-change-keys = Change the keys
windfall-help-pad = On a gamepad, the bottom button jumps, the left acts, the top swaps and the right uses an item. A shoulder rewinds.
windfall-help-pip = Pip, the acorn
    .text = { $action } slings a seed. In the air, { $down } + { $action } pounds the ground and breaks cracks.
windfall-help-tuft = Tuft, the dandelion seed
    .text = Hold { $jump } to glide and to ride updraughts. In the air, { $action } flutters up once.
windfall-help-burr = Burr, the burdock burr
    .text = Clings to walls and jumps off them. { $action } is a dash through cracks and foes.
windfall-help-moves = Run and jump
    .text = Hold { $jump } to go higher, and land on foes. { $swap } swaps heroes, even in the air. { $up } enters a door, and { $down } + { $jump } drops through a thin floor.
windfall-help-health = Hearts and lanterns
    .text = A hit costs a heart. When the last is gone, you go on from the last lantern that you lit.
windfall-help-finds = Blossoms, amber and secrets
    .text = Bring them to the goal to keep them. Each run adds to your collection, and some walls are not as solid as they look.
windfall-help-items = Items
    .text = { $item } uses one, and { $down } + { $item } chooses the next. A pepper burns, a berry heals, and an hourglass stops foes.
windfall-help-modes = Casual or classic
    .text = In a casual game, hold { $rewind } to rewind. A classic game counts lives instead, and 100 dewdrops earn one.

## Credits

windfall-credits-cast =
    .pip = did not fall far from the tree
    .tuft = has now seen the ground, and likes it
    .burr = is sticking around
    .tree = stood there throughout
    .boar = has gone back to real truffles
    .moth = is waiting up for the sun
    .yeti = had visitors
    .baron = is warm
windfall-credits-made = Made with Arena
    .text =
        A small engine in Rust. Every picture is an SVG,
        and every sound is synthesised as you play.
windfall-credits-typeface = Typeface
    .text =
        Noto Sans, under the Apache License 2.0
windfall-credits-libraries = With thanks to the makers of
    .text =
        egui and eframe · resvg and tiny-skia
        Kira · Fluent · Serde and toml
        fixed · tiled · gilrs and evdev
windfall-credits-inspired = Inspired by
    .text =
        Super Bombinhas and Celeste
windfall-the-end = The End
windfall-thanks = Thank you for playing.
windfall-to-the-map = Back to the map
