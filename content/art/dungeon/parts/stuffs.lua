-- What dungeons are cut from, and patterns that repeat exactly where the generator's tiles do.

local kit = require("art.kit")

local stuffs = {}

stuffs.PERIOD = 4 -- tiles; a floor's variant is x + 4 y within it

---@class Stuff
---@field ramp string
---@field tone number
---@field accent? string what grows in its cracks
---@field chequer? string the ramp of every other slab of its floor
---@field floor? Stuff if its floor is of another

---@type table<string, Stuff>
stuffs.rocks = {
    rock = { ramp = "stone", tone = 3.4, accent = "moss" },
    earth = { ramp = "dirt", tone = 2.9 },
    clay = { ramp = "tile", tone = 2.6, floor = { ramp = "leather", tone = 3 } },
    cairn = {
        ramp = "stone", tone = 3, accent = "moss",
        floor = { ramp = "bone", tone = 2.2, accent = "moss" },
    },
    roots = { ramp = "timber", tone = 3.9, accent = "moss", floor = { ramp = "moss", tone = 3 } },
    ice = { ramp = "snow", tone = 2.6, floor = { ramp = "slate", tone = 2.4, accent = "snow" } },
    basalt = { ramp = "fur", tone = 2.4, floor = { ramp = "russet", tone = 1.9, accent = "lava" } },
}

---@type table<string, Stuff>
stuffs.masonries = {
    ashlar = { ramp = "stone", tone = 3.7 },
    granite = { ramp = "fur", tone = 4, accent = "moss" },
    temple = { ramp = "sand", tone = 2.8, accent = "pine" },
    marble = { ramp = "bone", tone = 3.8, chequer = "slate" },
}

-- By salt: three random numbers for each cell, worked out once.
local lots = {}

local function lots_of(count, salt)
    if not lots[salt] then
        lots[salt] = {}
        for i = 0, 3 * count * count - 1 do
            lots[salt][i] = kit.hash(i // 3 % count, i // 3 // count, salt + i % 3)
        end
    end
    return lots[salt]
end

--- The nearest of scattered points, `count` to a period on each axis.
---@param x number texels
---@param y number
---@param count integer
---@param salt integer used with one count only
---@return number own from 0 to 1, the same all over the point's patch
---@return number border texels to the patch's edge
function stuffs.patch(x, y, count, salt)
    local size = stuffs.PERIOD * 16 / count
    local lot, west, north = lots_of(count, salt), math.floor(x / size), math.floor(y / size)
    local nearest, second, own = math.huge, math.huge, 0
    for row = north - 1, north + 1 do
        for column = west - 1, west + 1 do
            local at = (row % count * count + column % count) * 3
            local dx, dy = (column + lot[at]) * size - x, (row + lot[at + 1]) * size - y
            local squared = dx * dx + dy * dy
            if squared < nearest then
                nearest, second, own = squared, nearest, lot[at + 2]
            elseif squared < second then
                second = squared
            end
        end
    end
    return own, (second ^ 0.5 - nearest ^ 0.5) / 2
end

--- Great blocks, two to a tile in every course.
---@param stuff Stuff
---@param top number the change of tone on top
---@return Paint
function stuffs.blocks(stuff, top)
    local function pattern(x, y, z, surface)
        if surface.normal_z > 0.7 then
            return top + (kit.noise(x / 3, y / 3, surface.seed) > 0.7 and -0.4 or 0)
        end
        local faces_south = math.abs(surface.normal_y) >= math.abs(surface.normal_x)
        local course, row = z // 8, math.floor(z) % 8
        local along = math.floor((faces_south and x or y) + 8 + course % 2 * 4)
        local damp = kit.noise(along / 4, z / 5, surface.seed) - z / 60
        if stuff.accent and damp > 0.56 then
            return -0.9, stuff.accent
        elseif row == 0 or along % 8 == 0 then
            return -1.4
        end
        -- A block that lies across a tile's edge must look the same from both tiles.
        local shared = course % 2 == 1 and along // 8 % 2 == 0
        local own = shared and kit.hash(course) or kit.hash(along // 8, course, surface.seed)
        return (own - 0.5) * 1.2 + (row == 7 and 0.6 or 0)
    end
    return { ramp = stuff.ramp, tone = stuff.tone, pattern = pattern }
end

---@param stuff Stuff
---@return Paint
function stuffs.rough(stuff)
    return { ramp = stuff.ramp, tone = stuff.tone, accent = stuff.accent, pattern = "rock" }
end

return stuffs
