-- Those on the roads. One whose life is "road" sets out at the head of its train.
local role = require("folk.kit.role")

role {
    key = "pedlar", life = "road", weight = 20, motley = true, train = "*pack_horse",
    wears = "long_coat breeches boots wide_brim_hat scarf quarterstaff",
    sells = {
        [4] = "torch lantern pickaxe hatchet skinning_knife fishing_pole",
        [6] = "lesser_healing_potion cure_potion", [30] = "bread apple bandage kindling",
        [200] = "arrow bolt",
    },
    greeting = "All that you forgot to buy in town, and at much the same price.",
    says = {
        "Eleven years on this road. The horse does the route, and I do the talking.",
        "Bandits leave me alone. They have seen the stock.",
    },
    cries = { "Bandages! Arrows! Second thoughts!", "Walk on, Duchess." },
}

role {
    key = "pilgrim", life = "road", weight = 20, motley = true, train = "pilgrim penitent",
    wears = "habit sandals hood travelling_cloak:grey gnarled_staff",
    greeting = "Peace, traveller. Is it far? Do not tell me. It is always far.",
    says = {
        "Nine shrines, on foot, in order. We did the fourth twice, through pride and a bad map.",
        "I set out to ask for a sign. Now I mostly ask for a cobbler.",
    },
    cries = { "One foot, and then the other.", "Blessed are the downhill stretches." },
}

role {
    key = "penitent", life = "follow", wears = "robe:grey sash:black lantern",
    greeting = "I am not to speak until the last shrine. Oh, bother.",
    says = { "It was only a small goat, and I gave most of it back." },
    cries = { "Sorry.", "Sorry, everyone." },
}

role {
    key = "scholar", life = "road", weight = 8, motley = true,
    wears = "robe shoes:brown skullcap:black cloak spellbook",
    greeting = "Have you passed any inscriptions? They look like ordinary stones, only ruder.",
    says = {
        "Every road here ends at the old capital, if you follow it wrongly enough.",
        "I am mapping the ruins. They are in worse repair than the literature suggests.",
    },
    cries = { "Late imperial. Or a cow did it.", "This should be a lake." },
}

role {
    key = "merchant", name = "caravan master", life = "road", weight = 26, motley = true,
    train = "caravan_guard *pack_horse *pack_horse *pack_horse caravan_guard",
    raiders = "orc_raider orc orc_archer",
    wears = "long_coat fancy_shirt:white breeches:black thigh_boots feathered_hat gold_necklace",
    greeting = "Walk with us if you like. Another sword costs me nothing unless it is needed.",
    says = {
        "Iron is cheap where it is dug and dear where it is not. That is my whole education.",
        "Orcs can smell a full pannier from a mile off. I pay those who discourage them.",
    },
    cries = { "Close up, there!", "We can make {town} by dark.", "Watch the trees." },
}

role {
    key = "caravan_guard", life = "follow", species = "road_guard", mortal = true, motley = true,
    wears = "studded_tunic trousers boots iron_helm cape broadsword wooden_shield",
    greeting = "Talk to the one in the hat. I am paid to look at bushes.",
    says = { "Four coppers a day and all the dust I can eat." },
    cries = { "Did that bush move?", "My feet." },
}

for realm, dye in pairs({ karrak = "crimson", aelwyn = "green", free_city = "purple" }) do
    local livery = "chain_mail chain_leggings boots surcoat:" .. dye
    role {
        key = realm .. "_sergeant", name = "sergeant of the roads", life = "road",
        weight = 22, realms = realm == "free_city" and realm or realm .. " march",
        species = "road_guard", mortal = true, train = (realm .. "_soldier "):rep(2),
        wears = livery .. " norse_helm longsword kite_shield cloak:" .. dye,
        greeting = "Road patrol. If something is chasing you, bring it this way.",
        says = {
            "We keep the road. Ten paces either side of it is somebody else's department.",
            "Out to the border stone and back. If the stone has moved, we move it further.",
        },
        cries = { "Left. Left. Your other left.", "Eyes on the verges!" },
    }
    role {
        key = realm .. "_soldier", name = "soldier", life = "follow",
        species = "road_guard", mortal = true, wears = livery .. " kettle_hat spear",
        greeting = "Cannot stop. Well, I can, but then the sergeant does.",
        says = { "Join up and see the realm, they said. It is this road." },
        cries = { "Are we there yet?" },
    }
end
