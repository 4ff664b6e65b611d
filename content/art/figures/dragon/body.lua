-- The dragon but for its wings: one tube from tail to head, with plates below and spines above.
local SIDES = require("art.kit.figure.figure").SIDES
local beast = require("art.kit.figure.beast")
local vector = require("art.kit.vector")

---A darker back.
---@param _ Vector
---@param normal Vector
---@return number
local function countershade(_, normal)
    return normal[3] > 0.8 and -0.9 or 0
end

local SCALES = { ramp = "red", tone = 3.3, shade = countershade }
local LIMB = { ramp = "red", tone = 3.2 }
local FACE = { ramp = "red", tone = 3.8 }
local DARK = { ramp = "red", tone = 1.6 }
local PLATES = { { ramp = "hay", tone = 5 }, { ramp = "hay", tone = 4 } }
local HORN = { ramp = "bone", tone = 4.8 }
local SPINE = { ramp = "bone", tone = 3.6 }
local TOOTH = { ramp = "bone", tone = 6 }
local FIRE = { ramp = "lava", tone = 5 }
local EYE = { ramp = "glow", tone = 6 }

local LEG_RADII = { fore = { 6.4, 5.4, 4, 3, 3 }, hind = { 8, 7.4, 4.8, 3.2, 3 } }

-- From the tip of the tail, which curls to one side so that it shows from behind.
local TRUNK = {
    { -72, 13, 13, radius = 1.2, bone = "tail_tip" },
    { -61, 5, 10.5, radius = 2.6, bone = "tail_tip" },
    { -47, 0, 14.5, radius = 4.2, bone = { tail = 1, tail_tip = 1 } },
    { -35, 0, 21.5, radius = 6, bone = "tail" },
    { -24, 0, 27, radius = 8.4, bone = { hips = 1, tail = 1 } },
    { -15, 0, 28.5, radius = 10, bone = "hips" },
    { -3, 0, 29, radius = 11, bone = { hips = 1, chest = 1 } },
    { 9, 0, 30, radius = 12.6, bone = "chest" },
    { 19, 0, 35, radius = 9.6, bone = { chest = 1, neck = 1 } },
    { 25, 0, 44, radius = 6.8, bone = "neck" },
    { 28, 0, 53, radius = 5.4, bone = "neck" },
    { 35, 0, 60, radius = 4.8, bone = "head" },
}

---A point of the trunk between two of its rings.
---@param index integer
---@param share number
---@return Vector centre
---@return number radius
---@return Vector up towards its back
---@return Binding
local function along_trunk(index, share)
    local from, to = TRUNK[index], TRUNK[index + 1]
    local along = vector.normalise(vector.subtract(to, from))
    local radius = from.radius + (to.radius - from.radius) * share
    local bone = share < 0.5 and from.bone or to.bone
    return vector.mix(from, to, share), radius, { -along[3], 0, along[1] }, bone
end

---@param body FigureLayer
---@param from Vector
---@param to Vector
---@param desc {radius: number, wide: number?, bone: Binding, paint: FigurePaint}
local function add_spike(body, from, to, desc)
    desc[1], desc[2], desc[3] = table.unpack(from)
    body:tube({ desc, { to[1], to[2], to[3], radius = 0.3 } })
end

---@param body FigureLayer
local function add_trunk(body)
    local rings = {}
    for index, ring in ipairs(TRUNK) do
        local x, y, z = table.unpack(ring)
        rings[index] = { x, y, z, radius = ring.radius, bone = ring.bone, paint = SCALES }
    end
    body:tube(rings)

    local plates = {}
    for index = 1, #TRUNK - 1 do
        for step, share in ipairs({ 0.25, 0.75 }) do
            local centre, radius, up, bone = along_trunk(index, share)
            local root = vector.add(centre, up, radius - 1)
            local tip = vector.add(vector.add(root, up, 3 + radius * 0.35), { -up[3], 0, up[1] }, 2)
            local size = 1.2 + radius * 0.12
            add_spike(body, root, tip, { radius = size, wide = 1, bone = bone, paint = SPINE })
            if index > 3 then
                local plate = vector.add(centre, up, -radius * 0.42)
                plate.radius, plate.wide = radius * 0.68, radius * 0.8
                plate.bone, plate.paint = bone, PLATES[step]
                plates[#plates + 1] = plate
            end
        end
    end
    body:tube(plates)
    local barb = { radius = 4.2, wide = 1.4, bone = "tail_tip", paint = DARK }
    add_spike(body, { -72, 13, 13 }, { -80, 21, 17 }, barb)
end

---@param body FigureLayer
local function add_head(body)
    body:part(function()
        body:ball({ at = { 39, 0, 61.5 }, radius = { 7, 5.8, 5 }, bone = "head", paint = FACE })
        body:tube({
            { 43, 0, 61, radius = 3.4, wide = 4.4, bone = "head", paint = FACE },
            { 51, 0, 59.8, radius = 2.3, wide = 3.2 },
            { 55, 0, 59.8, radius = 2.3, wide = 3 },
        })
    end)
    body:tube({
        { 39, 0, 57, radius = 2.6, wide = 4.2, bone = "jaw", paint = PLATES[1] },
        { 53, 0, 56.4, radius = 1.3, wide = 2.4 },
    })
    body:ball({ at = { 45, 0, 58 }, radius = { 6, 2.6, 1.3 }, bone = "jaw", paint = FIRE })
    add_spike(body, { 53, 0, 61 }, { 54, 0, 66 }, { radius = 1.4, bone = "head", paint = HORN })

    for side, y in pairs(SIDES) do
        body:tube({
            { 37, 3.2 * y, 64.5, radius = 2.2, bone = "head", paint = HORN },
            { 30, 6 * y, 68.5, radius = 1.8 },
            { 24.5, 7 * y, 73, radius = 1.1 },
            { 23.5, 6 * y, 78.5, radius = 0.3 },
        })
        for _, z in ipairs({ 61.5, 56 }) do
            local frill = { radius = 1.9, bone = side .. "_ear", paint = DARK }
            add_spike(body, { 36, 4.5 * y, 59.5 }, { 28.5, 11 * y, z }, frill)
        end
        local brow = { radius = 1.5, bone = "head", paint = DARK }
        add_spike(body, { 39.5, 4 * y, 65.4 }, { 46.5, 2.6 * y, 63.8 }, brow)
        for _, x in ipairs({ 48, 53 }) do
            local fang = { radius = 0.9, bone = "head", paint = TOOTH }
            add_spike(body, { x, 2.8 * y, 58.6 }, { x, 3.1 * y, 55.2 }, fang)
        end
        local at, normal = { 43, 4.5 * y, 62.8 }, { 0.6, y, 0.3 }
        body:stamp({ rows = "555/.5.", at = at, normal = normal, bone = "eyes", paint = EYE })
        body:stamp({ rows = "555", at = at, normal = normal, bone = "lids", paint = DARK })
    end
end

---@param body FigureLayer
---@param frame BeastFrame
local function add_legs(body, frame)
    for side, y in pairs(SIDES) do
        for pair, radii in pairs(LEG_RADII) do
            local foot, leg = side .. "_" .. pair, frame[pair]
            local x, across = leg.sole[1], leg.sole[2] * y
            body:part(function()
                local haunch = { leg.top[1], leg.top[2] * y, leg.top[3] - 1 }
                local size = { radii[1], 5, radii[1] + 1 }
                body:ball({ at = haunch, radius = size, bone = foot .. "_upper", paint = LIMB })
                beast.add_leg(body, foot, leg, y, { radii = radii, paint = LIMB, sock = LIMB })
                local paw = { x + 1.5, across, 2.2 }
                body:ball({ at = paw, radius = { 5, 4, 2.4 }, bone = foot, paint = LIMB })
            end)
            for toe = -1, 1 do
                local claw = { radius = 1.3, bone = foot, paint = HORN }
                local tip = { x + 10 - math.abs(toe), across + toe * 4, 0.4 }
                add_spike(body, { x + 5, across + toe * 2.4, 2 }, tip, claw)
            end
        end
    end
end

---@param dragon Figure
---@param frame BeastFrame
return function(dragon, frame)
    local body = dragon:layer("body", { always = true })
    add_trunk(body)
    add_head(body)
    add_legs(body, frame)
end
