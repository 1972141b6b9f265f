## Who speaks

windfall-speaker =
    .pip = Pip
    .tuft = Tuft
    .burr = Burr
    .tree = The Old Tree
    .boar = Old Tusker
    .moth = Queen Gloom
    .yeti = Big Shiver
    .baron = Baron Rust

## Each attribute is one line of a tale.

windfall-tale-theft =
    .line-1 = The Old Tree turns the year with four golden fruit, one for each season. It has never once been late.
    .line-2 = Brr! All this firewood, and someone has left it standing up. And those fruit look warm. Mine!
    .line-3 = Off he flew, and the seasons with him. But the gale of his airship shook three seeds loose.
    .line-4 = Bring them home, little acorn. I would go myself, but… roots.
    .line-5 = Me? I only fell off a minute ago! Oh, all right. Hold on to your bark.

windfall-tale-tuft =
    .line-1 = Hello down there! Is this the ground? I’ve heard so much about it.
    .line-2 = I’m off to save the year. Can you fly?
    .line-3 = No, but I fall ever so slowly. Press { $swap } when you need me!

windfall-tale-spring =
    .line-1 = Oof. He told me it was a truffle. Take it, take it. Worst truffle I ever guarded.
    .line-2 = Spring is back! Your friend with the chimney dropped the next fruit down those caves.
    .line-3 = Finally. I’ve been stuck to that pig since Tuesday. I’m Burr. I’m coming too.
    .line-4 = How lovely! Shall we hug? …Oh. It seems we already are.

windfall-tale-summer =
    .line-1 = My chandelier! My beautiful, golden, slightly sticky chandelier!
    .line-2 = They’re grapes, Your Majesty. But if they go back on the Tree, you get a much bigger lamp. All summer long.
    .line-3 = Bigger? Then why are you still here? The next one is up the mountain. Go!

windfall-tale-winter =
    .line-1 = Shiver only wanted something warm to hold. Nobody ever visits.
    .line-2 = We’ll visit every winter! Just as soon as there is one.
    .line-3 = Three fruit down. That leaves autumn, and a stove. Has anyone else noticed that we’re all flammable?

windfall-tale-autumn =
    .line-1 = Go on, take it. I’ve burnt all that I own, and I am still c-c-cold.
    .line-2 = Your back door’s open. It’s been open the whole time. Here.
    .line-3 = …Oh. Oh, that’s much better. Is this what cosy is?
    .line-4 = Spring, summer, autumn, winter. The year gave a creak, and began to turn.
    .line-5 = Well done, my windfalls. And you, Baron: every tree needs somewhere to put the kettle on.
    .line-6 = He burns only fallen twigs now, and all winter long he has the most friends in the forest.
