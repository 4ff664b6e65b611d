-- The makings of a sound. A sound has a few takes, and a take is a list of layers, each a source
-- through filters under an envelope. docs/sound.md explains them.
local kit = {}

---@alias Curve number|number[] one value, or values spread evenly over the layer's length
---@alias Wobble { hz: number, depth: number }

---@class Layer
---@field at? number seconds after the sound begins
---@field seconds? number by default, its attack and decay
---@field gain? number decibels, of its loudest moment against the other layers'
---@field hz? Curve the pitch, or clicks a second
---@field vibrato? Wobble of the pitch, in semitones
---@field jitter? Wobble the same, at random
---@field breath? number the share of noise in the source
---@field drive? number overloads the source
---@field bands? { hz: Curve, q?: number, gain?: number }[] resonances, side by side
---@field low? Curve only what lies below this passes
---@field high? Curve only what lies above this passes
---@field attack? number seconds to rise
---@field decay? number seconds to fall by 60 dB
---@field level? Curve from 0 to 1
---@field tremolo? Wobble of the level
---@field flutter? Wobble the same, at random

---@class Style
---@field loudness number decibels below full scale, of its loudest tenth of a second
---@field takes? integer 1 by default
---@field bus? "effects"|"ambience"|"music"|"interface"
---@field priority? integer 0 to 9: when voices run out, the lowest goes first
---@field reach? number metres
---@field spread? number semitones by which each playing may differ
---@field loops? boolean
---@field echo? { seconds: number, gain: number }

---@param list string
---@return table<string, boolean>
local function set_of(list)
    local set = {}
    for word in list:gmatch("%S+") do
        set[word] = true
    end
    return set
end

local LAYER_FIELDS = set_of([[at seconds gain hz vibrato jitter breath drive bands low high attack
    decay level tremolo flutter]])
local STYLE_FIELDS = set_of("loudness takes bus priority reach spread loops echo")
local PLAIN_STYLE = { takes = 1, priority = 4, reach = 20, spread = 0.8 }

---@param fields table
---@param known table<string, boolean>
---@param what string
local function check_fields(fields, known, what)
    for name in pairs(fields) do
        if not known[name] then
            baker.fail(("%s has no field '%s'"):format(what, name))
        end
    end
end

---A new table with the fields of all, the later winning.
---@param ... table
---@return table
function kit.with(...)
    local merged = {}
    for _, fields in ipairs { ... } do
        for name, value in pairs(fields) do
            merged[name] = value
        end
    end
    return merged
end

---@param source string
---@return fun(layer: Layer): Layer
local function layer_of(source)
    return function(layer)
        check_fields(layer, LAYER_FIELDS, "a layer")
        local seconds = layer.decay and (layer.attack or 0) + layer.decay
        return kit.with({ source = source, seconds = seconds }, layer)
    end
end

kit.noise = layer_of("noise")
kit.crackle = layer_of("crackle") -- clicks at random
kit.pulses = layer_of("pulses") -- clicks in time
kit.sine = layer_of("sine")
kit.saw = layer_of("saw")

---A random number, different in each take and the same in every bake.
---@param low number
---@param high number
---@return number
function kit.between(low, high)
    return low + (high - low) * math.random()
end

---@param curve Curve
---@param factor number
---@return Curve
function kit.scaled(curve, factor)
    if type(curve) == "number" then
        return curve * factor
    end
    local scaled = {}
    for i, value in ipairs(curve) do
        scaled[i] = value * factor
    end
    return scaled
end

---The curve, up to `share` higher or lower.
---@param curve Curve
---@param share? number
---@return Curve
function kit.about(curve, share)
    return kit.scaled(curve, 1 + kit.between(-1, 1) * (share or 0.1))
end

---Layers may be nested in lists to any depth.
---@param layers table
---@param into Layer[]
---@return Layer[]
local function flatten(layers, into)
    if layers.source then
        into[#into + 1] = layers
    end
    for _, part in ipairs(layers) do
        flatten(part, into)
    end
    return into
end

---The layers, so many seconds later and decibels louder.
---@param seconds number
---@param gain number
---@param layers table
---@return Layer[]
function kit.later(seconds, gain, layers)
    local moved = flatten(layers, {})
    for i, layer in ipairs(moved) do
        local changes = { at = (layer.at or 0) + seconds, gain = (layer.gain or 0) + gain }
        moved[i] = kit.with(layer, changes)
    end
    return moved
end

---Pieces that fall over `seconds`: thick at first, then fewer and fainter.
---@param count integer
---@param seconds number
---@param piece fun(): table
---@return table
function kit.scatter(count, seconds, piece)
    local layers = {}
    for i = 1, count do
        local share = (i - math.random()) / count
        layers[i] = kit.later(seconds * share ^ 1.5, -14 * share - kit.between(0, 5), piece())
    end
    return layers
end

---The overtones of struck things, as multiples of the lowest.
local MODES = {
    wood = { 1, 1.58, 2.43, 3.61, 5.2 },
    metal = { 1, 1.51, 2.76, 4.07, 5.4, 6.9 },
    bell = { 1, 2, 2.76, 5.4 },
    stone = { 1, 1.37, 1.93, 2.62 },
}

---Something struck: its overtones ring, and the higher die sooner.
---@param body "wood"|"metal"|"bell"|"stone"
---@param hz number
---@param decay number
---@return Layer[]
function kit.ring(body, hz, decay)
    local layers = {}
    for i, multiple in ipairs(MODES[body]) do
        if hz * multiple < 14000 then
            layers[i] = kit.sine {
                hz = hz * multiple, attack = 0.0004, decay = decay / multiple ^ 0.6,
                gain = -3 * (i - 1) - kit.between(0, 3),
            }
        end
    end
    return layers
end

---The dull weight of a blow or a foot.
---@param hz number
---@param decay number
---@param gain? number
---@return table
function kit.thud(hz, decay, gain)
    return kit.later(0, gain or 0, {
        kit.sine { hz = kit.about { hz * 1.4, hz * 0.8, hz * 0.7 }, attack = 0.003, decay = decay },
        kit.noise { low = hz * 4, high = hz / 2, attack = 0.002, decay = decay, gain = -2 },
    })
end

---Wood on wood: a short ring, and the click that starts it.
---@param hz number
---@param decay number
---@return table
function kit.knock(hz, decay)
    return {
        kit.ring("wood", hz, decay),
        kit.noise { bands = { { hz = hz * 4, q = 0.8 } }, decay = decay / 3, gain = -5 },
    }
end

---Wood that sticks and slips, `hz` times a second.
---@param hz Curve
---@param body number the pitch of what creaks
---@param seconds number
---@return Layer
function kit.creak(hz, body, seconds)
    return kit.pulses {
        hz = hz, jitter = { hz = 22, depth = 2.5 }, seconds = seconds, level = { 0, 1, 0.8, 1, 0 },
        bands = {
            { hz = body, q = 14 }, { hz = body * 1.9, q = 16, gain = -3 },
            { hz = body * 3.3, q = 18, gain = -8 },
        },
    }
end

---Air parted by something quick. It is highest and loudest two thirds of the way through.
---@param hz number
---@param seconds number
---@param q? number
---@return Layer
function kit.whoosh(hz, seconds, q)
    return kit.noise {
        seconds = seconds, level = { 0, 0.1, 0.45, 1, 0.3, 0 }, low = math.min(hz * 4, 12000),
        bands = { { hz = kit.about { hz * 0.35, hz * 0.6, hz, hz * 0.5 }, q = q or 2 } },
    }
end

---Leaves, cloth or straw.
---@param hz number
---@param seconds number
---@param gain? number
---@return table
function kit.rustle(hz, seconds, gain)
    local shape = {
        attack = seconds / 6, decay = seconds * 1.4, bands = { { hz = kit.about(hz), q = 0.9 } },
        flutter = { hz = 45, depth = 0.7 },
    }
    return kit.later(0, gain or 0, {
        kit.crackle(kit.with(shape, { hz = 1800 })), kit.noise(kit.with(shape, { gain = -4 })),
    })
end

---A bubble rings higher as it rises.
---@param hz number
---@return Layer
function kit.bubble(hz)
    return kit.sine { hz = { hz, hz * 1.3, hz * 2 }, attack = 0.002, decay = 0.03 + 40 / hz }
end

---Bakes a sound. `take` is called for each take, with its number, and returns the layers.
---@param key string
---@param style Style
---@param take fun(number: integer): table
function kit.sound(key, style, take)
    check_fields(style, STYLE_FIELDS, "a sound")
    local recipe = kit.with(PLAIN_STYLE, style)
    local takes = {}
    for number = 1, recipe.takes do
        takes[number] = flatten(take(number), {})
    end
    recipe.takes = takes
    baker.sound(key, recipe)
end

return kit
