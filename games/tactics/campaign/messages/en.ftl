journey-built-in = The Borrowed Ember
journey-done = Done
journey-locked = Win the battles before it first.
journey-absent = One of the band is no longer in your roster. A recruit or another hero can take their place.
journey-over-cap = Even at level 1 the band costs { $cost } points, and this battle allows { $cap }. Leave someone behind.
journey-unplayable = This battle cannot be played. ({ $cause })

## The list

campaigns = Campaigns
campaigns-journeys = Your journeys
campaigns-new = A new journey
campaigns-won = Battles won
campaigns-next = Next: { $title }
campaigns-finished = Every battle is won.
campaigns-length = { $count ->
        [one] one battle
       *[other] { $count } battles
    }
campaigns-set-out = Set out
    .label = Set out on { $name }
campaigns-open = Open a campaign…
    .about = Or drop a campaign's file on this window.
campaigns-unreadable = Files that cannot be read
campaigns-delete-warning = “{ $band }” will lose its progress and its spoils for good. Its heroes stay in your roster, with their experience.

## Choosing the band

outset-band = The Wayfarers
    .label = Band's name
outset-name = { $class }'s name
outset-recruit = New recruit
outset-rebuild = Rebuild
outset-about = Recruits join your roster, and keep what they learn for any other battle. Rebuilding is always free.
outset-begin = Begin
outset-keep = Take this band
outset-pick = Choose heroes
    .about = In a campaign, each hero fights at the highest level that the battle allows.
outset-others = Other campaigns
outset-change = The band
    .about = Heroes may join or leave between battles, and the spoils stay with the band. This battle allows { $cap } points. A newcomer can catch up in battles that you have already won.

## Between battles

camp-battle = Battle { $number }
    .of = Battle { $number } of { $count }
camp-won = won
camp-treasure = Treasure found: { $found } of { $hidden }
    .about = After a victory the band keeps the treasure that it carries or can see. You can come back for the rest.
camp-cap = Band: { $cost } of { $cap } points
    .about = If the band costs more than a battle allows, its highest heroes fight at an earlier level. Spoils cost nothing.
camp-fight = Fight
camp-fight-again = Fight again
camp-retreat = Retreat
    .warning = What has happened in this battle is forgotten, and earns no experience. You can then begin it afresh.
camp-return = Return to battle { $number }
    .about = Finish that battle, or retreat from it, before you fight another.
camp-mend-band = Mend the band
camp-change-band = Change band
camp-gone = No longer in your roster
camp-open-hero = Open { $name } in the character builder
camp-fielded = Level { $level }, here { $fielded }
camp-level-up = Level up!
    .for-me = Level up and spend for me
camp-grown = { $name } has gone up a level. { $gains }
camp-spoils = Spoils
    .none = Treasure that the band wins is kept here.
    .shared = All shared out
    .unused = { $count ->
        [0] The chest is empty
       *[other] { $count } in the chest
    }

spoils-about = Click a face to give a hero an item; a star marks whom it suits. Spoils cost no points, and potions fill up again.
spoils-give = Give { $item } to { $name }
spoils-take = Take { $item } from { $name }
spoils-with = with { $name }
spoils-replaces = In place of: { $item }
spoils-obsolete = This version of the game has no such item.
spoils-share = Share out for me
    .needless = Nothing in the chest is better than what the band has.

relief-cap = After { $defeats ->
        [one] one defeat
       *[other] { $defeats } defeats
    }, this battle allows { $points } more points.
relief-soon = A volunteer will come to help if you lose { $defeats ->
        [one] once more
       *[other] { $defeats } more times
    }.
relief-volunteer = { $name } has come to fight beside you.
relief-both = { $first } and { $second } have come to fight beside you.

news-victory = Victory: { $title }
news-defeat = Beaten back: { $title }
news-try-again = The band recovers, and keeps the experience. Try again when you are ready, or grow stronger in a battle that you have won.
news-do-both = Level up and share out for me
news-myself = I will do it myself
news-onward = Onward

finale = { $name }: the end
finale-see = See the ending
finale-felled = { $count ->
        [one] one foe felled
       *[other] { $count } foes felled
    }
finale-tale = The road is walked to its end, and the band comes home. Battles won: { $battles }. Treasures found: { $spoils }.
finale-after = Your heroes keep their levels for other campaigns and for matches with friends.
finale-map = Back to the map
