back = Back
switch-on = On
switch-off = Off
metrics = { $fps } FPS · tick { $tick } ms

## Options

options = Options
options-general = General
options-language = Language
options-music = Music
options-effects = Sound effects
options-full-screen = Full screen
options-scale = Interface scale
options-speed = Animation speed
options-speed-normal = Normal
options-speed-fast = Fast
options-speed-fastest = Fastest
options-shake = Screen shake
options-hints = Hints
options-first-key = { $control }: first key
options-second-key = { $control }: second key
options-press-key = Press a key…
options-rebind-help = Choose a key to change it. While it waits, click anywhere to cancel.
options-reset-keys = Reset keys
options-keys-are-default = These keys have not been changed.
options-key-taken = { $key } was the key for “{ $control }”, which has changed too.
options-key-needed = { $key } is the only key for “{ $control }”. Change that first.
options-set-aside = Your options file could not be read, and has been set aside as { $file }. ({ $cause })
options-unreadable = Your options could not be read, and changes to them will not be saved. ({ $cause })
options-unsaved = Your options could not be saved. ({ $cause })

## Controls

controls-menu = Menu keys
control-menu-up = Up
control-menu-down = Down
control-menu-left = Left
control-menu-right = Right
control-menu-confirm = Confirm
control-menu-back = Go back

# A key that is not listed is shown by its symbol, or else by its English name.
key =
    .ArrowUp = ▲
    .ArrowDown = ▼
    .ArrowLeft = ◀
    .ArrowRight = ▶
    .Escape = Esc
    .Space = Space
    .Delete = Del
    .PageUp = PgUp
    .PageDown = PgDn
    .ShiftLeft = Left Shift
    .ShiftRight = Right Shift
    .ControlLeft = Left Ctrl
    .ControlRight = Right Ctrl
    .AltLeft = Left Alt
    .AltRight = Right Alt
