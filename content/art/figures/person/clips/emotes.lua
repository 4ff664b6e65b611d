-- The emotes of content/ruleset.lua. Whatever is held is put away for them.
local motion = require("art.kit.figure.motion")
local posing = require("art.figures.person.posing")

local sum, with, wave, fist = motion.sum, motion.with, motion.wave, posing.fist

local REST = sum(posing.AT_EASE, posing.EMPTY_HANDED)
local DIP = sum(REST, { hips = { z = -1.4 }, chest = { pitch = 6 } })
local ON_HIP = fist(1, -6, 19.5)

local WAVE_OUT = with(REST, {
    hips = { y = -1, z = 0.3 },
    chest = { roll = -8 },
    head = { roll = 12 },
    right = fist(1, 14.5, 33),
    tail = { yaw = 25 },
})
local WAVE_IN = sum(WAVE_OUT, {
    chest = { roll = -3 },
    right = { y = -6.5, z = 4.5 },
    tail = { yaw = -50 },
})

local FLOURISH = with(REST, {
    chest = { pitch = -8, yaw = 12 },
    right = fist(3, 12.5, 28),
    left = fist(0, -9, 20),
})
local BOWED = sum(posing.BLINK, with(REST, {
    hips = { x = -2.5, z = -2.4, pitch = 18 },
    chest = { pitch = 22, yaw = -8 },
    head = { pitch = 22 },
    left_foot = { x = 3.5, yaw = -10 },
    right_foot = { x = -5.5, y = -1, yaw = 20, pitch = 35 },
    right = fist(7.5, -1.5, 17),
    left = fist(-1, -12, 24),
    tail = { pitch = 10 },
}))

local CROUCHED = with(REST, {
    hips = { z = -4.6, x = -1 },
    chest = { pitch = 20 },
    left = fist(5, -6, 20),
    right = fist(5, 6, 20),
})
local ARMS_UP = with(REST, {
    hips = { z = 0.2 },
    chest = { pitch = -10 },
    head = { pitch = -20 },
    left = fist(1, -10, 35),
    right = fist(1, 10, 35),
})
local LEAPING = sum(ARMS_UP, {
    root = { z = 6 },
    left_foot = { x = -3, y = -1, z = 3, pitch = 50 },
    right_foot = { x = -4, z = 4, pitch = 55 },
})
local LANDED = sum(ARMS_UP, { hips = { z = -3.4 }, left = { z = -4 }, right = { z = -4 } })

local ROARING = sum(posing.BLINK, with(REST, {
    hips = { x = 1, z = -0.6 },
    chest = { pitch = -20 },
    head = { pitch = -34 },
    left = fist(3.5, -3.5, 20.5),
    right = fist(3.5, 3.5, 20.5),
}))
local SHAKEN = sum(ROARING, { chest = { z = -1.2, pitch = 7 }, head = { pitch = 10 } })
local HELPLESS = sum(posing.BLINK, with(REST, {
    hips = { x = -2, z = -3 },
    chest = { pitch = 32 },
    head = { pitch = 16 },
    left = fist(5, -2, 18),
    right = fist(6.5, 4.5, 15.5),
}))
local SLAPPING = sum(HELPLESS, { chest = { pitch = -9 }, right = { y = 4, z = 8 } })

local DRAWN_BACK = with(REST, {
    hips = { x = -1, z = -0.8, yaw = 14 },
    chest = { pitch = -6, yaw = 16 },
    left = ON_HIP,
    right = fist(0, 7.5, 29),
})
local POINTING = with(REST, {
    hips = { x = 2, z = -1.6, yaw = -16 },
    chest = { pitch = 8, yaw = -24 },
    right_foot = { x = 5, y = 1 },
    left = fist(-2.5, -5, 19.5),
    right = fist(15.5, 5, 30),
})

---Two bars of a jig, and a spin.
---@return Pose[]
local function jig()
    local frames = { DIP }
    for frame = 0, 15 do
        local side, hop = wave(frame / 8), math.abs(wave(frame / 8))
        local left, right = math.max(0, side), math.max(0, -side)
        frames[#frames + 1] = with(REST, {
            root = { z = 1.6 * hop },
            hips = { y = 1.6 * side, z = 2.4 * hop - 2.8, roll = 5 * side, yaw = 16 * side },
            head = { roll = -10 * side },
            left_foot = { x = 6 * left, y = -1, z = 5.5 * left, pitch = -20 * left },
            right_foot = { x = 6 * right, y = 1, z = 5.5 * right, pitch = -20 * right },
            left = fist(1 + 2 * right, -7 - 3 * right, 20 + 14 * right),
            right = fist(1 + 2 * left, 7 + 3 * left, 20 + 14 * left),
        })
    end
    for turn = 1, 5 do
        frames[#frames + 1] = with(REST, {
            root = { z = 1.5, yaw = 60 * turn },
            right_foot = { x = -3, z = 5, pitch = 60 },
            left = fist(0, -14, 27),
            right = fist(0, 14, 27),
            cloak = { pitch = 25 },
            hem = { pitch = 25 },
            hair = { pitch = 35 },
        })
    end
    local finish = { LANDED, ARMS_UP, motion.mix(ARMS_UP, REST, 0.6) }
    return table.move(finish, 1, #finish, #frames + 1, frames)
end

local EMOTES = {
    wave = {
        REST, DIP, 0.6, WAVE_OUT, WAVE_IN, 0.5, WAVE_OUT, WAVE_IN, 0.5, WAVE_OUT, WAVE_IN, 0.4,
        0.85, REST,
    },
    bow = {
        REST, 0.6, FLOURISH, -0.1, 0.5, 1.06, BOWED, BOWED, BOWED, BOWED, 0.3, 0.75, 1.06, REST,
    },
    cheer = {
        REST, 0.6, CROUCHED, 0.7, LEAPING, -0.1, 0.3, LANDED, 0.7, LEAPING, 0.3, LANDED, ARMS_UP,
        ARMS_UP, 0.6, REST,
    },
    laugh = {
        REST, DIP, ROARING, SHAKEN, ROARING, SHAKEN, ROARING, 0.5, HELPLESS, SLAPPING, HELPLESS,
        SLAPPING, HELPLESS, 0.4, 0.8, REST,
    },
    point = {
        REST, 0.6, DRAWN_BACK, -0.1, 1.1, POINTING, POINTING, POINTING, POINTING, POINTING, 0.3,
        0.75, REST,
    },
}

---@param person Figure
return function(person)
    for name, keys in pairs(EMOTES) do
        -- The far arm stands clear of the head, so that is the one that is raised.
        local frames = posing.between(keys)
        posing.clip(person, name, { frames = frames, frame_ms = 110, left_side_on = true })
    end
    posing.clip(person, "dance", { frames = jig(), frame_ms = 100 })
end
