-- Two towns, and the hosts that will fight for one of them. Tiles are counted from the castle's
-- stone, x east and y south. docs/scenarios.md lists the declarations.
local masonry = require("scenarios.siege.masonry")

local WALL = 19 -- the outermost tile within the curtain
local SIDE = 2 * WALL + 1

---@return table
local function box(x, y, width, depth, level)
    return { x = x, y = y, width = width, depth = depth, level = level }
end

--- The castle
holding {
    host = "defence", name = "Highgarth", realm = "The Garth", lord = "Maelis", dye = "blue",
    stone = box(0, 0, 24), tower = box(17, 17, 4, 4, 2),
}
local castle = masonry.of("defence", 0, 0)
local put, tower = castle.put, castle.tower

put("earth_floor", { -WALL, -WALL, 0, SIDE, SIDE })
put("stone_floor", { -6, -6, 0, 13, 13 })
put("stone_floor", { -1, 7, 0, 3, 16 })
put("flags_floor", { -2, -2, 0, 5, 5 })

-- Between the towers, a wall with a walk two tiles wide.
for _, run in ipairs { { -16, 14 }, { 3, 14 } } do
    local from, long = run[1], run[2]
    for _, side in ipairs { { -WALL, -WALL, -WALL + 2 }, { WALL + 1, WALL - 1 } } do
        local edge, walk, inner = table.unpack(side)
        put("stone_wall", { from, edge, 0, long, 0 })
        put("stone_wall", { edge, from, 0, 0, long })
        put("stone_floor", { from, walk, 1, long, 2 })
        put("stone_floor", { walk, from, 1, 2, long })
        put("stone_crenel", { from, edge, 1, long, 0 })
        put("stone_crenel", { edge, from, 1, 0, long })
        if inner then
            put("stone_doorway", { from, inner, 0, long, 0 })
            put("stone_doorway", { inner, from, 0, 0, long })
        end
    end
end
tower(-21, -21, 5, 5, 4)
tower(17, -21, 5, 5, 3)
tower(-21, 17, 5, 5, 3)
tower(17, 17, 4, 4, 3)
put("chest", { 18, 18, 1, "s" })
tower(-2, -21, 5, 5, 3)
tower(-21, -2, 5, 5, 3)
tower(17, -2, 5, 5, 2)

-- The gate, under its own stretch of the walk.
put("stone_wall", { -2, WALL + 1, 0, 5, 0 })
put("stone_floor", { -2, WALL - 1, 1, 5, 2 })
put("stone_crenel", { -2, WALL + 1, 1, 5, 0 })
for x = -1, 1 do
    put("castle_gate", { x, WALL, 0, "s" })
end
for _, x in ipairs { -7, 4 } do
    tower(x, WALL + 1, 3, 2, 2)
    put("brazier", { x + 1, WALL - 1, 1 })
end
for _, x in ipairs { -9, 9 } do
    put("stone_stair", { x, WALL - 5, 0, "s" })
end
put("stone_stair", { WALL - 5, 8, 0, "e" })

tower(-8, -16, 17, 10, 4)
put("castle_gate", { 0, -7, 0, "s" })
put("plaster_wall", { -5, -15, 4, 11, 4 })
put("slate_roof", { -5, -15, 4, 11, 4 })
for _, house in ipairs {
    { -16, -15, 6, 7, walls = "plaster", roof = "tile", door = "s", storeys = 3 },
    { 10, -15, 6, 7, walls = "brick", roof = "slate", door = "s", storeys = 3 },
    { -15, -6, 5, 7, walls = "plaster", roof = "tile", door = "e", storeys = 2 },
    { -15, 3, 5, 6, walls = "fieldstone", roof = "shingle", door = "e", storeys = 2 },
    { -16, 11, 6, 5, walls = "wood", roof = "thatch", door = "e" },
    { 9, -7, 7, 5, walls = "plaster", roof = "tile", door = "s", storeys = 2 },
} do
    castle.house(house)
end
for key, spots in pairs {
    brazier = { { -5, -5 }, { 5, -5 }, { -5, 5 }, { 5, 5 } }, well = { { 10, 4 } },
    colours_aelwyn = { { -3, -6 }, { 3, -6 } }, statue_lion = { { -2, -6 }, { 2, -6 } },
    barrel = { { 13, 1 }, { 14, 1 }, { 14, 2 }, { -9, 9 } }, cart = { { 11, 11 } },
    hay_bale = { { -7, 12 }, { -7, 13 }, { 14, 12 } }, crate_stack = { { 12, 1 }, { 4, 12 } },
    yard_archery_butt = { { -9, 0 }, { -9, 2 } }, weapon_rack = { { -4, 12 }, { 6, -6 } },
} do
    for _, spot in ipairs(spots) do
        put(key, { spot[1], spot[2], 0, "s" })
    end
end

--- The besiegers' own town
local CAMP_X, CAMP_Y = 62, 70
holding {
    host = "attack", name = "Ironford", realm = "The Iron Oath", lord = "Brannoc", dye = "crimson",
    stone = box(CAMP_X, CAMP_Y, 12),
}
local town = masonry.of("attack", CAMP_X, CAMP_Y)
for _, corner in ipairs { { -9, -9 }, { 3, -9 }, { -9, 3 }, { 3, 3 } } do
    town.house { corner[1], corner[2], 6, 5, walls = "log", roof = "thatch", door = "s" }
end

--- The hosts. Whoever is left over is shared among the squads with no count.
---@param host string
---@param lines table[] each a duty, a build and a post, with any other field of a squad
local function squads(host, lines)
    for _, line in ipairs(lines) do
        line.host, line.duty, line.build, line.post = host, line[1], line[2], line[3]
        line[1], line[2], line[3] = nil, nil, nil
        squad(line)
    end
end

local SWORD, BOW, TOWER = "warrior_3", "archer_3", box(17, 17, 5, 5, 2)
squads("attack", {
    { "lord", "warrior_4", box(8, 37), count = 1, kit = "furled_standard" },
    { "crew", SWORD, box(-1, 31, 3), count = 3, kit = "ram_kit", mark = box(-1, 20, 3, 1) },
    { "crew", SWORD, box(19, 33, 3), count = 3, kit = "trebuchet_kit", mark = TOWER },
    { "crew", SWORD, box(13, 33, 3), count = 3, kit = "trebuchet_kit", mark = TOWER },
    { "crew", SWORD, box(30, 23, 1, 3), count = 3, kit = "trebuchet_kit", mark = TOWER },
    { "crew", SWORD, box(25, 28, 2), count = 2, kit = "catapult_kit", mark = TOWER },
    { "crew", SWORD, box(5, 31, 2), count = 2, kit = "catapult_kit", mark = box(11, 20, 3, 1) },
    { "sapper", SWORD, box(-12, 31, 2), count = 2, kit = "pit_props", mark = box(-12, 20) },
    { "climber", SWORD, box(8, 31, 3), count = 3, kit = "scaling_ladder", mark = box(8, 20) },
    { "foot", SWORD, box(-4, 34, 15, 4) },
    { "archer", BOW, box(-9, 26, 25, 2) },
    { "foot", SWORD, box(-3, 30, 27, 3) },
})
squads("defence", {
    { "lord", "warrior_4", box(0, 2), count = 1 },
    { "crew", SWORD, box(-3, 18, 1, 1, 1), count = 1, kit = "ballista_kit" },
    { "crew", SWORD, box(19, 14, 1, 1, 1), count = 1, kit = "ballista_kit" },
    { "raider", SWORD, box(34, 38, 2, 2), count = 4 },
    { "archer", BOW, box(-14, 19, 30, 1, 1), kit = "pitch_pot" },
    { "foot", SWORD, box(-5, 7, 11, 5) },
})

--- The field: a road to the gate, the besiegers' tents, and woods where they hide nothing.
local COVER = {
    "grass_tall", "grass_tall", "grass_tall", "flowers_white", "flowers_violet", "flowers_red",
    "fern", "foxgloves",
}
local TREES = { "pine", "pine", "oak", "birch", "oak_autumn", "larch", "bush", "rock" }
local taken = {}

for key, spots in pairs {
    pavilion_karrak_s = { { 11, 41 } }, tent_bell = { { 2, 42 }, { 20, 40 } },
    tent_ridge_s = { { -3, 40 }, { 7, 44 }, { 17, 44 }, { 25, 37 } },
    campfire = { { 6, 40 }, { 17, 39 } }, war_drum = { { 10, 38 } },
    standard_karrak = { { 10, 35 }, { 17, 36 }, { -6, 33 }, { 24, 31 } },
    arrow_barrel = { { 3, 29 }, { 16, 29 } },
    mantlet_s = { { -7, 25 }, { 9, 25 }, { 13, 25 } },
} do
    for _, spot in ipairs(spots) do
        scenery { key = key, x = spot[1], y = spot[2] }
        taken[spot[1] .. "," .. spot[2]] = true
    end
end

for y = -50, 60 do
    for x = -45, 55 do
        local lot, bend = math.random(100), math.floor(math.sin(y / 9) * math.max(y - 30, 0) / 5)
        local cleared = math.max(math.abs(x), math.abs(y)) < 29 or (x > -16 and x < 38 and y > 0)
        if y > WALL and math.abs(x - bend) <= 1 + lot // 80 then
            scenery { key = "dirt", x = x, y = y }
        elseif taken[x .. "," .. y] or math.max(math.abs(x), math.abs(y)) <= WALL + 2 then
            goto next
        elseif not cleared and x % 3 == 0 and y % 3 == 0 and lot <= 70 then
            scenery { key = TREES[math.random(#TREES)], x = x, y = y }
        elseif lot <= 16 then
            scenery { key = COVER[math.random(#COVER)], x = x, y = y }
        end
        ::next::
    end
end
