-- The materials of farms and shores.

local kit = require("art.kit")

local hash, floor = kit.hash, math.floor

---@type Pattern
local function woven(_, _, _, surface)
    local row = floor(surface.v / 2)
    local over = (floor(surface.u / 3) + row) % 2 == 0
    return (over and 0.5 or -0.5) - (floor(surface.v) % 2 == 0 and 0.5 or 0)
end

---@type Pattern
local function strands(_, _, _, surface)
    return (hash(surface.u, surface.v / 6, surface.part) - 0.5) * 1.4
end

---@type Pattern
local function crumbs(x, y, z)
    return (hash((x - y) / 2, (x + y - z) / 2, 1) - 0.5) * 1.3
end

---@type Pattern
local function ripples(x, y)
    return hash((x - y) / 4, x + y, 2) > 0.85 and 1.3 or 0
end

---@type Pattern
local function twist(x, y, z)
    return floor(x - y + z) % 3 == 0 and -1 or 0
end

---@type Pattern
local function mesh(x, y, z)
    local across, down = floor(x - y), floor(x + y - z)
    return ((across + down) % 4 == 0 or (across - down) % 4 == 0) and 0.8 or -1.4
end

---@type Pattern
local function rusted(x, y, z)
    if kit.noise((x - y) / 4, (x + y - z) / 4, 3) > 0.55 then
        return 0.6, "tile"
    end
    return 0
end

---@type table<string, Paint>
return {
    oak = { ramp = "timber", tone = 3.8, pattern = "beam" },
    ash = { ramp = "wood", tone = 4.2 },
    planks = { ramp = "wood", tone = 3.7, pattern = "planks" },
    boards = { ramp = "wood", tone = 3.9, pattern = "boards" },
    tarred = { ramp = "timber", tone = 3.2, pattern = "boards" },
    bleached = { ramp = "bone", tone = 3.4, pattern = "beam" },
    bark = { ramp = "timber", tone = 3.9, pattern = "bark" },
    wicker = { ramp = "wood", tone = 4, pattern = woven },
    straw = { ramp = "hay", tone = 4.1, pattern = strands },
    hay = { ramp = "moss", tone = 4.6, pattern = strands },
    thatch = { ramp = "hay", tone = 3.4, pattern = "thatch" },
    reed = { ramp = "dirt", tone = 4, pattern = "thatch" },
    tiles = { ramp = "tile", tone = 3.5, pattern = "tiles", accent = "moss" },
    slates = { ramp = "slate", tone = 3.7, pattern = "tiles", accent = "moss" },
    masonry = { ramp = "stone", tone = 4.1, pattern = "courses", accent = "moss" },
    brick = { ramp = "tile", tone = 3.6, pattern = "courses" },
    limewash = { ramp = "plaster", tone = 4.8, pattern = "plaster" },
    stone = { ramp = "stone", tone = 4.3, pattern = "plaster" },
    rock = { ramp = "stone", tone = 3.7, pattern = "rock", accent = "moss" },
    earth = { ramp = "dirt", tone = 2.5, pattern = crumbs },
    muck = { ramp = "timber", tone = 2.7, pattern = crumbs },
    turf = { ramp = "grass", tone = 3.7, pattern = crumbs },
    grain = { ramp = "hay", tone = 4.8, pattern = crumbs },
    sand = { ramp = "sand", tone = 4.3, pattern = "plaster" },
    salt = { ramp = "snow", tone = 5.2, pattern = crumbs },
    water = { ramp = "water", tone = 3.6, pattern = ripples },
    iron = { ramp = "steel", tone = 1.9 },
    rust = { ramp = "steel", tone = 2, pattern = rusted },
    steel = { ramp = "steel", tone = 4, kind = "metal" },
    brass = { ramp = "gold", tone = 3.6, kind = "metal" },
    rope = { ramp = "sand", tone = 3.9, pattern = twist },
    net = { ramp = "dirt", tone = 3.8, pattern = mesh },
    green_net = { ramp = "teal", tone = 3.6, pattern = mesh },
    sacking = { ramp = "dirt", tone = 4.6, pattern = "plaster" },
    canvas = { ramp = "plaster", tone = 4.6, pattern = "plaster" },
    bone = { ramp = "bone", tone = 4.2, pattern = "plaster" },
    clay = { ramp = "tile", tone = 4.1 },
    red = { ramp = "red", tone = 3.2 },
    blue = { ramp = "blue", tone = 3.7 },
    teal = { ramp = "teal", tone = 3.8 },
    white = { ramp = "plaster", tone = 5.3 },
    dark = { ramp = "timber", tone = 0.6 },
    pane = { ramp = "glow", tone = 4.2, glow = "window", pattern = "panes" },
    lamp = { ramp = "glow", tone = 5.2, glow = "lamp" },
}
