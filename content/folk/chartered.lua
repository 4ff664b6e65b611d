-- Those whom only a chartered town has. estate/kit/charters.lua says which others it gains.
local role = require("folk.kit.role")
local say = require("folk.kit.say")

role {
    key = "steward", life = "follow", service = "town", motley = true, work = "craft",
    by = "desk lectern notice_board map_table",
    wears = "long_coat fancy_shirt:white hose shoes:black skullcap:black scribes_pen gold_necklace",
    greeting = "The books of {town} are open, {name}. Some of them even add up.",
    says = {
        "Give people a bed, a door and a roof, and they move in. I have never seen them arrive.",
        "The shopkeepers go where their tools are. Build an anvil, and you will find the smith.",
        "Orcs try the gate first. They are traditionalists. Then they send for the ram.",
        "Let the treasury run dry and everyone leaves. It is nothing personal. It is arithmetic.",
    },
    cries = { "Who ordered all these boards?", "One day this will all be suburbs." },
}
say("ask_town", { "How does the town stand?" })

role {
    key = "hired_guard", life = "follow", species = "road_guard", mortal = true, motley = true,
    wears = "chain_mail trousers:black boots surcoat kettle_hat spear heater_shield",
    greeting = "All quiet in {town}, for as long as I am paid.",
    says = {
        "When the drums start I make for the stone. You will find me there, or bits of me.",
        "A wall is a great comfort. I would not say no to a second one.",
    },
    cries = { "Nothing to report.", "Nice wall, that.", "Was that a drum?" },
}
