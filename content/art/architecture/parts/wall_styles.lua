-- What tells the nine wall sets apart. Each also has a face of the same name in bonds.lua.

local paints = require("art.architecture.parts.joinery").paints

---@class WallStyle
---@field ramp string
---@field tone number
---@field depth integer half of the thickness
---@field trim Paint of copings, surrounds and posts
---@field head string the shape of doorways and windows, from arches.lua
---@field window "shuttered"|"leaded"|"sash"|"lattice"|"stained"|"barred"
---@field post "quoins"|"timber"|"crossed"|"column"
---@field dressing? "frame"|"rails"|"pilasters" what stands proud of the face
---@field stepped? boolean whether its merlons are

local function dressed(ramp, tone)
    return { ramp = ramp, tone = tone, pattern = "beam" }
end

---@type table<string, WallStyle>
return {
    stone = {
        ramp = "stone", tone = 4, depth = 2, trim = dressed("stone", 4.9),
        head = "round", window = "leaded", post = "quoins",
    },
    brick = {
        ramp = "tile", tone = 3.3, depth = 2, trim = dressed("bone", 4.4),
        head = "square", window = "sash", post = "quoins",
    },
    wood = {
        ramp = "wood", tone = 3.9, depth = 1, trim = dressed("timber", 3.8),
        head = "square", window = "shuttered", post = "timber", dressing = "rails",
    },
    log = {
        ramp = "timber", tone = 4.3, depth = 2, trim = dressed("wood", 3.9),
        head = "square", window = "shuttered", post = "crossed",
    },
    plaster = {
        ramp = "plaster", tone = 5, depth = 1, trim = paints.beam,
        head = "shouldered", window = "shuttered", post = "timber", dressing = "frame",
    },
    sandstone = {
        ramp = "sand", tone = 4, depth = 2, trim = dressed("sand", 5),
        head = "pointed", window = "lattice", post = "quoins", stepped = true,
    },
    marble = {
        ramp = "birch", tone = 5, depth = 2, trim = { ramp = "birch", tone = 5.6 },
        head = "round", window = "stained", post = "column", dressing = "pilasters",
    },
    fieldstone = {
        ramp = "stone", tone = 3.9, depth = 2, trim = dressed("timber", 4),
        head = "square", window = "shuttered", post = "quoins",
    },
    dungeon = {
        ramp = "fur", tone = 3.1, depth = 2, trim = dressed("fur", 3.5),
        head = "pointed", window = "barred", post = "quoins",
    },
}
