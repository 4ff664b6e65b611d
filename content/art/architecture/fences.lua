-- Fences on a tile's north edge (_x) or west edge (_y). Each piece owns the post at its start, so
-- a run ends with a fence_post.

local kit = require("art.kit")
local joinery = require("art.architecture.parts.joinery")

local EDGE = joinery.EDGE

local function post(m, x, height)
    m:paint({ ramp = "wood", tone = m:random(3.2, 3.8), pattern = "beam" })
    m:box({ x - 1, EDGE - 1, -1 }, { x + 1, EDGE + 1, height })
end

local function rail(m, z)
    local start, finish = z + m:random(-0.8, 0.8), z + m:random(-0.8, 0.8)
    m:paint({ ramp = "wood", tone = m:random(3.4, 4.2), pattern = "beam" })
    joinery.panel(
        m,
        { { -8, start }, { 8, finish }, { 8, finish + 2 }, { -8, start + 2 } },
        EDGE,
        EDGE + 0.4
    )
end

local function pale(m, x, height)
    m:paint({ ramp = "plaster", tone = m:random(4.6, 5.3) })
    joinery.panel(
        m,
        { { x, 0 }, { x + 2, 0 }, { x + 2, height - 1 }, { x + 1, height + 1 }, { x, height - 1 } },
        EDGE + 0.5,
        EDGE + 1
    )
end

kit.twins({
    key = "fence", units = "texels",
    variants = 4,
    occlusion = 1,
    build = function(m)
        post(m, -8, math.floor(m:random(17, 20)))
        rail(m, 4)
        rail(m, 12)
    end,
}, true)

kit.twins({
    key = "picket_fence", units = "texels",
    variants = 4,
    occlusion = 1,
    build = function(m)
        post(m, -8, 19)
        m:paint({ ramp = "plaster", tone = 3.2 })
        for _, z in ipairs({ 3, 10 }) do
            m:box({ -8, EDGE, z }, { 8, EDGE + 0.5, z + 2 })
        end
        for x = -5, 4, 4 do
            pale(m, x, math.floor(m:random(15, 17)))
        end
    end,
}, true)

-- A gateway, with its gate standing open to the north or west.
kit.twins({
    key = "gate", units = "texels",
    occlusion = 1,
    build = function(m)
        post(m, -8, 23)
        post(m, 8, 23)
        m:placed({ at = { -7, EDGE, 0 }, turn = -60 }, function()
            m:paint({ ramp = "wood", tone = 4.3, pattern = "beam" })
            for z = 4, 16, 6 do
                m:box({ 0, 0, z }, { 13, 0.6, z + 2 })
            end
            m:box({ 12, 0, 2 }, { 13.5, 1, 20 })
            joinery.brace(m, { 1, 4 }, { 12, 18 }, 0, 1)
        end)
    end,
}, true)

kit.sprite({
    key = "fence_post",
    units = "texels",
    occlusion = 1,
    build = function(m)
        post(m, -8, 19)
    end,
})
