-- The Urrok: herders, who leave long gaps between their words. It teaches weaving.
local tale = require("quests.kit.tale")

tale.chain {
    people = "urrok", name = "One Sheep Too Many",
    outfit = { dye = "grey", sword = "broadsword", point = "spear", mace = "maul" },
    rungs = { 2, 3, 5, 7 }, keepsake = "wethers_bell",
    offer = [[Forty-one. ...I own forty. Yesterday, also one too many. I gave it away. Today,
        another. ...Wolves, I understand. Wolves make fewer. Go up to {fold}. See who is leaving me
        sheep.]],
    button = "Go and see",
    places = {
        fold = { 90, "the high fold", "farmstead" },
        path = { 180, "the narrow path", "quarry watchtower stone_circle" },
        hut = { 270, "Harn's grazing", "hermitage hunters_lodge ruined_hamlet" },
        den = { 360, "the wether's den", "cave ice_cavern barrow" },
    },
    steps = {
        {
            "investigate", "Look round {fold}", at = "fold",
            props = "hurdle_broken_x, hay_manger_s, tracks_clawed",
            done = [[The hurdle was broken from outside, by a sheep. It left skin on the rails,
                getting in. Its tracks come a long way down the hill, and others are following
                them.]],
        },
        {
            "kill", "Keep the wolves out of {fold}", at = "fold", to = "mentor_urrok",
            species = "grey_wolf", count = 3,
            done = [[Three. ...Good. I looked at the stray. Two nicks, left ear. ...I do not know
                that mark. I have never seen it. Take this, it is cold up there. Do not ask the
                hunter.]],
            button = "Ask the hunter",
        },
        {
            "talk", "Ask {to} whose mark has two nicks", to = "hunter",
            done = [[That's Harn's. Her brother. Nine years ago they met on {path}, each with a
                flock, and neither would step aside. Two days they stood there. Then he turned
                round and went up, and she came down, and that's how it has been since.]],
        },
        {
            "kill", "Clear the harpies from {path}", at = "path",
            species = "harpy", count = 5, props = "carcass_sheep_s 2, cairn",
            done = [[In the middle of the path, two pairs of hoofprints are worn into the turf,
                toe to toe. One pair has been kept fresh. Someone has come down to stand here,
                most days, until about a month ago.]],
        },
        {
            "investigate", "Call on Harn at {hut}", at = "hut", to = "mentor_urrok",
            props = "turf_hut, crook_and_bell, bloodstain", foes = "giant_rat 3",
            done = [[Door open. Crook broken. No Harn. ...And you heard his bellwether's bell, far
                off. So he is with the flock. So he is well. ...Pull some flax. I will need linen.
                Bandage or shroud, it is the same cloth.]],
        },
        {
            "gather", "Pull flax at {fold}", at = "fold", item = "flax", count = 6,
            props = "flax_ripe 8",
            done = [[While you work, a bell clanks on the hill. All round the fold, sheep lift
                their heads and walk to the gate. The stray lies down flat, and shakes.]],
        },
        {
            "craft", "Weave two lengths of linen at a loom", item = "linen_cloth", count = 2,
            to = "mentor_urrok", gives = "flax 6", props = "loom_s",
            done = [[Even. ...Sheep follow the bell. They do not look at who wears it. All but the
                clever ones, who came to me. ...Nine years I have not gone up that path. My legs
                will not start. Take my girl, Little Oon. She has never met her uncle.]],
        },
        {
            "escort", "Follow the bell to {den} with Oon", at = "den",
            follower = "little_oon", foes = "brown_bear",
            props = "den_mouth, skull_ram 3, body_shrouded_s",
            done = [[Harn lies across the mouth of the den, where he stood between it and his
                lambs. "He did not step aside," says Oon. She thinks for some time. Then she
                unfolds the linen.]],
        },
        {
            "kill", "Kill the pack at {den}", at = "den",
            species = "grey_wolf", count = 8, pack = 2, props = "den_mouth, skull_ram 3",
            done = [[They were the fattest wolves that you ever saw. Up the hill, nodding, comes a
                very large sheep. It has a bell. It has rather long legs.]],
        },
        {
            "kill", "Take the bell from the Bellwether at {den}", at = "den", to = "mentor_urrok",
            species = "bellwether", props = "den_mouth",
            done = [[Kept fresh. ...Most days. ...I went too. At night, so he would not see.
                ...They are carrying him down tomorrow. I will meet him on the path. ...I will
                step aside. Keep the bell. I do not want to hear it.]],
            button = "Say nothing",
        },
    },
}
