-- Checks effects and writes them in the format that src/pack/fx.c reads. See docs/effects.md.
local FORMAT = 1
local MAX_LAYERS, MAX_POINTS, MAX_KEY = 64, 6, 28

---@alias Range number|number[] one value, or the least and the most
---@alias Curve number|number[] one value, or up to six spread over a particle's life
---@alias Layers table a layer, or lists of them nested to any depth

---@param list string
---@return string[]
local function words(list)
    local found = {}
    for word in list:gmatch("%S+") do
        found[#found + 1] = word
    end
    return found
end

-- All in the order of src/pack/fx.h.
local PARTS = words "gather release flight fuse burst strike aura"
local FORMS = words "single round pointed"
local ANCHORS = words "nowhere target caster hand missile path area tip"
local SHAPES = words [[ball flame spark star bubble shard spike rock arrow sprite beam bolt ring
    sigil shell sweep slash haze light stain shake sound]]
local FLAGS = words "glows follows inward even wave reach"
local NUMBERS = words [[start seconds count per_tile cluster gravity drag spin sway ahead slant
    squash fades cools rough points tilt vary pitch]]
local RANGES = words "life radius height speed up forward"
local CURVES = words "size width tone"

local LASTING = { gather = true, flight = true, fuse = true, aura = true }
local USUAL_ANCHOR = { gather = "hand", release = "hand", flight = "missile" }
local LIMITS = {
    start = { 0, 20 }, seconds = { 0, 20 }, life = { 0, 20 }, count = { 0, 600 },
    per_tile = { 0, 600 }, cluster = { 1, 600 }, points = { 0, 16 }, squash = { 0, 1 },
    vary = { 0, 1 }, drag = { 0, 100 }, rough = { 0, 4 }, pitch = { -24, 24 },
    size = { 0, 320 }, width = { 0, 320 }, tone = { 0, 6 },
}

local DEFAULTS = {
    glows = true, count = 1, cluster = 1, squash = 0.55, fades = 1, life = 0.5, size = 1,
    tone = { 5, 3 }, only = "single round pointed", toward = "nowhere", name = "",
}
local SHAPE_DEFAULTS = {
    ball = { rough = 1 },
    flame = { width = 2, tone = { 5, 4, 3 } },
    rock = { glows = false, tone = 3, tilt = 1 },
    spike = { glows = false, tone = 3.5, width = 3 },
    arrow = { glows = false, tone = 4, width = 1, size = 12 },
    sprite = { tone = 4, width = 12 },
    shell = { width = 1.25, tone = 4 },
    sigil = { tone = 4, spin = 0.1, points = 5 },
    haze = { width = { 0.5, 0.4, 0 }, tone = 4 },
    light = { width = { 1, 0.6, 0 }, tone = 4 },
    stain = { width = { 0.6, 0.6, 0.6, 0 }, tone = 1, rough = 1, squash = 0.7, life = 5 },
}

local KNOWN = { shape = true, at = true, toward = true, only = true, name = true, ramp = true }
KNOWN.cold = true
for _, list in ipairs { FLAGS, NUMBERS, RANGES, CURVES } do
    for _, name in ipairs(list) do
        KNOWN[name] = true
    end
end

local fx = {}

---@param ... table
---@return table merged the later winning
local function merged(...)
    local all = {}
    for _, fields in ipairs { ... } do
        for name, value in next, fields do
            all[name] = value
        end
    end
    return all
end

---@param layers Layers
---@param into table[]
---@return table[]
local function flatten(layers, into)
    if layers.shape then
        into[#into + 1] = layers
    end
    for _, inner in ipairs(layers) do
        flatten(inner, into)
    end
    return into
end

for _, shape in ipairs(SHAPES) do
    fx[shape] = function(fields)
        for name in next, fields do
            if not KNOWN[name] then
                baker.fail(("a layer has no field '%s'"):format(name))
            end
        end
        return merged(fields, { shape = shape })
    end
end

---Copies of the layers, with these fields in place of their own.
---@param fields table
---@param layers Layers
---@return Layers
function fx.with(fields, layers)
    local list = flatten(layers, {})
    for i, layer in ipairs(list) do
        list[i] = fx[layer.shape](merged(layer, fields))
    end
    return list
end

---@param seconds number
---@param layers Layers
---@return Layers
function fx.later(seconds, layers)
    local list = flatten(layers, {})
    for i, layer in ipairs(list) do
        list[i] = merged(layer, { start = (layer.start or 0) + seconds })
    end
    return list
end

---@param list string[]
---@param value string
---@param what string
---@return integer place from 0
local function place_in(list, value, what)
    for i, each in ipairs(list) do
        if each == value then
            return i - 1
        end
    end
    return baker.fail(("'%s' is not %s: use %s"):format(value, what, table.concat(list, ", ")))
end

---@param name string
---@param value any
---@return string
local function pack_number(name, value)
    local low, high = table.unpack(LIMITS[name] or { -2000, 2000 })
    if type(value) ~= "number" or not (value >= low and value <= high) then
        baker.fail(("'%s' must be a number from %g to %g"):format(name, low, high))
    end
    return string.pack("<f", value)
end

---@param value Range|Curve|nil
---@return number[]
local function listed(value)
    return type(value) == "table" and value or { value or 0 }
end

---@param part string
---@param layer table
local function check_timing(part, layer)
    local life, seconds = listed(layer.life), layer.seconds or 0
    if life[#life] == 0 and not LASTING[part] then
        baker.fail(("a layer of the %s needs a life"):format(part))
    elseif LASTING[part] and seconds > 0 and seconds < math.max(life[#life] / 50, 0.02) then
        baker.fail("a layer repeats too quickly for its life: raise 'seconds' and 'count'")
    end
end

---@param part string
---@param given table
---@return string
local function pack_layer(part, given)
    local usual = { at = USUAL_ANCHOR[part] or "target", count = given.per_tile and 0 }
    local layer = merged(DEFAULTS, SHAPE_DEFAULTS[given.shape] or {}, usual, given)
    local forms, unseen = 0, layer.shape == "sound" or layer.shape == "shake"
    for _, form in ipairs(words(layer.only)) do
        forms = forms | 1 << place_in(FORMS, form, "a form")
    end
    if not (layer.ramp or unseen) or #layer.name > 31 then
        baker.fail("a layer needs a ramp, and its name is at most 31 letters")
    end
    local bytes = {
        string.pack("BBBBBBBs1", place_in(PARTS, part, "a part"),
            place_in(SHAPES, layer.shape, "a shape"), place_in(ANCHORS, layer.at, "an anchor"),
            place_in(ANCHORS, layer.toward, "an anchor"), forms,
            layer.ramp and baker.ramp(layer.ramp) or 0, layer.cold and baker.ramp(layer.cold) or 0,
            layer.name),
    }
    for _, name in ipairs(FLAGS) do
        bytes[#bytes + 1] = layer[name] and "\1" or "\0"
    end
    for _, name in ipairs(NUMBERS) do
        bytes[#bytes + 1] = pack_number(name, layer[name] or 0)
    end
    for _, name in ipairs(RANGES) do
        local range = listed(layer[name])
        bytes[#bytes + 1] = pack_number(name, range[1]) .. pack_number(name, range[#range])
        if #range > 2 or range[1] > range[#range] then
            baker.fail(("'%s' is one number, or the least and the most"):format(name))
        end
    end
    for _, name in ipairs(CURVES) do
        local curve = listed(layer[name])
        if #curve < 1 or #curve > MAX_POINTS then
            baker.fail(("'%s' takes 1 to %d numbers"):format(name, MAX_POINTS))
        end
        bytes[#bytes + 1] = string.char(#curve - 1)
        for _, point in ipairs(curve) do
            bytes[#bytes + 1] = pack_number(name, point)
        end
    end
    check_timing(part, layer)
    return table.concat(bytes)
end

---@class Effect
---@field gather? Layers
---@field release? Layers
---@field flight? Layers
---@field fuse? Layers
---@field burst? Layers
---@field strike? Layers
---@field aura? Layers
---@field clip? string what its user performs, unless it needs a weapon; "cast" by default
---@field arc? number texels that its missile rises for each tile
---@field chains? boolean each strike comes from the body struck before
---@field shown? [string, integer] the form and the reach with which the gallery plays it

local SETTINGS = { clip = true, arc = true, chains = true, shown = true }

---Bakes an effect. Of several tables, the parts add up.
---@param key string
---@param ... Effect
function fx.effect(key, ...)
    local effect, layers = merged(...), {}
    for name in next, effect do
        if not SETTINGS[name] then
            place_in(PARTS, name, "a part")
        end
    end
    for _, part in ipairs(PARTS) do
        for _, each in ipairs { ... } do
            for _, layer in ipairs(flatten(each[part] or {}, {})) do
                layers[#layers + 1] = pack_layer(part, layer)
            end
        end
    end
    if #layers > MAX_LAYERS or #key > MAX_KEY then
        baker.fail(("an effect has at most %d layers, and %d letters"):format(MAX_LAYERS, MAX_KEY))
    end
    local form, reach = table.unpack(effect.shown or { "single", 0 })
    baker.data("fx_" .. key, string.pack("<BBs1", FORMAT, #layers, effect.clip or "")
        .. pack_number("arc", effect.arc or 0)
        .. string.char(effect.chains and 1 or 0, reach, place_in(FORMS, form, "a form"))
        .. table.concat(layers))
end

return fx
