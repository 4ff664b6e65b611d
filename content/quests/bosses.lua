-- Whom the chains end with. Each can be beaten alone in the chain's own gear by whoever steps off
-- the marked ground. Their moves borrow the looks of those in species/bosses.lua.
local define = require("species.kit.boss")

---@param line Breed
local function boss(line)
    line.danger, line.skill = 2, 52
    line.aggro = 1 -- it waits while the player reads how it came, and rests
    define(line)
end

boss {
    key = "sergeant_vane", name = "Sergeant Vane", sound = "skeleton",
    behaviour = "brute", type = "undead", hits = 170, armour = 20,
    attack = { 6, 11, 10, reach = 2, sound = "axe" },
    moves = {
        { "who_goes_there", "line", "piercing", look = "bone_spikes" },
        { "present_arms", "cone", "slashing", look = "reaping_arc" },
        { "last_post", "ring", "necrotic", look = "keening", push = 2 },
    },
    loot = "bones 100 4-8, grave_dust 100 2-4",
}
boss {
    key = "first_digger", name = "First Digger", sound = "stone",
    behaviour = "brute", type = "construct", hits = 170, armour = 30,
    attack = { 7, 13, 11, channel = "piercing", sound = "club" }, pace = { 1100, 650 },
    moves = {
        { "three_knocks", "line", "bludgeoning", look = "fissure" },
        { "two_knocks", "circle", "bludgeoning", look = "cave_in", stagger = 1000 },
        { "end_of_shift", "ring", "force", look = "tremor", push = 2 },
    },
    loot = "iron_ingot 100 10-20, amber 100 1-2",
}
boss {
    key = "hrusk_twice_paid", name = "Hrusk Twice-Paid", sound = "orc",
    behaviour = "raider", type = "humanoid", armour_class = "mail", hits = 170,
    attack = { 5, 9, 7, sound = "axe" }, pace = { 750, 450 },
    moves = {
        { "first_offer", "cone", "slashing", look = "skull_splitter" },
        { "burnt_bridges", "circle", "fire", look = "fire_pot", status = { "burning", 3000, 1 } },
        { "final_offer", "ring", "slashing", look = "blood_whirl" },
    },
    loot = "orcish_idol 100 1-3, iron_ingot 100 4-8",
}
boss {
    key = "bellwether", name = "Bellwether", sound = "wolf",
    behaviour = "beast", type = "beast", armour_class = "thick_hide", hits = 180,
    attack = { 4, 8, 6, channel = "piercing", sound = "bite" }, pace = { 700, 350 },
    moves = {
        { "savaging", "cone", "slashing", look = "great_maul", status = { "bleeding", 3000, 1 } },
        { "follow_the_bell", "ring", "force", look = "rearing_roar", push = -2 },
        { "fold_breaker", "line", "bludgeoning", look = "fissure" },
    },
    loot = "fleece 100 4-8, fur 100 2-4",
}
boss {
    key = "the_ember", name = "Ember", sound = "drake",
    behaviour = "beast", type = "dragonkin", hits = 175, armour = 16,
    attack = { 4, 9, 8, channel = "fire", sound = "bite" }, pace = { 750, 450 },
    moves = {
        { "first_breath", "cone", "fire", look = "hellfire" },
        { "hiccup", "circle", "fire", look = "brimstone", status = { "burning", 3000, 1 } },
        { "tantrum", "ring", "fire", look = "eruption", push = 2 },
    },
    loot = "fire_essence 100 1-2, sulfurous_ash 100 20-30",
}
boss {
    key = "birth_oak", name = "Birth-Oak", sound = "treant",
    behaviour = "brute", type = "fey", armour_class = "bark", hits = 180,
    attack = { 9, 15, 14, channel = "bludgeoning", reach = 2, sound = "club" },
    pace = { 1300, 800 },
    moves = {
        { "taproot", "line", "piercing", look = "fissure" },
        { "embrace", "circle", "piercing", look = "strangling_roots", status = { "webbed", 1500 } },
        { "last_blossom", "ring", "piercing", look = "thorn_burst" },
    },
    loot = "treant_bark 100 2-4, heartwood_log 100 1-2",
}
boss {
    key = "hollow_hart", name = "Hollow Hart", sound = "deer",
    behaviour = "beast", type = "aberration", hits = 185, armour = 12,
    attack = { 5, 10, 8, channel = "piercing", sound = "club" }, pace = { 800, 400 },
    moves = {
        { "forty_tines", "line", "piercing", look = "bone_spikes", push = 2 },
        { "sporefall", "circle", "acid", look = "black_brine", status = { "hexed", 6000 } },
        { "white_breath", "ring", "necrotic", look = "charnel_wind" },
    },
    loot = "antlers 100 2-3, mushroom 100 6-12, nightshade 100 5-10",
}
boss {
    key = "queen_descant", name = "Queen Descant", sound = "harpy",
    behaviour = "beast", type = "beast", hits = 175, armour = 16,
    attack = { 4, 8, 6, sound = "claw" }, pace = { 650, 400 },
    moves = {
        { "high_note", "line", "force", look = "imperial_decree", stagger = 1000 },
        { "refrain", "ring", "force", look = "rearing_roar", push = 3 },
        { "bring_the_house_down", "circle", "bludgeoning", look = "rockfall" },
    },
    loot = "feather 100 20-40, amber 100 1-2",
}
boss {
    key = "grumbold", name = "Grumbold", sound = "ogre",
    behaviour = "brute", type = "giant", hits = 175, armour = 12,
    attack = { 8, 13, 12, channel = "bludgeoning", sound = "club" }, pace = { 950, 600 },
    moves = {
        { "three_horns", "cone", "piercing", look = "great_maul", push = 1 },
        { "iron_head", "circle", "bludgeoning", look = "rockfall", stagger = 1000 },
        { "saturday", "ring", "force", look = "tremor", push = 2 },
    },
    loot = "hide 100 2-4, nails 100 10-30, raw_meat 100 2-5",
}
boss {
    key = "old_tatters", name = "Old Tatters", sound = "wraith",
    behaviour = "raider", type = "construct", bonus = { resist_fire = -40 }, hits = 185,
    armour = 10,
    attack = { 5, 10, 8, reach = 2, sound = "axe" }, pace = { 800, 450 },
    moves = {
        { "harvest_home", "cone", "slashing", look = "reaping_arc" },
        { "boo", "ring", "necrotic", look = "keening", push = 3 },
        { "stubble_fire", "circle", "fire", look = "fire_pot", status = { "burning", 3000, 1 } },
    },
    loot = "pumpkin 100, turnip 100, wheat 100 6-12",
}
