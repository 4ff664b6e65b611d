-- Openings with shaped heads, centred on x = 0 in a wall that faces south.

local joinery = require("art.architecture.parts.joinery")

local arches = {}

-- A head's right half, from the jamb to the crown: a share of the half-width, and texels down.
local HEADS = {
    square = { { 1, 0 } },
    shouldered = { { 1, 5 }, { 0.5, 0 } },
    round = { { 1, 7 }, { 0.8, 3 }, { 0.35, 0 } },
    pointed = { { 1, 11 }, { 0.65, 5 }, { 0, 0 } },
}

---@class Arch
---@field head "square"|"shouldered"|"round"|"pointed"
---@field half number
---@field foot number
---@field top number

--- The corners, as {x, z}, up the right side and down the left.
---@param arch Arch
---@param grown? number
---@return number[][]
function arches.outline(arch, grown)
    grown = grown or 0
    local half, top, head = arch.half + grown, arch.top + grown * 1.5, HEADS[arch.head]
    local corners = { { half, arch.foot } }
    for _, point in ipairs(head) do
        table.insert(corners, { point[1] * half, top - point[2] })
    end
    for i = #corners, 1, -1 do
        if corners[i][1] > 0 then
            table.insert(corners, { -corners[i][1], corners[i][2] })
        end
    end
    return corners
end

--- The jambs and head round an opening.
---@param m Model
---@param arch Arch
---@param width number
---@param back number
---@param front number
function arches.surround(m, arch, width, back, front)
    local inner, outer = arches.outline(arch), arches.outline(arch, width)
    for i = 1, #inner - 1 do
        joinery.panel(m, { inner[i], outer[i], outer[i + 1], inner[i + 1] }, back, front)
    end
end

--- A wall from x = -half to half with the opening cut out of it.
---@param m Model
---@param arch Arch
---@param half number
---@param back number
---@param front number
function arches.pierce(m, arch, half, back, front)
    local corners, top = arches.outline(arch), joinery.STOREY
    m:part(function()
        m:box({ -half, back, 0 }, { -arch.half, front, top })
        m:box({ arch.half, back, 0 }, { half, front, top })
        for i = 2, #corners - 2 do
            local right, left = corners[i], corners[i + 1]
            joinery.panel(m, { right, { right[1], top }, { left[1], top }, left }, back, front)
        end
    end)
end

return arches
