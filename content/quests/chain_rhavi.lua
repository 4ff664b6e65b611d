-- The Rhavi: hunters and singers, who never use one word where a verse will do. It teaches tanning.
local tale = require("quests.kit.tale")

tale.chain {
    people = "rhavi", name = "The Ballad of You",
    outfit = { dye = "saffron", sword = "scimitar", point = "spear", mace = "maul" },
    rungs = { 1, 5, 6, 8 }, keepsake = "queens_quill",
    offer = [[THERE you are! Shorter than I sang you. Listen: I was paid for a ballad of a new
        hero, I had none to hand, and I took a name off the gate list. It is a great success. But a
        Rhavi who sings what is not so has his mane shaved. So it must become so. Verse one:
        "Three wolves there were, and then were none." Off you go!]],
    button = "Make it true",
    places = {
        grass = { 90, "the long grass", "farmstead hunters_lodge" },
        ford = { 170, "the pilgrims' rest", "shrine watchtower hermitage" },
        stone = { 260, "the singing stones", "stone_circle ruined_hamlet quarry" },
        roost = { 360, "the Queen's roost", "cave ruined_keep barrow" },
    },
    steps = {
        {
            "kill", "Verse one: three wolves at {grass}", at = "grass", to = "mentor_rhavi",
            species = "grey_wolf", count = 3,
            done = [[And then were none! It is like watching oneself in a mirror. Verse two: "The
                hero took the wild boar's coat, and beat the time with every note." You make a drum,
                you see. I needed the rhyme.]],
        },
        {
            "gather", "Verse two: take boars' hides at {grass}", at = "grass",
            item = "hide", count = 3, species = "wild_boar",
            done = [[Three coats. The ballad does not mention the smell.]],
        },
        {
            "craft", "Tan two hides on a frame", item = "leather", count = 2,
            to = "mentor_rhavi", gives = "hide 3", props = "hide_frame",
            done = [[I shall say that it is a drum. Verse three: "A princess, lost and all forlorn,
                was guarded through the bandit thorn." We have no princess. But the innkeeper's aunt
                is going to {ford}, and I have had her crowned. It was quite legal; there was a
                cake.]],
        },
        {
            "escort", "Verse three: guard the princess to {ford}", at = "ford",
            follower = "aunt_oshe", foes = "bandit_rogue, bandit_thug", props = "wayside_shrine",
            done = [["Very nice, dear," says Princess Oshe. "Just like the song. I do think that
                you're brave, going on with it, considering how it ends." She looks at your face.
                "Oh. Has he not sung you the end?"]],
        },
        {
            "talk", "Ask {to} how the ballad ends", to = "innkeeper",
            done = [[Not a dry eye, every night. "The harpy queen gave one last cry, and {name}
                lay down, alas, to die." Then we all do the chorus. There's a collection for your
                statue. Here, have this out of it; you might as well get the good of it now.]],
        },
        {
            "talk", "Have a word with {to}", to = "mentor_rhavi",
            done = [[It RHYMED. Do you think that I wanted to? Besides, it is quite safe: there is
                no harpy queen. I made her up. The tune simply came to me, one night at {stone},
                out of the air, in a lovely high voice, with the words already... Hm. Put this
                on. Go and look at {stone}.]],
        },
        {
            "investigate", "Listen at {stone}", at = "stone",
            props = "standing_stone 3, feathers_scattered 3, skeleton_seated", foes = "harpy",
            done = [[Among the feathers lie five skeletons, well armed. Each has a ballad sheet in
                its pocket, by a different singer, with a different name in it. All go to the same
                tune. She has found a way to have her dinner sent up.]],
        },
        {
            "kill", "Silence the chorus at {stone}", at = "stone", to = "mentor_rhavi",
            species = "harpy", count = 5, props = "standing_stone 3, feathers_scattered 3",
            done = [[I am a MENU? ...Worse. I am a plagiarist. Run away, {name}, and I shall be
                shaved; it grows back, in a way. You will not? Then take all that I was paid. She
                roosts at {roost}. When she draws breath, be somewhere else.]],
            button = "Change the ending",
        },
        {
            "kill", "Clear the way to {roost}", at = "roost",
            species = "mongbat", count = 9, pack = 3, foes = "harpy",
            props = "nest_great, midden_of_bones, camp_lute",
            done = [[High above you, somebody clears her throat, and begins the last verse. She
                has got your name right, which is more than the ballad did.]],
        },
        {
            "kill", "Last verse: Queen Descant, at {roost}", at = "roost", to = "mentor_rhavi",
            species = "queen_descant", props = "nest_great, camp_lute",
            done = [[Alive! It is ruined! Come here, let me hold you. I have been up all night with
                the razor before me, and I have it: "The harpy queen gave one last cry, and {name}
                came home and had some pie." It is the worst line that I ever wrote, and all my
                own. Now eat this. It has to be true.]],
            button = "Eat the pie", reward = "meat_pie",
        },
    },
}
