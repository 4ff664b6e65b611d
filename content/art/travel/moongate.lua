-- The gate between towns: an oval of blue light in a ring of stones, turned to face the viewer.

local kit = require("art.kit")

local STONES, HALF_WIDTH, HALF_HEIGHT, MIDDLE = 14, 11, 29, 31

---A point of the oval, `grown` texels outside it.
---@param angle number
---@param grown number
---@param y number
---@return Vector
local function on_oval(angle, grown, y)
    local z = MIDDLE + (HALF_HEIGHT + grown * 1.4) * math.sin(angle)
    return { (HALF_WIDTH + grown) * math.cos(angle), y, math.max(z, 0) }
end

local function whirl(x, y, z)
    local across, up = (x - y) / 1.414 / HALF_WIDTH, (z - MIDDLE) / HALF_HEIGHT
    local out = math.sqrt(across * across + up * up)
    return 1.1 * math.sin(2 * math.atan(up, across) + 9 * out) + 2.4 * (0.55 - out)
end

local function ring(m)
    for stone = 0, STONES - 1 do
        local from = (stone + 0.03) * 2 * math.pi / STONES
        local to = from + 0.94 * 2 * math.pi / STONES
        local outer = stone == 3 and 7 or 5
        m:paint({ ramp = "stone", tone = m:random(3.8, 4.8), pattern = "plaster" })
        m:prism({
            on_oval(from, -0.5, -2),
            on_oval(from, outer, -2),
            on_oval(to, outer, -2),
            on_oval(to, -0.5, -2),
        }, { 0, 4, 0 })
        m:paint({ ramp = "blue", tone = 5.6, glow = "lamp" })
        m:stamp(on_oval((from + to) / 2, 2.4, 2.6), m:pick({ "5./55", "55/.5", ".5/5.", "5/5" }))
    end
end

kit.sprite({
    key = "moongate",
    units = "texels",
    occlusion = 0.8,
    build = function(m)
        m:paint({ ramp = "stone", tone = 4.2, pattern = "flags", accent = "moss" })
        m:lathe({ 0, 0, 0 }, { { 19, 0 }, { 19, 2 }, { 0, 2 } }, { sides = 8, flat = true })
        m:placed({ turn = -45 }, function()
            ring(m)
            m:paint({ ramp = "stone", tone = 3.8, pattern = "plaster" })
            m:box({ -15, -3.5, 2 }, { -8, 3.5, 9 })
            m:box({ 8, -3.5, 2 }, { 15, 3.5, 9 })
            local oval = {}
            for i = 1, 2 * STONES do
                oval[i] = on_oval(i * math.pi / STONES, 0, 0)
            end
            m:paint({ ramp = "blue", tone = 4.3, glow = "lamp", pattern = whirl })
            m:face(oval)
        end)
    end,
})
