-- A person or a creature: bones, traits, layers and clips. See docs/figures.md.
-- Sizes are texels. A figure faces +x, with +y on its right and its feet on z = 0.
local Layer = require("art.kit.figure.layer")
local Rig = require("art.kit.figure.rig")

---@class FigureDesc
---@field key string
---@field label_height number
---@field squash number its scale down the screen, or the view would stretch it tall
---@field end_on_turn? number degrees added when it faces straight up or down the screen
---@field crisp? boolean a tone does not fade into that of the next paint along a shape

---One way that a trait can turn out. It is not offered where an earlier trait hides its layers.
---@class FigureChoice
---@field name? string
---@field ramp? string
---@field shade? number
---@field layer? string that it shows
---@field layers? string[] or several
---@field needs? string[] it is offered only where an earlier trait shows one of these layers

---How a layer changes one bone, for every layer. Children move with its size but keep their own.
---@class BoneBuild
---@field size? number|Vector along its own axes; that of the first bone also scales the stride
---@field shift? Vector
---@field pitch? number

---@class LayerDesc
---@field always? boolean
---@field hides? string[]
---@field build? table<string, BoneBuild> by the bone's name
---@field taller? number texels by which it raises the label

---@class ClipDesc
---@field frames Pose[]
---@field frame_ms integer
---@field loops? boolean
---@field stride? number texels that one cycle of a gait covers; a gait always loops
---@field impact? integer the frame on which a blow lands
---@field needs? string[] makes it a variant, for looks that show one of these layers
---@field end_on_turn? number added to the figure's
---@field left_side_on? boolean mirrors it in the facings that would show its right side

---@class Figure
---@field rig Rig
local Figure = {}
Figure.__index = Figure

---Each side's name and the sign of its y.
Figure.SIDES = { left = -1, right = 1 }

---@param desc FigureDesc
---@return Figure
function Figure.new(desc)
    local figure = { desc = desc, rig = Rig.new(), traits = {}, layers = {}, clips = {} }
    figure.paints, figure.paint_indices, figure.outfits = {}, {}, {}
    return setmetatable(figure, Figure)
end

---@param list {name: string}[]
---@param name string
---@param what string
---@return integer
local function index_of(list, name, what)
    for index, entry in ipairs(list) do
        if entry.name == name then
            return index
        end
    end
    return baker.fail(("there is no %s '%s'"):format(what, name))
end

---@param name string
---@param desc BoneDesc
function Figure:bone(name, desc)
    self.rig:bone(name, desc)
end

---@param tip string
---@param desc LimbDesc
function Figure:limb(tip, desc)
    self.rig:limb(tip, desc)
end

---Something that a look's seed decides. List a choice twice to make it commoner.
---@param name string
---@param choices FigureChoice[]
function Figure:trait(name, choices)
    self.traits[#self.traits + 1] = { name = name, choices = choices }
end

---A layer shows `always`, when a trait chooses it, or when an item with its name is worn.
---@param name string
---@param desc? LayerDesc
---@return FigureLayer
function Figure:layer(name, desc)
    local layer = Layer.new(self)
    desc = desc or {}
    layer.name, layer.always, layer.hides = name, desc.always, desc.hides
    layer.taller, layer.build = desc.taller or 0, {}
    for bone, build in pairs(desc.build or {}) do
        local size = build.size or 1
        layer.build[#layer.build + 1] = {
            bone = self.rig:find(bone).index,
            size = type(size) == "number" and { size, size, size } or size,
            shift = build.shift or { 0, 0, 0 },
            pitch = build.pitch or 0,
        }
    end
    self.layers[#self.layers + 1] = layer
    return layer
end

---Layers that go together, for sheets and the gallery. Clips are shown in the first outfit.
---@param layers string[]
function Figure:outfit(layers)
    self.outfits[#self.outfits + 1] = { layers = layers }
end

---@param name string
---@param desc ClipDesc
function Figure:clip(name, desc)
    local frames = {}
    for index, pose in ipairs(desc.frames) do
        frames[index] = self.rig:solve(pose)
    end
    self.clips[#self.clips + 1] = {
        name = name,
        frames = frames,
        frame_ms = desc.frame_ms,
        loops = desc.loops or desc.stride ~= nil,
        stride = desc.stride or 0,
        impact = desc.impact or 1,
        needs = desc.needs,
        end_on_turn = desc.end_on_turn or 0,
        left_side_on = desc.left_side_on,
    }
end

---@param rows? string such as "x./.x"
---@return integer bits of a tile of 4 by 4
local function weave_bits(rows)
    local bits, lines = 0, {}
    for line in (rows or "."):gmatch("[^/]+") do
        lines[#lines + 1] = line
    end
    for bit = 0, 15 do
        local line = lines[bit // 4 % #lines + 1]
        local column = bit % 4 % #line + 1
        bits = bits | (line:sub(column, column) == "x" and 1 or 0) << bit
    end
    return bits
end

---Paints that differ only in tone share an index: tone is kept in the vertices.
---@param paint FigurePaint
---@return integer
function Figure:paint_index(paint)
    local key = ("%s %s %s %s %s %s")
        :format(paint.ramp, paint.trait, paint.accent, paint.kind, paint.tinted, paint.weave)
    if not self.paint_indices[key] then
        self.paints[#self.paints + 1] = {
            ramp = paint.ramp,
            accent = paint.accent,
            kind = paint.kind,
            tinted = paint.tinted,
            weave = weave_bits(paint.weave),
            trait = paint.trait and index_of(self.traits, paint.trait, "trait"),
        }
        self.paint_indices[key] = #self.paints
    end
    return self.paint_indices[key]
end

---@param names? string[]
---@return integer[]
function Figure:layer_indices(names)
    local indices = {}
    for position, name in ipairs(names or {}) do
        indices[position] = index_of(self.layers, name, "layer")
    end
    return indices
end

---Adds the finished figure to the pack.
function Figure:bake()
    for _, bone in ipairs(self.rig.bones) do
        bone.parent_index = bone.parent and bone.parent.index
    end
    for _, trait in ipairs(self.traits) do
        for _, choice in ipairs(trait.choices) do
            choice.layer_indices = self:layer_indices(choice.layers or { choice.layer })
            choice.needed_indices = self:layer_indices(choice.needs)
        end
    end
    for _, layer in ipairs(self.layers) do
        layer.hidden_indices = self:layer_indices(layer.hides)
    end
    for _, clip in ipairs(self.clips) do
        clip.needed_indices = self:layer_indices(clip.needs)
    end
    for _, outfit in ipairs(self.outfits) do
        outfit.layer_indices = self:layer_indices(outfit.layers)
    end
    baker.figure({
        key = self.desc.key,
        label_height = self.desc.label_height,
        squash = self.desc.squash,
        end_on_turn = self.desc.end_on_turn or 0,
        bones = self.rig.bones,
        traits = self.traits,
        paints = self.paints,
        layers = self.layers,
        clips = self.clips,
        outfits = self.outfits,
    })
end

return Figure
