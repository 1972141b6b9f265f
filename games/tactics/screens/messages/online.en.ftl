## The online page

play-online = Play online
online-tab-host = Host
online-tab-join = Join
online-tab-matches = My matches
online-name = Your name
online-name-needed = Type the name that your friends will see.
host-where = Where are your friends?
route-network = On this network
    .about = For friends on the same Wi-Fi or cable. There is nothing to set up, though your firewall may ask whether to let Arena through.
route-internet = On the internet
    .about = Type the address at which they can reach this computer: your public address, with TCP port { $port } forwarded to it by your router; or your address in a VPN that you share; or the address of a tunnel to port { $port }.
route-server = On a server
    .about = The room is made on a computer that runs “arena serve”, and goes on while yours is off. Its address is remembered.
host-address = Address
host-port = Port
host-port-in-use = You are hosting on this port. It can be changed when Arena next starts with no room open.
host-opens = Hosting opens port { $port } of this computer to your local network while Arena runs. Only someone with your link can enter.
host-from-browser = The room is made on this page's server, { $address }, and goes on when you close the tab.
host-not-from-browser = A browser cannot host by itself. Ask a friend for an invitation, or host from the desktop program, or open the page of a server that runs “arena serve”.
host-open = Open a room
hosting-resumed = { $rooms ->
        [1] Your room is open again, on port { $port }.
       *[other] Your { $rooms } rooms are open again, on port { $port }.
    }
hosting-port-taken = Another program is using port { $port }. Close it, or choose another port under Host.
hosting-elsewhere = Another Arena window is hosting your rooms.
hosting-failed = Hosting could not start. ({ $cause })
stop-hosting = Quit and stop hosting
stop-hosting-warning = { $rooms ->
        [1] Your friends cannot play in your room while Arena is closed. Nothing is lost, and it goes on when you start again.
       *[other] Your friends cannot play in your { $rooms } rooms while Arena is closed. Nothing is lost, and they go on when you start again.
    }
join-link = Link
join-about = Paste an invitation, a spectator's link, or the link to your own seat.
join-abroad = This link leads to another address, whose page will open in this tab. Your heroes stay here: to take them along, use Export and Import under Heroes.
join-go = Join the room
paste = Paste
link-error-address = That is not an address. It looks like 192.168.0.5, or https://arena.example.
link-error-room = A link looks like http://192.168.0.5:4747/room#key.
link-error-key = The end of the link, after the #, is missing or cut short. Copy all of it.
familiar = You have a seat in this room
familiar-moved = The room was at { $old }, and this link leads to { $new }. Go back to your seat only if the link is from the host, since whoever is at that address will get your seat's key.
familiar-resume = Go back to my seat
familiar-other = Enter as someone else
matches-none = Every room that you host or join waits for you here.
matches-your-turn = Your turn · round { $round }
matches-their-turn = Waiting for { $name } · round { $round }
matches-gathering = In the lobby
matches-offline = The host is offline
matches-dormant = On this computer, which is not hosting now
open = Open
forget = Forget
forget-warning = This device will no longer be able to take your seat in that room, or to collect experience that waits there.
forget-hosted = You are hosting this room. Close it, or end its match, first.

## Connecting

connecting = Connecting…
reconnecting = Reconnecting…
still-trying = Arena keeps trying.
nothing-lost = Nothing is lost.
take-seat-back = Take the seat back here
trouble-unknown-host = That address is unknown.
    .advice = Check that the link is whole and that this computer is online.
trouble-not-listening = Arena is not running at that address.
    .advice = Ask the host to start Arena. If it is running, their address may have changed: ask for a fresh link. Over the internet, the host should check where the port is forwarded.
trouble-no-answer = The host does not answer.
    .advice = A link that starts with 192.168 or 10 works only on the host's own network. The host should let Arena through their firewall and, over the internet, forward the port or use a VPN or a tunnel.
trouble-insecure = The secure connection failed.
    .advice = The server's certificate may be wrong or out of date, or the server may not use https. Check this computer's clock too.
trouble-not-arena = What answers there is not Arena.
    .advice = Check the port. If a proxy or tunnel is in front, it must pass WebSockets on, and the server behind it must be running.
trouble-lost = The connection was lost.
    .advice = Check this computer's network, and whether the link should begin with https.
trouble-refused = The server said no.
    .advice = This may pass in a moment.

## The lobby

lobby = Lobby
lobby-host = The host
lobby-cap = Cap
lobby-cap-of = { $heroes ->
        [1] Teams of { $cap } points (1 hero)
       *[other] Teams of { $cap } points ({ $heroes } heroes)
    }
lobby-timer = Timer
lobby-timer-of = { $time } a turn
lobby-no-timer = No time limit
lobby-open-seat = Open seat
lobby-watching = You are watching. The battle starts when every player is ready.
lobby-sit = Sit here
lobby-kick = Send { $name } away. The invitation changes too.
lobby-is-ready = Ready to start
lobby-is-choosing = Choosing
lobby-your-team = Your team
lobby-seats-open = Send the link to a friend. The battle starts when every seat is taken and ready.
lobby-starts-when = The battle starts when everyone is ready.
ready = Ready
not-ready = Wait, not yet
away = Away
close-room = Close the room
    .warning = The room and its links will be gone for everyone.
give-up-seat = Give up your seat
    .warning = Someone else may take it. Back keeps it for later.
minutes = { $count ->
        [1] 1 minute
       *[other] { $count } minutes
    }
hours = { $count ->
        [1] 1 hour
       *[other] { $count } hours
    }
days = { $count ->
        [1] 1 day
       *[other] { $count } days
    }

## Links and chat

copy-link = Copy link
link-copied = The link is copied.
link-copied-lonely = The link is copied, but it works only on this computer. For a friend, you need a network address.
links = Links
links-more = Other links
links-address = The address that your friends reach this computer at:
link-invite = Invitation
    .copy = Copy the invitation
    .about = Takes a free seat. It also tells a player your new address, if that has changed.
link-watch = Spectator's link
    .copy = Copy a spectator's link
    .about = Shows all that your side sees. Keep it from your opponents.
link-seat = Your seat
    .copy = Copy the link to your seat
    .about = Moves your seat to another device. Whoever has it can play as you.
chat = Chat
chat-and-players = Chat and players
chat-say = Say something
chat-to-all = To all
chat-to-allies = To allies
chat-privately = { $name }, to allies
control-chat = Chat, when online

## The battle

your-turn = Your turn
player-is-away = { $name } is away
let-bot-play = Let a bot play
    .about = A bot plays this seat until its player comes back.
bot-stands-in = A bot stands in
rematch = Rematch
rematch-waiting = Waiting for the others to agree.
rematch-wanted = { $name } wants a rematch
dice-checking = Checking the dice…
dice-verified = Checked: the dice were as promised, and the replay is what you were shown.
dice-doubted = The dice could not be confirmed: { $why }
doubt-commitment = the server's secret is not the one that it promised.
doubt-seed = your part of the dice was not used, unless you pressed Ready again on another device.
doubt-rerun = the moves and the dice do not give this match.
doubt-shown = the replay is not what you were shown.
doubt-other-rules = the match was played under other rules than this version's.

## What a server refuses

fault-garbled = A message could not be understood.
fault-wrong-version = You and the host have different versions of Arena. Update the older one.
fault-not-joined = You are not in the room.
fault-already-joined = You are in the room already.
fault-too-large = That is too large to send.
fault-too-fast = Too much was sent at once.
fault-silent = The connection was silent for too long.
fault-busy = The server is full.
fault-too-many-rooms = The server takes no more rooms for now.
fault-private = That is someone's own game, where only they can open rooms. Ask them for a link.
fault-no-such-room = There is no such room there. It may have been closed.
fault-room-exists = A room of that name exists. Try again.
fault-wrong-key = That link does not open this room. Ask for a fresh one.
fault-room-full = The room has no free seat. To watch, ask a player for their spectator's link.
fault-replaced = Your seat has been taken up on another device or window.
fault-unseated = That seat has been given up, or the host has taken it away.
fault-closed = The host has closed the room.
fault-spectator = A spectator can only watch.
fault-not-host = Only the host can change this.
fault-wrong-phase = That cannot be done now.
fault-seat-taken = Someone is sitting in that seat.
fault-nobody-there = Nobody has that seat.
fault-player-present = That player is here.
fault-bad-settings = A battle cannot be played like that.
fault-bad-map = The server cannot read that map.
fault-bad-team = That team is not allowed.
fault-no-team = Pick a team first.
fault-out-of-order = That order came too late.
fault-disk-full = The server's disk is full, so that was not done. The match is safe; try again once there is room.
fault-storage = The server could not use its database, so that was not done.
fault-turn-too-long = That is too many actions for one turn. End it.

## Veterans, forged items and kept maps

lobby-cap-named = { $name }: { $cap } points
lobby-monsters = Monsters play here too. Ally against them, or not.
lobby-the-monsters = The monsters
lobby-team-first = Your team has to be legal and within the cap.
lobby-team-is-final = You are ready. Take that back to change your team.
lobby-strict = Trusted keys only
    .about = Experience counts only if you, this server or a key that you trust signed for it. Other veterans come at a lower level.
keep-map = Keep this map
    .done = The map is now among your own.
credentials = Veterans and forged items
    .about = The server has checked every build and price. Whoever signs for experience says only that it was earned: anyone can make a key.
credentials-of = { $name }'s veterans and forged items
credentials-veteran = { $name }, level { $level }
credentials-item = { $name }, { $cost } points
standing-self-signed = Self-signed
standing-this-server = Signed by this server
standing-trusted = Trusted signer
standing-unknown = Unknown signer
trust = Trust
distrust = Stop trusting
rematch-without = Go on without them
back-pay = Your heroes have been given the experience of that match.
matches-back-pay = It is over. Open it to collect the result and any experience.
online-pay-failed = Your heroes' experience could not be saved. Open this match again to retry. { $cause }
dice-unwitnessed = The replay is what you were shown. This device had no part in the dice, so it cannot vouch for them.
fault-unearned = A hero's experience does not count for their level in this room.
lobby-promote = Level up { $name }
    .about = Spends the new points well. You can rebuild them under Heroes, for free.
lobby-lowered-by-cap = { $name } comes at level { $level }. A higher cap leaves room for more.
lobby-lowered-by-trust = { $name } comes at level { $level } until the host trusts their signers.
credentials-uncounted = Experience that does not count here was signed by
send-away = Send them away
