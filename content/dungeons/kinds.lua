-- How each kind of dungeon in atlas/lore/dungeons.lua is dug, and what lives in it.
-- See docs/dungeons.md.

local halls = require("dungeons.dressing.halls")
local caverns = require("dungeons.dressing.caverns")
local party = require("species.kit.party")

--- Declares a kind, with the walls, floor and doors that go with its `stuff`, and its dressing.
---@param stuff string
---@param style table
local function kind(stuff, style)
    style.wall, style.floor = "dungeon_wall_" .. stuff, style.floor or "dungeon_floor_" .. stuff
    if style.digging == "halls" then
        local masonry = not style.door and stuff ~= "cairn"
        style.door = style.door or "dungeon_door_" .. stuff
        style.leaves = masonry and "dungeon_leaf" or nil
    end
    for field, value in pairs(halls[style.key] or caverns[style.key] or {}) do
        style[field] = value
    end
    for i, text in ipairs(style.dwellers) do
        style.dwellers[i] = party(text)
    end
    style.boss = party(style.boss)
    dungeon_style(style)
end

kind("marble", {
    key = "ruined_capital", digging = "halls", floors = 4, rooms = 32,
    trap = "trap_spikes",
    mouth = "mouth_capital", ground = "flagstone", ruins = true,
    boss = "last_emperor, wraith",
    dwellers = {
        "skeleton 3-4, ghoul", "wraith 1-2", "lich", "ghoul 2-3", "drake", "ettin",
        "fire_elemental",
    },
})

kind("rock", {
    key = "cave", digging = "caverns", floors = 1, rooms = 9,
    trap = "trap_stakes",
    mouth = "mouth_cave", ground = "dirt",
    boss = "old_grizzle",
    dwellers = {
        "mongbat 2-4 @1-3", "grey_wolf 2-3 @1-2", "brown_bear 1-2 @2-3", "troll 1-2 @3",
        "wyvern @4", "ettin @4, ogre @5",
    },
})

kind("earth", {
    key = "mine", digging = "halls", floors = 2, rooms = 8,
    door = "pit_props", trap = "trap_stakes",
    mouth = "mouth_mine", ground = "dirt",
    boss = "deep_foreman",
    dwellers = {
        "giant_rat 2-4 @1-2", "mongbat 2-3 @1-2", "bandit_thug 1-2 @2-3, bandit_sapper",
        "giant_spider 2-3 @2-4", "ogre 1-2 @3", "ettin @4, troll @5",
    },
})

kind("ashlar", {
    key = "crypt", digging = "halls", floors = 1, rooms = 9,
    trap = "trap_spikes",
    mouth = "mouth_crypt", ground = "flagstone",
    boss = "bone_abbot, skeleton 2 @3",
    dwellers = {
        "giant_rat 2-3 @1-2", "skeleton 1-2 @1-3, skeleton 1-2 @2", "zombie 1-3 @1-3",
        "ghoul 1-2 @3, zombie 1-2", "wraith @4, skeleton 2", "lich @5",
    },
})

kind("cairn", {
    key = "barrow", digging = "halls", floors = 1, rooms = 6,
    trap = "trap_spikes",
    mouth = "mouth_barrow", ground = "dirt",
    boss = "barrow_king",
    dwellers = {
        "skeleton 1-2 @1-3, zombie @2", "mongbat 2-3 @1-2", "ghoul 1-2 @3", "wisp @3-4",
        "wraith @4, wraith @5", "lich @5",
    },
})

kind("granite", {
    key = "ruined_keep", digging = "halls", floors = 1, rooms = 10,
    trap = "trap_spikes",
    mouth = "mouth_keep", ground = "cobblestones",
    boss = "black_castellan, bandit_halberdier 2 @3",
    dwellers = {
        "giant_rat 2-3 @1-2", "bandit_thug @1-3, bandit_archer @2, bandit_mage @3",
        "bandit_halberdier 2 @2-4, bandit_ranger @3",
        "bandit_chief @3, bandit_rogue 2, bandit_mage @4", "wraith @4, skeleton 2-3", "ettin @4",
    },
})

kind("clay", {
    key = "orc_warren", digging = "caverns", floors = 1, rooms = 11,
    trap = "trap_stakes",
    mouth = "mouth_warren", ground = "dirt",
    boss = "orc_warlord, orc_shaman @4",
    dwellers = {
        "orc 1-2 @1-3, orc_archer @2", "grey_wolf 2-3 @1-2", "orc_raider 2-3 @2, orc_captain @3",
        "orc_shaman @3, orc 2-3", "ogre @3, ogre @4", "ettin @4, orc_shaman @5",
    },
})

kind("temple", {
    key = "sunken_temple", digging = "halls", floors = 1, rooms = 10,
    trap = "trap_spikes",
    mouth = "mouth_temple", ground = "flagstone",
    boss = "drowned_oracle, lizardman 2 @3",
    dwellers = {
        "giant_rat 2-4 @1-2", "lizardman 1-2 @1-4, lizardman 1-2 @2", "bog_hag @3, lizardman 1-2",
        "troll 1-2 @3", "wyvern @4, wyvern @5",
    },
})

kind("roots", {
    key = "root_hollow", digging = "caverns", floors = 1, rooms = 9,
    trap = "trap_stakes",
    mouth = "mouth_roots", ground = "forest",
    boss = "brood_mother, giant_spider 2 @3",
    dwellers = {
        "mongbat 2-4 @1-2", "giant_spider 1-2 @1-4, giant_spider 1-2 @3", "wisp 1-2 @3",
        "bog_hag @3, giant_spider", "treant @4, treant @5",
    },
})

kind("ice", {
    key = "ice_cavern", digging = "caverns", floors = 1, rooms = 9,
    trap = "trap_stakes",
    mouth = "mouth_ice", ground = "snow",
    boss = "rime_jarl, frost_wolf 2 @3",
    dwellers = {
        "grey_wolf 2-3 @1-2", "frost_wolf 1-2 @1-4, frost_wolf 1-2 @3", "troll 1-2 @3",
        "wraith @4", "ettin @4", "frost_giant @5",
    },
})

kind("basalt", {
    key = "fire_pit", digging = "caverns", floors = 2, rooms = 8,
    trap = "trap_embers",
    mouth = "mouth_fire", ground = "cave",
    boss = "pit_lord",
    dwellers = {
        "mongbat 2-4 @1-3", "lizardman 1-3 @1-3", "orc_shaman @3-4, orc 2",
        "fire_elemental @4, fire_elemental @5", "drake @4, drake 0-1 @5",
    },
})
