## Playing

run-ready = Move to start
run-move = Move
run-paused = Paused
run-time = Time: { $time }
run-resume = Resume
run-save = Save the replay
run-restart = Restart
run-leave = Leave
run-again = Play again
run-watch = Watch
run-saved = The replay has been saved as { $file }
run-unsaved = The replay could not be saved. ({ $cause })

# The title at the end is run-outcome-WORD, where the game has one for its outcome.
run-over = Game over
run-outcome-won = You won!

## Watching

run-play = Play
run-pause = Pause
run-step-back = One tick back
run-step-on = One tick on
run-seek = Position
run-other-rules = This was played under other rules, so only the hero’s path is shown.
run-too-much-work = This is too long and crowded to play again, so only the hero’s path is shown.
run-diverged = This does not play out as it was recorded, so only the hero’s path is shown.

## Controls

controls-run = Action games
control-run-left = Left
control-run-right = Right
control-run-up = Up
control-run-down = Down
control-run-jump = Jump
control-run-action = Action
control-run-swap = Swap
control-run-item = Item
control-run-rewind = Rewind
control-run-pause = Pause
