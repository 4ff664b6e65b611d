-- How the dragon moves. It is too heavy to roll over, so it dies on its belly.
local beast = require("art.kit.figure.beast")
local motion = require("art.kit.figure.motion")

local mix, sum, wave = motion.mix, motion.sum, motion.wave

local WALK = { stride = 40, planted = 0.68, lift = 5, curl = 30 }
local CHARGE = { stride = 68, planted = 0.42, lift = 8, curl = 45 }

---@param lowered number degrees
---@param swept number degrees back
---@return Pose
local function wings(lowered, swept)
    return {
        left_wing = { roll = -lowered, yaw = -swept },
        right_wing = { roll = lowered, yaw = swept },
    }
end

---@param phase number
---@param degrees number
---@return Pose
local function lash(phase, degrees)
    return {
        tail = { yaw = degrees * wave(phase) },
        tail_tip = { yaw = 1.8 * degrees * wave(phase - 0.2) },
    }
end

local FEET_APART = {
    left_fore = { x = 4, y = -2 },
    right_fore = { x = -1, y = 2 },
    left_hind = { x = -3, y = -1 },
    right_hind = { x = 3, y = 1 },
}

local MENACING = sum(FEET_APART, wings(10, -14), {
    body = { z = -2.5, pitch = 3 },
    neck = { pitch = 16 },
    head = { pitch = -12 },
    jaw = { pitch = 16 },
    tail = { pitch = 12 },
})

local REARING = sum(FEET_APART, wings(-4, -22), {
    body = { x = -5, z = 5, pitch = -20 },
    neck = { pitch = -4 },
    head = { pitch = 22 },
    jaw = { pitch = 34 },
    tail = { pitch = 22 },
    left_fore = { x = 1, z = 14, pitch = 35 },
    right_fore = { x = 2, z = 10, pitch = 45 },
})

local STRIKING = sum(FEET_APART, wings(24, -6), {
    body = { x = 4, z = -4, pitch = 7 },
    neck = { pitch = 52 },
    head = { pitch = -34 },
    jaw = { pitch = 38 },
    tail = { pitch = 16 },
    left_fore = { x = 5 },
})

local BITING = sum(STRIKING, { neck = { pitch = 10 }, head = { roll = 12 }, jaw = { pitch = -38 } })

local INHALING = sum(FEET_APART, wings(-10, -20), {
    body = { x = -5, z = 1, pitch = -9 },
    neck = { pitch = -16 },
    head = { pitch = 4 },
})

local BREATHING = sum(FEET_APART, wings(30, -16), {
    body = { x = 3, z = -4, pitch = 5 },
    neck = { pitch = 40 },
    head = { pitch = -48 },
    jaw = { pitch = 50 },
    tail = { pitch = 24 },
})

local WINCE = { eyes = { toggle = 1 }, lids = { toggle = 1 } }

local RECOIL = sum(FEET_APART, WINCE, wings(-8, 6), {
    body = { x = -4, z = -1, pitch = -5 },
    neck = { pitch = -12, yaw = -14 },
    head = { pitch = -10, yaw = -12 },
    jaw = { pitch = 28 },
})

local FALLEN = sum(WINCE, wings(66, 14), {
    body = { z = -18 },
    neck = { pitch = 68, yaw = 24 },
    head = { pitch = -64, roll = 20 },
    jaw = { pitch = 8 },
    tail = { pitch = 22, yaw = -16 },
    tail_tip = { pitch = -12, yaw = -30 },
    left_fore = { x = 12, y = -8, yaw = -30 },
    right_fore = { x = 9, y = 9, yaw = 40 },
    left_hind = { x = -6, y = -9, yaw = -70 },
    right_hind = { x = -4, y = 9, yaw = 70 },
})

---@param phase number
---@param frame integer
---@return Pose
local function breathe(phase, frame)
    return sum(FEET_APART, frame == 6 and WINCE or {}, wings(3 * wave(phase), 4), lash(phase, 4), {
        body = { z = phase < 0.5 and 0 or -1 },
        neck = { pitch = 2 * wave(phase - 0.6) },
        head = { pitch = 8 },
    })
end

---@param phase number
---@return Pose
local function walk(phase)
    local feet = beast.feet(WALK, beast.FOOTFALLS.walk, phase)
    return sum(feet, wings(3 * wave(2 * phase - 0.3), 12), lash(phase, 8), {
        body = { z = -1.5 - 0.7 * wave(2 * phase), yaw = 2 * wave(phase) },
        neck = { pitch = 12, yaw = -6 * wave(phase) },
        head = { pitch = -4, yaw = 4 * wave(phase) },
    })
end

---@param phase number
---@return Pose
local function charge(phase)
    local feet = beast.feet(CHARGE, beast.FOOTFALLS.trot, phase)
    return sum(feet, wings(14 + 20 * wave(phase), 2), lash(phase, 6), {
        body = { z = -2.5 - 1.4 * wave(2 * phase - 0.45) },
        neck = { pitch = 34 },
        head = { pitch = -28 },
        jaw = { pitch = 14 },
        tail = { pitch = 16 },
    })
end

---@param phase number
---@return Pose
local function menace(phase)
    return sum(MENACING, wings(6 * wave(phase), 0), lash(phase, 8), {
        body = { z = 0.8 * wave(phase) },
        jaw = { pitch = 8 * wave(phase - 0.3) },
    })
end

---@param aside number degrees that it sweeps the fire
---@return Pose
local function breathing(aside)
    local fire = { toggle = 1, x = 48, z = -3, pitch = 14, roll = aside * 4 }
    return sum(BREATHING, { neck = { yaw = aside }, breath = fire })
end

---@param dragon Figure
return function(dragon)
    dragon:clip("idle", { frames = motion.cycle(8, breathe), frame_ms = 300, loops = true })
    dragon:clip("walk", { frames = motion.cycle(8, walk), frame_ms = 130, stride = WALK.stride })
    dragon:clip("run", { frames = motion.cycle(8, charge), frame_ms = 90, stride = CHARGE.stride })
    dragon:clip("stance", { frames = motion.cycle(6, menace), frame_ms = 160, loops = true })
    dragon:clip("attack", {
        frame_ms = 95,
        impact = 5,
        frames = {
            mix(MENACING, REARING, 0.5),
            REARING,
            mix(REARING, STRIKING, 0.4),
            STRIKING,
            BITING,
            mix(BITING, MENACING, 0.3),
            mix(BITING, MENACING, 0.75),
        },
    })
    dragon:clip("shoot", {
        frame_ms = 110,
        impact = 5,
        frames = {
            mix(MENACING, INHALING, 0.45),
            mix(MENACING, INHALING, 0.9),
            INHALING,
            mix(INHALING, BREATHING, 0.6),
            breathing(0),
            breathing(7),
            breathing(-7),
            mix(BREATHING, MENACING, 0.6),
        },
    })
    dragon:clip("hit", {
        frames = { RECOIL, mix(RECOIL, MENACING, 0.3), mix(RECOIL, MENACING, 0.7) },
        frame_ms = 100,
    })
    dragon:clip("death", {
        frame_ms = 140,
        frames = {
            RECOIL,
            sum(REARING, WINCE, { head = { pitch = -45 } }),
            mix(RECOIL, FALLEN, 0.2),
            sum(mix(RECOIL, FALLEN, 0.55), { body = { z = -4 } }),
            sum(mix(RECOIL, FALLEN, 0.8), { body = { z = -3 } }),
            sum(FALLEN, wings(-8, 0)),
            FALLEN,
        },
    })
end
