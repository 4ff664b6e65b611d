local facing = require("art.nature.parts.facing")
local growth = require("art.nature.parts.growth")
local kit = require("art.kit")
local plant = require("art.flora.parts.plant")

local shrub, vector = plant.shrub, kit.vector

local SPIKES = {
    density = 380,
    raggedness = 0.5,
    strays = { "7.7/.6./654", ".7./.6./.5./654" },
    filler = ".555./55555/55555/.555.",
    top = { "7.7.7/.656./55554/.4.4.", ".7.7./65656/.444." },
    rim = { "7.7.7/.666./65554/3.3.3", ".7.7./76666/.454./3.3.." },
}

---Canes that rise out of the ground and curl, with thorns along them.
---@param m Model
---@param ramp string
---@param count integer
---@param girth number
local function canes(m, ramp, count, girth)
    for cane = 1, count do
        local x, y = (cane / count - 0.55) * 1.3, m:random(-0.4, 0.45)
        local size, side, path = m:random(0.45, 0.8) - math.abs(x) * 0.3, cane % 2 * 2 - 1, {}
        for step = 0, 10 do
            local angle, radius = step * 0.62 - 0.9, size * (1 - step * 0.065)
            local z = size * 0.75 + math.sin(angle) * radius
            path[step + 1] = {
                x + side * math.cos(angle) * radius, y, z, girth * (1.2 - step * 0.06),
            }
        end
        m:paint({ ramp = ramp, tone = m:random(2, 3), accent = "bone" })
        m:tube(path, { sides = 4 })
        for step = 2, girth > 0.05 and 7 or 0 do
            local thorn = vector.add(path[step], { 0, 0.05, girth + 0.06 })
            m:stamp(thorn, m:pick({ "f../.e./.dc", "..f/.e./dc." }), { style = "decal" })
        end
    end
end

shrub("gorse", {
    radius = 0.8, height = 1.1, ramp = "pine", tone = 3.2, accent = "gold", leaves = SPIKES,
    studs = { ".f./fed/.d.", "ff/ed", "f.f/ede" }, studded = 14,
})
shrub("holly", {
    radius = 0.68, height = 2, ramp = "pine", tone = 3, accent = "red", leaves = SPIKES,
    studs = { ".fe./edfe/dcdc", "fe/dc" }, studded = 3,
})
shrub("rhododendron", {
    radius = 1, height = 1.5, ramp = "pine", tone = 3.1, accent = "rose", leaves = kit.leaves.broad,
    studs = { ".efe./efded/decdc/.cbc.", ".ff./eded/.cc." }, studded = 6,
})
shrub("elderflower", {
    radius = 0.85, height = 1.9, ramp = "grass", tone = 3.3, accent = "plaster",
    studs = { ".gfgf./gfefef/.ede..", "gfgf/.ed." }, studded = 3,
})
shrub("hibiscus", {
    radius = 0.75, height = 1.3, ramp = "deep_leaf", tone = 3.3, accent = "red",
    leaves = kit.leaves.broad, studs = { ".ee.e./eeded./edbgd./.ddcd./.d.c.." }, studded = 2,
})
shrub("bramble", {
    radius = 0.85, height = 0.65, ramp = "deep_leaf", tone = 2.9, accent = "violet",
    studs = { "db/ba", ".db/cba/ba." }, studded = 5,
    wood = function(m)
        canes(m, "tile", 4, 0.04)
    end,
})
shrub("dwarf_pine", {
    radius = 1, height = 0.6, ramp = "pine", tone = 3.6, accent = "wood", leaves = SPIKES,
    studs = { "f/e/d", "f./ed/dc" }, studded = 3,
})
shrub("bush_snowy", {
    radius = 0.75, height = 0.9, ramp = "pine", tone = 2.5, accent = "snow", leaves = SPIKES,
    studs = { "..gggg../.gggfff./gfffffee/.ee.dd..", ".ggg./gfffe/.ed.." }, studded = 4,
})

facing("hazel", 2, function(m)
    for pole = -3, 3 do
        local top = {
            pole * 0.26, pole % 2 * 0.4 - 0.2, m:random(1.7, 2.1) - math.abs(pole) * 0.16,
        }
        m:paint({ ramp = "wood", tone = 3.4 })
        m:tube({ { pole * 0.05, 0, 0, 0.05 }, { top[1], top[2], top[3], 0.03 } }, { sides = 4 })
        m:paint({
            ramp = "lime", tone = 3.1, accent = "hay", kind = "leaf", vanishes = true, sway = 2,
        })
        m:clump(top, 0.36, 0.3, { leaves = kit.leaves.small })
        m:stamp(vector.add(top, { 0, 0.4, -0.15 }), "g.. f.g f.f e.f ..e", { style = "decal" })
    end
end)

---A bare bush of forking twigs, with something drawn at each tip.
---@param key string
---@param wood Paint
---@param buds? string[]
local function twiggy(key, wood, buds)
    facing(key, 2, function(m)
        m:paint(wood)
        for stem = -1, 1 do
            local tips = growth.branch(m, { stem * 0.06, 0, 0, 0.055 }, stem * 0.75, 0.48, 2)
            for _, tip in ipairs(buds and tips or {}) do
                m:stamp(tip, m:pick(buds), { style = "decal" })
            end
        end
    end)
end
twiggy("bush_dead", { ramp = "wood", tone = 3.2 })
twiggy("bush_burnt", { ramp = "fur", tone = 1.2, accent = "lava" }, { "e/c", "5", "5", "f/d" })
twiggy("blackthorn", { ramp = "timber", tone = 2, accent = "plaster" },
    { ".g.g./gfgfg/.e.f./g.e..", ".gg./gfeg/.fe." })
twiggy("winterberry", { ramp = "timber", tone = 2.8, accent = "red" }, { "fe./dcf/.ed", "fe/dc" })

facing("briar_tangle", 2, function(m)
    canes(m, "timber", 6, 0.06)
end)

facing("blood_briar", 2, function(m)
    canes(m, "fur", 4, 0.055)
    m:paint({ ramp = "red", tone = 3, vanishes = true })
    for bloom = -1, 1 do
        local point = { bloom * 0.45, 0.6, m:random(0.6, 1.1) }
        m:stamp(point, ".776. 76265 62524 .543. ..3.. ..4..", { style = "decal" })
    end
end)

local FIR = [[
    .......8....... .......7....... ......765...... .....76554..... ....7.654.4.... ......543......
    ....7766554.... ...766555443... ..76.65443.43.. .....43332..... ...776655544... ..76665554443..
    .766.655443.43. 76..65.443.3..3 ....4..cb..2... .......cb...... .......cb......
]]
plant.family("fir_seedlings", { ramp = "pine", tone = 3.8, accent = "timber", kind = "leaf" }, {
    FIR, "...8... ..765.. .76543. ..543.. .766544 76.54.3 ...c...",
})
plant.family("fir_tip_buried", { ramp = "pine", tone = 3, accent = "snow", kind = "leaf" }, {
    [[.....g..... ....gf5.... ...g6543... ....432.... ..ggff554.. .gf65fe443. 6..5443..3.
      ...ggf33... .ggffffe44. gf655eed433 5.4.433.2.2]],
    "..g.. .gf4. ..43. gff44 5.4.3",
})
