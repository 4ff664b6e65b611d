-- What camps and magical things are made of: paints by name, and inks by letter for drawings.

local kit = require("art.kit")

local stuffs = {}

---@type Pattern
local function seams(_, _, _, surface)
    local stain = kit.noise(surface.u / 5, surface.v / 14, 3) > 0.68 and -0.5 or 0
    return surface.u % 8 < 1 and -0.7 or stain
end

---@type Pattern
local function weave(_, _, _, surface)
    return (surface.u // 3 + surface.v // 2) % 2 == 0 and 0.4 or -0.8
end

---@type Pattern
local function shag(_, _, _, surface)
    return (kit.noise(surface.u / 1.5, surface.v / 4, surface.part) - 0.5) * 2.2
end

---Cloth or skins sewn together from pieces.
---@param ramps string[] each piece takes one
---@return Pattern
function stuffs.patchwork(ramps)
    return function(_, _, _, surface)
        local row = surface.v // 15
        local across = surface.u + row * 4
        if surface.v % 15 < 1 or across % 10 < 1 then
            return (surface.u + surface.v) % 3 < 1 and 0.8 or -1.2
        end
        local piece = kit.hash(across // 10, row, 5)
        return piece * 7 % 1 - 0.5, ramps[math.floor(piece * #ramps) + 1]
    end
end

---@type table<string, Paint>
stuffs.paints = {
    pole = { ramp = "wood", tone = 3.4, pattern = "beam" },
    pale = { ramp = "wood", tone = 4.9, pattern = "beam" },
    beam = { ramp = "timber", tone = 3.8, pattern = "beam" },
    bark = { ramp = "timber", tone = 3.8, pattern = "bark" },
    mossy_bark = { ramp = "timber", tone = 3.9, pattern = "bark", accent = "moss" },
    planks = { ramp = "wood", tone = 3.7, pattern = "planks" },
    boards = { ramp = "wood", tone = 3.8, pattern = "boards" },
    shingles = { ramp = "timber", tone = 4.3, pattern = "tiles", accent = "moss" },
    thatch = { ramp = "hay", tone = 3.8, pattern = "thatch" },
    wicker = { ramp = "hay", tone = 3.6, pattern = weave },
    rope = { ramp = "hay", tone = 4.4 },
    canvas = { ramp = "sand", tone = 4.8, pattern = seams },
    sacking = { ramp = "dirt", tone = 4.2, pattern = "plaster" },
    linen = { ramp = "plaster", tone = 4.8 },
    leather = { ramp = "leather", tone = 3.6 },
    hides = { ramp = "leather", tone = 4, pattern = stuffs.patchwork({ "leather", "wood" }) },
    fur = { ramp = "fur", tone = 4, pattern = shag },
    turf = { ramp = "moss", tone = 3.2, pattern = shag },
    boughs = { ramp = "pine", tone = 3.8, pattern = shag },
    red = { ramp = "red", tone = 2.9 },
    blue = { ramp = "blue", tone = 3.2 },
    teal = { ramp = "teal", tone = 3.6 },
    violet = { ramp = "violet", tone = 2.6 },
    iron = { ramp = "steel", tone = 1.6 },
    steel = { ramp = "steel", tone = 3.8, kind = "metal" },
    brass = { ramp = "gold", tone = 3.8, kind = "metal" },
    copper = { ramp = "russet", tone = 4.2, kind = "metal" },
    bone = { ramp = "bone", tone = 4.7 },
    clay = { ramp = "tile", tone = 4, pattern = "plaster" },
    earth = { ramp = "dirt", tone = 2.4, pattern = "plaster" },
    ash = { ramp = "fur", tone = 3, pattern = "plaster" },
    char = { ramp = "fur", tone = 1.3, pattern = shag },
    dark = { ramp = "timber", tone = 0.4 },
    rock = { ramp = "stone", tone = 4.3, pattern = "rock", accent = "moss" },
    stone = { ramp = "stone", tone = 4.3, pattern = "plaster" },
    masonry = { ramp = "stone", tone = 4.2, pattern = "courses", accent = "moss" },
    marble = { ramp = "birch", tone = 4.4, pattern = "plaster" },
    basalt = { ramp = "slate", tone = 2.7, pattern = "plaster" },
    water = { ramp = "water", tone = 4, pattern = "panes" },
}

-- A capital is the lighter tone of its stuff.
local INKS = {
    W = { "wood", 4.8 }, w = { "wood", 3.4 }, T = { "timber", 3.6 }, t = { "timber", 2.2 },
    S = { "steel", 4.8 }, s = { "steel", 3.2 }, i = { "steel", 1.6 }, k = { "fur", 0.4 },
    B = { "bone", 5.2 }, b = { "bone", 3.6 }, C = { "plaster", 5 }, c = { "sand", 3.4 },
    R = { "red", 3.6 }, r = { "red", 2.3 }, G = { "gold", 4.6 }, g = { "gold", 3 },
    L = { "leather", 4.4 }, l = { "leather", 2.8 }, H = { "hay", 4.8 }, h = { "hay", 3.2 },
    E = { "leaf", 4.2 }, e = { "leaf", 2.6 }, U = { "blue", 4.4 }, u = { "blue", 2.7 },
    V = { "violet", 4 }, v = { "violet", 2 }, O = { "stone", 4.6 }, o = { "stone", 3 },
    Q = { "teal", 5 }, q = { "teal", 3.2 }, M = { "rose", 4.6 }, m = { "rose", 2.8 },
    F = { "fur", 4.2 }, f = { "fur", 1.9 }, A = { "autumn", 4.2 }, a = { "autumn", 2.8 },
    D = { "moss", 4.4 }, d = { "moss", 2.8 },
}
local FLAME_TONES = { ["+"] = 3, ["*"] = 5 }
local LIGHT_TONES = { ["1"] = 4, ["2"] = 5, ["3"] = 6 }

---The paint of a drawing's mark: a letter above, "+" and "*" for flame, or 1 to 3 for `light`.
---@param mark string
---@param light? string a ramp
---@return Paint
function stuffs.ink(mark, light)
    if FLAME_TONES[mark] then
        return { ramp = "glow", tone = FLAME_TONES[mark], glow = "fire", vanishes = true }
    elseif LIGHT_TONES[mark] then
        -- Magic shines only as far as a window does, or its own light would drown the runes.
        local glow = light and "window" or "lamp"
        local tone = LIGHT_TONES[mark] - (light == "ice" and 1 or 0) -- its top tones are white
        return { ramp = light or "glow", tone = tone, glow = glow, vanishes = true }
    end
    local ink = INKS[mark] or baker.fail(("there is no ink '%s'"):format(mark))
    return { ramp = ink[1], tone = ink[2] }
end

return stuffs
