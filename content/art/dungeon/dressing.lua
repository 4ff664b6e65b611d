-- What stands and lies about in dungeons and before their mouths. Units are texels.

local kit = require("art.kit")
local joinery = require("art.architecture.parts.joinery")
local stuffs = require("art.dungeon.parts.stuffs")

local paints, polar = joinery.paints, kit.vector.polar

local BONE = { ramp = "bone", tone = 4.6 }
local GOLD = { ramp = "gold", tone = 4, kind = "metal" }
local PALE_STONE = { ramp = "bone", tone = 3.7, pattern = "plaster" }
local BONES = {
    "76.......76/.666666665./54.......43", ".7....../665...../..65..../...65.../....655./.....4..",
}
local SKULL = ".5665./566665/616165/565554/.5254./.454.."

local function thing(key, variants, build)
    kit.sprite({ key = key, units = "texels", variants = variants, occlusion = 1.2, build = build })
end

local function turning(stem, build)
    kit.twins({ key = stem, units = "texels", occlusion = 1.2, build = build })
end

local function column(m, height)
    m:paint(PALE_STONE)
    m:box({ -6, -6, 0 }, { 6, 6, 4 })
    m:lathe(
        { 0, 0, 4 },
        { { 5.5, 0 }, { 4.4, 3 }, { 4, height }, { 0, height } },
        { sides = 10, flat = true }
    )
end

thing("column", 1, function(m)
    column(m, 42)
    m:lathe({ 0, 0, 42 }, { { 4, 0 }, { 5.6, 4 } })
    m:box({ -6, -6, 46 }, { 6, 6, 50 })
end)

thing("column_broken", 3, function(m, variant)
    column(m, variant * 8)
    m:rock({ 0, -1, variant * 8 + 4 }, 3.8, 5)
    m:rock({ 6, 5, 1 }, 3, 4)
end)

thing("rubble", 4, function(m)
    for stone = 1, 5 do
        m:paint({ ramp = "stone", tone = m:random(3.2, 4.6) })
        m:rock(polar(stone * 2.4, 3 * math.sqrt(stone), 0.5), m:random(1.4, 4.4 - stone * 0.4))
    end
end)

local SPIRES = { stalagmite = stuffs.rocks.rock, ice_spire = { ramp = "snow", tone = 3.8 } }

for key, stuff in pairs(SPIRES) do
    thing(key, 3, function(m)
        m:paint({ ramp = stuff.ramp, tone = stuff.tone + 0.4, pattern = "plaster" })
        for spire = 0, 2 do
            local height, radius = m:random(28, 40) / (spire + 1), 6 - spire * 1.4
            local profile = {
                { radius, 0 }, { radius * 0.6, height * 0.3 }, { radius * 0.35, height * 0.7 },
                { 0, height },
            }
            m:lathe(
                polar(spire * 1.9 - 2, math.min(spire, 1) * 6),
                profile,
                { wobble = 0.4, sides = 8 }
            )
        end
    end)
end

thing("puddle", 3, function(m)
    m:paint({
        ramp = "water",
        tone = 1.6,
        pattern = function(x, y, _, surface)
            return kit.noise((x - y) / 7, (x + y) / 1.6, surface.seed) > 0.76 and 1.4 or 0
        end,
    })
    m:lathe({ 0, 0, 0.3 }, { { m:random(7, 10), 0 }, { 0, 0.1 } }, { wobble = 0.7 })
end)

thing("bone_pile", 4, function(m, variant)
    m:paint(BONE)
    for _ = 1, 2 + variant // 2 do
        m:stamp(polar(m:random(0, 6.3), m:random(2, 6), 1), m:pick(BONES), { style = "flat" })
    end
    if variant < 4 then
        m:stamp({ 2, 2, 2 }, SKULL, { style = "upright" })
    end
end)

turning("sarcophagus", function(m)
    m:paint({ ramp = "stone", tone = 3.6, pattern = "courses" })
    m:box({ -5.5, -5, 0 }, { 5.5, 21, 11 })
    m:paint(PALE_STONE)
    m:box({ -6.5, -6, 11 }, { 6.5, 22, 14 })
    m:ball({ 0, -1, 15.5 }, { 2.4, 2.4, 3 })
    m:ball({ 0, 10, 14.5 }, { 3.6, 9.5, 3.4 })
end)

thing("urn", 3, function(m, variant)
    m:paint({ ramp = ({ "tile", "sand", "slate" })[variant], tone = 3.4 })
    m:lathe(
        { 0, 0, 0 },
        { { 2.4, 0 }, { 4.6, 8 }, { 4.2, 12 }, { 2, 15 }, { 3, 18 }, { 1.8, 18 }, { 0, 13 } }
    )
end)

thing("totem", 1, function(m)
    m:paint(paints.trim)
    m:tube({ { 0, 0, 0, 1.6 }, { 0, 0, 40, 1.2 } }, { sides = 5 })
    m:box({ -7, 1, 30 }, { 7, 2, 32 })
    m:paint({ ramp = "red", tone = 2.8, sway = 2 })
    m:face({ { -6, 2.2, 30 }, { 6, 2.2, 30 }, { 5, 2.2, 17 }, { 0, 2.2, 12 }, { -5, 2.2, 17 } })
    m:paint(BONE)
    m:stamp({ 2, 2, 40 }, SKULL, { style = "upright" })
end)

thing("mine_cart", 2, function(m, variant)
    m:paint({ ramp = "timber", tone = 4, pattern = "boards" })
    m:box({ -5, -7, 4 }, { 5, 7, 14 })
    m:paint(paints.iron)
    for _, y in ipairs({ -4, 4 }) do
        m:tube({ { -6, y, 3, 3 }, { 6, y, 3, 3 } })
    end
    m:paint({ ramp = variant == 1 and "fur" or "russet", tone = 2.8 })
    for lump = 1, 5 do
        m:rock(polar(lump * 2.4, lump * 0.8, 14.5), 2.6, 3)
    end
end)

local function treasure_chest(m)
    local function body(grow, west, east)
        local outline = {
            { -4 - grow, 0 }, { -4 - grow, 9 }, { -2, 14 + grow }, { 3, 14 + grow },
            { 5 + grow, 9 }, { 5 + grow, 0 },
        }
        joinery.bar(m, outline, west, east)
    end
    m:paint({ ramp = "leather", tone = 3, pattern = "boards" })
    body(0, -6.5, 6.5)
    m:paint(GOLD)
    body(0.5, -6, -4)
    body(0.5, 4, 6)
    m:box({ -1, 5, 6 }, { 1, 6, 10 })
end

-- The prop blocks the tile, and the item that stands in it holds the loot.
turning("treasure_chest", treasure_chest)
turning("item_treasure_chest", treasure_chest)

thing("hoard", 1, function(m)
    m:paint({
        ramp = "gold",
        tone = 3.8,
        pattern = function(x, y)
            return kit.hash(x / 1.5, y / 1.5, 1) * 2.4 - 1.2
        end,
    })
    m:lathe({ 16, 8, 0 }, { { 16, 0 }, { 10, 6 }, { 4, 14 }, { 0, 16 } }, { wobble = 0.4 })
    m:lathe({ 31, 14, 0 }, { { 8, 0 }, { 3, 6 }, { 0, 8 } }, { wobble = 0.4 })
    m:lathe({ 2, 12, 0 }, { { 9, 0 }, { 4, 6 }, { 0, 9 } }, { wobble = 0.4 })
    for gem = 1, 7 do
        m:paint({ ramp = m:pick({ "red", "blue", "teal" }), tone = 4.4 })
        m:ball(kit.vector.add({ 16, 8, 0 }, polar(gem * 2.4, 3 + gem * 1.4, 14.5 - gem * 1.6)), 1.6)
    end
    m:paint({ ramp = "steel", tone = 4.4, kind = "metal" })
    m:box({ 13, 8, 14 }, { 15, 9, 28 })
    m:paint(GOLD)
    m:box({ 10.5, 8, 28 }, { 17.5, 9, 30 })
    m:box({ 13.3, 8, 30 }, { 14.7, 9, 35 })
end)
