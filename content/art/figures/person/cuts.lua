-- The shapes that garments and armour are cut from. `ease` is how far one stands off the body, so
-- that it goes over what is worn beneath.
local stuffs = require("art.figures.person.stuffs")

local cuts = {}

local WAIST = { chest = 1, hips = 1 }

---@class TrunkDesc
---@field ease? number
---@field collar? FigurePaint
---@field yoke? FigurePaint over the shoulders
---@field belt? FigurePaint
---@field buckle? FigurePaint

---From the neck to the hips. Its bust has no size on a body that has none.
---@param pen Pen
---@param paint FigurePaint
---@param desc? TrunkDesc
function cuts.trunk(pen, paint, desc)
    desc = desc or {}
    local ease, yoke = desc.ease or 0, desc.yoke or paint
    pen:part(function()
        pen:tube(desc.collar or yoke, {
            flat = true,
            sides = 10,
            { 0, 0, 28.3, 2 + ease, wide = 2.6 + ease, bone = "chest" },
            { 0, 0, 27.1, 3 + ease, wide = 4.4 + ease, paint = yoke },
            { 0.2, 0, 24.3, 3.6 + ease, wide = 4.8 + ease, paint = paint },
            { 0, 0, 20.2, 3.2, wide = 4.1, bone = WAIST, paint = desc.belt },
            { 0, 0, 18.4, 3.3, wide = 4.2, bone = "hips" },
        })
        if not pen.icon then
            local size = { 2.3 + ease, 3.9, 2 }
            pen:ball(paint, { 2.7, 0, 24 }, size, { bone = "bust", sides = 6 })
        end
    end)
    if desc.buckle then
        pen:stamp(desc.buckle, "65/54", { 3.4, 0, 19.3 }, { bone = "hips" })
    end
end

---@class SkirtDesc: WrapDesc
---@field hem? FigurePaint
---@field flare? number
---@field ease? number
---@field fold? number
---@field dag? number

---From the hips down to `bottom`.
---@param pen Pen
---@param paint FigurePaint
---@param bottom number
---@param desc? SkirtDesc
function cuts.skirt(pen, paint, bottom, desc)
    desc = desc or {}
    local ease, flare = desc.ease or 0, desc.flare or 0
    local function level(z, level_paint)
        local fall = 18.6 - z
        local spread = ease + math.min(fall, 4) * 0.25 + math.max(fall - 4, 0) * (0.06 + flare)
        return {
            z,
            3.3 + spread,
            4.2 + spread * 1.1,
            legs = math.min(0.75, fall / 7),
            fold = (desc.fold or 0) * fall / (18.6 - bottom),
            dag = z == bottom and desc.dag or nil,
            paint = level_paint,
        }
    end
    local levels = { level(18.6) }
    for _, z in ipairs({ 14.6, 9.6 }) do
        levels[#levels + 1] = z > bottom + 2.5 and level(z) or nil
    end
    levels[#levels + 1] = desc.hem and level(bottom + 1.2, desc.hem) or nil
    levels[#levels + 1] = level(bottom)
    pen:wrap(paint, levels, desc)
end

---@class SleeveDesc
---@field ease? number
---@field short? boolean
---@field puff? number more ease at the shoulder
---@field bell? number more ease at the wrist
---@field forearm? FigurePaint
---@field cuff? FigurePaint

---@param pen Pen
---@param paint FigurePaint
---@param desc? SleeveDesc
function cuts.sleeves(pen, paint, desc)
    desc = desc or {}
    local ease, bell = desc.ease or 0, desc.bell or 0
    pen:pair(function(y, side)
        local arm, forearm = side .. "_arm", side .. "_forearm"
        local rings = {
            sides = 6,
            { 0, 5.1 * y, 26.6, 2.25 + ease + (desc.puff or 0), bone = arm },
            { -0.4, 6.1 * y, 23.8, 2.15 + ease + (desc.puff or 0) / 2 },
        }
        if desc.short then
            rings[3] = { -0.7, 6.5 * y, 22.2, 2 + ease }
        else
            local elbow = { [arm] = 1, [forearm] = 1 }
            rings[3] = { -0.8, 6.7 * y, 21.4, 1.85 + ease, bone = elbow, paint = desc.forearm }
            rings[4] = { 0, 7 * y, 19.3, 1.7 + ease + bell, bone = forearm, paint = desc.cuff }
            rings[5] = { 0.3, 7.1 * y, 18.2, 1.65 + ease + bell }
            rings.flat = bell > 0
        end
        pen:tube(paint, rings)
    end)
end

---@class LegsDesc
---@field ease? number at the thigh
---@field left? FigurePaint if the legs differ
---@field shin? FigurePaint

---@param pen Pen
---@param paint FigurePaint
---@param desc? LegsDesc
function cuts.legs(pen, paint, desc)
    desc = desc or {}
    if pen.icon then
        pen:wrap(stuffs.STRAP, {
            { 19.4, 2.6, 4.3 },
            { 18, 2.8, 4.6, paint = paint },
            { 15, 2.8, 4.9 },
        })
    end
    pen:pair(function(y, side)
        local thigh, shin = side .. "_thigh", side .. "_shin"
        pen:tube(y < 0 and desc.left or paint, {
            sides = 6,
            { 0, 2.1 * y, 17.4, 2.5, bone = { [thigh] = 1, hips = 1 } },
            { 0.4, 2.7 * y, 12.4, 2.4 + (desc.ease or 0), bone = thigh },
            { 0.6, 2.8 * y, 9.5, 2.1, bone = { [thigh] = 1, [shin] = 1 }, paint = desc.shin },
            { 0.1, (pen.icon and 3.8 or 2.9) * y, pen.icon and 6 or 3.6, 1.65, bone = shin },
        })
    end)
end

---@class BootsDesc
---@field top number
---@field cuff? FigurePaint
---@field ease? number of the cuff
---@field toe? number its length

---@param pen Pen
---@param paint FigurePaint
---@param desc BootsDesc
function cuts.boots(pen, paint, desc)
    local top, cuff, toe = desc.top, 2.45 + (desc.ease or 0), desc.toe or 3
    pen:pair(function(y, side)
        if pen.icon and y < 0 then
            return
        end
        local shin, foot = side .. "_shin", side .. "_foot"
        local upper = top > 9.5 and { [side .. "_thigh"] = 2, [shin] = 1 } or shin
        pen:part(function()
            pen:tube(desc.cuff or paint, {
                flat = true,
                sides = 6,
                { 0.4, 2.9 * y, top, cuff, bone = upper },
                { 0.3, 2.9 * y, top - 1.7, cuff - 0.1, paint = paint },
                { 0.2, 2.9 * y, math.min(top - 2, 7), top > 9.5 and 2.3 or 2.1, bone = shin },
                { 0, 3 * y, 0.6, 1.9, bone = foot },
            })
            local at = { toe - (pen.icon and 0.8 or 1.4), 3.1 * y, 1.3 }
            pen:ball(paint, at, { toe, 2, 1.7 }, { bone = foot, sides = 6 })
        end)
    end)
end

---A fist is no picture of a glove.
---@param pen Pen
---@param paint FigurePaint
---@param cuff FigurePaint
---@param flare number
local function open_glove(pen, paint, cuff, flare)
    pen:tube(cuff, { flat = true, { 0, 0, 0, 1, wide = 4 + flare }, { 0, 0, 4, 1, wide = 3 } })
    pen:ball(paint, { 0, 0, 6.4 }, { 1.4, 3.7, 3.4 })
    pen:rod(paint, 0.95, { 0, 2.4, 5.4 }, { 0, 6.4, 8.4 })
    for finger = -1, 1 do
        pen:rod(paint, 0.9, { 0, finger * 2.2, 8 }, { 0, finger * 3.6, 13.4 - finger * finger })
    end
end

---@param pen Pen
---@param paint FigurePaint
---@param cuff FigurePaint
---@param flare? number
function cuts.gloves(pen, paint, cuff, flare)
    if pen.icon then
        return open_glove(pen, paint, cuff, flare or 0)
    end
    pen:pair(function(y, side)
        pen:tube(cuff, {
            flat = true,
            sides = 6,
            { -0.1, 6.9 * y, 19.8, 2.3 + (flare or 0), bone = side .. "_forearm" },
            { 0.5, 7.1 * y, 17.8, 2.05 },
        })
        local hand = { bone = side .. "_hand", sides = 6 }
        pen:ball(paint, { 0.8, 7.2 * y, 16.8 }, 2.05, hand)
    end)
end

---@param pen Pen
---@param paint FigurePaint
---@param radius number
function cuts.pauldrons(pen, paint, radius)
    pen:pair(function(y, side)
        local size = { radius, radius, radius * 0.72 }
        pen:ball(paint, { 0, 5.9 * y, 26.9 }, size, { bone = side .. "_arm", roll = 25 * y })
    end)
end

---@param pen Pen
---@param paint FigurePaint
---@param rim FigurePaint
function cuts.gorget(pen, paint, rim)
    pen:wrap(rim, {
        { 29.6, 3, 3.2, bone = "chest" },
        { 28.6, 3.3, 3.7, paint = paint },
        { 26.6, 4.5, 5 },
    }, { columns = 10 })
end

---@class CloakDesc
---@field bottom number
---@field hem? FigurePaint
---@field collar? FigurePaint
---@field bulk? number of the collar
---@field dag? number

---@param pen Pen
---@param paint FigurePaint
---@param desc CloakDesc
function cuts.cloak(pen, paint, desc)
    local bottom, bulk = desc.bottom, desc.bulk or 0
    local function level(z, bone)
        local fall = 25.5 - z
        return { z, 4.7 + fall * 0.15, 5.5 + fall * 0.09, bone = bone, fold = fall / 13 }
    end
    local levels = { { 28.2, 3, 3.8, bone = "chest" }, level(25.5, { chest = 1, cloak = 1 }) }
    levels[3] = level(21, "cloak")
    levels[4] = bottom < 14 and level(16.5, { cloak = 1, hem = 1 }) or nil
    local lowest = bottom < 14 and "hem" or { cloak = 1, hem = 1 }
    if desc.hem then
        levels[#levels + 1] = level(bottom + 1.6, lowest)
        levels[#levels].paint = desc.hem
    end
    levels[#levels + 1] = level(bottom, lowest)
    levels[#levels].dag = desc.dag or 0.8
    local from = pen.icon and 30 or 105
    pen:wrap(paint, levels, { from = from, to = 360 - from, columns = pen.icon and 13 or 9 })
    local size = { 4 + bulk, 4.8 + bulk * 1.5, 1.6 + bulk * 0.6 }
    pen:ball(desc.collar or paint, { -0.6, 0, 28 }, size, { bone = "chest", sides = 8 })
    pen:stamp(stuffs.BRASS, "7", { 3.5 + bulk, 0, 27.6 }, { bone = "chest" })
end

return cuts
