local kit = require("art.kit")

local vector = kit.vector

---@class Bush
---@field key string
---@field radius number
---@field ramp string
---@field tone number
---@field accents? string[] a ramp for each variant's flowers or berries
---@field dressing? string[] their stamps

local LOBES = 6

---@param m Model
---@param bush Bush
local function grow(m, bush, accent)
    local radius, start = bush.radius * m:random(0.85, 1.15), m:random(0, math.pi)
    m:paint({
        ramp = bush.ramp,
        tone = bush.tone,
        accent = accent,
        kind = "leaf",
        vanishes = true,
        sway = 1,
    })
    for lobe = 0, LOBES do
        local size = radius * (lobe == 0 and 0.58 or m:random(0.36, 0.52))
        local angle = start + lobe / LOBES * 2 * math.pi
        local centre = vector.polar(angle, radius * m:random(0.55, 0.72))
        centre[3] = radius * m:random(0.3, 0.6)
        if lobe == 0 then
            centre = vector.polar(angle, radius * 0.15, radius * 0.88)
        end
        m:clump(centre, size, size * 0.8, {
            leaves = kit.leaves.small,
            crown = { 0, 0, 0 },
            shade = lobe == 0 and 0.4 or m:random(-0.5, 0.1),
        })
        for spot = 1, bush.dressing and 5 or 0 do
            local out = vector.polar(spot * 2.4 + lobe, 1 - spot * 0.12, spot * 0.14)
            local point = vector.add(centre, out, size * 1.08)
            m:stamp(point, m:pick(bush.dressing), { style = "decal" })
        end
    end
end

---@param bush Bush
local function bush_sprite(bush)
    kit.sprite({
        key = bush.key,
        variants = 4,
        squash = 0.6,
        occlusion = 1.2,
        build = function(m, variant)
            grow(m, bush, bush.accents and bush.accents[variant])
        end,
    })
end

bush_sprite({ key = "bush", radius = 0.8, ramp = "leaf", tone = 3.1 })
bush_sprite({ key = "bush_dark", radius = 0.95, ramp = "pine", tone = 3.4 })
bush_sprite({
    key = "bush_berry",
    radius = 0.7,
    ramp = "leaf",
    tone = 3,
    accents = { "red", "red", "blue", "red" },
    dressing = { "fe/dc", "fe../dcfe/..dc", ".fe/.dc/e.." },
})
bush_sprite({
    key = "bush_flower",
    radius = 0.68,
    ramp = "leaf",
    tone = 3.3,
    accents = { "plaster", "rose", "violet", "gold" },
    dressing = { ".g./gff/.e.", ".gf./gffe/.ed.", "gf/fe" },
})
