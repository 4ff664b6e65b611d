-- Shapes from a .glb or .gltf file, for sprites and for figures. See docs/art.md.
local check_fields = require("art.kit.model").check_fields
local rotation = require("art.kit.figure.rotation")
local vector = require("art.kit.vector")

---@class GltfDesc
---@field file string from the content folder
---@field height? number along its own up axis; without it, its metres are the game's
---@field at? Vector where its origin goes
---@field pitch? number degrees, as in a pose; unturned, it faces +x
---@field yaw? number
---@field roll? number
---@field only? string[] the nodes to show, with their children
---@field without? string[] nodes to leave out
---@field paints? table[] each colour takes the nearest of these, in a tone of its own
---@field bone? Binding in a layer: what it follows
---@field skinned? boolean in a layer: each joint follows the figure's bone of its name instead

---@class GltfVertex
---@field position Vector
---@field normal Vector
---@field paint table one for each ramp and tone
---@field part number
---@field joints table<integer, number> weights by node

---@class GltfShape
---@field vertices GltfVertex[] in texels, turned but not yet moved
---@field corners integer[] in order of part and paint
---@field nodes {name: string, parent: integer?, is_joint: boolean, at: Vector}[] parents first
---@field clips table<string, {seconds: number, poses: table[]}>

local gltf = {}

local TEXELS_PER_METRE = 16 * math.sqrt(2)
local SPRITE_VERTICES = 100000
local LAYER_VERTICES = 6000 -- each is moved for every pose, and sent to every player
local ORIGIN = { 0, 0, 0 }

---@param more string the names of fields besides the common ones
---@return table<string, true>
function gltf.fields(more)
    local fields = {}
    for name in ("file height pitch yaw roll only without paints " .. more):gmatch("%S+") do
        fields[name] = true
    end
    return fields
end

---@param desc GltfDesc
---@param how {most: integer?, texels: number?, clips: string[]?} texels are to a unit of `height`
---@return GltfShape
function gltf.read(desc, how)
    local ramps, given = {}, {}
    for index, paint in ipairs(desc.paints or {}) do
        ramps[index] = paint.ramp or baker.fail("each of a model's paints needs a ramp")
        given[paint.ramp] = paint
    end
    local shape = baker.gltf({
        file = desc.file,
        height = desc.height and desc.height * (how.texels or 1),
        only = desc.only,
        without = desc.without,
        ramps = ramps,
        clips = how.clips,
        most = how.most or LAYER_VERTICES,
    })
    local turn, paints = rotation.from_angles(desc), {}
    for _, vertex in ipairs(shape.vertices) do
        local key = vertex.ramp .. vertex.tone
        if not paints[key] then
            paints[key] = { ramp = vertex.ramp }
            for field, value in pairs(given[vertex.ramp] or {}) do
                paints[key][field] = value
            end
            paints[key].tone = vertex.tone
        end
        vertex.paint = paints[key]
        vertex.position = rotation.apply(turn, vertex.position)
        vertex.normal = rotation.apply(turn, vertex.normal)
    end
    return shape
end

---@param model Model
---@param desc GltfDesc
function gltf.add_to_model(model, desc)
    check_fields(desc, gltf.fields("at"), "glTF model")
    local across, up = model.units.across * TEXELS_PER_METRE, model.units.up * TEXELS_PER_METRE
    local shape = gltf.read(desc, { most = SPRITE_VERTICES, texels = up })
    for _, vertex in ipairs(shape.vertices) do
        local at, normal = vertex.position, vertex.normal
        vertex.index = model:vertex(
            vector.add(desc.at or ORIGIN, { at[1] / across, at[2] / across, at[3] / up }),
            { normal[1], normal[2], normal[3] * up / across })
    end
    local vertices, corners, at, paint = shape.vertices, shape.corners, 1, nil
    while corners[at] do
        local part = vertices[corners[at]].part
        model:part(function()
            repeat
                local a, b, c = table.unpack(corners, at, at + 2)
                if vertices[a].paint ~= paint then
                    paint = vertices[a].paint
                    model:paint(paint)
                end
                model:triangle(vertices[a].index, vertices[b].index, vertices[c].index)
                at = at + 3
            until not corners[at] or vertices[corners[at]].part ~= part
        end)
    end
end

---A node that is no bone goes with the nearest above it that is.
---@param shape GltfShape
---@param bones table<integer, string> by node
---@param otherwise fun(node: table): string the bone of a node that has none above it
---@return fun(vertex: GltfVertex): Binding
function gltf.binder(shape, bones, otherwise)
    for index, node in ipairs(shape.nodes) do
        node.bone = bones[index] or node.parent and shape.nodes[node.parent].bone
    end
    return function(vertex)
        local binding = {}
        for index, weight in pairs(vertex.joints) do
            local bone = shape.nodes[index].bone or otherwise(shape.nodes[index])
            binding[bone] = (binding[bone] or 0) + weight
        end
        return binding
    end
end

---@param layer FigureLayer
---@param shape GltfShape
---@param bind fun(vertex: GltfVertex): Binding
function gltf.fill_layer(layer, shape, bind)
    local first, vertices, at = #layer.vertices, shape.vertices, 1
    while vertices[at] do
        local part = vertices[at].part
        layer:part(function()
            repeat
                vertices[at].bone = bind(vertices[at])
                layer:vertex(vertices[at])
                at = at + 1
            until not vertices[at] or vertices[at].part ~= part
        end)
    end
    for _, corner in ipairs(shape.corners) do
        layer.corners[#layer.corners + 1] = first + corner
    end
end

---@param layer FigureLayer
---@param desc GltfDesc
function gltf.add_to_layer(layer, desc)
    check_fields(desc, gltf.fields("at bone skinned"), "glTF model")
    if not (desc.bone or desc.skinned) then
        baker.fail("a model in a layer needs a bone, unless it is skinned")
    end
    local shape, bones = gltf.read(desc, {}), {}
    for _, vertex in ipairs(shape.vertices) do
        vertex.position = vector.add(vertex.position, desc.at or ORIGIN)
    end
    for index, node in ipairs(shape.nodes) do
        bones[index] = node.is_joint and layer.figure.rig.by_name[node.name] and node.name
    end
    local by_joints = gltf.binder(shape, bones, function(node)
        return baker.fail(("%s is not skinned to this figure, which has no bone '%s'")
            :format(desc.file, node.name))
    end)
    gltf.fill_layer(layer, shape, desc.skinned and by_joints or function()
        return desc.bone
    end)
end

return gltf
