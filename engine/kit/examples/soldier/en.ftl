control-run-action = Fire
handled = { $to ->
    [0] Soldier
   *[robot] Robot { $to }
} gets event { $code }: { $code ->
    [1] shot
    [2] extra life
    [3] ammunition
    [4] health kit
   *[5] trigger zone. Cut-scene { $scene }!
}
unknown = No event has the code { $code }!
