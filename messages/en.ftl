quit = Quit
tagline = Hex tactics in the fog of war
menu-campaign = Campaign
menu-heroes = Heroes
menu-forge = Forge
menu-maps = Maps
needs-keys = This game needs a keyboard or a gamepad.

## In a browser

open-file = Open a file…
files = Files
    .about = These are kept in this browser, and only for { $address }. Clearing the site's data deletes them, so export your profile under Heroes, and download whatever else you want to keep.
files-empty = Nothing has been saved yet.
files-download = Download
files-delete = { $file } will be gone for good.
