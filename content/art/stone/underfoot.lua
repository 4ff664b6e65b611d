-- Stone that lies flat enough to be walked over.
local facing = require("art.nature.parts.facing")
local kit = require("art.kit")
local rocks = require("art.stone.parts.rocks")

local patch, slab, strew = rocks.patch, rocks.slab, rocks.strew

---@param key string
---@param paint Paint
---@param count integer
---@param drawings string[]
local function litter(key, paint, count, drawings)
    facing(key, 3, function(m)
        m:paint(paint)
        local start = m:random(0, 7)
        for index = 1, count do
            local point = kit.vector.polar(start + index * 2.4, 0.6 * math.sqrt(index / count))
            m:stamp(point, m:pick(drawings), { style = "upright", shade = m:random(-0.5, 0.5) })
        end
    end, { occlusion = 0, squash = 0.7 })
end

litter("gravel", { ramp = "stone", tone = 3.9, kind = "tuft" }, 16,
    { "76/42", "765/.32", "7/2", ".76./6543/.11." })
litter("flints", { ramp = "slate", tone = 1.8, accent = "birch" }, 3,
    { "..gf... .g865f. g86543e .fe43e. ...ed..", ".gf.. g754e .ed3." })
litter("slate_shards", { ramp = "slate", tone = 4 }, 5,
    { "....776 .776655 765544. .222...", "77.... 66776. .55555 ..222.", ".77 765 22." })
litter("sandstone_chips", { ramp = "ochre", tone = 4 }, 5,
    { ".7776. 766655 433332 .4432.", "776 432", ".776. 55543 .332." })
litter("obsidian_shards", { ramp = "violet", tone = 0.9, accent = "steel" }, 4,
    { "..f.. .f65. .e54. e7543 76443", "g... e6.. 7654 .543", "..f .e5 754" })
litter("pumice", { ramp = "birch", tone = 3.2 }, 4,
    { ".7776. 717616 661551 .4432.", ".76. 7151 .43." })
litter("ice_chips", { ramp = "ice", tone = 4 }, 4,
    { "..9.. .986. .875. 98753 76543", ".998. 98765 55433", "9.. 865 543" })
litter("cinders_glowing", { ramp = "fur", tone = 1.2, accent = "lava" }, 6,
    { ".766. 7d5e4 .cfc.", "76. 5e4 .c.", "76 43" })
litter("stone_chips", { ramp = "bone", tone = 4.6, kind = "tuft" }, 12,
    { "776/.32", "7./53", ".77/652", "6/2" })

facing("river_cobbles", 3, function(m)
    for index = 1, 6 do
        local size = m:random(0.11, 0.2)
        m:paint({ ramp = m:pick({ "stone", "slate", "bone", "stone" }), tone = m:random(3.4, 4.2) })
        local centre = kit.vector.polar(index * 2.4 + m:random(0, 1), 0.21 * math.sqrt(index), 0.04)
        m:ball(centre, { size * 1.2, size, size * 0.6 })
    end
end)

facing("bedrock", 3, function(m)
    m:paint(rocks.granite)
    slab(m, { 0, 0, -0.04 }, 0.8, 0.65, 0.16)
    slab(m, { m:random(-0.6, 0.6), -0.2, 0.05 }, 0.45, 0.4, 0.18)
    rocks.tufts(m, 0.7)
end)

facing("limestone_pavement", 3, function(m)
    m:paint({ ramp = "stone", tone = 3.9, pattern = "rock" })
    m:placed({ turn = 20 }, function()
        for clint = 0, 3 do
            local x, y = clint % 2 * 0.8 - 0.55 + clint // 2 * 0.3, clint // 2 * 0.7 - 0.35
            slab(m, { x, y, 0 }, m:random(0.32, 0.46), m:random(0.26, 0.38), 0.12)
        end
    end)
    rocks.tufts(m, 0.25)
end)

facing("fossil_slab", 1, function(m)
    m:paint({ ramp = "sand", tone = 3.8, pattern = "rock" })
    slab(m, { 0, 0, 0 }, 0.72, 0.62, 0.14)
    rocks.mark(m, { ramp = "timber", tone = 2 }, { 0, 0.2, 0.28 }, [[
        .......5.5........ ...55.5.5.5.5...55 .5555.5.5.5.5..55. 55.5555555555555..
        .5555.5.5.5.5..55. ...55.5.5.5.....55
    ]])
end)

---Plates with cracks between them.
---@param size number plates to the metre
---@param crack number its change of tone
---@param ramp? string of the cracks
---@return Pattern
local function crazed(size, crack, ramp)
    return function(x, y)
        local row = y * size + math.abs(x * size * 2 % 2 - 1) * 0.3
        local column = x * size + math.floor(row) * 0.5
        if row % 1 < 0.2 or column % 1 < 0.18 then
            return crack, ramp
        end
        return kit.hash(column, row) * 0.8 - 0.3
    end
end

---@param key string
---@param paint Paint
local function crust(key, paint)
    facing(key, 3, function(m)
        patch(m, paint, 0.85)
    end, { squash = 0.75, occlusion = 0 })
end
crust("cracked_mud", { ramp = "sand", tone = 3.6, kind = "tuft", pattern = crazed(2.6, -1.6) })
crust("salt_crust", { ramp = "birch", tone = 4.5, kind = "tuft", pattern = crazed(1.9, 1.5) })
crust("lava_crust", { ramp = "fur", tone = 1.3, kind = "tuft", pattern = crazed(2, 1.1, "lava") })
crust("puddle_frozen", { ramp = "ice", tone = 3.6, kind = "tuft", pattern = crazed(1.1, 1.2) })

facing("lava_ropes", 2, function(m)
    m:paint({ ramp = "lava", tone = 3.4 })
    m:ball({ 0, 0.05, 0 }, { 0.7, 0.62, 0.05 }) -- still hot between the folds
    m:paint({ ramp = "fur", tone = 1.8, pattern = "rock" })
    for rope = 0, 3 do
        local path = {}
        for step = 0, 8 do
            local point = kit.vector.polar(step * 0.45 - 0.23, rope * 0.21 + m:random(0.1, 0.15), 0)
            path[step + 1] = { point[1], point[2] * 1.5 - 0.45, 0.05, m:random(0.06, 0.11) }
        end
        m:tube(path, { sides = 6 })
    end
end)

facing("lava_crack", 3, function(m)
    local path, glow = {}, {}
    for step = 0, 6 do
        local x, y = step * 0.28 - 0.84, m:random(-0.25, 0.25) + step % 2 * 0.2
        local width = 0.02 + math.sin(step / 6 * math.pi) * 0.1
        path[step + 1], glow[step + 1] = { x, y, -0.06, width + 0.09 }, { x, y, 0.04, width * 0.75 }
    end
    m:paint({ ramp = "fur", tone = 0.8 })
    m:tube(path, { sides = 4 })
    m:paint({ ramp = "lava", tone = 4, glow = "window" })
    m:tube(glow, { sides = 4 })
end)

facing("frost_ring", 2, function(m)
    patch(m, { ramp = "dirt", tone = 2.8, kind = "tuft", pattern = "plaster" }, 0.6)
    m:paint(rocks.bare)
    for stone = 1, 13 do
        slab(m, kit.vector.polar(stone * 0.483, m:random(0.62, 0.72)), m:random(0.1, 0.15), 0.13,
            0.11)
    end
end, { squash = 0.75 })

facing("basalt_paving", 2, function(m)
    for cell = 0, 6 do
        local centre = kit.vector.polar(cell * math.pi / 3 + 0.26, cell == 0 and 0 or 0.47)
        local top = m:random(0.05, 0.22)
        m:paint({ ramp = "stone", tone = m:random(2.2, 3) })
        m:lathe(centre, { { 0.25, 0 }, { 0.25, top }, { 0, top } }, { sides = 6, flat = true })
    end
end, { squash = 0.75 })

facing("sulphur_crust", 2, function(m)
    patch(m, { ramp = "amber", tone = 3.8, kind = "tuft", pattern = "rock" }, 0.6)
    strew(m, { ramp = "gold", tone = 4.8 }, 6, 0.42, 0.09)
end)
