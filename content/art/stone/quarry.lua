-- The workings of quarries and mines.
local facing = require("art.nature.parts.facing")
local kit = require("art.kit")
local rocks = require("art.stone.parts.rocks")

local DRESSED = rocks.dressed
local TIMBER = { ramp = "wood", tone = 3.4, pattern = "beam" }
local IRON = { ramp = "steel", tone = 2.8, kind = "metal" }
local ROPE = { ramp = "hay", tone = 4 }
local ORE = { ramp = "russet", tone = 3, pattern = "rock" }
local SQUARE = { sides = 4 }

---@param key string
---@param build fun(m: Model, variant: integer)
---@param variants? integer
local function built(key, build, variants)
    kit.sprite({ key = key, units = "texels", variants = variants, build = build })
end

---@param key string
---@param build fun(m: Model)
local function twins(key, build)
    kit.twins({ key = key, units = "texels", build = build })
end

---Living rock, with the grooves of drills down its face and turf or dust on top.
---@type Pattern
local function drilled(x, y, z, surface)
    if surface.normal_z > 0.8 then
        local turf = z > 36 and kit.noise(x / 7, y / 7, 1) > 0.3
        return (turf and -0.6 or 0.5) + kit.noise(x / 3, y / 3, 2) * 0.6, turf and "moss" or nil
    end
    local groove = surface.u % 4 < 1 and z % 15 > 7
    return (z % 15 < 1 and -1.3 or groove and -0.9 or 0) + kit.hash(surface.u / 16, z / 15) * 0.7
end

local FACE = { ramp = "bone", tone = 3.3, pattern = drilled }

built("quarry_face", function(m, variant)
    m:paint(FACE)
    m:box({ -8, -8, 0 }, { 8, 8, 41 + variant * 3 })
end, 2)

built("quarry_bench", function(m, variant)
    m:paint(FACE)
    m:box({ -8, -8, 0 }, { 8, 8, 15 })
    m:box({ -8, -8, 15 }, variant == 1 and { 8, 0, 29 } or { 0, 8, 29 })
end, 2)

built("block_wedged", function(m)
    m:paint(DRESSED)
    m:box({ -8, -6, 0 }, { -1, 6, 13 })
    m:box({ 1, -6, 0 }, { 8, 6, 13 })
    m:paint(IRON)
    for y = -4, 4, 4 do
        m:box({ -1, y - 1, 10 }, { 1, y + 1, 18 })
    end
end)

built("blocks_stacked", function(m)
    m:paint(DRESSED)
    for _, at in ipairs({ { -8, -8, 0 }, { 1, -8, 0 }, { -8, 1, 0 }, { 1, 1, 0 }, { -7, -7, 9 },
        { -7, 1, 9 }, { -6, -4, 18 } }) do
        m:box(at, { at[1] + 7, at[2] + 7, at[3] + 8 })
    end
    rocks.mark(m, { ramp = "red", tone = 3 }, { 4, 8, 4 }, "5.5 .5. 5.5")
end)

twins("block_on_rollers", function(m)
    m:paint(TIMBER)
    for x = -3, 21, 8 do
        m:tube({ { x, -8, 3, 2.2 }, { x, 9, 3, 2.2 } })
    end
    m:paint(DRESSED)
    m:box({ -5, -5, 6 }, { 15, 5, 19 })
    m:paint(ROPE)
    m:box({ 7, -5.5, 6 }, { 9, 5.5, 19.5 })
    m:tube({ { 8, 5, 13, 0.8 }, { 17, 4, 8, 0.8 }, { 25, 0, 1, 0.8 } })
end)

twins("stone_sledge", function(m)
    m:paint(TIMBER)
    for y = -5, 5, 10 do
        m:tube({ { -9, y, 1, 1.4 }, { 8, y, 1, 1.4 }, { 12, y, 6, 1.2 } }, SQUARE)
    end
    m:paint({ ramp = "wood", tone = 3.6, pattern = "planks" })
    m:box({ -8, -6, 3 }, { 7, 6, 5 })
    rocks.pile(m, rocks.limestone, { { -4, 0, 8, 5, 6 }, { 3, -2, 8, 4, 5 }, { 2, 3, 7, 3, 4 } })
end)

built("shear_legs", function(m)
    m:paint(TIMBER)
    for _, foot in ipairs({ { -11, 11 }, { 11, -11 }, { -9, -9 } }) do
        m:tube({ { foot[1], foot[2], 0, 1.5 }, { -foot[1] / 8, -foot[2] / 8, 62, 1.2 } })
    end
    m:paint(ROPE)
    m:ball({ 0, 0, 55 }, 2.6)
    m:tube({ { 1, 1, 54, 0.7 }, { 1, 1, 26, 0.7 } })
    rocks.mark(m, IRON, { 3, 3, 31 }, "...6... ..6.5.. .6...5. 6.....4 6.....4 .5...4.")
    m:paint(DRESSED)
    m:box({ -3, -3, 13 }, { 5, 5, 23 })
end)

twins("masons_banker", function(m)
    m:paint(TIMBER)
    m:box({ -7, -3, 0 }, { -4, 4, 10 })
    m:box({ 4, -3, 0 }, { 7, 4, 10 })
    m:box({ -8, -4, 10 }, { 8, 5, 13 })
    m:paint(DRESSED)
    m:lathe({ -3, 0, 13 }, { { 3, 0 }, { 3, 4 }, { 5, 8 } })
    m:box({ -7, -4, 21 }, { 1, 4, 23 })
    rocks.mark(m, { ramp = "timber", tone = 4.6, accent = "steel" }, { 6, 3, 19 },
        "7765..f 6654..e 5543..e .54...d .54...d .43....")
end)

built("millstone_rough", function(m)
    m:paint(rocks.limestone)
    m:box({ -9, -9, 0 }, { 9, 9, 3 })
    m:paint(DRESSED)
    m:lathe({ 0, 0, 3 }, { { 7, 0 }, { 7, 4 }, { 2, 4 }, { 2, 0 } }, { sides = 16, flat = true })
    m:paint(rocks.hole)
    m:lathe({ 0, 0, 5.5 }, { { 2.1, 0 }, { 0, 0 } })
    m:paint({ ramp = "timber", tone = 4 })
    m:tube({ { 9, 2, 4, 0.7 }, { 5, 10, 4, 0.7 } })
    m:box({ 7, -0.5, 3 }, { 11.5, 2.5, 7 })
end)

facing("statue_unfinished", 1, function(m)
    m:paint(rocks.limestone)
    rocks.pillar(m, { { 0, 0, 0, 0.6, 0.5 }, { 0, 0, 0.9, 0.55, 0.4 } }, 5)
    rocks.pillar(m, { { 0.35, -0.1, 0.8, 0.3 }, { 0.38, -0.1, 1.7, 0.22 } }, 4)
    m:paint({ ramp = "birch", tone = 5 })
    m:tube({ { -0.05, 0.1, 0.8, 0.2 }, { -0.05, 0.1, 1.15, 0.18 }, { -0.05, 0.1, 1.5, 0.27 } })
    m:ball({ -0.08, 0.12, 1.82 }, { 0.19, 0.19, 0.22 })
    m:tube({ { -0.25, 0.1, 1.48, 0.1 }, { -0.55, 0.1, 1.6, 0.08 }, { -0.6, 0.1, 2.05, 0.07 } })
    rocks.mark(m, { ramp = "birch", tone = 2.5 }, { -0.08, 0.34, 1.84 }, "5..5 .... .55.")
end)

twins("slates_racked", function(m)
    m:paint(TIMBER)
    m:box({ -8, -5, 0 }, { 8, 5, 2 })
    m:box({ -8, -4, 0 }, { -6, 4, 16 })
    m:paint(rocks.slate)
    for x = -5, 6, 2 do
        local top = m:random(11, 15)
        m:prism({
            { x + 2, -4, 2 }, { x + 2, 4, 2 }, { x - 1, 4, top }, { x - 1, -4, top },
        }, { 1, 0, 0 })
    end
end)

twins("stone_saw", function(m)
    m:paint({ ramp = "birch", tone = 5, pattern = "plaster" })
    m:box({ -6, -6, 0 }, { 6, -0.5, 12 })
    m:box({ -6, 0.5, 0 }, { 6, 6, 12 })
    m:paint(IRON)
    m:box({ -11, -0.5, 11 }, { 11, 0.5, 15 })
    m:paint(TIMBER)
    m:box({ -12, -1, 8 }, { -10, 1, 32 })
    m:box({ 10, -1, 8 }, { 12, 1, 32 })
    m:box({ -10, -1, 22 }, { 10, 1, 24 })
    m:paint(ROPE)
    m:box({ -10, -0.5, 30 }, { 10, 0.5, 31 })
end)

facing("spoil_heap", 2, function(m)
    m:paint({ ramp = "dirt", tone = 3.2, pattern = "rock" })
    m:lathe({ 0, 0, 0 }, { { 0.95, 0 }, { 0.5, 0.55 }, { 0, 0.95 } }, { wobble = 0.3 })
    m:paint(rocks.bare)
    for stone = 1, 14 do
        local reach = 0.24 * math.sqrt(stone)
        rocks.slab(m, kit.vector.polar(stone * 2.4, reach, 0.92 - reach), 0.12, 0.12, 0.12)
    end
    m:paint(TIMBER)
    m:tube({ { 0.2, 0.1, 0.6, 0.04 }, { 0.5, 0.1, 1.5, 0.04 } })
    m:tube({ { 0.38, 0.1, 1.54, 0.04 }, { 0.62, 0.1, 1.46, 0.04 } })
end)

twins("mine_adit", function(m)
    rocks.pile(m, rocks.granite, {
        { 16, -2, 22, 19, 44 }, { -3, 3, 10, 11, 32 }, { 35, 3, 8, 11, 30 }, { 14, 8, 46, 13, 12 },
    })
    m:paint(rocks.hole)
    m:box({ 7, 10, 0 }, { 25, 17, 38 })
    m:paint(TIMBER)
    m:box({ 4, 15, 0 }, { 8, 20, 38 })
    m:box({ 24, 15, 0 }, { 28, 20, 38 })
    m:box({ 1, 14, 38 }, { 31, 21, 43 })
    rocks.mark(m, { ramp = "glow", tone = 4.6, accent = "steel", glow = "lamp" }, { 26, 22, 28 },
        ".b. bbb 676 676 bbb")
end)

twins("mine_adit_boarded", function(m)
    rocks.pile(m, rocks.granite, {
        { 8, -3, 14, 14, 32 }, { -4, 3, 4, 6, 16 }, { 21, 3, 4, 6, 14 },
    })
    m:paint(rocks.hole)
    m:box({ 2, 4, 0 }, { 14, 10, 27 })
    m:paint(TIMBER)
    m:box({ 0, 8, 0 }, { 3, 11, 28 })
    m:box({ 13, 8, 0 }, { 16, 11, 26 })
    m:paint({ ramp = "wood", tone = 4.4, pattern = "beam" })
    for _, ends in ipairs({ { 28, 26 }, { 5, 19 }, { 18, 7 } }) do
        local left, right = ends[1], ends[2]
        m:prism({
            { -2, 11, left }, { 18, 11, right }, { 18, 11, right + 3 }, { -2, 11, left + 3 },
        },
            { 0, 1, 0 })
    end
end)

twins("mine_track", function(m)
    m:paint({ ramp = "timber", tone = 3.8, pattern = "beam" })
    for y = -6, 2, 8 do
        m:box({ -7, y, 0 }, { 7, y + 3, 1 })
    end
    m:paint(IRON)
    m:box({ -5, -8, 1 }, { -4, 8, 2 })
    m:box({ 4, -8, 1 }, { 5, 8, 2 })
end)

facing("ore_baskets", 1, function(m)
    for index, x in ipairs({ -0.28, 0.3 }) do
        local y = index * 0.25 - 0.3
        m:paint({ ramp = "hay", tone = 3.4, pattern = "boards" })
        m:lathe({ x, y, 0 }, { { 0.24, 0 }, { 0.34, 0.5 }, { 0.28, 0.5 } })
        rocks.pile(m, ORE, {
            { x - 0.1, y, 0.55, 0.18 }, { x + 0.12, y, 0.54, 0.17 }, { x, y - 0.1, 0.66, 0.15 },
        })
    end
end)

facing("pick_in_rock", 1, function(m)
    rocks.pile(m, rocks.bare, { { 0, 0, 0.15, 0.5, 0.45 } })
    m:paint({ ramp = "wood", tone = 4.4 })
    m:tube({ { -0.1, 0.1, 0.85, 0.045 }, { 0.8, 0.1, 1.2, 0.045 } })
    m:paint({ ramp = "steel", tone = 3.6, kind = "metal" })
    m:tube({ { 0.1, 0.15, 0.4, 0.03 }, { -0.04, 0.15, 0.88, 0.075 }, { -0.12, 0.15, 1.35, 0.025 } })
end)

facing("lime_kiln", 1, function(m)
    m:paint({ ramp = "stone", tone = 3.6, pattern = "courses" })
    m:lathe({ 0, 0, 0 }, { { 1, 0 }, { 0.8, 1.6 }, { 0.6, 1.6 }, { 0.6, 1.4 } })
    rocks.pile(m, { ramp = "birch", tone = 5.2 }, {
        { -0.2, 0, 1.5, 0.35 }, { 0.25, 0.1, 1.5, 0.3 },
    })
    local fire = { ramp = "glow", tone = 3.6, accent = "stone", glow = "fire" }
    rocks.mark(m, fire, { 0, 1.05, 0.3 }, [[
        ...fefe... .feaaaafe. .eaaaaaae. faaaa3aaaf eaa3a53aae fa35465aaf ea567763ae fa678876af
    ]])
    m:anchor("smoke", { 0, 0, 1.8 })
end, { squash = 0.68, wide = true })
