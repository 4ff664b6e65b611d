-- How each kind of dungeon in atlas/lore/dungeons.lua is dug, and what lives in it.
-- See docs/dungeons.md.

local halls = require("dungeons.dressing.halls")
local caverns = require("dungeons.dressing.caverns")

---@return table
local function some(species, count, min_danger, max_danger)
    return { species = species, count = count, min_danger = min_danger, max_danger = max_danger }
end

local BEASTS = { some("grey_wolf", 2, 1, 2), some("grey_wolf", 4, 2, 5), some("troll", 1, 3, 5) }
local BRUTES = { some("grey_wolf", 2, 1, 3), some("troll", 1, 2, 5), some("troll", 2, 4, 5) }
local CHIEFS = { some("troll", 1, 1, 2), some("troll", 2, 3, 3), some("troll", 3, 4, 5) }
local WYRMS = { some("troll", 1, 1, 2), some("troll", 2, 3, 3), some("ancient_dragon", 1, 4, 5) }

--- Declares a kind, with the walls, floor and doors that go with its `stuff`, and its dressing.
---@param stuff string
---@param style table
local function kind(stuff, style)
    style.wall, style.floor = "dungeon_wall_" .. stuff, style.floor or "dungeon_floor_" .. stuff
    if style.digging == "halls" then
        style.door = style.door or "dungeon_door_" .. stuff
    end
    for field, value in pairs(halls[style.key] or caverns[style.key] or {}) do
        style[field] = value
    end
    dungeon_style(style)
end

kind("marble", {
    key = "ruined_capital", digging = "halls", floors = 4, rooms = 32,
    trap = "trap_spikes",
    mouth = "mouth_capital", ground = "flagstone", ruins = true,
    dwellers = BRUTES, bosses = { some("ancient_dragon", 1, 1, 5) },
})

kind("rock", {
    key = "cave", digging = "caverns", floors = 1, rooms = 9,
    trap = "trap_stakes",
    mouth = "mouth_cave", ground = "dirt",
    dwellers = BEASTS, bosses = WYRMS,
})

kind("earth", {
    key = "mine", digging = "halls", floors = 2, rooms = 8,
    door = "pit_props", trap = "trap_stakes",
    mouth = "mouth_mine", ground = "dirt",
    dwellers = BEASTS, bosses = CHIEFS,
})

kind("ashlar", {
    key = "crypt", digging = "halls", floors = 1, rooms = 9,
    trap = "trap_spikes",
    mouth = "mouth_crypt", ground = "flagstone",
    dwellers = BEASTS, bosses = CHIEFS,
})

kind("cairn", {
    key = "barrow", digging = "halls", floors = 1, rooms = 6,
    trap = "trap_spikes",
    mouth = "mouth_barrow", ground = "dirt",
    dwellers = BEASTS, bosses = CHIEFS,
})

kind("granite", {
    key = "ruined_keep", digging = "halls", floors = 1, rooms = 10,
    trap = "trap_spikes",
    mouth = "mouth_keep", ground = "cobblestones",
    dwellers = BRUTES, bosses = CHIEFS,
})

kind("clay", {
    key = "orc_warren", digging = "caverns", floors = 1, rooms = 11,
    trap = "trap_stakes",
    mouth = "mouth_warren", ground = "dirt",
    dwellers = BRUTES, bosses = CHIEFS,
})

kind("temple", {
    key = "sunken_temple", digging = "halls", floors = 1, rooms = 10,
    trap = "trap_spikes",
    mouth = "mouth_temple", ground = "flagstone",
    dwellers = BRUTES, bosses = WYRMS,
})

kind("roots", {
    key = "root_hollow", digging = "caverns", floors = 1, rooms = 9,
    trap = "trap_stakes",
    mouth = "mouth_roots", ground = "forest",
    dwellers = BEASTS, bosses = CHIEFS,
})

kind("ice", {
    key = "ice_cavern", digging = "caverns", floors = 1, rooms = 9,
    trap = "trap_stakes",
    mouth = "mouth_ice", ground = "snow",
    dwellers = BEASTS, bosses = WYRMS,
})

kind("basalt", {
    key = "fire_pit", digging = "caverns", floors = 2, rooms = 8,
    trap = "trap_embers",
    mouth = "mouth_fire", ground = "cave",
    dwellers = BRUTES, bosses = WYRMS,
})
