-- Those who live behind a town's doors and keep a daily round. Each works out of doors by the
-- first kind of prop in `by` that is near its home; with none, it goes about the town all day.
local role = require("folk.kit.role")

---@param line Role
local function commoner(line)
    line.life, line.motley = line.life or "day", true
    role(line)
end

commoner {
    key = "laundress", body = "female", weight = 10, work = "gather",
    by = "wash well town_well town_pump trough yard_rain_butt",
    wears = "dress half_apron:white shoes bonnet:white",
    greeting = "Stand downwind of the sheets, if you would.",
    says = {
        "I know everything about everyone in {town}, and all of it from their shirts.",
        "Blood comes out with cold water. Troll does not come out.",
        "The captain's surcoat has lip paint on it again. I say nothing. To most people.",
    },
    cries = { "And it will only rain on it.", "What does he DO to these?", "Oh, my back." },
}

commoner {
    key = "woodcutter", weight = 9, work = "gather", by = "chopping_block woodpile log_",
    wears = "shirt trousers:brown boots bandana belt hatchet",
    greeting = "Mind the chips.",
    says = {
        "It warms you twice, they say. They are the ones who only get the second time.",
        "Knock on a tree before you fell it. If it knocks back, go home.",
        "Yew for bows, ash for hafts, and oak for people who cannot tell the difference.",
    },
    cries = { "Knots. Always knots.", "Firewood! Dry as a sermon!" },
}

commoner {
    key = "gardener", weight = 12, work = "gather",
    by = "garden cabbage wheat rye flax hay",
    wears = "tunic trousers:olive boots straw_hat shovel",
    greeting = "You are standing on something. No, it is too late now.",
    says = {
        "One for the rook, one for the crow, one for the reeve. I grow a fourth in secret.",
        "I dug up a legionary last spring. Nothing has ever done so well as the leeks there.",
        "Garlic and ginseng grow wild, if you know the leaf. The apothecary hopes you do not.",
    },
    cries = { "Slugs.", "Grow, curse you.", "Another stone. They breed." },
}

commoner {
    key = "porter", weight = 9, work = "gather",
    by = "crate barrel cart sack quay_bales town_dray",
    wears = "jerkin breeches boots skullcap belt leather_gloves",
    greeting = "If it needs lifting, it is a penny. If it bites, it is two.",
    says = {
        "Ore goes out, cloth comes in. The clever ones just carry the price from town to town.",
        "This crate says 'this way up' on every side. Wizards.",
        "I went to the capital once. Same crates.",
    },
    cries = { "Mind your backs!", "Who packs anvils on TOP?", "One, two, hup." },
}

commoner {
    key = "fisher", weight = 7, work = "craft", by = "net_ fish_ stall_fish market_fish quay_crab",
    wears = "shirt trousers:navy thigh_boots scarf floppy_hat",
    greeting = "You should have been here yesterday. They were jumping into the boat.",
    says = {
        "Any water will give you perch. Sturgeon you have to deserve.",
        "A net is mostly holes. The craft is in keeping them small.",
        "My brother sailed for the isles to make his fortune. Somebody has it now.",
    },
    cries = { "Fresh fish! Fresh-ish!", "It was THIS long." },
}

commoner {
    key = "hawker", weight = 12, work = "craft", by = "stall_ market_",
    wears = "fancy_shirt breeches shoes full_apron floppy_hat",
    greeting = "Sold out, friend, all but the display. The provisioner will see you right.",
    says = {
        "The market clerk keeps a book of who will pay what. I keep it all in my feet.",
        "Never take the first price. Never give it, either.",
        "A caravan came in short two horses and a driver. So prices are up. Sad, really.",
    },
    cries = {
        "Ribbons, pins and laces!", "Who will buy? Who will even look?",
        "Hot pies! Named meat!", "Cheaper than stealing!",
    },
}

commoner {
    key = "minstrel", weight = 6, work = "play",
    by = "fountain statue town_maypole town_market_cross market_stage well",
    wears = "doublet hose shoes feathered_hat cape lute",
    greeting = "A song? I take requests, and for a little more I take requests to stop.",
    says = {
        "Do something rash and I shall put you in a ballad. Try to have a name that rhymes.",
        "I once played two ogres into fighting each other. I had only been tuning.",
        "Karrak likes marches and Aelwyn likes laments. It is the same tune at two speeds.",
    },
    cries = {
        "O, the miller's cat went to the war...", "...and never came home for her tea-o!",
        "The emperor sleeps, and the moss wears his crown...", "Hey nonny. And so forth.",
    },
}

commoner {
    key = "goodwife", name = "neighbour", body = "female", weight = 12,
    wears = "dress shoes scarf hood",
    greeting = "You are new. Whose are you?",
    says = {
        "I do not gossip. I merely keep people informed.",
        "My eldest went adventuring. He writes when he needs bandages.",
        "They say that the smith and the apothecary are not speaking. I had it from both.",
    },
    cries = { "She never!", "And at HIS age.", "Well, I said to her, I said...", "Three coppers!" },
}

commoner {
    key = "burgher", body = "male", weight = 7, realms = "karrak aelwyn free_city march",
    wears = "long_coat fancy_shirt:white hose shoes:black tricorne gold_necklace",
    greeting = "Yes? I am on my way to be seen somewhere.",
    says = {
        "There are plots going in {town}. Anyone may build on them, which is the trouble.",
        "War is a dreadful thing. I am in nails, myself, and have never done better.",
        "I began with one copper, my own two hands, and my father's warehouse.",
    },
    cries = { "Somebody ought to do something.", "Good day. Good day. Not you." },
}

commoner {
    key = "lady", body = "female", weight = 5, realms = "karrak aelwyn free_city",
    wears = "gown shoes:black cloak garland gold_bracelet",
    greeting = "How bracing you look. Is that real mud?",
    says = {
        "Everyone at court is wearing crimson, so I have had to give it up.",
        "I have been proposed to by a knight, a banker and a lich. The lich had the best house.",
        "One hears that the March is quite ruined by battles this year.",
    },
    cries = { "What a quaint smell.", "Is it always so... outdoors?" },
}

commoner {
    key = "monk", weight = 5, work = "gather", by = "shrine statue_saint grave",
    wears = "habit:brown sandals sash:white bead_necklace",
    greeting = "Peace on your road. Failing that, speed.",
    says = {
        "Pray at a shrine, and it is there that you will wake. Choose one near an inn.",
        "I took a vow of silence once. It was the talk of the abbey.",
        "The dead come back so often now that we have started renting the graves.",
    },
    cries = { "Bless this, and that.", "Mmmmmm.", "And deliver us from mongbats." },
}

commoner {
    key = "child", name = "urchin", species = "town_child", people = "pipkin", weight = 6,
    wears = "tunic breeches bandana",
    greeting = "Is that a real sword? Have you killed anybody? Can I hold it?",
    says = {
        "I am not allowed past the last lamp. I have been past it twice.",
        "When I grow up I shall be a dragon.",
        "There is a face down the well. It looks just like me, but wetter.",
    },
    cries = { "You're it!", "Race you!", "I'm telling!", "Wasn't me!" },
}

commoner {
    key = "sellsword", weight = 14, realms = "march wilds isles",
    wears = "studded_tunic trousers boots bandana cloak scimitar",
    greeting = "Hiring, or just standing in my light?",
    says = {
        "I have fought for Karrak and for Aelwyn. Once in the same afternoon.",
        "Never carry more than you would give to the one who kills you.",
        "It is not the wounds that get you. It is the walking.",
    },
    cries = { "Blade for hire.", "What are you looking at?" },
}

commoner {
    key = "watchman", name = "night watch", life = "night", weight = 12,
    wears = "gambeson trousers:black boots travelling_cloak:grey kettle_hat lantern club",
    greeting = "Who goes there? Oh. Well, go there quietly.",
    says = {
        "I walk about with a light, shouting. I have never yet surprised a thief.",
        "The shops never shut in {town}. I do not know when they sleep. I have stopped asking.",
        "You see eyes out past the last lamp. It is when they are high up that I ring the bell.",
    },
    cries = { "All's well!", "Cover your fires!", "A dark night, and all's well enough!" },
}

commoner {
    key = "reveller", life = "night", weight = 6, work = "dance",
    by = "fountain well town_well town_maypole lamp",
    wears = "fancy_shirt hose shoes jester_hat",
    greeting = "My friend! My two friends!",
    says = {
        "I am going home. I have been going home since the lamps were lit.",
        "I am celebrating. It will come back to me what.",
    },
    cries = { "Shhh! SHHH!", "Who moved my house?", "I love this town. And that one." },
}
