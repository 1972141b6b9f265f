windfall-shelf = My stages
windfall-shelf-own = Made by me
windfall-shelf-received = Received
windfall-shelf-built-in = Built in
windfall-shelf-new = New stage
windfall-shelf-import = Import…
windfall-shelf-page = { $number } of { $count }
windfall-shelf-next-page = Next page
windfall-shelf-previous-page = Previous page
windfall-shelf-drop-hint = Drop a stage, a world or a run on the window to add it.
windfall-shelf-none-made = Nothing has sprouted yet
    .hint = Press New stage to draw one, or start from a copy of a built-in stage. New stage also brings back work that was never saved.
windfall-shelf-none-received = Nothing has blown in yet
    .hint = Drop a friend’s stage, world or run on the window, or press Import. Stages of Super Bombinhas and maps of Tiled are welcome too.

## Cards

windfall-shelf-untitled = Untitled
windfall-shelf-by = by { $author }
windfall-shelf-stage-by = Stage by { $author }
windfall-shelf-no-author = No author
windfall-shelf-run-of = A run of { $stage }
windfall-shelf-world-of =
    { $count ->
        [one] World · 1 stage
       *[other] World · { $count } stages
    }
windfall-shelf-proven = Proven
windfall-shelf-proof-time = Proven: it can be won in { $time }
windfall-shelf-no-proof = No proof that it can be won
windfall-shelf-lost-proof = Its proof no longer holds
windfall-shelf-no-goal = With no goal, it cannot be won
windfall-shelf-run-won = This run wins in { $time }
windfall-shelf-run-ends = This run stops short at { $time }
windfall-shelf-run-unconfirmed = This run could not be confirmed
windfall-shelf-flawed = Needs mending
windfall-shelf-unreadable = Cannot be read
windfall-shelf-untouched = The file has been left as it is.

## What can be done with one

windfall-shelf-race-maker = Race the maker’s ghost
windfall-shelf-race-run = Race this run
windfall-shelf-watch-proof = Watch the proof
windfall-shelf-watch-run = Watch this run
windfall-shelf-needs-proof = It carries no winning run. To add one, win it or press Solve in the editor, and save.
windfall-shelf-play-from = Play from stage { $number }
windfall-shelf-edit = Edit
windfall-shelf-edit-copy = Edit a copy
windfall-shelf-where = Where is it?
windfall-shelf-copy-path = Copy the path
windfall-shelf-delete = Take “{ $name }” off the shelf? Its file will be moved to { $folder }
windfall-shelf-to-trash = Move it to the trash
windfall-shelf-undeleted = It could not be deleted. ({ $cause })
windfall-shelf-unsaved = It could not be saved. ({ $cause })

## Receiving

windfall-shelf-import-title = Import a stage, a world or a run
windfall-shelf-report = Special delivery
windfall-shelf-kept = Received: { $name }
windfall-shelf-had = You already have { $name }
windfall-shelf-refused = This file could not be received

## Worlds

windfall-shelf-make-world = Make a world
windfall-shelf-about-worlds = Bundle stages to play in order and to send as one file.
windfall-shelf-new-world = New world
windfall-shelf-world-name = The world’s name
windfall-shelf-my-world = My world
windfall-shelf-pick = Choose stages from any tab, in order.
windfall-shelf-pick-first = Choose a stage first.
windfall-shelf-world-full = A world holds at most { $most } stages.
windfall-shelf-earlier = Move { $stage } up
windfall-shelf-later = Move { $stage } down
windfall-shelf-take-out = Take { $stage } out
windfall-shelf-at-end = It can go no further.
windfall-shelf-save-world = Save the world
windfall-shelf-abandon = This world has not been saved.
windfall-shelf-carry-on = Carry on with it
windfall-shelf-give-up = Discard it
