-- Checks ground recipes and writes them in the format that src/pack/ground.c reads.
-- Sizes are in texels.
local kit = require("art.kit")

local FORMAT = 1
local MAX_PATTERNS, MAX_COVERS = 8, 12
local PATTERN_KINDS = { patches = 0, spots = 1, veins = 2, stones = 3, rows = 4, slabs = 5 }

---Confines something to the places where a broad noise is high.
---@class GroundDrift
---@field size number
---@field above number 0 to 1; 0.5 leaves about half of the ground, 0.7 a seventh

---@class GroundPattern
---@field kind "patches"|"spots"|"veins"|"stones"|"rows"|"slabs"
---@field size number[] width and height of one feature
---@field tone number added to the ground's; with a ramp, it replaces it
---@field ramp? string
---@field accent? string the ramp of some of the stones or slabs
---@field accent_tone? number
---@field share? number of the ground that it covers
---@field glows? boolean
---@field drift? GroundDrift

---@class GroundCover
---@field sprite string
---@field chance? number in each cell of about 7 by 7
---@field edge_chance? number instead, where another terrain is close
---@field drift? GroundDrift
---@field blends? boolean takes the ramp and the local tone of the ground

---@class GroundMaterial
---@field key string a terrain, or "cliff"
---@field ramp string
---@field tone number
---@field rank integer at a border, the higher rank lies on top
---@field bladed? boolean its grain is upright blades
---@field liquid? boolean
---@field wander? number how far its borders stray from the tiles' edges
---@field ragged? number how far its grain frays a border
---@field lip? number shade on what lies just below its border
---@field rim? { width: number, tone: number }
---@field bank? { ramp: string, height: integer, tone: number } where it stands over a liquid
---@field patterns? GroundPattern[] painted in order
---@field covers? GroundCover[] the first that takes a cell keeps it

---Fails with the field's name unless the value is a number within the bounds.
local function number(name, value, min, max)
    if type(value) ~= "number" or not (value >= min and value <= max) then
        error(("%s must be a number from %g to %g, not %s"):format(name, min, max, value), 0)
    end
    return value
end

local function tone(name, value)
    return number(name, value or 0, -7, 7)
end

local function ramp(name)
    return name and kit.ramp(name) or 0
end

local function flag(value)
    return value and 1 or 0
end

---@param drift GroundDrift?
local function pack_drift(drift)
    if not drift then
        return string.pack("<ff", 0, 0)
    end
    local size = number("drift.size", drift.size, 1, 1024)
    return string.pack("<ff", size, number("drift.above", drift.above, 0, 1))
end

---@param pattern GroundPattern
local function pack_pattern(pattern)
    local kind = PATTERN_KINDS[pattern.kind]
        or error(("there is no pattern called %s"):format(pattern.kind), 0)
    local size = pattern.size or {}
    return string.pack(
        "<BBBBfffff",
        kind,
        ramp(pattern.ramp),
        ramp(pattern.accent),
        flag(pattern.glows),
        number("size[1]", size[1], 1, 1024),
        number("size[2]", size[2], 1, 1024),
        tone("tone", pattern.tone),
        tone("accent_tone", pattern.accent_tone),
        number("share", pattern.share or 1, 0, 1)
    ) .. pack_drift(pattern.drift)
end

---@param cover GroundCover
local function pack_cover(cover)
    local chance = number("chance", cover.chance or 0, 0, 1)
    local edge_chance = number("edge_chance", cover.edge_chance or 0, 0, 1)
    return string.pack("<s1ff", cover.sprite, chance, edge_chance)
        .. pack_drift(cover.drift)
        .. string.pack("B", flag(cover.blends))
end

local function pack_list(name, list, limit, pack_one)
    local parts = { string.pack("B", number("the count of " .. name, #list, 0, limit)) }
    for _, entry in ipairs(list) do
        parts[#parts + 1] = pack_one(entry)
    end
    return table.concat(parts)
end

---@param material GroundMaterial
local function pack_material(material)
    local rim = material.rim or {}
    local bank = material.bank or { ramp = material.ramp, tone = material.tone - 1 }
    return string.pack(
        "<s1BfBBBfffffBBf",
        material.key,
        kit.ramp(material.ramp),
        tone("tone", material.tone),
        flag(material.bladed),
        flag(material.liquid),
        number("rank", material.rank, 0, 255),
        number("wander", material.wander or 12, 0, 16),
        number("ragged", material.ragged or 2, 0, 16),
        tone("lip", material.lip),
        number("rim.width", rim.width or 0, 0, 16),
        tone("rim.tone", rim.tone),
        ramp(bank.ramp),
        number("bank.height", bank.height or 0, 0, 6),
        tone("bank.tone", bank.tone)
    ) .. pack_list("patterns", material.patterns or {}, MAX_PATTERNS, pack_pattern) .. pack_list(
        "covers",
        material.covers or {},
        MAX_COVERS,
        pack_cover
    )
end

---Adds the ground's recipes to the pack.
---@param materials GroundMaterial[]
return function(materials)
    local parts = { string.pack("BB", FORMAT, #materials) }
    for _, material in ipairs(materials) do
        local ok, packed = pcall(pack_material, material)
        if not ok then
            error(("ground %s: %s"):format(material.key, packed), 2)
        end
        parts[#parts + 1] = packed
    end
    kit.data("ground", table.concat(parts))
end
