-- Stairs, named by the way that they climb. Four tiles make a flight. A tile's origin is on its
-- middle step, and its variant is its place in the flight, which says how far down the floor is.

local kit = require("art.kit")
local joinery = require("art.architecture.parts.joinery")

local LIFTS = { 12, 25, 37, 50 }
local TURNS = { n = 0, e = 90, s = 180, w = 270 }
local STEPS = { -- of a stair that climbs north
    { front = 8, back = 3, top = -4 },
    { front = 3, back = -3, top = 0 },
    { front = -3, back = -8, top = 4 },
}
local MATERIALS = {
    wood = {
        body = { ramp = "timber", tone = 3.7, pattern = "planks" },
        tread = { ramp = "wood", tone = 4 },
    },
    stone = {
        body = { ramp = "stone", tone = 3.6, pattern = "courses" },
        tread = { ramp = "stone", tone = 4.3 },
    },
}

local function flight_tile(m, material, lift)
    m:paint(material.body)
    m:part(function()
        for _, step in ipairs(STEPS) do
            m:box({ -8, step.back, -lift }, { 8, step.front, step.top - 2 })
        end
    end)
    -- A pale nosing and a dark heel tell the steps apart even when their risers face away.
    for _, step in ipairs(STEPS) do
        for _, strip in ipairs({
            { step.back, step.back + 1, -1 },
            { step.back + 1, step.front - 2, 0 },
            { step.front - 2, step.front, 0.6 },
        }) do
            m:paint({ ramp = material.tread.ramp, tone = material.tread.tone + strip[3] })
            m:box({ -8, strip[1], step.top - 2 }, { 8, strip[2], step.top })
        end
    end
end

for name, material in pairs(MATERIALS) do
    for direction, turn in pairs(TURNS) do
        kit.sprite({
            key = ("stair_%s_%s"):format(name, direction),
            units = "texels",
            variants = #LIFTS,
            tiling = true,
            below_ground = true,
            occlusion = 0,
            build = function(m, variant)
                m:placed({ turn = turn }, function()
                    flight_tile(m, material, LIFTS[variant])
                end)
            end,
        })
    end
end

-- What keeps people from falling down a stairwell.
kit.twins({
    key = "railing", units = "texels",
    occlusion = 0.6,
    build = function(m)
        local edge = joinery.EDGE
        m:paint(joinery.paints.beam)
        for x = -7, 5, 4 do
            m:box({ x, edge, 0 }, { x + 1, edge + 1, 17 })
        end
        m:paint({ ramp = "wood", tone = 4 })
        m:box({ -8, edge - 1, 0 }, { 8, edge + 1, 2 })
        m:box({ -8, edge - 1, 17 }, { 8, edge + 1, 19 })
    end,
}, true)
