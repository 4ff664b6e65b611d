-- Those who have a post in every settlement and keep no shop. kit/role.lua explains the lines.
local role = require("folk.kit.role")

role {
    key = "elder", everywhere = true, motley = true,
    by = "town_law_stone town_market_cross notice_board bench",
    wears = "robe sash:saffron shoes:brown fur_cloak gnarled_staff gold_necklace",
    greeting = "Welcome to {town}, {name}. Whatever you have heard, it was mostly the neighbours.",
    says = {
        "They chose me because I was out of the room. That was thirty-one years ago.",
        "Two things hold {town} together: the well, and the quarrel about the well.",
        "I have buried three men who swore that the road was safe after dark.",
        "The old empire left us roads, ruins and the idea of tax. We kept up one of the three.",
    },
    cries = { "In my day that roof was level.", "Mind how you go.", "Who left that there?" },
}

role {
    key = "captain", name = "captain of the watch", everywhere = true,
    by = "town_sentry_box notice_board town_bell_frame lamp",
    wears = "chain_mail chain_leggings surcoat:navy boots cloak:crimson longsword kettle_hat",
    greeting = "Keep it sheathed inside the bounds and we shall get along.",
    says = {
        "Inside the bounds you are my problem. Outside them you are the wolves'.",
        "Orcs break doors, bandits pick them. Either way I do the paperwork.",
        "If you fall out there, get back to your body within ten minutes. It is worth the run.",
        "Half my watch is asleep. It is called a rota.",
    },
    cries = { "Move along.", "All quiet. I dislike it.", "I have my eye on you. Generally." },
}

role {
    key = "trainer", name = "master-at-arms", everywhere = true,
    by = "training_dummy yard_archery_butt stall_arms woodpile",
    wears = "gambeson:grey trousers:black boots leather_gloves belt quarterstaff",
    teaches = "swordsmanship fencing mace_fighting archery wrestling parrying tactics",
    greeting = "You stand like a sack of turnips. That can be mended.",
    says = {
        "Every blow costs time. The fighter who wins is the one with some left over.",
        "Raise your guard as the blow comes, not a week before. That is all a parry is.",
        "A shield faces one way. So do not be where two things can reach you.",
        "I can teach you the first third. The rest you get from things that want to eat you.",
    },
    cries = { "Feet first, then hands!", "Lessons! Cheaper than a funeral!", "Again. Slower." },
}

role {
    key = "sage", everywhere = true, motley = true, work = "craft",
    by = "stall_scribe town_obelisk town_moonwell statue well",
    wears = "wizard_robe sandals wizard_hat spellbook bead_necklace",
    teaches = "magery meditation evaluating_intelligence resisting_spells",
    greeting = "Hm? One moment. I had very nearly understood something.",
    says = {
        "The moongates were here before the empire. It merely built the squares round them.",
        "A spell is a recipe. People who would never cook without flour try it without reagents.",
        "Sit still and mana comes back. It is the only thing that does.",
        "I am writing a history of {town}. So far it is a list of fires.",
    },
    cries = { "No, no. Carry the moon.", "Where did I put that?", "Fascinating. Wrong, though." },
}

role {
    key = "hunter", everywhere = true, by = "hide_frame stall_furs yard_kennel chopping_block",
    wears = "leather_tunic breeches:olive fur_boots hood:green cape:olive bow",
    teaches = "tracking archery camping hiding",
    greeting = "Softly. I have only just got the town out of my ears.",
    says = {
        "A hurt wolf runs once. The second time it turns round.",
        "The further from a road, the bigger the teeth. I have never found the exception.",
        "Skin what you kill. The hide is worth more than the story.",
        "When the birds stop, so do I.",
    },
    cries = { "Rain by nightfall.", "Something big has been at the hedges.", "Too many boots." },
}

role {
    key = "farmer", everywhere = true, motley = true,
    by = "hay stall_greens hen_coop crate_apples cabbage sacks",
    wears = "shirt trousers:brown boots straw_hat pitchfork",
    teaches = "herding lumberjacking fishing",
    greeting = "If you have come about the gate, it was like that already.",
    says = {
        "Too wet for barley and too dry for beans. A usual sort of year.",
        "Two armies have crossed my top field. Neither shut the gate.",
        "I named the pig. That was a mistake, and now he is eleven.",
        "All that you can pick, someone in town will buy. Not for what it is worth, mind.",
    },
    cries = { "That will want rain.", "That will want the rain to stop.", "Anyone seen a goat?" },
}

role {
    key = "ferryman", ferries = true,
    wears = "long_coat:navy trousers:grey thigh_boots wide_brim_hat:black lantern",
    greeting = "Over the water? The isles have no law, and the dead there keep nothing.",
    says = {
        "I take more out than I bring back. It saves the oars.",
        "Leave what you love with a banker. I tell them all, and they all nod.",
        "There is something under the channel. We have an understanding.",
    },
    cries = { "Ferry! Ferry over!", "Tide's right.", "Room for one more." },
}
