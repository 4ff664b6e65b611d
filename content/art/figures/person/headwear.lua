-- The shapes that hats and helms share.
local headwear = {}

local BROW = { 0, 0, 34 }

---Tips what `build` draws back on the head. Seen from above, a level brim would hide the eyes.
---@param pen Pen
---@param degrees number
---@param build fun()
function headwear.tipped(pen, degrees, build)
    pen:moved({ about = BROW, pitch = pen.icon and 0 or -degrees }, build)
end

---@class DomeDesc
---@field band? FigurePaint
---@field top? number
---@field point? number added at its peak

---What covers the skull down to the brow.
---@param pen Pen
---@param paint FigurePaint
---@param desc? DomeDesc
function headwear.dome(pen, paint, desc)
    desc = desc or {}
    local top = desc.top or 39.2
    pen:tube(desc.band or paint, {
        sides = 10,
        flat = true,
        { 0.2, 0, 34.7, 5.25 },
        { 0.2, 0, 36.1, 5.2, paint = paint },
        { 0.2, 0, (36.1 + top) / 2 + 0.3, 4.3 },
        { 0.2, 0, top, 2.2 },
        { 0.2, 0, top + 0.4 + (desc.point or 0), 0.4 },
    })
end

---@param pen Pen
---@param paint FigurePaint
---@param radius number
---@param droop? number
---@param fold? number
function headwear.brim(pen, paint, radius, droop, fold)
    local edge = 35.4 - (droop or 0)
    pen:wrap(paint, {
        { 36, 4.8, 4.8 },
        { edge, radius, radius, fold = fold },
        { edge - 0.8, radius, radius, fold = fold },
    })
end

---The dark inside, which shows where there is no face.
---@param pen Pen
function headwear.hollow(pen)
    if pen.icon then
        pen:ball({ ramp = "fur", tone = 0.4 }, { 0, 0, 32.8 }, { 4, 4.6, 3.8 })
    end
end

---Covers the head and the neck but for the face.
---@param pen Pen
---@param paint FigurePaint
---@param ease number
function headwear.cowl(pen, paint, ease)
    headwear.hollow(pen)
    pen:part(function()
        local size = { 5.4 + ease, 5.3 + ease, 3.9 + ease }
        pen:ball(paint, { -0.9, 0, 35.3 }, size, { pitch = -24, sides = 10 })
        pen:wrap(paint, {
            { 36.4, 4.9 + ease, 5 + ease },
            { 32.6, 5 + ease, 5.3 + ease },
            { 29.4, 3.9, 4.3 },
        }, { from = 50, to = 310, columns = 9 })
    end)
    pen:wrap(paint, {
        { 29.6, 3.6, 3.9, bone = "chest" },
        { 27.6, 4.4, 5.8 },
        { 26, 4.7, 6.2, dag = 1 },
    }, { columns = 10 })
end

return headwear
