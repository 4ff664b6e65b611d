-- Deep in the chest, thin in the waist and long in the leg: a stockier wolf reads as a puppy.
local Figure = require("art.kit.figure.figure")
local beast = require("art.kit.figure.beast")
local motion = require("art.kit.figure.motion")

local mix, sum, wave = motion.mix, motion.sum, motion.wave

local wolf = Figure.new({ key = "grey_wolf", label_height = 36, squash = 0.55, end_on_turn = 22 })

local FRAME = {
    body = { -1, 0, 17 },
    neck = { 8, 0, 18.5 },
    head = { 14, 0, 22 },
    jaw = { 16.5, 0, 20.2 },
    ear = { 14, 2.4, 24.5 },
    tail = { -12.5, 0, 18 },
    tail_tip = { -17, 0, 14.5 },
    fore = {
        top = { 6.5, 2.9, 16.5 },
        knee = { 5, 2.9, 9.8 },
        ankle = { 6.2, 2.7, 3.6 },
        sole = { 6.8, 2.7, 0 },
    },
    hind = {
        top = { -9.5, 2.5, 16.5 },
        knee = { -7.2, 2.9, 10.5 },
        ankle = { -11.8, 2.9, 5.8 },
        sole = { -11, 2.9, 0 },
    },
}
beast.add_bones(wolf, FRAME)

wolf:trait("coat", {
    { ramp = "fur" },
    { ramp = "fur", shade = -0.5 },
    { ramp = "birch", shade = -1.1 },
})

---A dark saddle and a pale belly.
---@param _ Vector
---@param normal Vector
---@return number
local function countershade(_, normal)
    return normal[3] > 0.75 and -1.6 or normal[3] < -0.2 and 1.4 or 0
end

local COAT = { trait = "coat", tone = 4.1, shade = countershade }
local LEG = { trait = "coat", tone = 4.1 }
local DARK = { trait = "coat", tone = 2.3 }
local MASK = { trait = "coat", tone = 4.5 }
local PALE = { trait = "coat", tone = 5.5 }
local BLACK = { ramp = "fur", tone = 0 }
local TONGUE = { ramp = "red", tone = 3 }

local body = wolf:layer("body", { always = true })

body:tube({
    { -12.5, 0, 17.2, radius = 2.4, bone = "hips", paint = COAT },
    { -9.5, 0, 17, radius = 3.8, wide = 3.5 },
    { -4, 0, 17.8, radius = 3, bone = { hips = 2, chest = 1 } },
    { 2, 0, 16.8, radius = 4.8, wide = 4, bone = "chest" },
    { 7, 0, 17.2, radius = 5.3, wide = 4.6 },
    { 11, 0, 19.8, radius = 4.4, bone = "neck" },
    { 14, 0, 21.8, radius = 3.3, bone = "head" },
})
-- The bib, and the hackles that break the line of the back.
body:tube({
    { 13, 0, 19, radius = 3, bone = "neck", paint = PALE },
    { 11, 0, 15, radius = 3, bone = { neck = 1, chest = 1 } },
    { 9, 0, 10, radius = 0.4, bone = "chest" },
})
body:part(function()
    for _, tuft in ipairs({
        { x = 11, z = 22.4, bone = "neck" },
        { x = 6.5, z = 20.8, bone = "chest" },
    }) do
        body:tube({
            { tuft.x, 0, tuft.z, radius = 2.2, wide = 3, bone = tuft.bone, paint = DARK },
            { tuft.x - 6, 0, tuft.z + 1.4, radius = 0.3 },
        })
    end
end)
body:tube({
    { -12, 0, 18.2, radius = 1.4, bone = "tail", paint = COAT },
    { -16, 0, 15.6, radius = 2.3, bone = { tail = 2, tail_tip = 1 } },
    { -19, 0, 11.6, radius = 2.6, bone = "tail_tip" },
    { -20.2, 0, 9.8, radius = 2.1, paint = PALE },
    { -22.4, 0, 6.8, radius = 0.4 },
})

body:ball({ at = { 15.6, 0, 22.5 }, radius = { 4, 3.8, 3.3 }, bone = "head", paint = MASK })
body:tube({
    { 17.5, 0, 21.8, radius = 1.9, wide = 2.2, bone = "head", paint = PALE },
    { 23.6, 0, 21, radius = 1.15, wide = 1.3 },
})
body:ball({ at = { 24, 0, 21.4 }, radius = 1.15, bone = "head", paint = BLACK })
body:tube({
    { 16.5, 0, 20.2, radius = 1.4, wide = 1.9, bone = "jaw", paint = PALE },
    { 22.4, 0, 19.9, radius = 0.8, wide = 1.1 },
})
body:ball({ at = { 19.4, 0, 20.9 }, radius = { 2.8, 1.1, 0.8 }, bone = "jaw", paint = TONGUE })

for side, y in pairs(Figure.SIDES) do
    body:tube({
        { 14, 2.4 * y, 24, radius = 2, bone = side .. "_ear", paint = DARK },
        { 14, 3.3 * y, 29.5, radius = 0.4 },
    })
    body:tube({
        { 15, 2 * y, 21, radius = 2.2, bone = "head", paint = PALE },
        { 12, 5.4 * y, 19, radius = 0.3 },
    })
    local at, normal = { 18, 2.2 * y, 23.5 }, { 0.7, y, 0.4 }
    body:stamp({ rows = "55", at = at, normal = normal, bone = "eyes", paint = BLACK })
    body:stamp({ rows = "99", at = at, normal = normal, bone = "lids", paint = BLACK })

    for pair, radii in pairs({
        fore = { 2.8, 2.3, 1.6, 1.2, 1.2 },
        hind = { 3.4, 3.2, 2.1, 1.2, 1.15 },
    }) do
        local foot, leg = side .. "_" .. pair, FRAME[pair]
        body:part(function()
            beast.add_leg(body, foot, leg, y, { radii = radii, paint = LEG, sock = MASK })
            local paw = { leg.sole[1] + 0.7, leg.sole[2] * y, 1 }
            body:ball({ at = paw, radius = { 2, 1.45, 1.15 }, bone = foot, paint = PALE })
        end)
    end
end

local TROT = { stride = 30, planted = 0.45, lift = 3.5, curl = 55 }
local GALLOP = { stride = 60, planted = 0.22, lift = 5, curl = 75 }

local STANDING = {
    left_fore = { x = 1.5 },
    right_fore = { x = -1 },
    left_hind = { x = -1.5 },
    right_hind = { x = 2 },
}

local SNARLING = {
    body = { x = -1, z = -2.2, pitch = 6 },
    neck = { pitch = 20 },
    head = { pitch = -22 },
    jaw = { pitch = 16 },
    left_ear = { pitch = -30 },
    right_ear = { pitch = -30 },
    tail = { pitch = 22 },
    left_fore = { x = 3, y = -1.5 },
    right_fore = { y = 1.5 },
    left_hind = { x = -2, y = -1 },
    right_hind = { x = 1.5, y = 1 },
}

local CROUCHING = motion.with(SNARLING, { body = { x = -4.5, z = -4.5, pitch = 3 } })

local LEAPING = motion.with(SNARLING, {
    body = { x = 5, z = 2, pitch = -14 },
    neck = { pitch = 16 },
    head = { pitch = -18 },
    jaw = { pitch = 48 },
    left_fore = { x = 14, z = 10, pitch = 20 },
    right_fore = { x = 11, z = 8, pitch = 45 },
    left_hind = { x = -2, y = -1, pitch = 45 },
    right_hind = { x = 1.5, y = 1, pitch = 35 },
})

local BITING = motion.with(LEAPING, {
    body = { x = 8, z = -0.5, pitch = 2 },
    neck = { pitch = 16, x = 1.5 },
    head = { pitch = -4, roll = 14 },
    jaw = {},
    left_fore = { x = 13, y = -1.5, z = 2 },
    right_fore = { x = 9, y = 1.5 },
    tail = { pitch = 45 },
})

wolf:clip("idle", {
    frame_ms = 220,
    loops = true,
    frames = motion.cycle(8, function(phase, frame)
        return sum(STANDING, {
            head = { z = phase < 0.5 and 0 or -1 },
            jaw = { pitch = frame % 2 == 0 and 16 or 9 },
            left_ear = { pitch = frame == 3 and -35 or 0 },
            tail = { yaw = 12 * wave(phase) },
            tail_tip = { yaw = 18 * wave(phase - 0.2) },
        })
    end),
})

wolf:clip("walk", {
    frame_ms = 80,
    stride = TROT.stride,
    frames = motion.cycle(8, function(phase)
        return sum(beast.feet(TROT, beast.FOOTFALLS.trot, phase), {
            body = { z = -0.7 - 0.6 * wave(2 * phase - 0.45) },
            neck = { pitch = 10 },
            head = { pitch = -8 },
            tail = { pitch = 14, yaw = 10 * wave(phase) },
            tail_tip = { pitch = 8 * wave(2 * phase - 0.7), yaw = 14 * wave(phase - 0.2) },
        })
    end),
})

wolf:clip("run", {
    frame_ms = 65,
    stride = GALLOP.stride,
    frames = motion.cycle(8, function(phase)
        return sum(beast.gallop(GALLOP, phase, 1.6), {
            neck = { pitch = 18 },
            head = { pitch = -16 },
            jaw = { pitch = 16 },
            tail = { pitch = 38 },
        })
    end),
})

wolf:clip("stance", {
    frame_ms = 130,
    loops = true,
    frames = motion.cycle(6, function(phase)
        return sum(SNARLING, {
            body = { z = 0.6 * wave(phase) },
            jaw = { pitch = 8 * wave(phase - 0.3) },
            tail_tip = { yaw = 14 * wave(phase) },
        })
    end),
})

wolf:clip("attack", {
    frame_ms = 75,
    impact = 4,
    frames = {
        mix(SNARLING, CROUCHING, 0.7),
        CROUCHING,
        LEAPING,
        BITING,
        motion.with(BITING, { head = { pitch = -2, yaw = -18, roll = -14 } }),
        mix(BITING, SNARLING, 0.45),
        mix(BITING, SNARLING, 0.85),
    },
})

beast.add_hit_and_death(wolf, FRAME, SNARLING, 3.6)

wolf:bake()
