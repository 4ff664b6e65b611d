-- The Grauth: hired blades, who waste no words and keep a bargain. It teaches Bowcraft.
local tale = require("quests.kit.tale")

tale.chain {
    people = "grauth", name = "Paid in Full",
    outfit = { dye = "crimson", sword = "cutlass", point = "short_spear", mace = "war_axe" },
    rungs = { 2, 3, 7, 8 }, keepsake = "bitten_coin",
    offer = [[New. Good. New is cheap. Here is the law of the company: take the coin, do the job,
        go home. This town pays us until the raids stop. Six years, they have not stopped. Bad
        luck, says the captain. Bite this coin. Now you are hired. Orcs at {farm}. Go.]],
    button = "Bite the coin",
    places = {
        farm = { 90, "the burnt steading", "farmstead ruined_hamlet" },
        ford = { 180, "the carters' halt", "watchtower shrine logging_camp" },
        camp = { 270, "the raiders' fire", "hunters_lodge stone_circle quarry" },
        hold = { 360, "the winter quarters", "orc_warren ruined_keep cave" },
    },
    steps = {
        {
            "kill", "Drive the orcs from {farm}", at = "farm",
            species = "orc", count = 2, props = "beams_charred_s, haycock",
            done = [[They had burnt one haystack, the small one, and were sitting down to watch.
                Both looked surprised that you hit them so hard.]],
        },
        {
            "talk", "Ask {to} about the raids", to = "farmer",
            done = [[Oh, they come every quarter, the week before the town votes on your pay. One
                rick and a goat. We leave the goat out. You have not KILLED them? Nobody has ever
                killed them. You had better have this, and some arrows. Can you make arrows?]],
        },
        {
            "craft", "Cut shafts at a fletcher's bench", item = "shaft", count = 2,
            to = "mentor_grauth", gives = "draw_knife, oak_board 12", props = "fletchers_bench_s",
            done = [[Straight. Good. See my notch? Every company has its own. So we know whose
                kill, so we know whose pay. Now. A cart was hit at {ford}. Not a raid week. You
                have upset someone. Go and see.]],
        },
        {
            "investigate", "Search the cart at {ford}", at = "ford",
            props = "cart_broken_s, arrows_spent 2", foes = "orc_archer",
            done = [[Orc arrows, in the cart and in the road. You pull one out. It has the
                company's notch. Under the cart, somebody sneezes.]],
        },
        {
            "escort", "Bring Nib back to {to}", to = "mentor_grauth",
            follower = "nib_the_tally", foes = "bandit_rogue",
            done = [[Our tally boy. Says that he ran, because he can add. Says that every quarter
                forty crowns go out for "goats". ...We do not eat forty crowns of goat. I want
                proof. Orcs carry their pay in their little idols. Go to {camp}. Open some orcs.]],
        },
        {
            "kill", "Kill the raiders at {camp}", at = "camp",
            species = "orc_raider", count = 5, props = "orc_totem, orc_stewpot, bedroll_s 2",
            done = [[In each idol is a coin, and in each coin the dent of a broken tusk. You have
                seen that bite on your own.]],
        },
        {
            "deliver", "Lay the coins before {to}", to = "mentor_grauth",
            done = [[Hrusk. Our captain. My brother. He broke that tusk on me. He pays them to
                raid, so the town pays us to stay. Six years nobody starved and nobody died. It is
                clever. I hate it. We took coin to END a thing. Tell the elder. All of it. I would
                sooner be hanged than owe.]],
        },
        {
            "talk", "Confess the company's fraud to {to}", to = "elder",
            done = [[We have known for five years. You were cheaper than real orcs, and you mended
                the roofs. But now that you have killed his raiders, Hrusk has no play to put on.
                He is at {hold}, hiring for a real one. So: the contract stands. Make the raids
                stop.]],
            button = "Take the job",
        },
        {
            "kill", "Break Hrusk's new hirelings at {hold}", at = "hold",
            species = "bandit_halberdier", count = 5, foes = "bandit_archer",
            props = "bandit_flag, dice_barrel, shield_rail_s",
            done = [[A big Grauth sets down a sack of pay, counts the fallen, and takes their
                wages back out of it. "Half," he calls. "Half, and you walk away." You have already
                bitten a coin.]],
        },
        {
            "kill", "Finish the job: Hrusk, at {hold}", at = "hold", to = "mentor_grauth",
            species = "hrusk_twice_paid", props = "loot_heap",
            done = [[Raids stopped. Job done. Now we go home. ...The young ones ask me where that
                is. They were born here. They have beans coming up. The elder says that there is
                a roof that leaks. Maybe we look at the roof first. Here. His first coin. Paid in
                full.]],
            button = "Take your pay",
        },
    },
}
