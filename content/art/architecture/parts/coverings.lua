-- What roofs are covered with. A pattern takes a place on the roof: `along` the ridge, and `up`
-- from the eaves, measured level. Both are in texels, and every pattern repeats along the ridge
-- after joinery.PHASES tiles.

local kit = require("art.kit")
local joinery = require("art.architecture.parts.joinery")

local PERIOD = joinery.TILE * joinery.PHASES

-- Texels down the screen that one texel of `up` covers on a slope facing the viewer.
local STRETCH = 2 + joinery.ROOF_RISE / joinery.TILE

--- Noise that repeats along the ridge; `cell` is its grain there.
local function repeating_noise(along, cell, y, salt)
    local share = along % PERIOD / PERIOD
    local x = share * PERIOD / cell
    local blend = kit.noise(x, y, salt) * (1 - share)
        + kit.noise(x - PERIOD / cell, y, salt) * share
    return 0.5 + (blend - 0.5) / math.sqrt(share ^ 2 + (1 - share) ^ 2)
end

--- Staggered courses, `across` plates to the period and `height` texels each on screen.
local function plates(across, height, moss_above)
    return function(along, up)
        local course, row = up * STRETCH // height, up * STRETCH % height
        local place = along % PERIOD / PERIOD * across + course % 2 / 2
        local plate, within = math.floor(place) % across, place % 1 * PERIOD / across
        local middle = (math.floor(place) + 0.5 - course % 2 / 2) * PERIOD / across
        local weather = (repeating_noise(middle, 20, course / 3.5, 1) - 0.5) * 1.7
        local own = kit.hash(plate, course, 2)
        local tone = weather + (own - 0.5) * 0.8
        local at_joint = within < 1

        -- The top of a plate lies in the shadow of the course above, whose corners are worn.
        if row >= height - 2 or (row < 2 and at_joint) then
            return weather * 0.5 - 1.6
        end
        local damp = repeating_noise(along, 16, up / 9, 3)
            + 0.45 * repeating_noise(along, 2, up * 1.5, 4)
        if damp > moss_above and row < height - 4 then
            return row < 3 and 0 or -0.6, "moss"
        end
        if at_joint then
            return tone - 0.7
        end
        return tone + (row < 3 and 0.7 or row >= height - 4 and -0.3 or 0)
    end
end

local function thatch(along, up)
    local LAYER = 20
    local straw = math.floor(along % PERIOD / 1.34)
    local ragged = up * STRETCH
        + kit.hash(straw, 0, 5) * 4
        + repeating_noise(along, 8, up / 6, 6) * 7
    local layer, row = ragged // LAYER, ragged % LAYER
    local tone = (repeating_noise(along, 20, up / 14, 7) - 0.5) * 1.3
        + (kit.hash(straw, layer, 8) - 0.5) * 1.1
    if row >= LAYER - 2 then
        return tone - 1.3
    end
    return tone + 0.7 - 1.2 * row / LAYER
end

---@class Covering
---@field ramp string
---@field tone number
---@field pattern fun(along: number, up: number): number, string?
---@field thickness number
---@field soft boolean? thatch has a rolled ridge and verges in place of caps and boards

---@type table<string, Covering>
return {
    tile = { ramp = "tile", tone = 3.3, pattern = plates(12, 12, 1.04), thickness = 3 },
    slate = { ramp = "slate", tone = 3, pattern = plates(14, 10, 1.12), thickness = 3 },
    thatch = { ramp = "hay", tone = 3.2, pattern = thatch, thickness = 8, soft = true },
    -- Only on the dormers of hip roofs.
    shingle = { ramp = "teal", tone = 3.3, pattern = plates(14, 10, 1.12), thickness = 3 },
    hide = { ramp = "dirt", tone = 2.1, pattern = plates(4, 24, 2), thickness = 3 },
}
