-- The Pipkin: kind, chatty, and able to hear everything. It teaches reaping and Cooking.
local tale = require("quests.kit.tale")

tale.chain {
    people = "pipkin", name = "Best in Show",
    outfit = { dye = "sky", sword = "broadsword", point = "short_spear", mace = "mace" },
    rungs = { 3, 4, 7, 8 }, keepsake = "prize_rosette",
    offer = [[I heard you coming, dear, and I heard your stomach before that. It's the harvest
        supper on Friday and we're all behind, what with the rats. Never known so many, and so
        polite, they just sit in the lane with their luggage. Still, they can't stop there. Be a
        love and move them along.]],
    button = "Be a love",
    places = {
        lane = { 70, "the granary lane" },
        acre = { 170, "Near Acre", "farmstead" },
        hut = { 260, "the hedge wizard's pitch", "hermitage shrine ruined_hamlet" },
        far = { 360, "Far Acre", "farmstead barrow stone_circle" },
    },
    steps = {
        {
            "kill", "Move the rats along from {lane}", at = "lane",
            species = "giant_rat", count = 6, pack = 2, props = "grain_heap, sack_barrow",
            done = [[They had not touched the grain. They had a whole field to run into, and they
                chose to stay and fight you.]],
        },
        {
            "gather", "Reap wheat at {acre}", at = "acre", item = "wheat", count = 6,
            props = "wheat_ripe 8, stook",
            done = [[It is the finest crop that you ever saw, without one pecked ear. It takes you
                a while to notice what is wrong. No larks. No crickets. Not a fly.]],
        },
        {
            "craft", "Bake two loaves at a fire or an oven", item = "bread", count = 2,
            to = "mentor_pipkin", gives = "skillet, flour 10", props = "campfire",
            done = [[Oh, well risen! Keep them, you're all elbows. Quiet, was it? That'll be our
                Wick's scarecrow, up at {far}. First prize at the show; not a crow since June. Only
                the reapers went up there on Monday, and I can't hear them chewing. Ask the farmer,
                would you?]],
        },
        {
            "talk", "Ask {to} about the reapers", to = "farmer",
            done = [[They're in my cellar and they won't come out. First it was the crows left,
                then the bees, then the rats. Now it's boars coming down through {acre}, and I'll
                tell you what I told my dog, before he left: that scarecrow was facing the other
                way yesterday.]],
        },
        {
            "kill", "Turn the stampede at {acre}", at = "acre",
            species = "wild_boar", count = 6, pack = 2, props = "stook 2, hurdle_broken_x",
            done = [[Behind a stook you find a very small Pipkin with a rosette on, and his ears
                tied under his chin so as not to hear anything. "I only wanted to beat Dilly
                Furrow," he says.]],
        },
        {
            "escort", "Let Wick show you where he went: {hut}", at = "hut",
            follower = "wick_longlug", foes = "mongbat 3", props = "fortune_table, bottle_tree",
            done = [["I bought a heart for it here," says Wick. "The man asked what it should
                scare, and it was the same price, so I said everything."]],
        },
        {
            "kill", "Ask the hedge wizard for a refund at {hut}", at = "hut",
            species = "bandit_mage", count = 2, foes = "bandit_thug",
            props = "fortune_table, bottle_tree",
            done = [[No refunds. But his daybook has it: "One heart, turnip, keen. Will not stop
                until there is nothing left to scare. Works outward." There is a map, with rings on
                it. Friday's ring goes through the supper table.]],
        },
        {
            "talk", "Tell {to}, and put in a word for Wick", to = "mentor_pipkin",
            done = [[I heard, dear. He's having his bath. The poor thing's only doing its job, and
                nobody's ever told it well done, that's enough. I'd go myself, but it would frighten
                me, and that would encourage it. You'll just have to not be scared. I've aired you
                some armour.]],
        },
        {
            "kill", "Meet what it has frightened out of {far}", at = "far",
            species = "skeleton", count = 7, pack = 2, props = "grave_open_s, wheat_ripe 6",
            done = [[It has scared the dead out of the ground. They were not attacking; you were in
                the way. In the middle of the wheat stands an empty pole. Something taps you on the
                shoulder.]],
        },
        {
            "kill", "Stand up to Old Tatters at {far}", at = "far", to = "mentor_pipkin",
            species = "old_tatters", props = "wheat_ripe 6",
            done = [[I heard you say "well done" to it, at the end. That was nicely brought up.
                And hark: crows! Eating us out of house and home, bless them. Wick wants you to
                have his rosette. Now sit down, you're between me and Dilly Furrow, and have some
                of the soup. It's pumpkin. Don't ask.]],
            button = "Sit down to supper", reward = "pumpkin_soup 2",
        },
    },
}
