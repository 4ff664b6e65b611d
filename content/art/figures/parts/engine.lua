-- The timbers, wheels and clips that siege engines share.
local Creature = require("art.figures.parts.creature")
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")
local vector = require("art.kit.vector")

local engine = {
    FRAME = paints.of("timber", 4.2),
    PLANK = paints.of("wood", 4),
    STONE = paints.of("stone", 4.2),
    CLOTH = paints.of("red", 3.6),
}

---@param key string
---@param label_height number
---@return Creature with the bones "root" and "frame"
function engine.new(key, label_height)
    local body = Creature.new({ key = key, label_height = label_height, end_on_turn = 20 })
    body:bone("root", { at = { 0, 0, 0 }, snap = true })
    body:bone("frame", { parent = "root", at = { 0, 0, 8 } })
    return body
end

---A squared timber.
---@param body Creature
---@param bone string
---@param paint FigurePaint
---@param from Vector
---@param to Vector
---@param half number of its width, from side to side
---@param deep? number half its other thickness, if that differs
function engine.beam(body, bone, paint, from, to, half, deep)
    local along = vector.scale(vector.subtract(to, from), 0.5)
    local way = vector.normalise(along)
    local up = vector.normalise(vector.cross(way,
        math.abs(way[2]) > 0.9 and { 1, 0, 0 } or { 0, 1, 0 }))
    local side = vector.cross(up, way)
    local rings = { {}, {} }
    for index, sign in ipairs({ -1, 1 }) do
        for _, corner in ipairs({ { -1, -1 }, { 1, -1 }, { 1, 1 }, { -1, 1 } }) do
            local point = vector.add(vector.scale(along, sign), side, corner[1] * half)
            table.insert(rings[index], vector.add(point, up, corner[2] * (deep or half)))
        end
    end
    body:at(vector.add(from, along), function()
        body:solid(bone, paint, rings)
    end)
end

---A rope, an axle or a drum.
---@param body Creature
---@param bone string
---@param paint FigurePaint
---@param from Joint
---@param to Joint
---@param radius number
function engine.rod(body, bone, paint, from, to, radius)
    from[4], to[4] = radius, radius
    body:tube(bone, paint, { from, to, flat = true })
end

---A pair of plank wheels with iron tyres, on a bone of their own.
---@param body Creature
---@param bone string
---@param x number
---@param half number from the middle to each
---@param radius number
function engine.wheels(body, bone, x, half, radius)
    body:bone(bone, { parent = "root", at = { x, 0, radius } })
    body:both(function()
        engine.rod(body, bone, paints.IRON, { x, half, radius }, { x, half + 2.2, radius }, radius)
        engine.rod(body, bone, engine.PLANK, { x, half - 0.3, radius }, { x, half + 2.6, radius },
            radius - 1.3)
        engine.beam(body, bone, paints.of("timber", 2.4), { x - radius + 1.4, half + 2.6, radius },
            { x + radius - 1.4, half + 2.6, radius }, 0.5, 1)
        body:ball(bone, paints.STEEL, { x, half + 3.2, radius }, 1.5)
    end)
end

---A pennon on a staff, on the bone "flag".
---@param body Creature
---@param foot Vector
---@param tall number
function engine.pennon(body, foot, tall)
    local x, y, z = foot[1], foot[2], foot[3] + tall
    body:bone("flag", { parent = "frame", at = { x, y, z } })
    engine.rod(body, "frame", paints.of("timber", 3), { x, y, foot[3] }, { x, y, z + 1 }, 0.7)
    body:plate("flag", engine.CLOTH, { { x, y, z }, { x - 14, y, z - 3 }, { x, y, z - 7 } })
end

---@class EngineClips
---@field shot Pose[] from at rest round to at rest again
---@field impact integer the frame in which it strikes or lets go
---@field frame_ms number
---@field wreck Pose
---@field wheels? string[] their bones
---@field rest? Pose

---@param body Creature
---@param clips EngineClips
function engine.bake(body, clips)
    local rest = clips.rest or {}
    local function flutter(phase)
        local flies = body.figure.rig.by_name.flag
        return motion.sum(rest, flies and { flag = { yaw = 16 * motion.wave(phase) } } or {})
    end
    local function rolling(phase)
        local pose = { frame = { z = 0.6 * motion.wave(2 * phase), roll = motion.wave(phase) } }
        for _, bone in ipairs(clips.wheels or {}) do
            pose[bone] = { pitch = 180 * phase }
        end
        return motion.sum(flutter(phase), pose)
    end
    for _, name in ipairs({ "idle", "stance" }) do
        body:clip(name, { frames = motion.cycle(4, flutter), frame_ms = 240, loops = true })
    end
    for _, name in ipairs({ "walk", "run" }) do
        body:clip(name, { frames = motion.cycle(4, rolling), frame_ms = 150, stride = 20 })
    end
    body:clip("attack", { frames = clips.shot, frame_ms = clips.frame_ms, impact = clips.impact })
    local jolt = motion.sum(rest, { frame = { roll = 3, z = -1 } })
    body:flinch(rest, jolt)
    body:die(110, { recoil = jolt, buckled = motion.mix(rest, clips.wreck, 0.3),
        fallen = clips.wreck })
    body:bake()
end

return engine
