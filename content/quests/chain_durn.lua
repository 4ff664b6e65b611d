-- The Durn: loud, and proud of having been first. It teaches mining and smelting.
local tale = require("quests.kit.tale")

tale.chain {
    people = "durn", name = "The Knocking",
    outfit = { dye = "brown", sword = "viking_sword", point = "war_fork", mace = "hammer_pick" },
    rungs = { 2, 4, 5, 7 }, keepsake = "first_nugget",
    offer = [[We dug the first mines. Did anyone tell you? The FIRST. So when I say that there is
        knocking under this town, it is knocking. Three, then two, all night. That's miners' talk
        for "dig me out", and no Durn leaves a soul below. We'll want iron. Here's a pick.]],
    button = "Take the pick",
    places = {
        face = { 70, "the diggings", "ore_pit quarry" },
        shaft = { 170, "the old air shaft", "quarry ore_pit ruined_hamlet" },
        stones = { 260, "the notched stones", "stone_circle hermitage shrine" },
        adit = { 360, "the First Adit", "mine cave barrow" },
    },
    steps = {
        {
            "gather", "Mine iron ore at {face}", at = "face", item = "iron_ore", count = 12,
            gives = "pickaxe", props = "vein_iron 5, spoil_heap",
            done = [[Good red ore. As you straighten your back, it comes up through your boots:
                three knocks, then two. It has been keeping time with your pick.]],
        },
        {
            "craft", "Smelt three ingots at a bloomery", item = "iron_ingot", count = 3,
            to = "blacksmith", props = "bloomery",
            done = [[That will do for props and wedges. Funny thing: {giver} has counted every
                miner in the town twice, and nobody is missing. The nearest way down is at {shaft}.
                Wear this. Things come up it.]],
        },
        {
            "kill", "Clear the bats from {shaft}", at = "shaft",
            species = "mongbat", count = 9, pack = 3, props = "shaft_windlass",
            done = [[The last bat was not after you. It only wanted to be further from the hole.]],
        },
        {
            "investigate", "Wind up the bucket at {shaft}", at = "shaft", to = "mentor_durn",
            props = "shaft_windlass, pick_and_shovel", foes = "giant_spider",
            done = [[A chip of rock, with a pick mark on it. So? ...That is ONE mark? It's as wide
                as my hand. And it was struck from below. Well. Some cousin with a big pick. Take
                it to the sage, who will tell you the same.]],
            button = "Take the chip",
        },
        {
            "deliver", "Show the chip to {to}", to = "sage",
            done = [[I have seen this mark. It is on the walls of the oldest Durn workings, behind
                the panelling. Go and find Gammer Thrum: she wrote the book of knocks, and was
                thrown out of the guild for the second edition. She is waiting by my door. She
                always is.]],
        },
        {
            "escort", "Take Gammer Thrum to {stones}", at = "stones",
            follower = "gammer_thrum", foes = "grey_wolf 2",
            props = "menhir_ogham 2, menhir_toppled_s",
            done = [[Thrum runs a thumb down the notches. "Three, then two. We copied it off these
                stones, and we read it from the top, being short. It reads from the bottom." She
                spits. "Not DIG ME OUT. It's GET OUT OF MY DIG."]],
        },
        {
            "talk", "Break it to {to}", to = "mentor_durn",
            done = [[Shut the door. ...My grandmother told me, as hers told her. We FOUND the first
                mines. Swept, timbered, and nobody in. We thought that whoever dug them had gone to
                lunch. And I've sent a gang of hired blasters to {adit}, paid by the yard, to dig
                him out. Stop them!]],
        },
        {
            "kill", "Stop the blasters at {adit}", at = "adit",
            species = "bandit_sapper", count = 4, foes = "bandit_thug",
            props = "powder_store, shear_legs",
            done = [[They would not hear of stopping, at a crown a yard. The last charge has
                cracked the hill like an egg, and the knocking has stopped. That is worse.]],
        },
        {
            "kill", "Hold off what is fleeing from {adit}", at = "adit",
            species = "giant_spider", count = 6, pack = 2, props = "scree_heap",
            done = [[Everything that lived down there has now left. A lamp is coming up the
                tunnel, about twice as high as a lamp should be.]],
        },
        {
            "kill", "Face the First Digger at {adit}", at = "adit", to = "mentor_durn",
            species = "first_digger", props = "scree_heap",
            done = [[Nine thousand years on one shift, and never a crooked yard. We'll bury him as
                a guild master. Which makes him a Durn. Which means, {name}, and I want you to get
                this right when you tell it: WE DUG THE FIRST MINES.]],
            button = "Get it right",
        },
    },
}
