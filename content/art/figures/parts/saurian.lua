-- What the lesser dragons share: a long-jawed head, and spines down a line.
local paints = require("art.figures.parts.paints")
local vector = require("art.kit.vector")

local saurian = {}

---@param body Quadruped
---@param look {face: FigurePaint, throat: FigurePaint, snout: number, bulk: number}
function saurian.head(body, look)
    local snout, bulk = look.snout, look.bulk
    body:at(body.frame.head, function()
        body:tube("head", look.face, {
            { -1, 0, 0.6, 2.8 * bulk }, { 3, 0, 1, 3.4 * bulk, wide = 3.7 * bulk },
            { snout * 0.6, 0, 0.2, 2 * bulk, wide = 2.6 * bulk },
            { snout, 0, -0.2, 1.5 * bulk, wide = 1.9 * bulk },
        })
        body:tube("jaw", look.throat, {
            { 1.5, 0, -2.2, 2 * bulk, wide = 2.8 * bulk },
            { snout - 1, 0, -2.6, 0.9, wide = 1.5 * bulk },
        })
        body:ball("jaw", paints.TONGUE, { snout * 0.55, 0, -1.6 }, { snout * 0.3, 1.5 * bulk, 0.8 })
        body:eyes(paints.AMBER, { 4.8, 3 * bulk, 2 }, "55", 1.4)
        body:both(function()
            for _, x in ipairs({ snout - 4, snout - 1 }) do
                body:tube("head", paints.IVORY, {
                    { x, 1.9 * bulk, -1, 0.65 }, { x, 2.1 * bulk, -3.6 },
                })
            end
        end)
    end)
end

---A spine above each joint of a trunk, and another half way to the next.
---@param body Creature
---@param paint FigurePaint
---@param trunk Joint[] from the tail forward, each with its bone
---@param tall number
function saurian.spines(body, paint, trunk, tall)
    for index = 1, #trunk - 1 do
        local from, to = trunk[index], trunk[index + 1]
        local along = vector.normalise(vector.subtract(to, from))
        local up = { -along[3], 0, along[1] }
        for share = 0.2, 0.8, 0.5 do
            local radius = from[4] + (to[4] - from[4]) * share
            local root = vector.add(vector.mix(from, to, share), up, radius - 0.7)
            local tip = vector.add(vector.add(root, up, tall * (0.6 + radius / 10)), along, -1.6)
            root[4], root.wide = 1 + radius * 0.12, 0.8
            body:tube((share < 0.5 and from or to).bone, paint, { root, tip })
        end
    end
end

return saurian
