-- The model kit: what an art script needs to describe sprites. See docs/art.md.
local Model = require("art.kit.model")
local foliage = require("art.kit.foliage")
local noise = require("art.kit.noise")
local shapes = require("art.kit.shapes")

for name, shape in pairs(shapes) do
    Model[name] = shape
end
Model.clump = foliage.clump
Model.gltf = require("art.kit.gltf").add_to_model

local kit = {
    vector = require("art.kit.vector"),
    patterns = require("art.kit.patterns"),
    leaves = foliage.leaves,
    hash = noise.hash,
    noise = noise.smooth,
    ramp = baker.ramp,
    data = baker.data,
    font = baker.font,
}

---@class SpriteDefinition
---@field key string
---@field build fun(model: Model, variant: integer) called for each variant, counted from 1
---@field variants? integer
---@field facings? 1|2|4|8
---@field units? "metres"|"texels" texels are 1/16 tile along x and y, and screen texels up
---@field squash? number flattens a round thing, which the projection would stretch tall
---@field occlusion? number tones lost where no sky is seen
---@field bare? boolean also bake a twin without what vanishes
---@field tiling? boolean a wall, floor or roof piece, not outlined where it meets another
---@field keep? number[] west, north, east, south: keep only what stands above this plot
---@field below_ground? boolean keep what lies under z = 0

local SPRITE_FIELDS = {
    key = true,
    build = true,
    variants = true,
    facings = true,
    units = true,
    squash = true,
    occlusion = true,
    bare = true,
    tiling = true,
    keep = true,
    below_ground = true,
}
local DRAWN_FIELDS = { key = true, paint = true, drawings = true, lies = true }
local DEFAULT_OCCLUSION = 2.2

---Bakes a sprite into the pack.
---@param definition SpriteDefinition
function kit.sprite(definition)
    Model.check_fields(definition, SPRITE_FIELDS, "sprite")
    if type(definition.key) ~= "string" or type(definition.build) ~= "function" then
        baker.fail("a sprite needs a key and a build function")
    end
    baker.sprite({
        key = definition.key,
        variants = definition.variants or 1,
        facings = definition.facings or 1,
        squash = definition.squash or 1,
        occlusion = definition.occlusion or DEFAULT_OCCLUSION,
        bare = definition.bare,
        below_ground = definition.below_ground,
        model = function(variant)
            local model = Model.new(definition, noise.seed(definition.key, variant))
            definition.build(model, variant)
            return model:finish()
        end,
    })
end

---Bakes KEY_s as it is built, and KEY_e with x and y swapped. With `on_edge` they are KEY_x, which
---is built along the tile's north edge, and KEY_y. A * in the key stands for the suffix.
---@param definition SpriteDefinition its build is also told whether it is mirrored
---@param on_edge? boolean
function kit.twins(definition, on_edge)
    for i, suffix in ipairs(on_edge and { "_x", "_y" } or { "_s", "_e" }) do
        local twin, mirror, keep = {}, i == 2, definition.keep
        for field, value in pairs(definition) do
            twin[field] = value
        end
        local key, stars = definition.key:gsub("%*", suffix)
        twin.key = stars > 0 and key or key .. suffix
        twin.keep = mirror and keep and { keep[2], keep[1], keep[4], keep[3] } or keep
        function twin.build(model, variant)
            model:placed({ mirror = mirror }, function()
                definition.build(model, variant, mirror)
            end)
        end
        kit.sprite(twin)
    end
end

---Bakes a sprite that is one stamp, with a variant for each drawing. It stands unless it `lies`.
---@param definition { key: string, paint: Paint, drawings: string[], lies?: boolean }
function kit.drawn(definition)
    Model.check_fields(definition, DRAWN_FIELDS, "drawn sprite")
    local style = definition.lies and "flat" or "upright"
    kit.sprite({
        key = definition.key,
        variants = #definition.drawings,
        occlusion = 0,
        build = function(model, variant)
            model:paint(definition.paint)
            model:stamp({ 0, 0, 0 }, definition.drawings[variant], { style = style })
        end,
    })
end

return kit
