-- The six orders, which teach their faction's schools. A trial admits a player, and gives its robe;
-- a duty, for members, gives its headgear.
local tale = require("quests.kit.tale")

---@param line table an order, with its `school` and `giver`, and the Tales `trial` and `duty`
local function define(line)
    order {
        key = line.key, name = line.name, text = line.text, faction = line.faction,
        schools = { { key = line.school } },
    }
    line.trial.key, line.trial.level, line.trial.joins = line.key .. "_trial", 5, line.key
    line.duty.key, line.duty.level, line.duty.order = line.key .. "_duty", 10, line.key
    for _, each in ipairs({ line.trial, line.duty }) do
        each.giver, each.faction, each.towns = line.giver, line.faction, 100
        tale.side(each)
    end
end

define {
    key = "red_hour", name = "the Red Hour", faction = "karrak", school = "fury", giver = "captain",
    text = "Soldiers who keep their tempers in order to spend them all at once. They teach Fury.",
    trial = {
        name = "The Red Hour",
        offer = [[The Red Hour teaches Fury, and everyone thinks that they have the makings. Go
            and stand at {post} until something annoys you.]],
        places = { post = { 110, "the drill ground", "watchtower quarry" } },
        steps = {
            {
                "kill", "Be annoyed at {post}", at = "post", to = "captain",
                species = "orc", count = 4, pack = 2, props = "quintain, helmet_post",
                done = [[Any fool can start. Now the half that most fail. Take this bill to the
                    market clerk. It is wrong, in the clerk's favour. Be civil.]],
            },
            {
                "deliver", "Query a bill with {to}, civilly", to = "market_clerk",
                done = [[Wrong window. Wrong form. Also, we are closed. ...Not a twitch. Very good;
                    I am the Master of the order. Save all that up, and I shall show you where to
                    put it.]],
                button = "Join the Red Hour", reward = "red_hour_tabard",
            },
        },
    },
    duty = {
        name = "The Long Hour",
        offer = [[One of ours went red at {camp} in the spring, and has not come out of it. He has
            a following now. The order brings in its own.]],
        places = { camp = { 260, "the berserker's camp", "ruined_hamlet ruined_keep" } },
        steps = {
            {
                "kill", "End the long hour at {camp}", at = "camp", to = "captain",
                species = "bandit_chief", props = "bonfire, skull_on_stake 2",
                done = [[Did he ask what time it was? They generally do. This was his. Count to
                    sixty, always.]],
                reward = "red_hour_helm",
            },
        },
    },
}

define {
    key = "short_fuse", name = "the Company of the Short Fuse", faction = "karrak",
    school = "powder", giver = "hunter",
    text = "Sappers and fire-archers, with nine fingers each on average. They teach Powder.",
    trial = {
        name = "The Short Fuse",
        offer = [[WHAT? Yes, the Short Fuse! We teach Powder! THERE IS A VACANCY! Fetch brimstone
            from {pit}, and don't run with it!]],
        places = { pit = { 110, "the proving ground", "quarry ore_pit" } },
        steps = {
            {
                "gather", "Gather sulfurous ash at {pit}", at = "pit", item = "sulfurous_ash",
                count = 20, props = "wild_sulfurous_ash 4, smoking_boots",
                done = [[You find the vacancy's boots. Some men are going through the Company's
                    shed, by the light of a naked torch.]],
            },
            {
                "kill", "Stop the powder thieves at {pit}", at = "pit", to = "hunter",
                species = "bandit_sapper", count = 2, props = "powder_store",
                done = [[HOLD UP YOUR HANDS! Ten! Well, you're young! The coat is fireproof, so
                    we always get it back!]],
                button = "Join the Short Fuse", reward = "short_fuse_coat",
            },
        },
    },
    duty = {
        name = "Hang Fire",
        offer = [[We put a keg under a troll at {bridge} on Monday, and it HASN'T GONE OFF! The
            rule is that the newest member goes and looks!]],
        places = { bridge = { 240, "the troll's crossing", "cave quarry" } },
        steps = {
            {
                "kill", "Go and look, at {bridge}", at = "bridge", to = "hunter",
                species = "troll", props = "barrel_stove_in, bones_strewn",
                done = [[He ATE it? And you hit him with something METAL? Have a hat! You've used
                    up all your luck, you'll need a hat!]],
                reward = "short_fuse_hat",
            },
        },
    },
}

define {
    key = "cinder_college", name = "the Cinder College", faction = "karrak", school = "ash",
    giver = "sage",
    text = "Scholars who hold that a thing is best known by what is left of it. They teach Ash.",
    trial = {
        name = "The Cinder College",
        offer = [[The College teaches Ash. We hold that you do not know a thing until you have
            seen what is left of it. Your set text is at {yard}. It will try to hit you.]],
        places = { yard = { 120, "the potter's field", "crypt barrow ruined_hamlet" } },
        steps = {
            {
                "gather", "Take grave dust from the dead at {yard}", at = "yard", to = "sage",
                item = "grave_dust", count = 3, species = "zombie",
                props = "grave_open_s, grave_split_s",
                done = [[A tanner; fifty; fond of someone. You see how much there is in it? Now
                    write out all that you knew before today, and hand it to me.]],
            },
            {
                "craft", "Prepare a sheet at a desk", item = "blank_map", to = "sage",
                gives = "scribes_pen, blank_scroll 12", props = "lectern_s",
                done = [[Blank, with lines. Most candidates need three years to get so far. There:
                    it burns with a very clear flame. First class.]],
                button = "Join the College", reward = "cinder_gown",
            },
        },
    },
    duty = {
        name = "Peer Review",
        offer = [[An orc at {camp} has been setting fire to things without citing us. Go and raise
            some objections.]],
        places = { camp = { 250, "the shaman's fire", "stone_circle orc_warren" } },
        steps = {
            {
                "kill", "Refute the shaman at {camp}", at = "camp", to = "sage",
                species = "orc_shaman", props = "orc_totem, circle_scorched",
                done = [[These are his notes? But this is... oh, this is very good. What a loss. I
                    shall publish it at once. You are now a Doctor.]],
                reward = "cinder_cap",
            },
        },
    },
}

define {
    key = "thorn_watch", name = "the Thorn Watch", faction = "aelwyn", school = "warden",
    giver = "captain",
    text = "A hedge with people in it: they never strike first. They teach the Warden's arts.",
    trial = {
        name = "The Thorn Watch",
        offer = [[A hedge attacks nobody, yet look at the state of those who go through one. That
            is all of the Warden's art. A pilgrim is going to {shrine}, and has told the whole inn
            what she is carrying. Be a hedge.]],
        places = { shrine = { 130, "the wayside shrine", "shrine hermitage" } },
        steps = {
            {
                "escort", "Walk the pilgrim to {shrine}", at = "shrine", to = "captain",
                follower = "pilgrim", foes = "bandit_thug, bandit_rogue", props = "wayside_shrine",
                done = [[She carries nothing. She is our Grand Master, and she says that you stood
                    on the correct side of her throughout. We catch a dozen bandits a year that
                    way, and about one recruit.]],
                button = "Join the Watch", reward = "thorn_tabard",
            },
        },
    },
    duty = {
        name = "A Gap in the Hedge",
        offer = [[An ogre has walked through the boundary at {gap} every day this week. We have
            put up a sign. You are the next thing that we are putting up.]],
        places = { gap = { 240, "the boundary hedge", "watchtower farmstead" } },
        steps = {
            {
                "kill", "Fill the gap at {gap}", at = "gap", to = "captain",
                species = "ogre", props = "warning_sign, hurdle_broken_x",
                done = [[And he struck first? Then it is written down as an accident with a hedge.
                    Wear this; birds may nest in it.]],
                reward = "thorn_helm",
            },
        },
    },
}

define {
    key = "quiet_hunt", name = "the Quiet Hunt", faction = "aelwyn", school = "hunt",
    giver = "hunter",
    text = "Stalkers who waste nothing, least of all words. They teach the Hunt.",
    trial = {
        name = "The Quiet Hunt",
        offer = [[Shh. The Quiet Hunt. We teach it. A lord shot a bear at {wood}, badly, and went
            home to lunch. We finish what others start.]],
        places = { wood = { 130, "the lord's covert", "hunters_lodge logging_camp" } },
        steps = {
            {
                "investigate", "Pick up the trail at {wood}", at = "wood",
                props = "bloodstain, picnic_cloth, trunk_clawed",
                done = [[Three days old. It has not gone far. It has been circling back, to where
                    it last felt well.]],
            },
            {
                "kill", "Finish it, at {wood}", at = "wood", to = "hunter",
                species = "brown_bear", props = "bloodstain, trunk_clawed",
                done = [[Quick? Good. You have not told me how big it was. That was the test. The
                    lord will find a thorn in his saddle, every day, for a year.]],
                button = "Nod", reward = "quiet_hunt_coat",
            },
        },
    },
    duty = {
        name = "One of Ours",
        offer = [[We taught her. Now she hunts pedlars, at {road}. She will see you first. Go
            anyway.]],
        places = { road = { 250, "the pedlars' road", "watchtower hunters_lodge" } },
        steps = {
            {
                "kill", "Hunt the hunter at {road}", at = "road", to = "hunter",
                species = "bandit_ranger", props = "pedlars_pack, hunting_blind",
                done = [[She missed with the first arrow? She never missed. ...Her cap.]],
                reward = "quiet_hunt_cap",
            },
        },
    },
}

define {
    key = "noon_circle", name = "the Noon Circle", faction = "aelwyn", school = "grove",
    giver = "sage",
    text = "Druids who see no reason to do anything at midnight. They teach the Grove.",
    trial = {
        name = "The Noon Circle",
        offer = [[We teach the Grove: sunlight, mostly. Other druids meet at midnight and catch
            colds. Some of those have been at {ring} again, and have left things walking about.
            Tidy up, and you may come to lunch.]],
        places = { ring = { 130, "the sun stones", "stone_circle shrine" } },
        steps = {
            {
                "kill", "Tidy up at {ring}", at = "ring",
                species = "skeleton", count = 4, pack = 2, props = "altar_sun_s, black_candles 2",
                done = [[Where the bones have fallen, something green is already coming up. It
                    smells like lunch.]],
            },
            {
                "gather", "Pull garlic at {ring}", at = "ring", to = "sage",
                item = "garlic", count = 16, props = "wild_garlic 3, altar_sun_s",
                done = [[That is the whole mystery: dead things, sunlight, garlic. The rest is
                    aim. Do sit down, there is bread.]],
                button = "Join the Circle", reward = "noon_robe",
            },
        },
    },
    duty = {
        name = "The Shady Spot",
        offer = [[There is a place at {hollow} where the sun has not come since May. Something is
            sitting in it, and has been eating the neighbours.]],
        places = { hollow = { 250, "the shady spot", "barrow crypt root_hollow" } },
        steps = {
            {
                "kill", "Let the light into {hollow}", at = "hollow", to = "sage",
                species = "ghoul", props = "haunted_tree, midden_of_bones",
                done = [[Daisies by Thursday, I should think. You have earned the hat. It is a bit
                    much, but so is the sun.]],
                reward = "noon_crown",
            },
        },
    },
}
