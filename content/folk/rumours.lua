-- What is said of each kind of place. {place} is its name, and {way} how far it is and which way.
local say = require("folk.kit.say")

for kind, lines in pairs({
    any = { "There is a place they call {place}, {way}. I would not go. You might." },
    capital = {
        "You have seen nothing until you have seen {place}, {way}. Then you have seen the prices.",
        "They have a bank, a guildhall and a moongate at {place}, {way}, and do they let you know.",
    },
    city = { "Anything can be bought in {place}, {way}. Much of it was yours that morning." },
    town = { "They pay differently for things in {place}, {way}. A full pack might do well." },
    village = {
        "My cousin married into {place}, {way}. They are odd there, but they always need hands.",
        "Nothing has ever happened in {place}, {way}. They are about due.",
    },
    fort = { "The garrison at {place}, {way}, has not been relieved in two years. It shows." },
    landing = { "A ferry leaves from {place}, {way}. Bank your valuables. The isles have no law." },

    ruined_capital = {
        "The emperors ruled from {place}, {way}. Something still holds court there.",
    },
    cave = { "Cold air comes out of {place}, {way}, in and out, slowly. Like breath." },
    mine = { "They shut {place}, {way}, with the ore still in it. You can hear the picks going." },
    crypt = { "The doors of {place}, {way}, were barred from outside. The bars are on the grass." },
    barrow = { "A king lies in {place}, {way}, with all his gold. Lies, and now and then walks." },
    ruined_keep = { "There are lights in {place}, {way}, and no one has paid for oil in an age." },
    orc_warren = { "The orcs come out of {place}, {way}. So must all that they have taken." },
    sunken_temple = { "At low water you can hear the bell of {place}, {way}. Someone rings it." },
    root_hollow = { "The webs at {place}, {way}, have a cart in them. With the horse." },
    ice_cavern = { "There are people in the ice at {place}, {way}. All facing the way out." },
    fire_pit = { "Snow never settles on {place}, {way}. They say what sleeps there is long." },

    bandit_camp = {
        "Three carts robbed this month, and all the tracks lead to {place}, {way}.",
        "The cutthroats at {place}, {way}, keep a chest. It is not as if they could complain.",
    },
    orc_camp = { "Drums again last night, from {place}, {way}. Kill the shaman first, they say." },
    monster_lair = {
        "We have lost nine sheep and a tax collector to {place}, {way}. We miss the sheep.",
    },
    ruined_tower = { "A wizard built {place}, {way}, to be left alone in. He has been, mostly." },
    ruined_hamlet = { "I had an aunt at {place}, {way}. They found the tables laid for supper." },
    battlefield = { "The plough turns up swords at {place}, {way}. Some are still being held." },
    graveyard = { "The sexton at {place}, {way}, has given up filling them in again." },
    stone_circle = { "Count the stones at {place}, {way}. Then count again. Then leave." },
    shrine = { "Pray at {place}, {way}, and if the worst happens it is there that you wake." },
    hermitage = { "A hermit lives at {place}, {way}. He loves telling visitors about solitude." },
    watchtower = { "From {place}, {way}, you can see trouble coming a whole day sooner." },
    ore_pit = { "There is ore lying open at {place}, {way}. Take a pickaxe and a strong back." },
    quarry = { "Half of {town} was cut out of {place}, {way}. The better half is still there." },
    logging_camp = { "Good timber at {place}, {way}. The fellers say that one tree has moved." },
    farmstead = { "They have had wolves at {place}, {way}. The dog has moved indoors for good." },
    shipwreck = { "Nobody has been through the hold of {place}, {way}. Nobody who came back." },
    witch_hut = { "If you pass {place}, {way}, be polite, and eat nothing shaped like a person." },
    hunters_lodge = { "Game is thick round {place}, {way}. Wear something that is not brown." },
}) do
    say("rumour_" .. kind, lines)
end
