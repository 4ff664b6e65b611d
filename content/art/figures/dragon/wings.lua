-- A bat's wings: an arm, fingers that fan back from its wrist, and scalloped skin between them.
local SIDES = require("art.kit.figure.figure").SIDES
local vector = require("art.kit.vector")

local ARM = { ramp = "red", tone = 2.8 }
local FINGER = { ramp = "red", tone = 1.9 }
local SKIN = { ramp = "russet", tone = 4.2 }
local LINING = { ramp = "autumn", tone = 4.2 }
local CLAW = { ramp = "bone", tone = 4.8 }

-- The right wing.
local SHOULDER, ELBOW, WRIST = { 8, 7, 39 }, { 0, 17, 52 }, { 8, 27, 72 }
local TIPS = { { -26, 56, 78 }, { -37, 48, 57 }, { -32, 31, 42 } }
local FLANK = { -18, 6, 36 }
local SCALLOP = 0.2 -- of a finger's length
local ROWS, COLUMNS = 3, 6

---@param point Vector
---@param y number the sign of a side
---@param fields? table
---@return Ring
local function on_side(point, y, fields)
    local ring = fields or {}
    ring[1], ring[2], ring[3] = point[1], point[2] * y, point[3]
    return ring
end

---Skin from the wrist out to an edge between two points.
---@param layer FigureLayer
---@param y number
---@param edge {from: Vector, to: Vector, sag: number}
---@param binding fun(outward: number, across: number): Binding
local function add_skin(layer, y, edge, binding)
    local wrist, from, to = on_side(WRIST, y), on_side(edge.from, y), on_side(edge.to, y)
    local normal = vector.cross(vector.subtract(from, wrist), vector.subtract(to, wrist))
    normal = vector.scale(normal, normal[2] * y < 0 and 1 or -1) -- the skin faces the spine
    layer:sheet({
        rows = ROWS,
        columns = COLUMNS,
        paint = SKIN,
        lining = LINING,
        point = function(row, column)
            local outward, across = (row - 1) / (ROWS - 1), (column - 1) / (COLUMNS - 1)
            local reach = outward * (1 - edge.sag * math.sin(across * math.pi))
            -- Tilting the normal across a panel shades it as if it billowed.
            local chord = vector.normalise(vector.subtract(to, from))
            local tilted = vector.add(vector.normalise(normal), chord, across - 0.5)
            return vector.mix(wrist, vector.mix(from, to, across), reach),
                tilted,
                binding(outward, across)
        end,
    })
end

---@param dragon Figure
return function(dragon)
    local layer = dragon:layer("wings", { always = true })
    for side, y in pairs(SIDES) do
        local wing = side .. "_wing"
        dragon:bone(wing, { parent = "chest", at = on_side(SHOULDER, y) })
        layer:tube({
            on_side(SHOULDER, y, { radius = 3.6, bone = wing, paint = ARM }),
            on_side(ELBOW, y, { radius = 2.4 }),
            on_side(WRIST, y, { radius = 1.9 }),
        })
        layer:tube({
            on_side(WRIST, y, { radius = 1.6, bone = wing, paint = CLAW }),
            on_side(vector.add(WRIST, { 6, 0, 4 }), y, { radius = 0.3 }),
        })

        local function on_wing()
            return wing
        end
        ---The inner edge stays on the flank, wherever the wing goes.
        local function to_flank(outward, across)
            local held = outward * across
            return { [wing] = 1.01 - held, body = held + 0.01 }
        end
        layer:part(function()
            for index, tip in ipairs(TIPS) do
                layer:tube({
                    on_side(WRIST, y, { radius = 1.5, bone = wing, paint = FINGER }),
                    on_side(vector.mix(WRIST, tip, 1.06), y, { radius = 0.6 }),
                })
                local edge = { from = tip, to = TIPS[index + 1] or FLANK, sag = SCALLOP }
                add_skin(layer, y, edge, TIPS[index + 1] and on_wing or to_flank)
            end
            add_skin(layer, y, { from = ELBOW, to = FLANK, sag = 0 }, to_flank)
        end)
    end
end
