-- The Cindrel: courtly exiles, who are always cold. It teaches Blacksmithy.
local tale = require("quests.kit.tale")

tale.chain {
    people = "cindrel", name = "The Last Ember",
    outfit = { dye = "orange", sword = "scimitar", point = "kryss", mace = "mace" },
    rungs = { 2, 4, 7, 8 }, keepsake = "ember_shell",
    offer = [[Stand closer, warm one; you are the best thing that has happened to this corner all
        day. When we were driven from the isles we carried off one coal of the holy mountain, and
        every Cindrel forge is lit from it. Eighty years it has glowed. Now it dims, and it has
        begun to tick. Fetch it brimstone, I beg you.]],
    button = "Fetch brimstone",
    places = {
        vent = { 90, "the hot springs", "ore_pit quarry" },
        shore = { 180, "the strangers' camp", "shipwreck ruined_hamlet logging_camp" },
        altar = { 270, "the scorched stones", "stone_circle shrine hermitage" },
        nest = { 360, "the smoking cleft", "fire_pit cave mine" },
    },
    steps = {
        {
            "gather", "Gather sulfurous ash at {vent}", at = "vent", to = "mentor_cindrel",
            item = "sulfurous_ash", count = 30, props = "wild_sulfurous_ash 5, fumarole",
            foes = "giant_rat 2", reward = "sulfurous_ash 30 arcana",
            done = [[See how it takes it! All of it. It has never wanted so much. It... turned
                over, just then, but coals do settle. While the heat is good you must make
                something. Nobody is truly here until they have burnt a thumb.]],
        },
        {
            "craft", "Forge a dagger at an anvil", item = "dagger", to = "blacksmith",
            gives = "smiths_hammer, iron_ingot 24", props = "anvil",
            done = [[It has a point, and it's at the right end. Keep it handy. Some lizardmen were
                in here, fresh off a boat, asking where the Cindrel keep their fire and what they
                FEED it. They are camped at {shore}.]],
        },
        {
            "kill", "See off the lizardmen at {shore}", at = "shore",
            species = "lizardman", count = 4, props = "reed_boat_s, fire_embers, tent_hide",
            done = [[They fought like people who were keeping you busy. In the tent are a pair of
                long tongs, and a basket lined with wet moss. There is a ring in the dust where a
                second basket stood.]],
        },
        {
            "talk", "Hurry back to {to}", to = "mentor_cindrel",
            done = [[Gone. They did not even strike me; one of them put a blanket round my
                shoulders. Every forge will be dead by morning, and we shall be lying in the street
                like dropped gloves. Old Issik tended it on the boat. He says that he can smell
                where it went. Walk slowly for him.]],
        },
        {
            "escort", "Follow Old Issik's nose to {altar}", at = "altar",
            follower = "old_issik", foes = "mongbat 3", props = "circle_scorched, ritual_slab_s",
            done = [["They rested it here," says Issik, and lies down on the warm stone. "They will
                be singing to it. We used to, on the boat, to keep it quiet." You ask why a coal
                must be kept quiet. He pretends to be asleep.]],
        },
        {
            "investigate", "Read the slab at {altar}", at = "altar",
            props = "circle_scorched, ritual_slab_s", foes = "lizardman 2",
            done = [[The lizardmen have scratched the story for their gods. A mountain. A nest in
                it. Small figures running to a boat with something round. Then the same round
                thing, cracked, and a town with wavy lines over it.]],
        },
        {
            "talk", "Ask {to} what the Ember is", to = "mentor_cindrel",
            done = [[We were not driven out and took a keepsake. We took it, and were driven out.
                I had hoped that was only a thing that Issik says. An egg. And eighty years of
                forge-work kept it just too cool, until I sent you for a bucket of brimstone. They
                were carrying it AWAY from the town, {name}. Ask the apothecary about burns.]],
        },
        {
            "talk", "Ask {to} about burns", to = "apothecary",
            reward = "lesser_fire_ward 3",
            done = [[A salamander? Newly hatched? Then it will make for the first fire that it
                ever knew, and that is in our square, between the thatch and the lamp oil. Drink a
                ward when you see it, not before. They were last seen at {nest}. Take these, too.
                No, I shan't want the bottles back.]],
        },
        {
            "kill", "Kill the scavengers at {nest}", at = "nest",
            species = "giant_spider", count = 6, pack = 2,
            props = "dragon_egg_hatched, smoking_boots, cinders_glowing 3",
            done = [[The bearers got it this far, a mile from any roof, and stayed with it to the
                end. The shell is empty. Something in the rocks has heard a voice from the town,
                and it is very glad to see you.]],
        },
        {
            "kill", "Put out the Ember at {nest}", at = "nest", to = "mentor_cindrel",
            species = "the_ember", props = "dragon_egg_hatched, cinders_glowing 3",
            done = [[It knew my voice, I think. I said good night to it for forty years. We shall
                send the bearers' names home, with an apology, eighty years late. ...The smith lit
                my forge this morning. With a flint. And do you know, it is exactly as warm. I
                shall never forgive it.]],
            button = "Take the shell",
        },
    },
}
