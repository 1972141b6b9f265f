## Prompts. $up, $jump and $rewind are pictures of keys.

windfall-play-enter = { $up } Go in
windfall-play-unlock = { $up } Unlock
windfall-play-locked = Needs the { $colour ->
        [red] red
        [blue] blue
        [green] green
        [violet] violet
        [white] white
       *[gold] gold
    } key
windfall-play-go-on = Press { $jump } to go on
windfall-play-go-on-or-rewind = Press { $jump } to go on, or hold { $rewind } to rewind

## Banners

windfall-play-secret = A secret!
windfall-play-won = Stage clear!
windfall-play-lost = Out of lives
windfall-play-boss-boar = Old Tusker
windfall-play-boss-moth = Queen Gloom
windfall-play-boss-yeti = Big Shiver
windfall-play-boss-baron = Baron Rust
