-- Gathering, crafting and music. Each is one stroke, which loops.
local motion = require("art.kit.figure.motion")
local posing = require("art.figures.person.posing")
local stances = require("art.figures.person.clips.stances")

local sum, with, wave, fist = motion.sum, motion.with, motion.wave, posing.fist
local READY, COILED = stances.READY, stances.COILED

local NO_SHIELD = { left_grip = { toggle = 1 } }
local SMEAR = { trail = { toggle = 1 } }

---@param right BonePose
---@param along number where the left fist is on the haft
---@return Pose
local function both(right, along)
    return sum(NO_SHIELD, { right = right, haft = { x = along } })
end

local KNEELING = sum(NO_SHIELD, {
    hips = { x = -1, z = -8.5 },
    chest = { pitch = 30 },
    head = { pitch = 34 },
    left_foot = { x = 5, y = -1 },
    right_foot = { x = -6, y = 0.6, z = 1, pitch = 70 },
    left = fist(7, -4.5, 20),
    right = fist(7, 6, 18, 20),
    hem = { pitch = 10 },
    tail = { pitch = 25 },
})
local REACHING = sum(KNEELING, {
    chest = { pitch = 16, yaw = -18 },
    right = { x = 6, y = -3, z = -5 },
})
local PLUCKED = sum(KNEELING, {
    chest = { pitch = -20, yaw = 14 },
    right = { x = -2, z = 7, pitch = -60 },
})

local BENT = with(READY, { hips = { x = 0.5, z = -4, pitch = 10 }, chest = { pitch = 26 } })
local PICK_LOW = sum(READY, both(fist(8, 3, 20, -20, 5), -3.6))
local PICK_HIGH = sum(COILED, { chest = { yaw = -14 } }, both(fist(-2, 7, 34, -172, -12), -3.6))
local PICK_DOWN = sum(BENT, both(fist(12.5, 1, 17, 24, -3, 10), -3.6))

local AXE_BACK = sum(COILED, both(fist(-1, 9.5, 27, -42, 135, 70), -3.6))
local AXE_IN = sum(READY, { hips = { x = 2, yaw = -24 }, chest = { yaw = -14 } },
    both(fist(10.5, 1, 21, 2, 6, 76), -3.6))

local SPADE_UP = sum(READY, both(fist(8, 2.5, 24, 58, -8), -6))
local SPADE_IN = sum(BENT, both(fist(10, 2, 16.5, 50, -8), -6))
local SPADE_OUT = sum(READY, { chest = { yaw = 24 } }, both(fist(5, 8, 24, -22, 55), -6))

local ROD_HELD = sum(READY, { hips = { z = 1.4 } }, both(fist(8, 3, 22, -26, 0), -3.2))
local ROD_BACK = sum(COILED, both(fist(1, 7, 30, -128, -10), -3.2))
local ROD_CAST = sum(READY, { hips = { x = 2, yaw = -20 } }, both(fist(11, 2, 24, -8, 0), -3.2))

local AT_BENCH = sum(NO_SHIELD, {
    hips = { z = -1.2 },
    chest = { pitch = 16 },
    head = { pitch = 28 },
    left_foot = { x = 1.5, y = -1.2, yaw = -14 },
    right_foot = { x = -1.5, y = 1.4, yaw = 24 },
    left = fist(8.5, -3, 20),
    right = fist(8.5, 3.5, 21, 15, -35),
})
local HAMMER_UP = sum(with(AT_BENCH, { right = fist(1, 9, 32, -125, -10) }), {
    hips = { z = 0.8 },
    chest = { pitch = -14, yaw = 20 },
})
local HAMMER_DOWN = sum(with(AT_BENCH, { right = fist(8, 4, 21, 4, -22) }), {
    hips = { z = -1 },
    chest = { pitch = 8, yaw = -10 },
})

---@param phase number
---@return Pose
local function handiwork(phase)
    local push = wave(phase)
    return sum(AT_BENCH, {
        hips = { x = 0.6 * push },
        chest = { pitch = 3 * push, yaw = -11 * push },
        left = { z = 0.7 * wave(phase - 0.3) },
        right = { x = 2.8 * push, z = 1.4 * wave(phase + 0.25) },
    })
end

---Sways in time and taps a foot.
---@param hands fun(beat: number): Pose given a wave from -1 to 1
---@return Pose[]
local function tune(hands)
    return motion.cycle(8, function(phase)
        local beat = wave(2 * phase)
        return sum(with(posing.AT_EASE, hands(beat)), {
            hips = { y = 0.7 * wave(phase), z = -0.5 * beat },
            head = { roll = 8 * wave(phase - 0.1) },
            right_foot = { x = 2, pitch = math.min(0, 30 * beat) },
            tail = { yaw = 25 * wave(phase) },
        })
    end)
end

local RIGHT_FREE = { toggle = 1 }

---@type table<string, fun(beat: number): Pose> by the gear that is played
local TUNES = {
    [""] = function(beat)
        return {
            left = fist(6, -2.5, 20, 0, 0),
            right = fist(7 + beat, 2.5 + beat, 24),
            right_grip = RIGHT_FREE,
        }
    end,
    strumming = function(beat)
        return {
            left = fist(5.5, -7, 25, 0, 0, -58),
            right = fist(8.6, 4, 21.5 + 1.8 * beat),
            right_grip = RIGHT_FREE,
        }
    end,
    drumming = function(beat)
        return {
            left = fist(4.5, -2, 19, 0, 20),
            right = fist(7, 2 - beat, 23.5 - 3 * beat),
            right_grip = RIGHT_FREE,
        }
    end,
    piping = function(beat)
        return both(fist(7, 0.8, 28, 38 + 4 * beat, 0), 3.6)
    end,
}

---@param person Figure
return function(person)
    local function add(name, holding, impact, keys)
        local frames = posing.keyed(keys)
        frames[#frames] = nil
        posing.clip(person, name, {
            holding = holding, frames = frames, impact = impact, frame_ms = 100, loops = true,
        })
    end
    add("gather", nil, 5, { KNEELING, 0.6, REACHING, -0.1, PLUCKED, -0.1, 0.5, KNEELING })
    add("gather", "mining", 5, {
        PICK_LOW, 0.5, PICK_HIGH, -0.05, sum(PICK_DOWN, SMEAR),
        sum(PICK_DOWN, { right = { pitch = -9 } }), PICK_DOWN, 0.5, PICK_LOW,
    })
    add("gather", "felling", 5, {
        PICK_LOW, 0.55, AXE_BACK, -0.06, sum(AXE_IN, SMEAR), AXE_IN, -0.1, 0.5, PICK_LOW,
    })
    add("gather", "digging", 3, {
        SPADE_UP, -0.2, SPADE_IN, -0.08, 0.4, SPADE_OUT, -0.1, 0.55, SPADE_UP,
    })
    add("gather", "angling", 5, {
        ROD_HELD, 0.55, ROD_BACK, -0.06, ROD_CAST, -0.2, 0.5, 1, 1.15, 1, 1.2, ROD_HELD,
    })
    add("craft", "hammering", 5, {
        AT_BENCH, 0.55, HAMMER_UP, -0.06, HAMMER_DOWN,
        sum(HAMMER_DOWN, { right = { z = 2, pitch = -22 } }), 0.6, AT_BENCH,
    })
    posing.clip(person, "craft", {
        frames = motion.cycle(6, handiwork),
        frame_ms = 110,
        loops = true,
    })
    posing.clip(person, "coax", {
        frames = motion.cycle(6, function(phase) -- stoops, and holds out an open hand
            return sum(with(AT_BENCH, { right = fist(2, 8, 19, -60, 20) }), {
                hips = { z = -1 },
                head = { pitch = -34, roll = 6 * wave(phase) },
                left = { x = 3 + wave(phase), z = 3 + 0.6 * wave(phase - 0.25) },
            })
        end),
        frame_ms = 160,
        loops = true,
    })
    for holding, hands in pairs(TUNES) do
        posing.clip(person, "play", {
            holding = holding,
            frames = tune(hands),
            frame_ms = 120,
            loops = true,
        })
    end
end
