-- The materials of what is old, burnt or dead.

local kit = require("art.kit")

--- A pattern that turns to `ramp` in patches, which cover more of the surface the lower `above` is.
---@param ramp string
---@param above number from 0 to 1
---@param shade number the patches' change of tone
---@return Pattern
local function stained(ramp, above, shade)
    return function(x, y, z, surface)
        local stain = kit.noise((x - y) / 5, (x + y - z) / 4, surface.seed)
        if stain + surface.normal_z * 0.06 - math.min(z, 30) / 220 > above then
            return shade, ramp
        end
        return stain < 0.22 and -0.5 or 0
    end
end

--- Walling, whose broken top is rough and mossy.
---@type Pattern
local function walling(x, y, z, surface)
    if surface.normal_z < 0.7 then
        return kit.patterns.courses(x, y, z, surface)
    end
    local growth = kit.noise(x / 3.5, y / 3.5, surface.seed)
    return growth < 0.3 and -0.4 or 0.3, growth > 0.58 and surface.accent or nil
end

---@type Pattern
local function charring(x, y, z, surface)
    local burn = kit.noise((x - y) / 2.2, (x + y - z) / 3, surface.seed)
    if burn > 0.66 then
        return 1, "timber"
    end
    return burn < 0.25 and 1 or 0
end

---@type Pattern
local function crumbs(x, y, z, surface)
    return (kit.hash((x - y) / 2, (x + y - z) / 2, surface.seed) - 0.5) * 1.3
end

---@type table<string, Paint>
local paints = {
    wall = { ramp = "stone", tone = 4, pattern = walling, accent = "moss" },
    old_wall = { ramp = "bone", tone = 3.8, pattern = walling, accent = "moss" },
    brick = { ramp = "tile", tone = 3.6, pattern = walling, accent = "moss" },
    stone = { ramp = "stone", tone = 4.2, pattern = stained("moss", 0.72, -0.7) },
    dark_stone = { ramp = "slate", tone = 2.8, pattern = "plaster" },
    marble = { ramp = "birch", tone = 4.2, pattern = stained("moss", 0.76, -0.6) },
    clean_marble = { ramp = "birch", tone = 4.4 },
    sandstone = { ramp = "sand", tone = 3.6, pattern = stained("moss", 0.74, -0.3) },
    plaster = { ramp = "plaster", tone = 3.8, pattern = "plaster" },
    clay = { ramp = "tile", tone = 4 },
    slates = { ramp = "slate", tone = 3.4, pattern = "tiles", accent = "moss" },
    thatch = { ramp = "dirt", tone = 3.2, pattern = "thatch" },
    beam = { ramp = "timber", tone = 4.2, pattern = "beam" },
    wood = { ramp = "wood", tone = 3.6, pattern = "beam" },
    planks = { ramp = "wood", tone = 3.2, pattern = "planks" },
    boards = { ramp = "wood", tone = 3.2, pattern = "boards" },
    bark = { ramp = "timber", tone = 3.8, pattern = "bark", accent = "moss" },
    char = { ramp = "fur", tone = 1.4, pattern = charring },
    ash = { ramp = "fur", tone = 3.6, pattern = crumbs },
    earth = { ramp = "dirt", tone = 2.7, pattern = crumbs },
    turf = { ramp = "grass", tone = 3.9, pattern = crumbs },
    straw = { ramp = "hay", tone = 3.8, pattern = crumbs },
    rope = { ramp = "sand", tone = 3.4 },
    iron = { ramp = "steel", tone = 1.9 },
    rust = { ramp = "steel", tone = 1.8, pattern = stained("tile", 0.46, 1.2) },
    steel = { ramp = "steel", tone = 3.9, kind = "metal", pattern = stained("tile", 0.74, -0.6) },
    bronze = { ramp = "teal", tone = 4, pattern = stained("gold", 0.66, -1.6) },
    gold = { ramp = "gold", tone = 4, kind = "metal" },
    coins = { ramp = "gold", tone = 4.2, pattern = crumbs },
    bone = { ramp = "bone", tone = 4.8, accent = "timber" },
    old_bone = { ramp = "bone", tone = 4.6, pattern = stained("bone", 0.66, -0.9) },
    hide = { ramp = "leather", tone = 3.6, pattern = "plaster" },
    linen = { ramp = "plaster", tone = 4, pattern = "plaster" },
    red = { ramp = "red", tone = 2.9, pattern = "plaster" },
    blue = { ramp = "blue", tone = 3, pattern = "plaster" },
    blood = { ramp = "red", tone = 1.6 },
    water = { ramp = "water", tone = 2.8, pattern = stained("water", 0.7, 1.2) },
    ice = { ramp = "snow", tone = 3.6, pattern = stained("blue", 0.62, 1.6) },
    lava = { ramp = "lava", tone = 3.6, glow = "fire", pattern = stained("lava", 0.55, 1.3) },
    hollow = { ramp = "fur", tone = 0, pattern = function() return -3 end },
}

return paints
