-- All shoulders, belly and forearms, with its head slung low in front and a tree root for a club.
local Figure = require("art.kit.figure.figure")
local motion = require("art.kit.figure.motion")

local mix, sum, wave, with = motion.mix, motion.sum, motion.wave, motion.with

local troll = Figure.new({ key = "troll", label_height = 66, squash = 0.5 })

troll:bone("root", { at = { 0, 0, 0 } })
troll:bone("hips", { parent = "root", at = { -2, 0, 22 }, snap = true })
troll:bone("chest", { parent = "hips", at = { -2, 0, 30 } })
troll:bone("head", { parent = "chest", at = { 7, 0, 49 }, snap = true })
troll:bone("jaw", { parent = "head", at = { 9, 0, 48 } })
troll:bone("eyes", { parent = "head", at = { 12, 0, 52 } })
troll:bone("lids", { parent = "head", at = { 12, 0, 52 }, hidden = true })
for side, y in pairs(Figure.SIDES) do
    local thigh, shin, foot = side .. "_thigh", side .. "_shin", side .. "_foot"
    troll:bone(thigh, { parent = "hips", at = { -2, 5 * y, 21.5 } })
    troll:bone(shin, { parent = thigh, at = { 2, 6.5 * y, 12.5 } })
    troll:bone(foot, { parent = shin, at = { -1.5, 7 * y, 3 }, snap = true })
    troll:limb(foot, { anchor = "root", bend = { 1, 0.3 * y, 0 }, sole = { 3, 7 * y, 0 } })

    local arm, forearm, hand = side .. "_arm", side .. "_forearm", side .. "_hand"
    troll:bone(arm, { parent = "chest", at = { 1, 12 * y, 45 } })
    troll:bone(forearm, { parent = arm, at = { -1.5, 16 * y, 33 } })
    troll:bone(hand, { parent = forearm, at = { 4, 16 * y, 20 }, snap = true })
    troll:limb(hand, { anchor = "chest", bend = { -1, 0.6 * y, -0.2 } })
end

-- No grass green: it has to stand out from a meadow.
troll:trait("hide", {
    { ramp = "teal", shade = 0.2 },
    { ramp = "slate", shade = 0.3 },
    { ramp = "stone" },
})

---A paler belly.
---@param position Vector
---@param normal Vector
---@return number
local function belly(position, normal)
    return normal[1] > 0.55 and position[3] < 42 and 1 or 0
end

local HIDE = { trait = "hide", tone = 3.7 }
local TRUNK = { trait = "hide", tone = 3.6, shade = belly }
local FACE = { trait = "hide", tone = 4.5 }
local BROW = { trait = "hide", tone = 2.6 }
local NOSE = { trait = "hide", tone = 5.2 }
local MANE = { ramp = "russet", tone = 3.4 }
local PELT = { ramp = "leather", tone = 3.2 }
local ROPE = { ramp = "hay", tone = 4 }
local TUSK = { ramp = "bone", tone = 5.6 }
local MOUTH = { ramp = "red", tone = 1.2 }
local EYE = { ramp = "gold", tone = 5.5 }
local CLUB = { ramp = "timber", tone = 4 }

local body = troll:layer("body", { always = true })

body:part(function()
    body:tube({
        { -2, 0, 20, radius = 6, wide = 8, bone = "hips", paint = TRUNK },
        { 0, 0, 28, radius = 9, wide = 9.6, bone = { hips = 1, chest = 1 } },
        { -0.5, 0, 35, radius = 8.2, wide = 9.4, bone = "chest" },
        { 0, 0, 43, radius = 8.4, wide = 11.5 },
        { 2, 0, 49, radius = 5.5, wide = 8 },
    })
    body:ball({ at = { -2, 0, 47 }, radius = { 7, 8, 6.5 }, bone = "chest", paint = HIDE })
end)
body:part(function()
    for _, tuft in ipairs({
        { 10, 55, bone = "head" },
        { 6, 54.5, bone = "head" },
        { 1, 52.5, bone = "chest" },
        { -4, 51.5, bone = "chest" },
        { -7.5, 47, bone = "chest" },
    }) do
        local x, z = tuft[1], tuft[2]
        body:tube({
            { x, 0, z, radius = 2.6, wide = 3, bone = tuft.bone, paint = MANE },
            { x - 5, 0, z + 5.5, radius = 0.4 },
        })
    end
end)

-- A pelt tied with rope, hanging in rags.
body:part(function()
    body:tube({
        { -1.4, 0, 24, radius = 8, wide = 9.4, bone = "hips", paint = PELT },
        { -1.4, 0, 18, radius = 8, wide = 10.4 },
        flat = true,
    })
    for _, x in ipairs({ 5, -8 }) do
        body:tube({
            { x, 0, 20, radius = 1.6, wide = 4.6, bone = "hips", paint = PELT },
            { x * 1.1, 0, 11, radius = 0.8, wide = 2 },
        })
    end
end)
body:tube({
    { -1, 0, 24.8, radius = 8.9, wide = 9.9, bone = "hips", paint = ROPE },
    { -1, 0, 23.2, radius = 8.9, wide = 9.9 },
    flat = true,
})

body:ball({ at = { 10, 0, 51.5 }, radius = { 5.4, 5.4, 5 }, bone = "head", paint = FACE })
body:ball({ at = { 13.4, 0, 54.2 }, radius = { 2, 4.6, 1.2 }, bone = "head", paint = BROW })
body:tube({
    { 14.6, 0, 52.4, radius = 1.2, bone = "head", paint = NOSE },
    { 18, 0, 50, radius = 1.9 },
})
body:ball({ at = { 12.5, 0, 47.8 }, radius = { 3.8, 4, 1.2 }, bone = "jaw", paint = MOUTH })
body:ball({ at = { 12, 0, 46 }, radius = { 5.4, 5.6, 2.6 }, bone = "jaw", paint = FACE })

for side, y in pairs(Figure.SIDES) do
    body:tube({
        { 15.4, 3.4 * y, 46.6, radius = 1.3, bone = "jaw", paint = TUSK },
        { 17, 4.6 * y, 49.4, radius = 1 },
        { 16.8, 5.2 * y, 52.4, radius = 0.3 },
    })
    body:tube({
        { 8.6, 4.6 * y, 52, radius = 2.1, bone = "head", paint = FACE },
        { 6, 11.5 * y, 55, radius = 0.3 },
    })
    local at, normal = { 14.4, 2.5 * y, 52.3 }, { 1, 0.55 * y, 0 }
    body:stamp({ rows = "55", at = at, normal = normal, bone = "eyes", paint = EYE })
    body:stamp({ rows = "55", at = at, normal = normal, bone = "lids", paint = BROW })

    local arm, forearm, hand = side .. "_arm", side .. "_forearm", side .. "_hand"
    body:part(function()
        body:ball({ at = { 1, 12 * y, 45 }, radius = 5.4, bone = arm, paint = HIDE })
        body:tube({
            { 0.6, 12.6 * y, 43, radius = 4.2, bone = arm, paint = HIDE },
            { -1.5, 16 * y, 33, radius = 3.2, bone = { [arm] = 1, [forearm] = 1 } },
            { 0.6, 16 * y, 28, radius = 4.2, bone = forearm },
            { 3.2, 16 * y, 22, radius = 3 },
        })
    end)
    body:ball({ at = { 4, 16 * y, 19.5 }, radius = { 4.2, 3.6, 4 }, bone = hand, paint = FACE })

    local thigh, shin, foot = side .. "_thigh", side .. "_shin", side .. "_foot"
    body:part(function()
        body:tube({
            { -2, 5 * y, 21, radius = 4.6, bone = thigh, paint = HIDE },
            { 2, 6.5 * y, 12.5, radius = 3.7, bone = { [thigh] = 1, [shin] = 1 } },
            { -0.2, 6.8 * y, 8, radius = 3.5, bone = shin },
            { -1.5, 7 * y, 3, radius = 2.7, bone = foot },
        })
        body:ball({ at = { 1.5, 7 * y, 1.9 }, radius = { 5.8, 3.6, 2 }, bone = foot, paint = FACE })
    end)
end

body:tube({
    { -2, 16, 19.5, radius = 1.7, bone = "right_hand", paint = CLUB },
    { 11, 16, 19.5, radius = 1.9 },
    { 21, 16, 20.2, radius = 3.8 },
    { 28, 16, 19.5, radius = 4.4 },
})
for _, spike in ipairs({ { 21, 0, 1 }, { 26, 0, -1 }, { 27, 1, 0.4 }, { 24, -1, 0.3 } }) do
    local x, y, z = table.unpack(spike)
    body:tube({
        { x, 16 + 3 * y, 19.8 + 3 * z, radius = 1.3, bone = "right_hand", paint = TUSK },
        { x + 1, 16 + 7 * y, 19.8 + 7 * z, radius = 0.3 },
    })
end

local SLOUCH = {
    hips = { z = -1 },
    chest = { pitch = 5 },
    head = { pitch = -8 },
    left_foot = { x = 2, y = -1, yaw = -18 },
    right_foot = { x = -1.5, y = 1, yaw = 22 },
    left_hand = { x = 1, z = 1 },
    right_hand = { x = 1, z = 1.5, pitch = 24, yaw = 12 },
}

local GUARD = {
    hips = { z = -3, yaw = 14 },
    chest = { pitch = 10, yaw = -4 },
    head = { pitch = -16, yaw = -10 },
    jaw = { pitch = 12 },
    left_foot = { x = 6, y = -2, yaw = -10 },
    right_foot = { x = -6, y = 2, yaw = 35 },
    left_hand = { x = 8, y = -1, z = 8 },
    right_hand = { x = 6, y = 2, z = 10, pitch = -58, yaw = 20 },
}

local HEAVED = with(GUARD, {
    hips = { x = -3, z = -1, yaw = 24 },
    chest = { pitch = -16, yaw = 14 },
    head = { pitch = 4, yaw = -34 },
    jaw = { pitch = 28 },
    right_hand = { x = -2, y = 1, z = 42, pitch = -138 },
})

local SMASHED = with(GUARD, {
    hips = { x = 5, z = -5, yaw = -8 },
    chest = { pitch = 30, yaw = -20 },
    head = { pitch = -30, yaw = 24 },
    jaw = { pitch = 22 },
    left_foot = { x = 11, y = -2, yaw = -10 },
    left_hand = { x = -3, y = -3, z = 5 },
    right_hand = { x = 17, y = -3, z = 12, pitch = -14, yaw = 8 },
})

local WINCE = { eyes = { toggle = 1 }, lids = { toggle = 1 } }

local RECOIL = sum(GUARD, WINCE, {
    hips = { x = -3 },
    chest = { pitch = -20 },
    head = { pitch = 2, yaw = 22 },
    jaw = { pitch = 14 },
})

local KNEELING = sum(SLOUCH, WINCE, {
    hips = { z = -8 },
    chest = { pitch = 14 },
    head = { pitch = 20 },
    right_hand = { z = 2, pitch = -40, yaw = 30 },
})

local FALLEN = sum(WINCE, {
    root = { x = 24, y = -10, z = 9, pitch = -90, yaw = -25 },
    head = { x = -3, z = 4, pitch = -15, yaw = 30 },
    jaw = { pitch = 20 },
    left_foot = { x = -4, y = -4, yaw = -40 },
    right_foot = { x = -4, y = 3, z = 3, yaw = 35 },
    left_hand = { x = -9, y = -8, z = 4 },
    right_hand = { x = -9, y = 11, z = 14, yaw = 90, pitch = 60 },
})

---It rolls from foot to foot, and the arms swing late.
---@param gait Gait
---@param lean number degrees
---@return Pose[]
local function lumber(gait, lean)
    return motion.cycle(8, function(phase)
        local step, swing = wave(phase), wave(phase - 0.08)
        return {
            hips = { z = -2 - 1.2 * wave(2 * phase - 0.2), yaw = 8 * step },
            chest = { pitch = lean, yaw = -16 * step, roll = -6 * wave(phase - 0.25) },
            head = { pitch = -lean - 3, yaw = 8 * step },
            jaw = { pitch = lean * 0.8 },
            left_foot = motion.footfall(gait, phase),
            right_foot = motion.footfall(gait, phase + 0.5),
            left_hand = { x = 2 - 7 * swing, z = 2 + lean * 0.2 },
            right_hand = { x = 4 + 3 * swing, z = 3 + lean * 0.3, pitch = 40 - lean * 5, yaw = 14 },
        }
    end)
end

local WALK = { stride = 36, planted = 0.55, lift = 4, curl = 25 }
local RUN = { stride = 58, planted = 0.36, lift = 7, curl = 45 }

troll:clip("idle", {
    frame_ms = 280,
    loops = true,
    frames = motion.cycle(8, function(phase, frame)
        return sum(SLOUCH, frame == 6 and WINCE or {}, {
            chest = { z = phase < 0.5 and 0 or -1 },
            jaw = { pitch = 6 + 6 * wave(phase) },
        })
    end),
})
troll:clip("walk", { frames = lumber(WALK, 6), frame_ms = 120, stride = WALK.stride })
troll:clip("run", { frames = lumber(RUN, 17), frame_ms = 90, stride = RUN.stride })
troll:clip("stance", {
    frame_ms = 160,
    loops = true,
    frames = motion.cycle(6, function(phase)
        local sway = { hips = { z = wave(phase) }, right_hand = { pitch = 5 * wave(phase - 0.2) } }
        return sum(GUARD, sway)
    end),
})
troll:clip("attack", {
    frame_ms = 95,
    impact = 5,
    frames = {
        mix(GUARD, HEAVED, 0.4),
        mix(GUARD, HEAVED, 0.85),
        HEAVED,
        sum(mix(HEAVED, SMASHED, 0.5), { right_hand = { x = 9, z = 5 } }),
        SMASHED,
        mix(SMASHED, GUARD, 0.08),
        mix(SMASHED, GUARD, 0.6),
    },
})
troll:clip("hit", {
    frames = { RECOIL, mix(RECOIL, GUARD, 0.3), mix(RECOIL, GUARD, 0.7) },
    frame_ms = 100,
})
troll:clip("death", {
    frame_ms = 120,
    frames = {
        RECOIL,
        mix(RECOIL, KNEELING, 0.6),
        KNEELING,
        mix(KNEELING, FALLEN, 0.3),
        mix(KNEELING, FALLEN, 0.75),
        sum(FALLEN, { root = { z = 2 }, left_foot = { x = 7 }, right_foot = { x = 9 } }),
        FALLEN,
    },
})

troll:bake()
