-- Foliage is stamps. Each has one normal, so light falls on whole sprays of leaves, never on
-- single texels.
local vector = require("art.kit.vector")

local GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
local TO_VIEWER = vector.normalise({ 1, 1, 0.8 })

---@class Leaves
---@field top string[] low in contrast, for where a clump faces the sky
---@field rim string[] lit above and dark below
---@field strays string[] sprigs that stand out from the outline
---@field raggedness number the share of the outline that does
---@field filler string plugs the gaps from inside
---@field density number stamps on a clump of radius 1

local foliage = {}

---@type table<string, Leaves>
foliage.leaves = {
    broad = {
        density = 175,
        raggedness = 0.26,
        strays = {
            "..77.../.7666.7/.655666/6655554/54.454./....3..",
            "77..77./6677665/.56655./.45554./..4.43.",
            "...77./.77665/76655./554554/.3..43",
        },
        filler = "..555../.55555./5555555/5555555/.55555./..555..",
        top = {
            "...66..../.666566../665555566/555555555/.5554555./..44.44..",
            "..66.66../.6655656./655555555/555555554/.45554.4./...44....",
            "....66../.666556./66555556/5555555./.554455./..4..44.",
        },
        rim = {
            "...77..../.776667../766556667/655555555/554555454/43.454.3./....3....",
            "..77.77../.7667666./665565556/555555554/.4554553./.353.43../..3......",
            "....77../.777666./7665556./65555555/4554554./.43.453./.....3..",
            ".77...../766677../6556667./.5555556/45545554/.3.3.43.",
        },
    },
    small = {
        density = 430,
        raggedness = 0.25,
        strays = { ".77/765/54.", "77./665/.54", ".7./766/.54" },
        filler = ".555./55555/55555/.555.",
        top = { ".66../66566/55555/.4.4.", "..66./66555/5555./.44..", ".66./6555/5554/.4.." },
        rim = { ".77../76667/55554/.3.3.", "..77./77655/6554./.43..", ".77./7665/5554/3.3." },
    },
    hanging = {
        density = 260,
        raggedness = 0.55,
        strays = {
            ".77./7665/.55./554./.54./.4../.3..",
            "77./665/.55/.54/..4",
            ".77/766/65./54./4..",
        },
        filler = ".555./55555/55555/55555/.555.",
        top = { ".66../66566/55555/5.554/4..4.", "..66./66556/55555/455.5/.4..4" },
        rim = {
            ".77../76677/65566/5.555/4.54./3.4../..3..",
            "..77./77666/66556/555.5/.54.4/.4..3/.3...",
            ".77./7667/6556/.55./.45./..3.",
        },
    },
}

---@class ClumpOptions
---@field leaves? Leaves broad unless given
---@field density? number overrides the leaves' own
---@field shade? number added to the paint's tone
---@field crown? Vector the centre of the whole crown, whose roundness the light also follows

---A clump is lightest where it is highest on the screen, so that its top edge stands out against
---the dark underside of the clump behind it.
---@param out Vector
---@return number
local function light_on(out)
    return out[3] * 1.55 - (out[1] + out[2]) * 0.4 - 0.45
end

---A dome of leaves in the current paint: light on top, dark at the rim, open underneath.
---@param model Model
---@param centre Vector
---@param radius number
---@param height number above the centre
---@param options? ClumpOptions
function foliage.clump(model, centre, radius, height, options)
    options = options or {}
    local leaves, shade = options.leaves or foliage.leaves.broad, options.shade or 0
    local in_metres = radius * model.units.across
    local count = math.floor(in_metres * in_metres * (options.density or leaves.density)) + 6
    local lean = { 0, 0, 0.2 }
    if options.crown then
        lean = vector.add(lean, vector.normalise(vector.subtract(centre, options.crown)), 0.35)
    end
    local function place(out, reach, rows, tone)
        local offset = { out[1] * radius, out[2] * radius, out[3] * height }
        model:stamp(vector.add(centre, offset, reach), rows, {
            normal = vector.add(lean, out, 0.8),
            shade = shade + tone,
        })
    end

    local start = model:random(0, 2 * math.pi)
    for index = 1, count do
        local z = 1 - 2 * (index - 0.5) / count
        local out = vector.polar(start + index * GOLDEN_ANGLE, math.sqrt(1 - z * z), z)
        if index % 3 == 0 then
            place(out, 0.66, leaves.filler, light_on(out) - 0.5)
        end
        if z > -0.4 then
            out = vector.normalise(vector.add(out, model:direction(), 0.1))
            local on_outline = math.abs(vector.dot(out, TO_VIEWER)) < 0.4
            local strays = on_outline and model:random(0, 1) < leaves.raggedness
            local reach = strays and model:random(1.1, 1.3) or model:random(0.93, 1.05)
            local shapes = strays and leaves.strays or z > 0.62 and leaves.top or leaves.rim
            place(out, reach, model:pick(shapes), light_on(out) + model:random(-0.15, 0.15))
        end
    end
end

return foliage
