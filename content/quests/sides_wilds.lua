-- Work for those who have finished a chain, and have its gear.
local side = require("quests.kit.tale").side

side {
    key = "cried_wolf", name = "The Fourth Time", level = 5, giver = "farmer", towns = 40,
    offer = [[My shepherd boy is shouting "wolf" up at {fold} again. That's four times. I am not
        falling for it, but you look as if you could do with the walk.]],
    places = { fold = { 140, "the top pasture", "farmstead" } },
    steps = {
        {
            "kill", "See what the shouting is at {fold}", at = "fold", to = "farmer",
            species = "brown_bear", count = 2, props = "carcass_sheep_s, crook_and_bell",
            done = [[Bears? So he WAS lying. I knew it. ...Is he all right? I shall get him a book,
                with pictures.]],
            reward = "fur_cloak fine",
        },
    },
}
side {
    key = "silk_purse", name = "Something Borrowed", level = 5, giver = "provisioner",
    offer = [[A bride wants a veil of real spider silk, and has not asked where it comes from. It
        comes from {wood}, and it objects.]],
    places = { wood = { 170, "the grey wood", "root_hollow cave logging_camp" } },
    steps = {
        {
            "gather", "Take silk from the spiders at {wood}", at = "wood", to = "provisioner",
            item = "spider_silk", count = 15, species = "giant_spider",
            props = "web_between_snags, cocoon_hanging",
            done = [[Beautiful. There is a ring caught in this bit. With an inscription... Ah. That
                is why the groom has not been answering letters. You had better keep it, and I had
                better dye this black.]],
            reward = "silver_ring +of_the_hawk superior",
        },
    },
}
side {
    key = "own_grave", name = "Paid in Advance", level = 6, giver = "sage",
    offer = [[I bought a very nice grave at {yard}, with a view, and I hear that someone is in it.
        Would you see?]],
    places = { yard = { 180, "the hill graves", "barrow crypt shrine" } },
    steps = {
        {
            "investigate", "Inspect the grave at {yard}", at = "yard",
            props = "grave_open_s, grave_ivied_s, grave_round_s", foes = "zombie",
            done = [[The occupant had a receipt for the same plot. So, by the sound of it, have
                several others, who are on their way up to discuss it.]],
        },
        {
            "kill", "Settle the other claims at {yard}", at = "yard", to = "sage",
            species = "skeleton", count = 4, pack = 2, props = "grave_open_s, grave_ivied_s",
            done = [[Sold six times! And the sexton dead these ten years, so that one cannot even
                complain. Where did they put him? ...Of course they did.]],
            reward = "greater_healing_potion 2",
        },
    },
}
side {
    key = "false_light", name = "The False Light", level = 6, giver = "captain",
    offer = [[Carters keep following a lantern off the road at {bend}, and are not seen again. The
        sage says that it is a wisp. Wisps do not sell the horses afterwards.]],
    places = { bend = { 190, "the carters' bend", "shipwreck watchtower ruined_hamlet" } },
    steps = {
        {
            "investigate", "Follow the light at {bend}", at = "bend",
            props = "lantern_crook, cart_broken_s",
            done = [[A lantern on a crook, with a string to make it bob. The string leads behind a
                rock, where someone is going "Wooo," and someone else says that wisps don't.]],
        },
        {
            "kill", "Put out the wreckers at {bend}", at = "bend", to = "captain",
            species = "bandit_thug", count = 3, foes = "bandit_archer", props = "lantern_crook",
            done = [[Good. I have told the sage, who says that it proves how cunning wisps are.]],
            reward = "lantern, kite_shield copper fine might, thigh_boots spined_leather fine",
        },
    },
}
side {
    key = "field_work", name = "Field Work", level = 6, giver = "sage",
    offer = [[A scholar from the capital has proved that lizardmen are gentle and misunderstood,
        and wishes to go to {pool} and meet one. Please bring back the scholar, or the notes.]],
    places = { pool = { 200, "the reed pools", "sunken_temple shipwreck stone_circle" } },
    steps = {
        {
            "escort", "Take the scholar to {pool}", at = "pool", follower = "scholar",
            props = "reed_bundles, skull_on_stake",
            done = [[The scholar steps forward and hisses a greeting, the fruit of twenty years'
                study. There is a silence. It seems to have been about their mothers.]],
        },
        {
            "kill", "Cover the retreat at {pool}", at = "pool", to = "sage",
            species = "lizardman", count = 4, pack = 2, props = "reed_bundles",
            done = [[The scholar got in an hour ago, delighted. They understood every word.]],
            reward = "recall_scroll 2, recall_rune",
        },
    },
}
side {
    key = "pedlars_stock", name = "Goods in Transit", level = 7, giver = "market_clerk", towns = 40,
    offer = [[This pedlar has been robbed on the way to {other} five times, and the market insures
        him. Walk with him. I should like to know what the robbers look like.]],
    places = { other = { 300, "the next town", "town village city capital" } },
    steps = {
        {
            "escort", "See the pedlar to {other}", at = "other", follower = "pedlar",
            foes = "bandit_rogue 2",
            done = [[The pedlar has not said a word since the fight. Both robbers had his nose.]],
        },
        {
            "talk", "Report to {to} in {other}", to = "market_clerk", town = "other", gold = 200,
            done = [[His brothers. And the same bale of ribbon, six times over. Well, he has
                arrived with it at last, so he will have to sell it. That is punishment enough.]],
        },
    },
}
side {
    key = "idol_talk", name = "Idol Talk", level = 8, giver = "elder",
    offer = [[The orcs at {camp} have a new god, and it tells them to raid us on Thursdays. I
        should like to know what we have done to it.]],
    places = { camp = { 230, "the orcs' shrine", "orc_warren stone_circle quarry" } },
    steps = {
        {
            "kill", "Get past the faithful at {camp}", at = "camp",
            species = "orc_raider", count = 4, pack = 2, props = "orc_idol, orc_drum",
            done = [[The idol says, "WHO DARES," and then coughs.]],
        },
        {
            "investigate", "Look behind the idol at {camp}", at = "camp", to = "elder",
            props = "orc_idol, bottles_empty", foes = "bandit_mage",
            done = [[A little man with a speaking tube? With a squint? That was our rate collector.
                We dismissed him for frightening people. On a Thursday.]],
            reward = "gold_bracelet +of_the_ox",
        },
    },
}
side {
    key = "white_wolves", name = "An Early Winter", level = 8, giver = "hunter", towns = 40,
    offer = [[Frost wolves, at {ridge}, in this weather. They don't come down unless they're
        driven. Thin them, then see what is behind them.]],
    places = { ridge = { 220, "the cold ridge", "ice_cavern cave quarry" } },
    steps = {
        {
            "kill", "Thin the frost wolves at {ridge}", at = "ridge",
            species = "frost_wolf", count = 4, pack = 2, props = "frost_ring 2, carcass_deer_s",
            done = [[Each has a band of worn fur about its neck.]],
        },
        {
            "investigate", "Follow their trail at {ridge}", at = "ridge", to = "hunter",
            props = "giant_club_s, frost_ring 2",
            done = [[Collars. And a stick the size of a roof beam, with tooth marks, a mile from
                any tree. Somebody very large has lost his dogs. We never had this talk.]],
            reward = "fur_boots horned_leather fine +of_frostbane",
        },
    },
}
side {
    key = "troll_toll", name = "Weights and Measures", level = 12, giver = "market_clerk",
    towns = 40,
    offer = [[The troll at {bridge} has always charged one goat, and we have always paid. Now he
        wants two. The market cannot allow that: every troll in the country would follow.]],
    places = { bridge = { 260, "the troll's crossing", "cave ruined_keep quarry" } },
    steps = {
        {
            "kill", "Hold down prices at {bridge}", at = "bridge", to = "market_clerk",
            species = "troll", props = "toll_bar_s, skull_ram 3",
            done = [[Excellent. The crossing now belongs to the town, and the toll will be three
                goats.]],
            reward = "gold_ring +of_the_troll, greater_healing_potion 2",
        },
    },
}
side {
    key = "hags_bargain", name = "The Firstborn", level = 13, giver = "blacksmith",
    offer = [[When I was young I promised a hag my firstborn, for a way to temper steel. I thought
        that I'd just not have any. She's nine now. The hag is waiting at {hut}.]],
    places = { hut = { 280, "the hag's pitch", "hermitage sunken_temple stone_circle" } },
    steps = {
        {
            "investigate", "Read the contract at {hut}", at = "hut",
            props = "witch_cauldron, poppet, bone_chimes", foes = "giant_rat 3",
            done = [[It is nailed to a tree, and quite sound. It binds both parties for life. It
                does not say how long that has to be.]],
        },
        {
            "kill", "End the contract at {hut}", at = "hut", to = "blacksmith",
            species = "bog_hag", props = "witch_cauldron, bone_chimes",
            done = [[Thank you. Do you know what the secret was? "Let it cool slowly." Nine years I
                have not slept. Take these; I shan't be using her method again.]],
            reward = "bronze_ingot 20, smiths_hammer bronze superior",
        },
    },
}
side {
    key = "war_chief", name = "A Promising Officer", level = 15, giver = "captain", towns = 40,
    offer = [[The orcs at {camp} have begun to post sentries and dig latrines. Somebody there has
        read a book. Find him before he gets to the chapter on sieges.]],
    places = { camp = { 320, "the tidy camp", "orc_warren ruined_keep watchtower" } },
    steps = {
        {
            "kill", "Silence the sentries at {camp}", at = "camp",
            species = "orc_archer", count = 3, props = "orc_banner, campaign_table_s",
            done = [[They were standing exactly where you would have put them.]],
        },
        {
            "kill", "Kill the captain at {camp}", at = "camp", to = "captain",
            species = "orc_captain", props = "orc_banner, campaign_table_s",
            done = [[This is MY book. I wrote it. It sold four copies. He has underlined things...
                he has put "how true". I wish that you had not told me.]],
            reward = "greater_healing_potion 3, sapphire",
        },
    },
}
side {
    key = "two_heads", name = "Of Two Minds", level = 20, giver = "elder", towns = 40,
    offer = [[We have made a treaty with the ettin at {crag}. Unhappily, only with the left head.
        You may want to bring friends.]],
    places = { crag = { 340, "the ettin's seat", "cave quarry stone_circle" } },
    steps = {
        {
            "kill", "Reopen talks at {crag}", at = "crag", to = "elder",
            species = "ettin", props = "ogre_larder, giant_club_s",
            done = [[And the left head held its arm back, all through the fight? Then it kept the
                treaty. We shall put up half a statue.]],
            reward = "ruby_ring, treasure_map_3",
        },
    },
}
