-- How each kind of dungeon in atlas/lore/dungeons.lua is dug and dressed. See docs/dungeons.md.

---@param spot string
---@return fun(key: string, least?: integer, most?: integer): table
local function at(spot)
    return function(key, least, most)
        return { key = key, spot = spot, least = least, most = most }
    end
end
local anywhere, back, edge = at("anywhere"), at("back"), at("edge")
local middle, corners, rows = at("middle"), at("corners"), at("rows")

--- A room's props, which are put down in this order.
---@param props table[]
---@return table
local function room(props)
    return { props = props }
end

--- Props on both sides of the way to a mouth.
---@param pairs_of table[] each { key, x, y }
---@return table[]
local function flanking(pairs_of)
    local yard = {}
    for _, pair in ipairs(pairs_of) do
        for side = -1, 1, 2 do
            yard[#yard + 1] = { key = pair[1], x = side * pair[2], y = pair[3] }
        end
    end
    return yard
end

---@return table
local function some(species, count, min_danger, max_danger)
    return { species = species, count = count, min_danger = min_danger, max_danger = max_danger }
end

local BEASTS = { some("grey_wolf", 2, 1, 2), some("grey_wolf", 4, 2, 5), some("troll", 1, 3, 5) }
local BRUTES = { some("grey_wolf", 2, 1, 3), some("troll", 1, 2, 5), some("troll", 2, 4, 5) }
local CHIEFS = { some("troll", 1, 1, 2), some("troll", 2, 3, 3), some("troll", 3, 4, 5) }
local WYRMS = { some("troll", 1, 1, 2), some("troll", 2, 3, 3), some("ancient_dragon", 1, 4, 5) }

local chests = back("treasure_chest", 3, 4)

local STORE = room {
    back("treasure_chest"), edge("barrel", 2, 5), edge("crate", 2, 4), edge("crate_stack", 1, 2),
}
local VAULT = room { corners("fire_bowl"), back("treasure_chest", 2, 3), edge("urn", 2, 4) }
local TOMBS = room { rows("sarcophagus"), edge("urn", 1, 3) }
local TOMB = room { middle("sarcophagus"), corners("candles"), back("treasure_chest", 0, 1) }
local OSSUARY = room { edge("urn", 5, 9), anywhere("bone_pile", 6, 10) }
local PILLARED = room { rows("column") }
local FALLEN = room { corners("column_broken"), anywhere("rubble", 6, 10) }
local DEN = room { back("treasure_chest", 0, 1), anywhere("bone_pile", 5, 9) }
local GROTTO = room { anywhere("stalagmite", 5, 9), anywhere("puddle", 2, 5) }
local GEODE = room { edge("crystals_violet", 3, 5), back("treasure_chest"), edge("stalagmite", 3) }
local CAMP = room {
    middle("campfire"), edge("totem", 1, 2), edge("sacks", 2, 4), anywhere("pelt", 2),
}
local GUARDROOM = room {
    middle("table"), back("weapon_rack", 1, 2), back("cot", 2, 3), back("armour_stand"),
    back("chest"), anywhere("stool", 2, 3),
}
local LIBRARY = room { middle("lectern"), back("bookcase", 6, 9), corners("candles") }
local CHAPEL = room { middle("altar"), corners("candles"), back("statue", 2, 3) }
local TORCHLIT = room { back("torch", 3, 4), anywhere("rubble", 1, 3), anywhere("bone_pile", 0, 2) }
local THRONE_ROOM = room {
    middle("hoard"), rows("column"), corners("fire_bowl"), chests, back("throne"),
    anywhere("bone_pile", 5),
}

--- A beast's lair, lit by a prop.
local function lair(light)
    return room { middle("hoard"), corners(light), chests, anywhere("bone_pile", 10, 14) }
end

--- Declares a kind, with the walls, floor and doors that go with its `stuff`.
---@param stuff string
---@param style table
local function kind(stuff, style)
    style.wall, style.floor = "dungeon_wall_" .. stuff, style.floor or "dungeon_floor_" .. stuff
    if style.digging == "halls" then
        style.door = style.door or "dungeon_door_" .. stuff
    end
    dungeon_style(style)
end

kind("marble", {
    key = "ruined_capital", digging = "halls", floors = 4, rooms = 32,
    trap = "trap_spikes", lamp = "torch",
    mouth = "mouth_capital", ground = "flagstone", ruins = true,
    yard = flanking { { "fire_bowl", 2, 1 }, { "column", 4, 0 }, { "column_broken", 6, 4 } },
    every_room = TORCHLIT, lair = THRONE_ROOM,
    chambers = { PILLARED, FALLEN, VAULT, TOMBS, GUARDROOM, STORE, LIBRARY, CHAPEL },
    dwellers = BRUTES, bosses = { some("ancient_dragon", 1, 1, 5) },
})

kind("rock", {
    key = "cave", digging = "caverns", floors = 1, rooms = 9,
    trap = "trap_stakes", lamp = "glowcaps",
    mouth = "mouth_cave", ground = "dirt",
    yard = { { key = "bone_pile", x = 2, y = 1 }, { key = "rock", x = -4, y = 1 } },
    every_room = room {
        edge("glowcaps", 3, 4), edge("stalagmite", 1, 3), anywhere("rubble", 2, 4),
    },
    lair = lair("crystals_violet"), chambers = { GROTTO, GROTTO, DEN, GEODE },
    dwellers = BEASTS, bosses = WYRMS,
})

kind("rock", {
    key = "mine", digging = "halls", floors = 2, rooms = 8,
    floor = "dungeon_floor_earth", door = "pit_props", trap = "trap_stakes", lamp = "pit_lamp",
    mouth = "mouth_mine", ground = "dirt",
    yard = {
        { key = "mine_cart", x = 2, y = 2 }, { key = "pit_lamp", x = -2, y = 0 },
        { key = "crate_stack", x = -3, y = 1 }, { key = "barrel", x = -3, y = 2 },
        { key = "rubble", x = 3, y = 1 }, { key = "rubble", x = 4, y = 2 },
    },
    every_room = room { back("pit_lamp", 2, 3), anywhere("rubble", 3, 6) },
    lair = lair("crystals_violet"),
    chambers = { STORE, GEODE, GROTTO, room { anywhere("mine_cart", 2, 3), edge("ore_pile", 2) } },
    dwellers = BEASTS, bosses = CHIEFS,
})

kind("ashlar", {
    key = "crypt", digging = "halls", floors = 1, rooms = 9,
    trap = "trap_spikes", lamp = "torch",
    mouth = "mouth_crypt", ground = "flagstone",
    yard = flanking {
        { "fire_bowl", 2, 1 }, { "gravestone", 4, 1 }, { "gravestone", 6, 1 },
        { "gravestone", 3, 4 }, { "gravestone", 5, 4 }, { "gravestone", 5, -2 },
    },
    every_room = TORCHLIT, lair = THRONE_ROOM,
    chambers = { TOMBS, TOMBS, TOMB, OSSUARY, VAULT, PILLARED, CHAPEL },
    dwellers = BEASTS, bosses = CHIEFS,
})

kind("earth", {
    key = "barrow", digging = "halls", floors = 1, rooms = 6,
    floor = "dungeon_floor_granite", door = "dungeon_door_ashlar",
    trap = "trap_spikes", lamp = "glowcaps",
    mouth = "mouth_barrow", ground = "dirt",
    yard = flanking { { "gravestone", 2, 2 }, { "gravestone", 3, 5 }, { "rock", 5, 0 } },
    every_room = room { back("candles", 2), edge("glowcaps", 1, 2), anywhere("bone_pile", 1, 3) },
    lair = lair("fire_bowl"), chambers = { TOMB, TOMB, OSSUARY, VAULT },
    dwellers = BEASTS, bosses = CHIEFS,
})

kind("granite", {
    key = "ruined_keep", digging = "halls", floors = 1, rooms = 10,
    trap = "trap_spikes", lamp = "torch",
    mouth = "mouth_keep", ground = "cobblestones",
    yard = flanking {
        { "fire_bowl", 2, 1 }, { "ruin_wall_low", 3, 5 }, { "ruin_wall_low", 4, 5 },
        { "ruin_wall", 5, 5 }, { "ruin_wall_low", 5, 4 }, { "rubble", 5, 3 },
        { "ruin_wall_low", 5, -1 }, { "ruin_wall", 5, -2 }, { "ruin_wall", 5, -3 },
    },
    every_room = TORCHLIT, lair = THRONE_ROOM,
    chambers = { GUARDROOM, STORE, PILLARED, FALLEN, VAULT, LIBRARY },
    dwellers = BRUTES, bosses = CHIEFS,
})

kind("earth", {
    key = "orc_warren", digging = "caverns", floors = 1, rooms = 11,
    trap = "trap_stakes", lamp = "pit_lamp",
    mouth = "mouth_warren", ground = "dirt",
    yard = flanking { { "totem", 2, 2 }, { "bone_pile", 3, 1 }, { "campfire", 4, 4 } },
    every_room = room { edge("fire_bowl", 2, 3), anywhere("bone_pile", 2, 4) },
    lair = lair("fire_bowl"), chambers = { CAMP, CAMP, DEN, STORE },
    dwellers = BRUTES, bosses = CHIEFS,
})

kind("temple", {
    key = "sunken_temple", digging = "halls", floors = 1, rooms = 10,
    trap = "trap_spikes", lamp = "glowcaps",
    mouth = "mouth_temple", ground = "flagstone",
    yard = flanking { { "column", 3, 2 }, { "column_broken", 3, 5 }, { "puddle", 2, 3 } },
    every_room = room { back("torch", 2), edge("glowcaps", 1, 2), anywhere("puddle", 4, 8) },
    lair = THRONE_ROOM, chambers = { PILLARED, FALLEN, VAULT, TOMB, CHAPEL },
    dwellers = BRUTES, bosses = WYRMS,
})

kind("roots", {
    key = "root_hollow", digging = "caverns", floors = 1, rooms = 9,
    trap = "trap_stakes", lamp = "glowcaps",
    mouth = "mouth_roots", ground = "forest",
    yard = flanking { { "glowcaps", 2, 1 }, { "fern", 3, 2 }, { "mushrooms", 4, 0 } },
    every_room = room { edge("glowcaps", 3, 5), anywhere("mushrooms", 2, 5) },
    lair = lair("glowcaps"),
    chambers = { DEN, room { edge("fern", 5, 9), anywhere("puddle", 2, 4), edge("stump", 1, 2) } },
    dwellers = BEASTS, bosses = CHIEFS,
})

kind("ice", {
    key = "ice_cavern", digging = "caverns", floors = 1, rooms = 9,
    trap = "trap_stakes", lamp = "crystals_blue",
    mouth = "mouth_ice", ground = "snow",
    yard = flanking { { "ice_spire", 3, 1 }, { "crystals_blue", 4, 3 } },
    every_room = room { edge("crystals_blue", 2), edge("ice_spire", 2, 4) },
    lair = lair("crystals_blue"), chambers = { DEN, room { anywhere("ice_spire", 5, 9) } },
    dwellers = BEASTS, bosses = WYRMS,
})

kind("basalt", {
    key = "fire_pit", digging = "caverns", floors = 2, rooms = 8,
    trap = "trap_embers", lamp = "pit_lamp",
    mouth = "mouth_fire", ground = "cave",
    yard = flanking { { "lava_vent", 3, 2 }, { "bone_pile", 4, 0 } },
    every_room = room { anywhere("lava_vent", 2, 4), anywhere("rubble", 2, 4) },
    lair = lair("lava_vent"), chambers = { DEN, GEODE, room { anywhere("stalagmite", 4, 7) } },
    dwellers = BRUTES, bosses = WYRMS,
})
