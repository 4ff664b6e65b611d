-- Flames, for whatever burns.

local flames = {}

local FIRE = [[
    .....4......
    .....44.....
    ....454.....
    ....455..4..
    ..4.4564.44.
    ..44566545..
    .4556776554.
    .4567787654.
    456788887654
    457889988754
    456899998654
    .4578998754.
    ..44677644..
]]

--- A wood fire that stands on `at`.
---@param m Model
---@param at number[]
function flames.fire(m, at)
    m:paint({ ramp = "glow", tone = 3.4, glow = "fire", vanishes = true })
    m:stamp(at, FIRE, { style = "upright" })
    m:anchor("fire", at)
end

--- A candle that is lit after dusk. Units are texels.
---@param m Model
---@param at number[]
---@param height integer
function flames.candle(m, at, height)
    local x, y, z = table.unpack(at)
    m:paint({ ramp = "plaster", tone = 5.4 })
    m:box({ x - 0.5, y - 0.5, z }, { x + 0.5, y + 0.5, z + height })
    m:paint({ ramp = "glow", tone = 4.6, glow = "lamp", vanishes = true })
    m:stamp({ x, y, z + height + 1 }, "4./65/76", { style = "upright" })
end

return flames
