## The title

ladders = Ladders
ladders-tagline = The Magpie King has stolen the Evening Star!
ladders-arcade = Arcade
ladders-classic = Classic
ladders-about-arcade = Barrels, lifts and hammers, ever faster
ladders-about-classic = One screen, against the clock
ladders-to-beat = Score to beat: { $score }
ladders-high-scores = High scores
ladders-how-to-play = How to play

## The game

ladders-screen-five-floors = Five Floors
ladders-screen-barrel-run = Barrel Run
ladders-screen-the-hoist = The Hoist
ladders-screen-the-smithy = The Smithy
ladders-screen-the-cascade = The Cascade
ladders-score = Score
ladders-best = Best
ladders-screen = Screen
ladders-get-ready = Get ready!
ladders-faster = Once more, and faster!
ladders-hurry = Hurry!
ladders-extra-life = Extra life!
ladders-rescued = Rescued!
ladders-bonus = Time bonus: +{ $count }
ladders-hit = Ouch!
ladders-fell = Mind the gap!
ladders-out-of-time = Out of time!
ladders-lives-left =
    { $count ->
        [0] That was the last life
        [one] One life left
       *[other] { $count } lives left
    }
ladders-you-lose = You lose
ladders-clock-runs = …precious time. The clock is still running!
ladders-game-over = Game over
ladders-king-wins = The Magpie King keeps his prize, for now
ladders-won = The star is free!
ladders-points = { $count } points
ladders-show-boxes = Hit boxes
ladders-show-art = Pictures

## High scores

ladders-play = Play
ladders-you-scored = You scored { $score }
ladders-watch-last = Watch that game
ladders-race = Race
ladders-ghost-on = Ghost of the best
ladders-ghost-off = No ghost
ladders-no-scores = No scores yet. First place is there for the taking!
ladders-nameless = Lamplighter
ladders-reached = Screen { $screen }
ladders-all-screens = Every screen
ladders-other-rules = Other rules
ladders-placed =
    { $place ->
        [1] A new record!
       *[other] Number { $place } in the table!
    }
ladders-your-name = Your name
ladders-sign = Sign the table
ladders-kept = Your { $count } points still count.
ladders-unread = A file could not be used, and was left as it is. ({ $cause })
ladders-unnoted = The list of scores could not be changed. ({ $cause })

## How to play

ladders-help-goal = Free the star
    .text = Climb to her cage before the timer runs out. What is left on the timer is added to your score.
ladders-help-enemies = Jump the tickers
    .text = One touch costs a life. Each enemy that you jump over is worth { $vault } points, and you can steer in the air.
ladders-help-barrels = Watch the barrels
    .text = They roll downhill, and sometimes down a ladder. A broken ladder stops you, but not them.
ladders-help-hammer = Grab a hammer
    .text = Jump to reach a high one. It swings by itself for a few seconds, except on a ladder, and scores { $smash } points a smash.
ladders-help-lifts = Ride the lifts
    .text = They rest for a moment at each end. Do not fall off the bottom of the screen.
ladders-help-lives = Stay alive
    .text = You have { $lives } lives, and earn more at every { $extra } points. Each screen is faster than the last.
ladders-help-classic = One screen and no lives: a hit costs three seconds. The timer is the score.
ladders-help-pad = A gamepad works too.
ladders-keys = Keys

control-ladders-boxes = Hit boxes
