-- Errands for a newcomer, which show it the trades and the next town along the road.
local side = require("quests.kit.tale").side

local NEXT_TOWN = { 300, "the next town", "town village city capital" }

side {
    key = "cellar_rats", name = "Not in the Cellar", level = 1, giver = "innkeeper", towns = 50,
    offer = [[Every adventurer who comes in asks if I have rats in the cellar. I do NOT. I have
        had them all carted out to {dump}. But they have started walking back.]],
    places = { dump = { 60, "the town midden" } },
    steps = {
        {
            "kill", "Head off the rats at {dump}", at = "dump", to = "innkeeper",
            species = "giant_rat", count = 5, pack = 2, props = "muck_heap, bottles_empty",
            done = [[Thank you. And if anyone asks, it was wolves.]], reward = "meat_pie 2",
        },
    },
}
side {
    key = "second_opinion", name = "A Second Opinion", level = 1, giver = "healer",
    offer = [[The apothecary and I are not speaking. Kindly go and say that my patient needs
        garlic, and that I do not need to be told how much.]],
    steps = {
        {
            "talk", "Take the message to {to}", to = "apothecary",
            done = [[Tell the healer that it is four cloves, as it was at our wedding, and that I
                still have the blue scarf, if anybody wants it back.]],
        },
        {
            "talk", "Take the answer to {to}", to = "healer",
            done = [[Kept it? All this time? ...There is no patient. Mind the shop, I shall be an
                hour.]],
            reward = "bandage 15",
        },
    },
}
side {
    key = "round_robin", name = "The Same Three Crowns", level = 1, giver = "provisioner",
    offer = [[The smith owes me three crowns, and until I have them I cannot pay the farmer. Go and
        be tall at the smith for me.]],
    steps = {
        {
            "talk", "Ask {to} for three crowns", to = "blacksmith",
            done = [[Gladly, as soon as the farmer pays me for a plough. Three crowns, it was.]],
        },
        {
            "talk", "Ask {to} for three crowns", to = "farmer",
            done = [[When the provisioner pays me! ...Wait. Say all that again, slowly. Who has
                actually GOT the three crowns?]],
        },
        {
            "talk", "Explain it to {to}", to = "provisioner",
            done = [[So nobody owes anything? Eleven years we have been crossing the street. I do
                not know what we shall talk about. Here is your fee; I shall borrow it from the
                smith.]],
        },
    },
}
side {
    key = "wedding_honey", name = "Sweetening", level = 2, giver = "innkeeper",
    offer = [[I have a wedding on Saturday and no honey for the cake. The hives at {hives} are
        free to anyone, since the beekeeper left so suddenly.]],
    places = { hives = { 100, "the old bee garden", "farmstead hermitage" } },
    steps = {
        {
            "gather", "Take honey at {hives}", at = "hives", to = "innkeeper",
            item = "honey", count = 4, props = "beehive 5, trunk_clawed", foes = "brown_bear",
            done = [[Did I not mention the bear? I am sure that I said "suddenly".]],
            reward = "honey_cake 2",
        },
    },
}
side {
    key = "lucky_shoe", name = "For Want of a Nail", level = 2, giver = "stablemaster",
    offer = [[The courier's horse has cast a shoe, the smith is out of nails, and I have heard how
        that story ends. Make me some before we lose the kingdom.]],
    steps = {
        {
            "craft", "Make nails at a tinker's bench", item = "nails", to = "stablemaster",
            gives = "tinkers_tools, iron_ingot 5", props = "tinkers_bench_s",
            done = [[There she goes, and the realm is saved. I read the message while I waited. It
                is a recipe for chutney.]],
        },
    },
}
side {
    key = "fair_copy", name = "By Hand", level = 2, giver = "elder", towns = 50,
    offer = [[This must go to the elder of {other}, by a trusted hand, and must on no account be
        read. The peace of two towns hangs on it.]],
    places = { other = NEXT_TOWN },
    steps = {
        {
            "deliver", "Carry the letter to {to} in {other}", to = "elder", town = "other",
            done = [["Knight takes bishop." Oh, the swine. Four months I have waited for that. Take
                back this: "Castles." And look grave as you go; it keeps the taxes up.]],
        },
        {
            "deliver", "Carry the answer to {to}", to = "elder", gold = 120,
            done = [[Castles! Then it is war. Thank you, {name}. Come back in the spring.]],
        },
    },
}
side {
    key = "market_price", name = "What Iron Fetches", level = 3, giver = "market_clerk",
    offer = [[No two towns pay the same for anything, and that is how carters get fat. Dig some ore
        at {pit}, carry it to {other}, and see for yourself.]],
    places = { pit = { 80, "the diggings", "ore_pit quarry" }, other = NEXT_TOWN },
    steps = {
        {
            "gather", "Mine iron ore at {pit}", at = "pit", item = "iron_ore", count = 10,
            gives = "pickaxe", props = "vein_iron 5",
            done = [[Ten lumps. They were lighter in the ground.]],
        },
        {
            "deliver", "Haul the ore to {to} in {other}", to = "blacksmith", town = "other",
            item = "iron_ore", count = 10, gold = 140,
            done = [[Ore! I'll pay over the odds. Did {giver} send you? That's my cousin. Teaches
                one beginner a week about trade, and I have not paid a carter in years.]],
        },
    },
}
side {
    key = "runaway", name = "Seeking a Fortune", level = 3, giver = "farmer",
    offer = [[My youngest has run off to be an adventurer, with a saucepan and half a loaf. I blame
        people like you. Try {camp}; it is as far as anyone gets on half a loaf.]],
    places = { camp = { 130, "the end of the loaf", "logging_camp shrine hunters_lodge" } },
    steps = {
        {
            "investigate", "Look for the child at {camp}", at = "camp",
            props = "bindle, fire_laid", foes = "grey_wolf",
            done = [["I had it just where I wanted it," says a voice from up a tree. "Is it nearly
                supper?"]],
        },
        {
            "escort", "Bring the adventurer home to {to}", to = "farmer", follower = "child",
            done = [[Bed! ...It tells me that it rescued you. I shall let that stand, if you do not
                mind. I got as far as that tree myself, once.]],
            reward = "apple_pie 2",
        },
    },
}
side {
    key = "mushroom_test", name = "Mostly Harmless", level = 3, giver = "apothecary",
    offer = [[I am writing the first complete guide to mushrooms, and have reached the letter B.
        Pick me some at {wood}. Do not taste them. That is my job.]],
    places = { wood = { 110, "the damp wood", "logging_camp hermitage" } },
    steps = {
        {
            "gather", "Pick mushrooms at {wood}", at = "wood", to = "apothecary",
            item = "mushroom", count = 6, props = "boletes 4, morels 4", foes = "giant_spider",
            done = [[Nutty. Slight tingling. Would you write down "edible", and then stay a moment,
                in case you need to put "not" in front? ...No, all well. How many of you are
                there? I shall pay the middle one.]],
            reward = "cure_potion 3",
        },
    },
}
side {
    key = "winter_wood", name = "The Widow's Woodpile", level = 3, giver = "elder",
    offer = [[Every autumn somebody leaves firewood at the widow's door, in secret. This year my
        back has gone. You will not repeat that. There is timber at {wood}.]],
    places = { wood = { 90, "the common wood", "logging_camp" } },
    steps = {
        {
            "gather", "Fell timber at {wood}", at = "wood", to = "innkeeper",
            item = "oak_log", count = 6, gives = "hatchet", props = "birch 5",
            done = [[For the widow? Put it with the rest. The smith leaves her some too, and the
                captain, all in secret. She sells it to me. She owns this inn.]],
        },
        {
            "talk", "Decide what to tell {to}", to = "elder",
            done = [[Was she pleased? Do not tell me. It is enough that the poor soul is warm.]],
            button = "She is very warm",
        },
    },
}
side {
    key = "field_dressing", name = "Clean Linen", level = 4, giver = "healer",
    offer = [[The patrol is due back, and the captain says that it went very well, so I shall want
        a great many bandages. Here is linen.]],
    steps = {
        {
            "craft", "Cut bandages at a tailor's table", item = "bandage", count = 3,
            gives = "scissors, linen_cloth 12", props = "tailors_table_s",
            done = [[Nine, and most of them the same width.]],
        },
        {
            "deliver", "Take six bandages to {to}", to = "captain", item = "bandage", count = 6,
            done = [[A glorious action. We engaged a greatly superior force, and withdrew in good
                order. They were bees. Keep the scissors.]],
            reward = "healing_potion 2",
        },
    },
}
side {
    key = "sparring", name = "The Star Pupil", level = 4, giver = "trainer", towns = 50,
    offer = [[My best pupil has set up as a bandit at {road}, and tells everyone who taught him. It
        would be good for trade, but he drops his left. Go and show him.]],
    places = { road = { 130, "the toll bend", "watchtower ruined_hamlet" } },
    steps = {
        {
            "kill", "Correct the pupil at {road}", at = "road", to = "trainer",
            species = "bandit_halberdier", foes = "bandit_rogue", props = "toll_bar_s, fire_cold",
            done = [[On the left? I TOLD him. Well, you are my best pupil now. Do mention it, if
                you take to crime.]],
            reward = "strength_potion 2, dexterity_potion 2",
        },
    },
}
