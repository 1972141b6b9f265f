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
options-rebind-help = Choose a key to change it. While it waits, Esc or a click cancels.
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

## Builders

desk-undo = Undo
desk-redo = Redo
desk-no-undo = There is nothing to undo.
desk-no-redo = There is nothing to redo.
desk-save = Save
desk-open = Open…
desk-export = Export…
desk-export-hint = Save a copy anywhere, to share it.
desk-cancel = Cancel
desk-close = Close
desk-untitled = Untitled
desk-unsaved = Unsaved changes
desk-saved = Saved as { $file }
desk-exported = Exported to { $file }
desk-open-title = Open a file
desk-export-title = Export a copy
desk-save-title = Keep your changes?
desk-save-question = “{ $name }” has changes that are not saved.
desk-unfinished-question =
    “{ $name }” cannot be saved yet: { $reason }

    A draft will be offered when you next open this builder.
desk-save-changes = Save changes
desk-keep-draft = Keep as a draft
desk-discard = Discard
desk-conflict-title = The file has changed
desk-conflict-question = Something else has changed { $file } since you opened it. Replacing it loses those changes.
desk-save-copy = Save as a new file
desk-rename-title = Rename it, or save a copy?
desk-rename-question = “{ $former }” is now called “{ $name }”. A copy leaves “{ $former }” as it was; renaming replaces it.
desk-keep-both = Save a copy
desk-rename = Rename it
desk-old-copy = The old text, with your comments, is kept in { $file }
desk-recover-title = Unsaved work found
desk-recover-question = You were working on “{ $name }” { $age }, and it was not saved.{ $others ->
        [0] {""}
        [one] {" "}One more draft is waiting.
       *[other] {" "}{ $others } more drafts are waiting.
    }
desk-minutes-ago = { $count ->
        [0] a moment ago
        [one] a minute ago
       *[other] { $count } minutes ago
    }
desk-hours-ago = { $count ->
        [one] an hour ago
       *[other] { $count } hours ago
    }
desk-days-ago = { $count ->
        [one] a day ago
       *[other] { $count } days ago
    }
desk-recover = Recover
desk-later = Not now
fault-not-found = There is no such file.
fault-unwritable = It could not be written. Is there room, and may you write there?
fault-too-large = The file is too large.
fault-empty = The file is empty.
fault-not-text = That is not a file of Arena's.
fault-no-format = That is not a file of Arena's.
fault-truncated = The file seems to have been cut short.
fault-bad-toml = The file is damaged.
fault-other-kind = That file is of another kind. Drop it on the main menu to open it.
fault-newer = That file is from a newer version of Arena.
desk-not-opened = The file could not be opened
desk-not-saved = The file could not be saved
desk-not-recovered = An unreadable draft was set aside
desk-import-warnings = Imported, with some changes
desk-no-autosave = Autosave is not working, so save often. ({ $cause })
desk-answer-first = Close this dialog, and then drop the file again.
desk-one-file = One file at a time: opening { $file }.

## Choosing a file

files-own = Game folder
files-home = Home
files-desktop = Desktop
files-documents = Documents
files-downloads = Downloads
files-upload = Upload…
files-up = Up one folder
files-at-top = This is the top folder.
files-name = File name or path
files-open = Open
files-save = Save here
files-none = There are no files of this kind here.
files-unreadable = This folder cannot be read.
files-too-many = This folder has over { $most } entries, so some are not listed. You can type any name.
files-no-name = Choose a file or type a name.
files-no-file = There is no such file.
files-no-folder = There is no such folder.
files-replace-title = Replace the file?
files-replace-question = { $file } already exists. Replacing it loses what it holds.
files-replace = Replace
files-other-name = Choose another name

forms-at-least = It can go no lower.
forms-at-most = It can go no higher.
