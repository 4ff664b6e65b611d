-- The Vessin: all patter, and none of it under oath. It teaches Tinkering.
local tale = require("quests.kit.tale")

tale.chain {
    people = "vessin", name = "The Grumbold",
    outfit = { dye = "olive", sword = "cutlass", point = "kryss", mace = "war_axe" },
    rungs = { 1, 3, 7, 8 }, keepsake = "grumbold_charm",
    offer = [[Cousin! You've an honest face; I could use one. Ever heard of the Grumbold? Three
        horns, an iron head, and a bell on its tail? No, nor has anyone, I thought of it on
        Tuesday. But they will, and then they'll want Grumbold charms at a crown apiece. A charm is
        a bent nail. Can you make nails?]],
    button = "Go halves",
    places = {
        field = { 90, "the bottom field", "farmstead" },
        lane = { 170, "the pedlars' lane", "watchtower shrine logging_camp" },
        barn = { 260, "the tithe barn", "ruined_hamlet hunters_lodge quarry" },
        hole = { 360, "the Grumbold's hole", "cave orc_warren mine" },
    },
    steps = {
        {
            "craft", "Make nails at a tinker's bench", item = "nails", count = 2,
            to = "mentor_vessin", gives = "tinkers_tools, iron_ingot 10", props = "tinkers_bench_s",
            done = [[Lovely. Bent already, some of them; you've a gift. Now for the demand. Here's
                a wooden foot, size enormous. Take it down to {field} and go for a hop.]],
            button = "Take the foot",
        },
        {
            "investigate", "Lay false tracks at {field}", at = "field",
            props = "tracks_clawed 3, scarecrow_pumpkin", foes = "giant_rat 2",
            done = [[You hop twice round the field and through the cabbages. It looks dreadful. You
                are rather proud.]],
        },
        {
            "deliver", "Sell a charm to {to}", to = "farmer", item = "nails", count = 4,
            done = [[Four, and cheap at the price! Tracks all round my field, and the gate torn off,
                and the cow gone. Some fellows from the city are selling charms too, at {lane}, but
                I like to buy local.]],
            button = "What cow?",
        },
        {
            "kill", "Discourage the competition at {lane}", at = "lane",
            species = "bandit_rogue", count = 4, props = "pedlars_pack, twig_charm 2",
            done = [[Their charms were straight nails; they had no pride. But there is no cow here,
                and nothing that could have pulled off a gate.]],
        },
        {
            "investigate", "Look at the tracks again at {field}", at = "field",
            to = "mentor_vessin", props = "tracks_clawed 6, bloodstain",
            done = [[Say that again. You had a LEFT foot. And now there's lefts and rights. ...Well,
                that's just good for trade, isn't it? Ha. Only I've sent my Kit out to {barn} to
                groan through a drainpipe, and she's not come in for her tea. Cousin. Please.]],
        },
        {
            "kill", "Clear the orcs from {barn}", at = "barn",
            species = "orc", count = 4, props = "hay_wain_s, ribcage_beast, grain_heap",
            done = [[The orcs were wearing Grumbold charms, and running away from something. A
                drainpipe rises out of the hay, and asks in a small voice if it has gone.]],
        },
        {
            "escort", "Bring Kit home to {to}", to = "mentor_vessin",
            follower = "kit_quickbrush", foes = "grey_wolf 2",
            done = [[Kit! ...She says that it's an ogre. He heard me in the market, telling how
                fearsome it is, and how everyone's heard of it, and he cried. Nobody's ever heard
                of HIM. So he's made the horns and he's got a pot for the head. He's doing all that
                I said, in order. Oh, cousin. What did I say that it does on Saturday?]],
        },
        {
            "talk", "Ask {to} what the Grumbold does on Saturday", to = "captain",
            done = [[Eats the town. I have it in my notes: "Saturday, eats the town, all but those
                with charms." I have bought sixty for the garrison. What do you mean, they are
                nails? ...He lives at {hole}. Draw what you like from stores, and we shall talk
                about this on Sunday, if there is one.]],
        },
        {
            "kill", "Get through his admirers at {hole}", at = "hole",
            species = "orc", count = 6,
            props = "ogre_larder, wanted_poster 2",
            done = [[He has pinned up every notice about himself. Somewhere behind the rocks a bell
                tinkles, and a huge, happy voice says, "GRUMBOLD," practising.]],
        },
        {
            "kill", "Unmake the Grumbold at {hole}", at = "hole", to = "mentor_vessin",
            species = "grumbold", props = "ogre_larder, wanted_poster 2",
            done = [[I've given it all back. Every crown; Kit watched me. But here's what keeps me
                up. He went by eleven houses with a nail on the door, and never touched one,
                because I'd said that he couldn't. They WORKED, cousin. The only honest goods I
                ever sold, and I've refunded them. Have the last.]],
            button = "Count your change",
        },
    },
}
