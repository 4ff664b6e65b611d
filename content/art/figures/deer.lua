-- A fallow deer: a buck or a doe, as the seed falls.
local Figure = require("art.kit.figure.figure")
local beast = require("art.kit.figure.beast")
local motion = require("art.kit.figure.motion")

local mix, sum, wave = motion.mix, motion.sum, motion.wave

local deer = Figure.new({ key = "deer", label_height = 52, squash = 0.55, end_on_turn = 28 })

local FRAME = {
    body = { -1, 0, 22 },
    neck = { 7, 0, 22.5 },
    head = { 13, 0, 34 },
    jaw = { 15, 0, 33 },
    ear = { 12.4, 2, 36 },
    tail = { -13, 0, 24.5 },
    tail_tip = { -14.5, 0, 23 },
    fore = {
        top = { 6, 2.6, 20.5 },
        knee = { 6.7, 2.4, 11.5 },
        ankle = { 6, 2.3, 3.4 },
        sole = { 6.6, 2.3, 0 },
    },
    hind = {
        top = { -9.5, 2.5, 22 },
        knee = { -7.4, 2.9, 15 },
        ankle = { -12, 2.7, 9 },
        sole = { -11, 2.7, 0 },
    },
}
beast.add_bones(deer, FRAME)

deer:trait("coat", {
    { ramp = "leather", shade = 0.3 },
    { ramp = "leather", shade = -0.2 },
    { ramp = "timber", shade = 0.8 },
})
deer:trait("antlers", { { layer = "antlers_grown" }, {} })

---@param _ Vector
---@param normal Vector
---@return number
local function countershade(_, normal)
    return normal[3] > 0.8 and -0.6 or normal[3] < -0.3 and 1.3 or 0
end

local COAT = { trait = "coat", tone = 4, shade = countershade }
local HIDE = { trait = "coat", tone = 4.1 }
local FACE = { trait = "coat", tone = 4.8 }
local SHANK = { trait = "coat", tone = 3.4 }
local CREAM = { ramp = "bone", tone = 5.3 }
local HORN = { ramp = "bone", tone = 4.4 }
local BLACK = { ramp = "timber", tone = 0.3 }

local body = deer:layer("body", { always = true })

body:part(function()
    body:tube({
        { -12, 0, 22.6, radius = 3, bone = "hips", paint = COAT },
        { -9, 0, 22.4, radius = 4.6, wide = 4 },
        { -3.5, 0, 22, radius = 4.2, wide = 3.9, bone = { hips = 2, chest = 1 } },
        { 3, 0, 21.6, radius = 5.1, wide = 4.1, bone = "chest" },
        { 7.5, 0, 22.2, radius = 4.2, wide = 3.6 },
    })
    body:tube({
        { 7, 0, 22.5, radius = 3.9, wide = 3.2, bone = { chest = 1, neck = 1 }, paint = HIDE },
        { 10.4, 0, 28, radius = 2.6, wide = 2.3, bone = "neck" },
        { 12.8, 0, 33.6, radius = 2, bone = { neck = 1, head = 1 } },
    })
end)
body:ball({
    at = { 12.3, 0, 28 },
    radius = { 1.5, 1.9, 4.8 },
    pitch = 22,
    bone = "neck",
    paint = CREAM,
})
body:ball({ at = { -12.3, 0, 21.6 }, radius = { 1.9, 3, 3.4 }, bone = "hips", paint = CREAM })
body:tube({
    { -12.6, 0, 24.8, radius = 1.2, bone = "tail", paint = SHANK },
    { -14.6, 0, 23.4, radius = 1.6, bone = "tail_tip", paint = CREAM },
    { -16, 0, 20.6, radius = 0.5 },
})

body:part(function()
    body:ball({ at = { 14, 0, 34.8 }, radius = { 3.3, 2.8, 2.7 }, bone = "head", paint = FACE })
    body:tube({
        { 15.4, 0, 34.4, radius = 2.1, bone = "head", paint = FACE },
        { 20.2, 0, 33, radius = 1.3 },
    })
end)
body:ball({ at = { 20.7, 0, 33.3 }, radius = 1.1, bone = "head", paint = BLACK })
body:tube({
    { 15, 0, 33, radius = 1.3, bone = "jaw", paint = CREAM },
    { 19.4, 0, 32.1, radius = 0.8 },
})

local antlers = deer:layer("antlers_grown")

for side, y in pairs(Figure.SIDES) do
    body:tube({
        { 12.4, 1.8 * y, 36, radius = 0.8, bone = side .. "_ear", paint = HIDE },
        { 11.4, 4 * y, 38, radius = 1.5 },
        { 10.4, 6 * y, 40, radius = 0.4 },
    })
    local at, normal = { 15.6, 2.2 * y, 35.6 }, { 0.5, y, 0.3 }
    body:stamp({ rows = "5/5", at = at, normal = normal, bone = "eyes", paint = BLACK })
    body:stamp({ rows = "77", at = at, normal = normal, bone = "lids", paint = BLACK })

    for pair, radii in pairs({
        fore = { 2.7, 1.7, 1.15, 0.95, 0.95 },
        hind = { 3.8, 3.3, 2, 1.1, 0.95 },
    }) do
        local foot, leg = side .. "_" .. pair, FRAME[pair]
        beast.add_leg(body, foot, leg, y, { radii = radii, paint = HIDE, sock = SHANK })
        local hoof = { leg.sole[1] + 0.2, leg.sole[2] * y, 0.9 }
        body:ball({ at = hoof, radius = { 1.4, 1.15, 1.2 }, bone = foot, paint = BLACK })
    end
    for _, spot in ipairs({ { x = -8, z = 25 }, { x = -4.5, z = 24 }, { x = -1, z = 24.8 } }) do
        local on_flank, outward = { spot.x, 3.3 * y, spot.z }, { 0, y, 0.6 }
        body:stamp({ rows = "4", at = on_flank, normal = outward, bone = "hips", paint = CREAM })
    end

    antlers:part(function()
        antlers:tube({
            { 13.6, 1.2 * y, 36.8, radius = 0.85, bone = "head", paint = HORN },
            { 12, 3.4 * y, 41, radius = 0.8 },
            { 10.2, 5.6 * y, 44.5, radius = 0.75 },
            { 10.8, 5.4 * y, 49, radius = 0.5 },
        })
        for _, tine in ipairs({
            { from = { 12.6, 2.6, 39.6 }, to = { 16.6, 3, 42.4 } },
            { from = { 10.9, 4.8, 43.2 }, to = { 14.6, 3.4, 46.6 } },
            { from = { 10.2, 5.6, 44.5 }, to = { 7, 8, 47 } },
        }) do
            local from, to = tine.from, tine.to
            antlers:tube({
                { from[1], from[2] * y, from[3], radius = 0.7, bone = "head", paint = HORN },
                { to[1], to[2] * y, to[3], radius = 0.5 },
            })
        end
    end)
end

local WALK = { stride = 26, planted = 0.6, lift = 3.5, curl = 45 }
local BOUND = { stride = 76, planted = 0.22, lift = 9, curl = 70 }

local STANDING = {
    left_fore = { x = 1.5 },
    right_fore = { x = -1 },
    left_hind = { x = -1.5 },
    right_hind = { x = 2 },
}

local GRAZING = motion.with(STANDING, {
    body = { z = -1.6, pitch = 10 },
    neck = { x = 1.5, z = -1, pitch = 98 },
    head = { pitch = -48 },
    left_fore = { x = 4, y = -0.5 },
    right_fore = { x = -3, y = 0.5 },
})

local ALARMED = sum(STANDING, {
    body = { x = -1, z = -1 },
    neck = { pitch = -10 },
    head = { pitch = 8 },
    tail = { pitch = 95 },
})

local LOWERED = motion.with(ALARMED, {
    body = { x = -4, z = -2.5, pitch = 5 },
    neck = { pitch = 42 },
    head = { pitch = 12 },
})

local BUTTING = motion.with(LOWERED, {
    body = { x = 6, z = -1.5, pitch = 2 },
    neck = { pitch = 34 },
    head = { pitch = 22 },
    left_fore = { x = 11, z = 3, pitch = 30 },
    right_fore = { x = 6 },
})

deer:clip("idle", {
    frame_ms = 260,
    loops = true,
    frames = motion.cycle(8, function(phase, frame)
        return sum(STANDING, {
            head = { yaw = phase < 0.5 and 0 or 24 },
            left_ear = { yaw = frame == 3 and -40 or 0 },
            right_ear = { yaw = frame == 4 and 40 or 0 },
            tail = { pitch = frame == 7 and 50 or 0 },
        })
    end),
})

deer:clip("graze", {
    frame_ms = 200,
    loops = true,
    frames = motion.cycle(8, function(phase, frame)
        return sum(GRAZING, {
            head = { pitch = frame % 2 * -7, z = phase < 0.75 and 0 or -0.8 },
            jaw = { pitch = frame % 2 * 14 },
            left_ear = { yaw = frame == 3 and -40 or 0 },
            tail = { pitch = frame == 6 and 50 or 0 },
        })
    end),
})

deer:clip("walk", {
    frame_ms = 110,
    stride = WALK.stride,
    frames = motion.cycle(8, function(phase)
        return sum(beast.feet(WALK, beast.FOOTFALLS.walk, phase), {
            body = { z = -1 },
            neck = { pitch = 10 + 4 * wave(2 * phase) },
            head = { pitch = -8 - 4 * wave(2 * phase) },
            tail = { yaw = 15 * wave(phase) },
        })
    end),
})

deer:clip("run", {
    frame_ms = 70,
    stride = BOUND.stride,
    frames = motion.cycle(8, function(phase)
        return sum(beast.gallop(BOUND, phase, 2.6), {
            neck = { pitch = 16 },
            head = { pitch = -18 },
            tail = { pitch = 95 },
        })
    end),
})

deer:clip("stance", {
    frame_ms = 130,
    loops = true,
    frames = motion.cycle(6, function(phase)
        local stamp = math.max(0, wave(phase))
        return sum(ALARMED, { left_fore = { z = 5 * stamp, pitch = 50 * stamp } })
    end),
})

deer:clip("attack", {
    frame_ms = 85,
    impact = 3,
    frames = {
        mix(ALARMED, LOWERED, 0.6),
        LOWERED,
        BUTTING,
        motion.with(BUTTING, { neck = { pitch = 12 }, head = { pitch = 4 } }),
        mix(BUTTING, ALARMED, 0.7),
    },
})

beast.add_hit_and_death(deer, FRAME, ALARMED, 3.6)

deer:bake()
