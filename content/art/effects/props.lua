-- What powers leave standing. An anchor named fx_KEY plays that effect's aura, and the glowing
-- texels give the light.
local kit = require("art.kit")

---@param key string
---@param build fun(m: Model, variant: integer)
---@param variants? integer
local function prop(key, build, variants)
    kit.sprite({ key = key, units = "texels", variants = variants, build = build })
end

---Glowing spots, strewn over the tile.
---@param m Model
---@param ramp string
---@param drawings string[]
---@param count integer
local function strew(m, ramp, drawings, count)
    m:paint({ ramp = ramp, tone = 3.4, glow = "fire", kind = "tuft" })
    for i = 1, count do
        local at = kit.vector.polar(i * 2.4, 7.5 * math.sqrt(i / count))
        m:stamp(at, m:pick(drawings), { style = "flat" })
    end
end

local BLOTS = { ".343./35753/.343.", ".33../35643/.3453/..33.", "353/.3." }
local GLYPHS = { ".7./797/.7.", "7.7/.9./7.7", "979", "7/9/7" }

for key, ramp in pairs { fire_field = "lava", poison_field = "venom" } do
    prop(key, function(m)
        strew(m, ramp, BLOTS, 12)
        m:anchor("fx_" .. key, { 0, 0, 0 })
    end)
end

for key, ramp in pairs { paralyze_field = "gold", energy_field = "storm" } do
    prop(key, function(m)
        strew(m, ramp, BLOTS, 5)
        strew(m, ramp, GLYPHS, 9)
        m:anchor("fx_" .. key, { 0, 0, 0 })
    end)
end

prop("conjured_wall", function(m)
    m:paint({ ramp = "stone", tone = 3.6, pattern = "rock", accent = "ochre" })
    for _, corner in ipairs { { -4, -4 }, { 4, -4 }, { -4, 4 }, { 4, 4 } } do
        local tall = m:random(34, 50) - (corner[1] + corner[2]) * 0.6
        m:lathe({ corner[1], corner[2], 0 }, {
            { 6.4, 0 }, { 5.6, tall - 5 }, { 3, tall }, { 0, tall + 1 },
        },
            { sides = 5, flat = true, wobble = 0.16 })
    end
    m:paint({ ramp = "dirt", tone = 3 })
    for i = 1, 6 do
        m:rock(kit.vector.polar(i + m:random(0, 0.6), 9.5, 1), m:random(1.6, 2.8), 3)
    end
    m:paint({ ramp = "ochre", tone = 5, glow = "lamp" })
    m:stamp({ 8, 8, 18 }, "55./5.5/55./5.5/5.5", { style = "decal" })
end, 3)

---An oval of light that stands on end, and faces the viewer.
---@param key string
---@param ramp string
local function gate(key, ramp)
    local wide, tall, rows = 14, 25, {}
    for y = -tall, tall do
        local row = {}
        for x = -wide, wide do
            local out = math.sqrt((x / (wide + 0.4)) ^ 2 + (y / (tall + 0.4)) ^ 2)
            local swirl = math.sin(math.atan(y / tall, x / wide) * 2 + out * 9)
            local tone = out > 0.93 and 4 or out > 0.83 and 6 or out > 0.74 and 4
                or out < 0.1 and 5 or math.floor(1.4 + out * 1.2 + swirl * 0.9)
            row[#row + 1] = out > 1 and "." or string.char(("a"):byte() + tone)
        end
        rows[#rows + 1] = table.concat(row)
    end
    prop(key, function(m)
        m:paint({ ramp = ramp, glow = "fire" })
        m:stamp({ -2, -2, 0 }, table.concat(rows, "/"), { style = "upright" })
        m:anchor("fx_moongate", { 0, 0, 0 })
    end)
end

gate("magic_gate", "storm")
gate("return_gate", "arcane")

prop("arcane_lock", function(m)
    m:paint({ ramp = "gold", tone = 4, glow = "lamp", accent = "timber" })
    m:stamp({ 0, 0, 16 }, [[
        ..77775..
        .75...54.
        .7.....4.
        .7.....4.
        888777665
        7666a6653
        766aaa653
        7666a6553
        7655a5543
        544443332
    ]], { style = "upright" })
end)

prop("magic_trap", function(m)
    m:paint({ ramp = "lava", tone = 3, glow = "lamp", kind = "tuft" })
    m:stamp({ 0, 0, 0 }, [[
        .....3555553.....
        ...55...7...55...
        .35....7.7....53.
        .5....7...7....5.
        5....7..9..7....5
        5...7..999..7...5
        .5.77777777777.5.
        .35...........53.
        ...55.......55...
        .....3555553.....
    ]], { style = "flat" })
end)

prop("caltrops", function(m)
    m:paint({ ramp = "steel", tone = 3.4, kind = "metal" })
    for i = 1, 7 do
        m:stamp(kit.vector.polar(i * 2.4, 2.7 * math.sqrt(i)), m:pick {
            "..9../..7../.654./7...3", ".9.../..7.6/.654./7..3.",
        },
            { style = "upright" })
    end
end, 2)

prop("snare_trap", function(m)
    local noose = {}
    for i = 0, 12 do
        local at = kit.vector.polar(i * math.pi / 6, 5, 1)
        noose[i + 1] = { at[1], at[2], at[3], 0.8 }
    end
    m:paint({ ramp = "hay", tone = 4.4 })
    m:tube(noose)
    m:tube({ { -5, 0, 1, 0.6 }, { -3, 0, 16, 0.6 } })
    m:paint({ ramp = "wood", tone = 3.4 })
    m:tube({ { -7, -6, 0, 1.3 }, { -7, -5, 12, 1.1 }, { -5, -3, 18, 0.9 }, { -3, 0, 16, 0.8 } })
end)
