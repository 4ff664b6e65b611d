-- What hip roofs are covered with. A pattern takes `along` the eaves and `up` the slope, measured
-- level, and `stretch`, the texels on the screen that one of `up` covers. It repeats both ways
-- after joinery.PHASES tiles, so a piece needs to know only its own place on the map.

local kit = require("art.kit")
local joinery = require("art.architecture.parts.joinery")

local PERIOD = joinery.TILE * joinery.PHASES

--- Smooth noise that repeats both ways, with `cells` features to the period.
local function weather(along, up, cells, salt)
    local x, y = along / PERIOD * cells, up / PERIOD * cells
    local left, low = math.floor(x), math.floor(y)
    local function row(j)
        local first = kit.hash(left % cells, j % cells, salt)
        return first + (kit.hash((left + 1) % cells, j % cells, salt) - first) * (x - left)
    end
    local below = row(low)
    return below + (row(low + 1) - below) * (y - low)
end

--- Staggered courses, `across` plates and `courses` courses to the period.
local function plates(across, courses, moss_above)
    local width, depth = PERIOD / across, PERIOD / courses
    return function(along, up, stretch)
        local course, row, height = up // depth, up % depth * stretch, depth * stretch
        local place = along / width + course % 2 / 2
        local middle = (math.floor(place) + 0.5 - course % 2 / 2) * width
        local patch = (weather(middle, course * depth, 4, 1) - 0.5) * 1.5
        local tone = patch + (kit.hash(math.floor(place) % across, course % courses, 2) - 0.5) * 0.8
        local at_joint = place % 1 * width < 1
        if stretch < 1 then
            return tone + (row < 1 and -0.9 or at_joint and -0.3 or 0.2)
        elseif row >= height - 2 or (row < 2 and at_joint) then
            return patch * 0.5 - 1.6
        elseif row < height - 4
            and weather(along, up, 5, 3) + 0.45 * weather(along, up * 2, 32, 4) > moss_above then
            return row < 3 and 0 or -0.6, "moss"
        end
        return tone + (at_joint and -0.7 or row < 3 and 0.7 or row >= height - 4 and -0.3 or 0)
    end
end

local function thatch(along, up, stretch)
    local LAYERS = 10
    local straw = math.floor(along % PERIOD * 0.75)
    local ragged = up + kit.hash(straw, 0, 5) * 1.2 + weather(along, up, 8, 6) * 2
    local place = ragged / PERIOD * LAYERS
    local tone = (weather(along, up, 4, 7) - 0.5) * 1.3
        + (kit.hash(straw, math.floor(place) % LAYERS, 8) - 0.5) * 1.1
    if place % 1 > 0.9 and stretch > 1 then
        return tone - 1.3
    end
    return tone + 0.7 - 1.2 * (place % 1)
end

--- Skins stitched edge to edge.
local function hides(along, up)
    local WIDTH, DEPTH = 16, 8
    local course = up // DEPTH
    local across = along + course % 2 * WIDTH / 2
    local own = kit.hash(across % PERIOD // WIDTH, course % (PERIOD // DEPTH), 9)
    if up % DEPTH > DEPTH - 0.8 or across % WIDTH < 1 then
        return (across + up) % 3 < 1 and 1.4 or -1.5
    end
    return own * 1.5 - 0.5 - up % DEPTH / DEPTH * 0.6, own > 0.75 and "fur" or nil
end

---@class HipCover
---@field ramp string
---@field tone number
---@field pattern fun(along: number, up: number, stretch: number): number, string?
---@field thickness number
---@field cap number the radius of what covers ridges and hips

---@type table<string, HipCover>
return {
    tile = { ramp = "tile", tone = 3.3, pattern = plates(12, 16, 1.1), thickness = 3, cap = 1.9 },
    slate = { ramp = "slate", tone = 3.6, pattern = plates(16, 20, 1.2), thickness = 3, cap = 1.8 },
    thatch = { ramp = "hay", tone = 3.2, pattern = thatch, thickness = 7, cap = 2.6 },
    shingle = { ramp = "teal", tone = 3.3, pattern = plates(16, 16, 1.05), thickness = 3, cap = 2 },
    hide = { ramp = "dirt", tone = 2.1, pattern = hides, thickness = 4, cap = 2.4 },
}
