-- Windows, shutters, flower boxes and lanterns on a wall that faces south.

local joinery = require("art.architecture.parts.joinery")

local paints = joinery.paints

local SPRIGS = { ".7./655/.3.", "76./.53", ".67/53.", "66/43" }

local openings = {}

---@class Window
---@field x number the middle
---@field face number y of the wall's face
---@field sill number
---@field half_width integer
---@field height integer

--- Four panes in a frame.
---@param m Model
---@param window Window
function openings.window(m, window)
    local left, right = window.x - window.half_width, window.x + window.half_width + 1
    local face, sill, head = window.face, window.sill, window.sill + window.height
    local transom = sill + window.height // 2 + 1
    m:paint({
        ramp = "glow",
        tone = 4.3,
        glow = "window",
        pattern = function(_, _, z)
            return z > head - 2 and -1.2 or z < sill + 4 and 0.7 or 0
        end,
    })
    m:box({ left, face - 1, sill }, { right, face + 0.2, head })
    m:paint(paints.beam)
    m:part(function()
        m:box({ left - 1, face, sill }, { left, face + 0.4, head })
        m:box({ right, face, sill }, { right + 1, face + 0.4, head })
        m:box({ window.x, face, sill }, { window.x + 1, face + 0.3, head })
        m:box({ left, face, transom }, { right, face + 0.3, transom + 1 })
    end)
    m:box({ left - 1, face, head }, { right + 1, face + 1, head + 2 })
    m:box({ left - 2, face, sill - 2 }, { right + 2, face + 2, sill })
end

--- Paints upright boards three texels wide.
---@param m Model
---@param colour table one of joinery.colours
function openings.paint_boards(m, colour)
    m:paint({
        ramp = colour.ramp,
        tone = colour.tone,
        pattern = function(_, _, _, surface)
            return math.floor(surface.u) % 3 == 0 and -0.7 or 0
        end,
    })
end

---@param m Model
---@param window Window
---@param colour table one of joinery.colours
function openings.shutters(m, window, colour)
    local face, sill, head = window.face, window.sill, window.sill + window.height
    for _, left in ipairs({ window.x - window.half_width - 5, window.x + window.half_width + 2 }) do
        openings.paint_boards(m, colour)
        m:box({ left, face, sill }, { left + 4, face + 1.5, head })
        m:paint({ ramp = colour.ramp, tone = colour.tone + 0.8 })
        for _, z in ipairs({ sill + 2, head - 4 }) do
            m:box({ left, face, z }, { left + 4, face + 1.7, z + 1 })
        end
    end
end

---@param m Model
---@param window Window
function openings.flower_box(m, window)
    local left, right = window.x - window.half_width - 1, window.x + window.half_width + 2
    local face, top = window.face, window.sill - 3
    m:paint(paints.trim)
    m:box({ left, face, top - 4 }, { right, face + 4, top })
    for _ = 1, 20 do
        m:paint({ ramp = "leaf", tone = m:random(3.2, 4.8), kind = "leaf", vanishes = true })
        local at = { m:random(left, right), face + m:random(2.5, 4.5), top + m:random(-1, 3) }
        m:stamp(at, m:pick(SPRIGS), { normal = { 0, 0.6, 0.8 } })
    end
    local petals = m:pick({ { "red", "plaster" }, { "violet", "plaster" }, { "red", "hay" } })
    for i = 0, 5 do
        local ramp = petals[i % 3 == 1 and 2 or 1]
        m:paint({ ramp = ramp, tone = 4.4, kind = "leaf", vanishes = true })
        local x = left + 1 + (right - left - 1) * i / 5
        m:stamp({ x, face + 5, top + m:random(2, 6) }, "76/54", { normal = { 0, 0.5, 0.85 } })
    end
end

--- A lantern whose base is centred on `at`.
---@param m Model
---@param at number[]
---@param height integer of the glass
function openings.lantern(m, at, height)
    local x, y, z = table.unpack(at)
    local top = z + 1 + height
    m:paint({ ramp = "glow", tone = 5.3, glow = "lamp" })
    m:box({ x - 2, y - 2, z + 1 }, { x + 2, y + 2, top })
    m:paint(paints.iron)
    m:box({ x - 2, y - 2, z }, { x + 2, y + 2, z + 1 })
    m:lathe({ x, y, top }, { { 2.9, 0 }, { 0.8, 3 }, { 0, 5 } }, { sides = 4, flat = true })
end

--- A creeper that climbs from the ground and thins as it goes.
---@param m Model
---@param face number
---@param height number
function openings.ivy(m, face, height)
    local lean = m:random(0, 6)
    for _ = 1, 170 do
        local climbed = m:random(0, 1) ^ 1.4
        local spread = 8 - 5.5 * climbed + 2 * math.sin(climbed * 9 + lean)
        local x = m:random(-spread, spread) + 3 * math.sin(climbed * 6 + lean)
        m:paint({ ramp = "leaf", tone = m:random(2.4, 3.7), kind = "leaf", vanishes = true })
        m:stamp(
            { x, face + m:random(1.5, 2.5), 2 + climbed * height },
            m:pick(SPRIGS),
            { normal = { m:random(-0.2, 0.4), 1, m:random(0, 0.7) } }
        )
    end
end

return openings
