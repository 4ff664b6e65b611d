-- A whole figure from a .glb or .gltf file: its meshes, its joints and its clips.
local Figure = require("art.kit.figure.figure")
local check_fields = require("art.kit.model").check_fields
local gltf = require("art.kit.gltf")
local rotation = require("art.kit.figure.rotation")
local vector = require("art.kit.vector")

---@class ImportedDesc: GltfDesc
---@field key string
---@field clips? table<string, string|table> by the game's name: the file's, alone or as the first
---item of a table of a ClipDesc's fields
---@field label_height? number
---@field squash? number
---@field end_on_turn? number

local ROOT, MOST_BONES, MOST_VERTICES = "ground", 63, 8192
local FOOT_HEIGHT = 0.2 -- of the whole
local LOOPS = { idle = true, stance = true, graze = true }
local GAITS = { walk = true, run = true }

---The joints that carry the most become bones. All hang from the root, as the file places each.
---@param figure Figure
---@param shape GltfShape
---@param turn Rotation
---@return table<integer, string> by node
local function add_bones(figure, shape, turn)
    local loads, used, bones = {}, {}, {}
    for _, vertex in ipairs(shape.vertices) do
        for index, weight in pairs(vertex.joints) do
            used[#used + 1] = not loads[index] and index or nil
            loads[index] = (loads[index] or 0) + weight
        end
    end
    for index = #shape.nodes, 1, -1 do
        local parent = shape.nodes[index].parent
        if parent then
            loads[parent] = (loads[parent] or 0) + (loads[index] or 0)
        end
    end
    table.sort(used, function(a, b)
        return loads[a] > loads[b] or loads[a] == loads[b] and a < b
    end)
    figure:bone(ROOT, { at = { 0, 0, 0 } })
    for rank = 1, math.min(#used, MOST_BONES) do
        local node = shape.nodes[used[rank]]
        local name = node.name:gsub("[^%w_.]", "_"):sub(-28)
        name = (name == "" or figure.rig.by_name[name]) and name .. "#" .. rank or name
        figure:bone(name, { parent = ROOT, at = rotation.apply(turn, node.at) })
        bones[used[rank]] = name
    end
    return bones
end

---@param clip {poses: table[]}
---@param shape GltfShape
---@param bones table<integer, string>
---@param turn Rotation
---@return Pose[] from its start to its very end
local function poses_of(clip, shape, bones, turn)
    local poses, undo = {}, rotation.inverse(turn)
    for frame, moves in ipairs(clip.poses) do
        poses[frame] = {}
        for index, name in pairs(bones) do
            local move = moves[index]
            local by = rotation.apply(turn, vector.subtract(move.at, shape.nodes[index].at))
            poses[frame][name] = {
                x = by[1],
                y = by[2],
                z = by[3],
                turn = rotation.combine(turn, rotation.combine(move.turn, undo)),
                toggle = move.gone and 1 or 0,
            }
        end
    end
    return poses
end

---Keeps a gait that travels on the spot. One that does not covers twice the sweep of a foot.
---@param figure Figure
---@param poses Pose[] changed in place
---@param top number
---@return number stride
local function settle_gait(figure, poses, top)
    local heaviest = figure.rig.bones[2].name
    local travel, sweep = poses[#poses][heaviest].x - poses[1][heaviest].x, 0
    for frame, pose in ipairs(poses) do
        for _, posed in pairs(pose) do
            posed.x = posed.x - travel * (frame - 1) / (#poses - 1)
        end
    end
    for name in pairs(poses[1]) do
        local back, front, lowest = math.huge, -math.huge, math.huge
        for _, pose in ipairs(poses) do
            back, front = math.min(back, pose[name].x), math.max(front, pose[name].x)
            lowest = math.min(lowest, figure.rig:find(name).at[3] + pose[name].z)
        end
        sweep = lowest < top * FOOT_HEIGHT and math.max(sweep, front - back) or sweep
    end
    return travel > 1 and travel or math.max(2 * sweep, top / 2)
end

---The clips that every figure needs, made from its first pose by moving all of it.
---@param clips table<string, ClipDesc> gains those that it lacks
---@param flank number half of its width
local function improvise(clips, flank)
    clips.idle = clips.idle or { frames = { {} }, frame_ms = 200, loops = true }
    local function moved(...)
        local frames = {}
        for index, root in ipairs({ ... }) do
            frames[index] = { [ROOT] = root }
            for name, posed in pairs(clips.idle.frames[1]) do
                frames[index][name] = posed
            end
        end
        return frames
    end
    clips.stance = clips.stance or clips.idle
    clips.walk = clips.walk or clips.run
        or { frames = moved({}, { z = 1 }, { z = 2 }, { z = 1 }), frame_ms = 100, stride = 22 }
    clips.run = clips.run or clips.walk
    clips.attack = clips.attack or {
        frames = moved({ x = -2 }, { x = -3, pitch = -7 }, { x = 7, pitch = 6 }, { x = 3 }),
        frame_ms = 90,
        impact = 3,
    }
    clips.hit = clips.hit or { frames = moved({ x = -3, pitch = -5 }, { x = -1 }), frame_ms = 90 }
    clips.death = clips.death or {
        frames = moved({ roll = 15 }, { roll = 50, z = flank / 2 }, { roll = 90, z = flank }),
        frame_ms = 110,
    }
end

---@param figure Figure
---@param name string the game's
---@param poses Pose[]
---@param seconds number
---@param top number
---@return ClipDesc
local function clip_of(figure, name, poses, seconds, top)
    local clip = { frames = poses, loops = LOOPS[name] }
    clip.stride = GAITS[name] and settle_gait(figure, poses, top) or nil
    -- A loop ends as it began, and any other clip must show its end.
    table.remove(poses, (clip.loops or clip.stride) and #poses or 1)
    clip.frame_ms = math.max(30, math.floor(seconds * 1000 / #poses + 0.5))
    clip.impact = (#poses + 1) // 2
    return clip
end

---Makes a figure, ready to bake.
---@param desc ImportedDesc
---@return Figure
return function(desc)
    check_fields(desc, gltf.fields("key clips label_height squash end_on_turn"), "glTF figure")
    local wanted, names = {}, {}
    for name, given in pairs(desc.clips or {}) do
        wanted[name] = type(given) == "table" and given or { given }
        names[#names + 1] = wanted[name][1] or baker.fail(("which clip is '%s'?"):format(name))
    end
    local shape = gltf.read(desc, { clips = names, most = MOST_VERTICES })
    local turn = rotation.from_angles(desc)
    local top, flank, back, front = 1, 0, 0, 0
    for _, vertex in ipairs(shape.vertices) do
        top = math.max(top, vertex.position[3])
        back, front = math.min(back, vertex.position[1]), math.max(front, vertex.position[1])
        flank = flank + 1.5 * math.abs(vertex.position[2]) / #shape.vertices
    end
    local figure = Figure.new({
        key = desc.key,
        label_height = desc.label_height or math.ceil(top) + 6,
        squash = desc.squash or 0.55,
        end_on_turn = desc.end_on_turn or (front - back > 1.3 * top and 22 or 0),
    })
    local bones = add_bones(figure, shape, turn)
    local bind = gltf.binder(shape, bones, function()
        return ROOT
    end)
    gltf.fill_layer(figure:layer("body", { always = true }), shape, bind)

    local clips = {}
    for name, given in pairs(wanted) do
        local source = shape.clips[given[1]]
        local poses = poses_of(source, shape, bones, turn)
        local clip = clip_of(figure, name, poses, source.seconds, top)
        for field, value in pairs(given) do
            clip[field] = value
        end
        clips[name] = clip
    end
    improvise(clips, flank)
    for name, clip in pairs(clips) do
        figure:clip(name, clip)
    end
    return figure
end
