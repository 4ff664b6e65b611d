-- The Cervane: wardens, who speak as if reading out the law. It teaches Alchemy.
local tale = require("quests.kit.tale")

tale.chain {
    people = "cervane", name = "The King's Deer",
    outfit = { dye = "green", sword = "longsword", point = "short_spear", mace = "war_mace" },
    rungs = { 2, 4, 6, 8 }, keepsake = "wardens_tine",
    offer = [[Hear the law. No hand shall be raised against the White Hart, nor against any deer
        that follows him. For nineteen tines I have kept it. Now someone kills his hinds, takes
        neither hide nor meat, and burns them where they fall. You are deputed. Begin at {pyre}.]],
    button = "So witnessed",
    places = {
        pyre = { 90, "the burnt clearing", "logging_camp shrine" },
        blind = { 180, "the poacher's hide", "hunters_lodge hermitage" },
        lick = { 260, "the salt lick", "stone_circle quarry ruined_hamlet" },
        court = { 360, "the Hart's Court", "root_hollow cave stone_circle" },
    },
    steps = {
        {
            "investigate", "Examine the burning at {pyre}", at = "pyre",
            props = "ash_heap, skull_stag, arrows_spent",
            done = [[One arrow, through the heart. The poacher then dug a firebreak, burnt the
                body, and burnt a good pair of gloves on top. One haunch escaped the fire. The
                boars have been at it.]],
        },
        {
            "kill", "Put down the maddened boars at {pyre}", at = "pyre", to = "mentor_cervane",
            species = "wild_boar", count = 5, props = "ash_heap, puffballs 2",
            done = [[Boars are ill-tempered; it is not evidence. Nor is it evidence that they had
                toadstools in their ears. The hunter has seen smoke at {blind}. Go armoured, and
                bring me the offender alive, to be sentenced.]],
        },
        {
            "kill", "Get past the poacher's friends at {blind}", at = "blind",
            species = "bandit_archer", count = 3, props = "hunting_blind, snare 2",
            done = [[A thin woman climbs down from the hide and holds out her wrists. "About time.
                I have written to the wardens four times. Don't touch my sleeve."]],
        },
        {
            "escort", "Bring Maud Ashby to {to}", to = "mentor_cervane",
            follower = "maud_ashby", foes = "grey_wolf 2",
            done = [[She confesses to thirty-one hinds. She says that they were dead already, and
                still walking. The sentence is death, at the new moon. ...She has asked that I look
                at her arm. I have looked. The law requires that a prisoner be fit to hang. The
                apothecary wants a sample of whatever it is, and says to try {lick}.]],
        },
        {
            "gather", "Pick toadstools at {lick}", at = "lick", item = "mushroom", count = 8,
            props = "puffballs 6, salt_heap",
            done = [[A hind comes to the salt as you pick. She does not start at you. She does not
                blink, or breathe. When she turns away, you can see daylight through her, and
                little white caps.]],
        },
        {
            "craft", "Brew two lesser healing potions", item = "lesser_healing_potion", count = 2,
            to = "apothecary", gives = "mortar_and_pestle, vial 12, ginseng 24",
            props = "alchemy_table_s",
            done = [[That will save the arm; keep what's over. Your toadstools are a rot. It gets
                in, eats the works, and walks the skin about to find more. Fire stops it. That woman
                has held it off this town for two years, on her own, and we have locked her up.]],
        },
        {
            "kill", "Lay the rotted foresters to rest at {lick}", at = "lick",
            species = "zombie", count = 3, props = "salt_heap, puffballs 3",
            done = [[They wore wardens' green. These are the three who were sent to feed the Hart
                last winter, and who are listed as being on leave.]],
        },
        {
            "deliver", "Lay the three badges before {to}", to = "mentor_cervane",
            done = [[I signed that leave. I had seen him, at dusk, and he was so very white. Hear
                the law: no hand shall be raised against the Hart. Hear it again: it has no
                exception. Therefore I find that the Hart died two years ago, and that you are
                going to {court} to pick a mushroom.]],
            button = "So witnessed",
        },
        {
            "kill", "Thin the Hart's followers at {court}", at = "court",
            species = "wild_boar", count = 8, pack = 2, foes = "zombie",
            props = "antler_shrine, moon_toadstool 2, puffballs 3",
            done = [[The air is thick with something like flour. He steps out of it with his head
                high, forty tines, shining. He is the most beautiful thing that you have ever seen,
                and he is hollow.]],
        },
        {
            "kill", "Destroy the Hollow Hart at {court}", at = "court", to = "mentor_cervane",
            species = "hollow_hart", props = "antler_shrine, moon_toadstool 2",
            done = [[Let it be recorded. Maud Ashby, for thirty-one deer, is sentenced to be Warden
                of this wood for life. Her predecessor, for leaving four letters unopened, is
                sentenced to carry her firewood. I have broken off a tine, {name}. It was not a
                year that I deserved.]],
            button = "So witnessed",
        },
    },
}
