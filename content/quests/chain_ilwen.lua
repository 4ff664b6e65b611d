-- The Ilwen: unhurried, and vague about centuries. It teaches felling and carpentry.
local tale = require("quests.kit.tale")

tale.chain {
    people = "ilwen", name = "A Matter of Pruning",
    outfit = { dye = "teal", sword = "katana", point = "rapier", mace = "war_mace" },
    rungs = { 2, 5, 7, 8 }, keepsake = "birth_acorn",
    offer = [[Ah, you are back. No? Then it was your great-grandmother; you have her way of
        standing. I have a small job of gardening that I have been meaning to see to since the
        Empire. But first, the young trees at {nursery} are doing poorly. Do look in on them. This
        year, if you can.]],
    button = "Go today",
    places = {
        nursery = { 90, "the nursery grove", "farmstead shrine" },
        coppice = { 170, "the old coppice", "logging_camp hunters_lodge" },
        well = { 260, "the dry spring", "hermitage stone_circle ruined_hamlet" },
        oak = { 360, "the Birth-Oak's glade", "root_hollow stone_circle barrow" },
    },
    steps = {
        {
            "investigate", "Look at the saplings at {nursery}", at = "nursery",
            props = "dead_tree 3, ribbon_tree", foes = "giant_rat",
            done = [[Each sapling has a child's name on a ribbon, and each is dying. You scrape at
                the soil. A root as thick as your leg has come in from far away, and has hold of
                them all.]],
        },
        {
            "talk", "Ask {to} about the names on the ribbons", to = "healer",
            done = [[Every Ilwen has a tree planted at birth, and lasts as long as it does. I have
                six children in bed with nothing wrong with them. Cut that root, and I do not care
                whose it is. Here is a hatchet. Learn to use it at {coppice}, where nobody is
                related to the timber.]],
        },
        {
            "gather", "Fell timber at {coppice}", at = "coppice", item = "oak_log", count = 5,
            gives = "hatchet", props = "birch 5",
            done = [[The logs are as light as bread. These have been drunk dry too. Some
                woodcutters have been watching you, and they do not care for competition.]],
        },
        {
            "kill", "Fight off the woodcutters at {coppice}", at = "coppice",
            species = "bandit_thug", count = 4, props = "stump_with_saw, timber_stack_s",
            done = [[One had a contract in his hat: to fell one oak, for five hundred crowns, half
                in advance. They took the half and never dared go near it. It is signed by
                {giver}.]],
        },
        {
            "craft", "Saw your logs into boards", item = "oak_board", count = 3,
            to = "mentor_ilwen", props = "chopping_block",
            done = [[What nice wedges those will make. Yes, that is my hand. They were the ninth
                gang; I did think that one would be honest. Which oak? Oh, you will know it. Take
                little Faelan to {well} first. He has a gift for water, and I should like you to be
                quite sure.]],
        },
        {
            "escort", "Take Faelan the dowser to {well}", at = "well",
            follower = "faelan_the_dowser", foes = "wild_boar 2",
            props = "dry_waterhole, dead_tree 2",
            done = [[Faelan, who is ninety and small for his age, holds out his twig. It bends
                double and points to {oak}. "All of it goes there," he says. "The spring, the
                coppice, us." He sits down. His is the third ribbon from the left.]],
        },
        {
            "kill", "Keep the spiders from Faelan at {well}", at = "well", to = "healer",
            species = "giant_spider", count = 6, props = "dry_waterhole, web_on_ground 2",
            done = [[He is in bed, and he will last the week. An oak lives six hundred years, and
                then it has the manners to fall down. That one is eleven hundred. Has nobody told
                you whose it is? Go and ask her how old she is.]],
        },
        {
            "talk", "Ask {to} how old she is", to = "mentor_ilwen",
            done = [[One does not ask. Eleven hundred and four. It is only that it loves me, you
                see. It found out how to keep me, and it does not see why other people's children
                should matter. I have gone myself, with an axe, but it puts out blossom when it
                sees me. I shall have a few years after. Do not be gentle; it will not be.]],
            button = "Promise",
        },
        {
            "kill", "Get past what guards {oak}", at = "oak",
            species = "brown_bear", count = 4, foes = "mongbat 2",
            props = "dead_tree 3, skeleton_half_buried, axe_rusted",
            done = [[For a mile around, everything is grey. In the middle stands one tree in full
                flower, with a child's swing on it. It pulls up its roots, one at a time.]],
        },
        {
            "kill", "Fell the Birth-Oak at {oak}", at = "oak", to = "mentor_ilwen",
            species = "birth_oak", props = "dead_tree 3",
            done = [[I know; I felt it. Look, a grey hair! And Faelan has eaten an egg. The healer
                gives me thirty years. THIRTY. That is no time at all. I must learn the flute. I
                have never seen the sea. Take this, it was the last that it dropped, and do not
                keep me talking, {name}, I am in a hurry.]],
            button = "Let her go",
        },
    },
}
