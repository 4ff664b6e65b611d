-- Shops, banks, warehouses and workshops.

local joinery = require("art.architecture.parts.joinery")
local cabinetry = require("art.furniture.parts.cabinetry")
local wares = require("art.furniture.parts.wares")
local flames = require("art.village.parts.flames")

local against_wall, standing, WALL = cabinetry.against_wall, cabinetry.standing, cabinetry.WALL
local OAK, PINE, WALNUT = cabinetry.OAK, cabinetry.PINE, cabinetry.WALNUT
local IRON, GOLD = cabinetry.IRON, cabinetry.GOLD

local COUNTER = 18

--- A tile's length of counter, which joins the next.
local function counter(m, wood, top)
    m:paint({ ramp = wood.ramp, tone = wood.tone - 0.6, pattern = "planks" })
    m:box({ -8, -3, 0 }, { 8, 3, COUNTER - 2 })
    m:paint({ ramp = wood.ramp, tone = wood.tone })
    m:box({ -8, 3, 0 }, { 8, 3.5, 3 })
    m:paint(top)
    m:box({ -8, -4, COUNTER - 2 }, { 8, 4, COUNTER })
end

against_wall("counter", 3, function(m, variant)
    counter(m, OAK, PINE)
    wares.row(m, ({ "", "tankard", "jug loaf" })[variant], { -1, 1, COUNTER }, 5)
end)

against_wall("counter_scales", 1, function(m)
    counter(m, OAK, PINE)
    wares.put(m, "scales", { 1, 1, COUNTER })
end)

against_wall("bank_counter", 2, function(m, variant)
    counter(m, WALNUT, cabinetry.MARBLE)
    m:paint(GOLD)
    for x = -8, 4, 4 do
        m:box({ x, -2, COUNTER }, { x + 0.7, -1.7, 33 })
    end
    m:paint(WALNUT)
    m:box({ -8, -2.5, 33 }, { 8, -1.5, 35 })
    wares.put(m, variant == 1 and "coins" or "book", { 1, 3, COUNTER })
end)

against_wall("strongbox", 1, function(m)
    m:paint({ ramp = "steel", tone = 2.4, kind = "metal" })
    m:box({ -6, WALL, 0 }, { 6, 3, 19 })
    m:paint({ ramp = "steel", tone = 1.3, kind = "metal" })
    for _, x in ipairs({ -5, 3 }) do
        m:box({ x, WALL, 0 }, { x + 2, 3.5, 19.5 })
    end
    m:box({ -6, WALL, 13 }, { 6.3, 3.3, 14 })
    m:paint(GOLD)
    m:stamp({ 0, 4.5, 11 }, "776/615/615/544")
end)

against_wall("goods_shelves", 3, function(m)
    local STOCK = { "bolt bolt bolt", "jug bottle flask", "loaf jug bolt", "flask bolt bottle" }
    cabinetry.shelving(m, PINE, { -8, 8, -3 }, { 4, 16, 28, 40 }, function(z)
        wares.row(m, m:pick(STOCK), { -3.5, -2.5, z }, 4.3)
    end)
end)

against_wall("storage_rack", 2, function(m)
    m:paint(OAK)
    cabinetry.legs(m, { -8, WALL, 24, 3 }, 36)
    for _, z in ipairs({ 3, 26 }) do
        m:paint(PINE)
        m:box({ -8, WALL, z - 2 }, { 24, 2, z })
        for x = -6, 14, 10 do
            if m:random(0, 1) < 0.55 then
                m:paint({ ramp = "wood", tone = m:random(3, 4), pattern = "planks" })
                m:box({ x, WALL + 1, z }, { x + 8, 1, z + math.floor(m:random(8, 12)) })
            else
                m:paint({ ramp = "sand", tone = 3.8 })
                m:lathe({ x + 4, -2, z }, { { 3, 0 }, { 4, 4 }, { 3, 9 }, { 1, 11 }, { 2, 13 } })
            end
        end
    end
end)

standing("coin_pile", 0.7, function(m)
    m:paint({ ramp = "gold", tone = 4, kind = "metal", pattern = "panes" })
    m:lathe({ 0, 0, 0 }, { { 8, 0 }, { 5, 3 }, { 2, 8 }, { 0, 9 } }, { wobble = 0.4 })
    wares.put(m, "coins", { 1, 8, 0 })
    wares.put(m, "goblet", { 4, 0, 6 })
    m:paint({ ramp = "red", tone = 3.6 })
    m:stamp({ -1, 3, 8 }, "86/53")
end)

standing("ore_pile", 0.7, function(m)
    for i, ramp in ipairs({ "fur", "tile", "fur", "steel", "fur", "tile" }) do
        m:paint({ ramp = ramp, tone = 2.4 })
        m:rock({ 4.5 * math.cos(i), 4.5 * math.sin(i), 2 }, 4, 4)
    end
    m:rock({ 0, 0, 6 }, 4.5, 5)
end)

against_wall("forge", 1, function(m)
    m:paint({ ramp = "stone", tone = 3.4, pattern = "courses" })
    m:box({ -8, WALL, 0 }, { 12, 7, 13 })
    m:box({ -8, WALL, 13 }, { 12, WALL + 2, 34 })
    joinery.panel(m, { { -8, 34 }, { 12, 34 }, { 7, 48 }, { -3, 48 } }, WALL, 0)
    m:box({ -3, WALL, 48 }, { 7, -1, joinery.STOREY - 2 })
    m:paint({ ramp = "lava", tone = 2.8, glow = "fire", pattern = "panes" })
    m:box({ -5, -4, 13 }, { 9, 4, 13.5 })
    flames.fire(m, { 2, 0, 14 })
    m:paint(OAK)
    m:box({ 19, -1, 0 }, { 21, 2, 8 })
    m:paint({ ramp = "leather", tone = 3.6, pattern = "boards" })
    joinery.panel(m, { { 12, 9 }, { 22, 6 }, { 22, 16 }, { 12, 11 } }, -3, 4)
    m:paint(OAK)
    m:tube({ { 14, 0, 13, 0.9 }, { 24, 0, 21, 0.9 } })
end)

standing("anvil", 1, function(m)
    m:paint({ ramp = "timber", tone = 3.8, pattern = "bark" })
    m:lathe({ 0, 0, 0 }, { { 5, 0 }, { 4.4, 7 }, { 0, 7 } })
    m:paint({ ramp = "steel", tone = 2.4, kind = "metal" })
    m:placed({ turn = -30 }, function()
        joinery.panel(m, { { -4, 7 }, { 4, 7 }, { 1, 13 }, { -1, 13 } }, -1.5, 1.5)
        m:paint({ ramp = "steel", tone = 3.2, kind = "metal" })
        m:box({ -5, -1.5, 13 }, { 3, 1.5, 17 })
        m:tube({ { 3, 0, 15, 1.8 }, { 8, 0, 16.5, 0.4 } })
    end)
end)

--- A disc or hoop that stands in the plane y = `y`, as {x, y, z, radius} points.
local function circle(centre, radius, thickness)
    local path = {}
    for i = 0, 14 do
        local angle = i * math.pi / 7
        local x, z = radius * math.cos(angle), radius * 1.4 * math.sin(angle)
        path[i + 1] = { centre[1] + x, centre[2], centre[3] + z, thickness }
    end
    return path
end

against_wall("grindstone", 1, function(m)
    m:paint(OAK)
    cabinetry.legs(m, { -7, -3, 7, 4 }, 8)
    m:box({ -7, -3, 8 }, { 7, 4, 10 })
    m:paint({ ramp = "stone", tone = 4.6, pattern = "plaster" })
    local rim = circle({ 0, -1, 15 }, 5.5)
    table.remove(rim)
    m:prism(rim, { 0, 3, 0 })
    m:paint(IRON)
    m:tube({ { 0, 2, 15, 0.8 }, { 0, 5, 15, 0.8 }, { 3, 5, 19, 0.8 }, { 3, 7, 19, 0.8 } })
end)

against_wall("spinning_wheel", 1, function(m)
    cabinetry.table(m, { -7, -2, 7, 3 }, 9)
    m:paint(OAK)
    m:box({ -3, -1, 9 }, { -2, 0, 19 })
    m:box({ 5, 0, 9 }, { 6, 1, 24 })
    m:tube(circle({ -2, 1, 19 }, 5.5, 0.8), { sides = 5 })
    local rim = circle({ -2, 1, 19 }, 5.5, 0.5)
    for i = 1, 7, 2 do
        m:tube({ rim[i], rim[i + 7] }, { sides = 4 })
    end
    m:paint(cabinetry.LINEN)
    m:ball({ 5.5, 0.5, 24 }, { 1.8, 1.8, 4 })
end)

against_wall("loom", #joinery.colours, function(m, variant)
    m:paint(OAK)
    for _, x in ipairs({ -6, 20 }) do
        m:box({ x, -4, 0 }, { x + 2, -2, 40 })
        m:box({ x, WALL, 0 }, { x + 2, 4, 3 })
    end
    m:box({ -7, -3, 35 }, { 23, -1, 38 })
    m:box({ -7, -3, 6 }, { 23, -1, 9 })
    m:paint(cabinetry.LINEN)
    for x = -3, 18, 2 do
        m:box({ x, -2.2, 23 }, { x + 0.8, -2, 35 })
    end
    local weave = cabinetry.cloth(variant, 0.4)
    weave.pattern = function(_, _, z)
        return 0, z % 6 < 1.5 and "hay" or nil
    end
    m:paint(weave)
    m:box({ -3, -3, 9 }, { 19, -2, 23 })
end)

against_wall("workbench", 1, function(m)
    cabinetry.table(m, { -8, WALL, 24, 4 }, 17)
    m:paint({ ramp = "timber", tone = 3.2, pattern = "boards" })
    m:box({ -8, WALL, 17 }, { 24, WALL + 1, 34 })
    wares.row(m, "saw hammer tongs hammer saw", { -2, -3.5, 23 }, 5.5)
    m:paint({ ramp = "wood", tone = 5.4 })
    m:box({ -4, -1, 17 }, { 12, 2, 19 })
    m:paint(IRON)
    m:box({ 16, 2, 14 }, { 20, 6, 20 })
end)

against_wall("tool_rack", 1, function(m)
    m:paint({ ramp = "wood", tone = 3, pattern = "planks" })
    m:box({ -7, WALL, 0 }, { 7, WALL + 1, 38 })
    wares.row(m, "hammer tongs saw", { -3, -4, 26 }, 4.5)
    wares.row(m, "axe axe", { -1, -2, 0 }, 6)
end)

against_wall("alchemy_table", 1, function(m)
    cabinetry.table(m, { -8, WALL, 24, 4 }, 16, WALNUT)
    wares.row(m, "flask bottle skull book", { -3, 1, 16 }, 5.5)
    wares.row(m, "bottle flask bottle", { -4, -3, 18 }, 5)
    m:paint({ ramp = "autumn", tone = 3.6, kind = "metal" })
    m:ball({ 19, -2, 22 }, { 3.4, 3.4, 5 })
    m:tube({ { 19, -2, 26, 1.2 }, { 18, -2, 33, 0.9 }, { 12, -2, 28, 0.6 } })
    m:paint({ ramp = "lime", tone = 4.6, glow = "lamp" })
    m:stamp({ 12, -1, 17 }, ".7./.6./787/665", { style = "upright" })
end)
