-- How a person's clips are written. Beside the bones, a pose has:
--   right, left  a fist's place, from the ground under the hips as they stand at rest, and how it
--                aims what it holds. It moves with the hips.
--   haft         { x } puts the left fist that far along what the right one holds.
-- The head undoes most of the body's turn, to keep its eyes ahead. Cloak, hair, ears and tail trail
-- behind the body by themselves.
local FISTS = require("art.figures.person.skeleton").FISTS
local motion = require("art.kit.figure.motion")
local rotation = require("art.kit.figure.rotation")
local wardrobe = require("art.figures.person.wardrobe")

local posing = {}

local NONE = {}
local STIFFNESS, BOUNCE = 0.55, 0.4

posing.BLINK = { eyes = { toggle = 1 }, lids = { toggle = 1 } }
posing.EMPTY_HANDED = { left_grip = { toggle = 1 }, right_grip = { toggle = 1 } }

---@param x number
---@param y number
---@param z number
---@param pitch? number -90 aims straight up
---@param yaw? number
---@param roll? number
---@return BonePose
function posing.fist(x, y, z, pitch, yaw, roll)
    return { x = x, y = y, z = z, pitch = pitch, yaw = yaw, roll = roll }
end

---@param pose Pose
---@param field string
---@return number the turn of the shoulders
local function trunk(pose, field)
    return ((pose.hips or NONE)[field] or 0) + ((pose.chest or NONE)[field] or 0)
end

---@param pose Pose changed in place
local function place_hands(pose)
    local hips, right = pose.hips or NONE, pose.right
    if pose.haft then
        local along = rotation.apply(rotation.from_angles(right), { pose.haft.x, 0, 0 })
        pose.left = posing.fist(right.x + along[1], right.y + along[2], right.z + along[3], 0, -42)
    end
    for _, side in ipairs({ "left", "right" }) do
        local fist, rest = pose[side], FISTS[side]
        fist.x = fist.x - rest[1] + (hips.x or 0)
        fist.y = fist.y - rest[2] + (hips.y or 0)
        fist.z = fist.z - rest[3] + (hips.z or 0)
        pose[side .. "_hand"], pose[side] = fist, nil
    end
    pose.haft = nil
end

---How far loose things swing out behind and aside in each frame, as on a spring.
---@param frames Pose[]
---@param loops? boolean
---@return {back: number, aside: number}[]
local function swings(frames, loops)
    local swung, back, aside, back_speed, aside_speed = {}, 0, 0, 0, 0
    local before = loops and frames[#frames] or frames[1]
    for step = 0, #frames * (loops and 2 or 1) - 1 do
        local pose = frames[step % #frames + 1]
        local function change(field)
            return trunk(pose, field) - trunk(before, field)
        end
        local pull = 4 * change("x") + 0.5 * change("pitch") - 4 * change("z")
        back_speed = back_speed * BOUNCE + (pull - back) * STIFFNESS
        aside_speed = aside_speed * BOUNCE + (-0.5 * change("yaw") - aside) * STIFFNESS
        back, aside, before = back + back_speed, aside + aside_speed, pose
        swung[step % #frames + 1] = { back = math.max(-6, math.min(back, 24)), aside = aside }
    end
    return swung
end

---@class PersonClip: ClipDesc
---@field holding? string the groups of gear that it is a variant for

---@param person Figure
---@param name string
---@param desc PersonClip
function posing.clip(person, name, desc)
    local loops = desc.loops or desc.stride ~= nil
    local swung, frames = swings(desc.frames, loops), {}
    for index, pose in ipairs(desc.frames) do
        local now, late = swung[index], swung[index - 1] or swung[loops and #swung or 1]
        local lean = trunk(pose, "pitch")
        frames[index] = motion.sum(pose, {
            head = { yaw = -0.85 * trunk(pose, "yaw"), pitch = -0.7 * lean },
            cloak = {
                pitch = 2 + now.back * 0.6 - lean * (lean < 0 and 1 or 0.3),
                yaw = now.aside * 0.6,
            },
            hem = { pitch = 2 + late.back - math.max(0, lean) * 0.6 },
            hair = { pitch = now.back * 1.2, yaw = now.aside },
            ears = { pitch = -now.back * 0.8 },
            tail = { pitch = now.back * 0.6, yaw = now.aside },
            tail_tip = { pitch = late.back * 0.6, yaw = late.aside },
        })
        place_hands(frames[index])
    end
    person:clip(name, setmetatable({
        frames = frames,
        needs = desc.holding and wardrobe.layers(desc.holding),
    }, { __index = desc }))
end

---Frames from key poses. A number between two poses is a frame that share of the way from the one
---to the other; outside 0 to 1 it overshoots.
---@param keys (Pose|number)[]
---@return Pose[]
function posing.keyed(keys)
    local frames, from = {}, nil
    for index, key in ipairs(keys) do
        if type(key) == "number" then
            local to = index
            repeat
                to = to + 1
            until type(keys[to]) == "table"
            frames[index] = motion.mix(from, keys[to], key)
        else
            frames[index], from = key, key
        end
    end
    return frames
end

---The same, but the first and the last pose are those of the clips around it, and are left out.
---@param keys (Pose|number)[]
---@return Pose[]
function posing.between(keys)
    local frames = posing.keyed(keys)
    return table.move(frames, 2, #frames - 1, 1, {})
end

posing.AT_EASE = {
    hips = { y = -0.5, z = -0.5, yaw = 7, roll = 2 },
    chest = { yaw = -7, roll = -3 },
    left_foot = { x = 0.4, y = -0.6, yaw = -14 },
    right_foot = { x = 0.2, y = 1.4, yaw = 26 },
    right = posing.fist(1.2, 7.6, 17.4, 25, 15),
    left = posing.fist(1.6, -7.4, 17.7, 0, -42),
}

return posing
