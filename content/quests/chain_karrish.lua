-- The Karrish: dry, exact, and never off duty. It teaches Inscription.
local tale = require("quests.kit.tale")

tale.chain {
    people = "karrish", name = "Twelve Men's Wages",
    outfit = { dye = "navy", sword = "longsword", point = "rapier", mace = "war_mace" },
    rungs = { 1, 4, 5, 7 }, keepsake = "sergeants_whistle",
    offer = [[Name? {name}. Post? None. You are now an under-clerk. This town pays forty-one
        soldiers, and I have never seen so many in one place. Ask the captain how many there are.
        Do not say who wants to know.]],
    button = "Take the post",
    places = {
        road = { 90, "the mule track" },
        camp = { 170, "the thieves' camp", "logging_camp hunters_lodge ruined_hamlet" },
        stone = { 260, "the ninth milestone", "shrine stone_circle" },
        post = { 360, "the old border post", "ruined_keep watchtower crypt barrow" },
    },
    steps = {
        {
            "talk", "Ask {to} how many soldiers there are", to = "captain",
            done = [[Twenty-nine, and one of those is the cook. Forty-one? Then twelve men draw
                pay who never draw breath. Their purse goes out by mule on the first of the month,
                and the mule is a week late. Go and look. Not in that shirt.]],
            button = "Take the kit",
        },
        {
            "investigate", "Look for the pay mule at {road}", at = "road",
            props = "carcass_mule_s, cargo_spilled", foes = "giant_rat 3",
            done = [[The mule has been robbed by men and finished by rats. The pay chest left a
                furrow where it was dragged off, toward {camp}.]],
        },
        {
            "kill", "Deal with the thieves at {camp}", at = "camp",
            species = "bandit_thug", count = 5, foes = "bandit_archer",
            props = "chest_forced_s, fire_cold, bedroll_s 2",
            done = [[The purse is still in the chest. The thieves had not slept for days, and one
                has chalked on the lid: TAKE IT BACK. THEY COME ASKING EVERY NIGHT. IN STEP.]],
        },
        {
            "deliver", "Take the purse to {to} at the market", to = "market_clerk",
            done = [[Twelve wages, thirty-one years, never a day late. The mule leaves it at a
                milestone and comes home with a receipt. Same hand every time, though it has got
                very thin. The place is on no map of mine. You will have to draw one.]],
            button = "Take pen and paper",
        },
        {
            "craft", "Rule a blank map at a desk", item = "blank_map", to = "sage",
            gives = "scribes_pen, blank_scroll 16", props = "lectern_s",
            done = [[Straight lines. You will go far. Now lay it over the old survey... there. The
                border ran through {stone} until the truce moved it. Every post on that line was
                called in. I am sure that they were. Somebody would have noticed.]],
        },
        {
            "investigate", "Find where the wages go, at {stone}", at = "stone",
            props = "milestone_sunken, loot_heap", foes = "skeleton 2",
            done = [[Three hundred and seventy-two purses, stacked by year, and not one opened. On
                top lies an order gone brown: HOLD THE POST UNTIL RELIEVED. The copyist has
                initialled it. E. M.]],
        },
        {
            "deliver", "Show the order to {to}", to = "mentor_karrish",
            done = [[I was nineteen. There were sixty recalls to copy, and I turned two pages at
                once. I found it that spring, when the snow went. I could not bring them home, so
                I saw that they were paid. A comptroller may not audit herself, {name}. That is why
                I hired you. The rule says that a serving soldier must relieve them. The captain
                can spare the cook.]],
            button = "Take the relief",
        },
        {
            "escort", "March Private Dace out to {post}", at = "post",
            follower = "private_dace", foes = "skeleton 2",
            done = [["Relief party, one, present," calls Dace, and drops his ladle. Nothing
                answers but a rattle of arms. "They want the password," he whispers. "It's been
                changed eleven thousand times."]],
        },
        {
            "kill", "Stand down the sentries at {post}", at = "post",
            species = "skeleton", count = 7, pack = 2,
            props = "standard_tattered_s, spear_stack, alarm_bell",
            done = [[That makes eleven. Their buttons were polished. Behind you, somebody who has
                no lips blows a whistle.]],
        },
        {
            "kill", "Relieve Sergeant Vane at {post}", at = "post", to = "mentor_karrish",
            species = "sergeant_vane", props = "standard_tattered_s",
            done = [[He saluted? And said "Nothing to report." Yes. That is the form. ...Twenty-nine
                soldiers, then. The books balance, and the purses go to twelve sets of
                grandchildren, with my letter. Keep the whistle. I should like the office to myself
                for a while.]],
            button = "Close the books",
        },
    },
}
