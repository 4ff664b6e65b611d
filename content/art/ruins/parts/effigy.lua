-- Carved people and beasts, in the current paint. They stand on the origin and face south.

local effigy = {}

--- A robed figure, 40 high.
---@param m Model
---@param lacks? { head?: boolean, arms?: boolean }
function effigy.robed(m, lacks)
    lacks = lacks or {}
    m:posed({ depth = 0.7 }, function()
        m:turned({ 0, 0, 0 }, { 0, 0, 4.8, 0, 3.8, 10, 2.8, 20, 4.4, 28, 1.5, 31, 0, 32 })
    end)
    m:curve({ -3.5, 2, 29 }, { 0, 4, 20 }, { 3.5, 2, 16 }, 1)
    for x = -2, 2, 2 do
        m:rod({ x * 0.6, 1.8, 18 }, { x * 1.3, 3, 0 }, 0.7)
    end
    for side = -1, 1, 2 do
        local hand = lacks.arms and { side * 5.4, 0, 24 } or { side, 4, 23 }
        m:curve({ side * 4, 0, 28 }, { side * 6, 1, lacks.arms and 26 or 17 }, hand, 1.4, 1.1)
    end
    if not lacks.head then
        m:ball({ 0, 0.5, 36 }, { 2.7, 2.5, 4.2 })
    end
end

--- Two raised wings, for a robed figure.
---@param m Model
function effigy.wings(m)
    for side = -1, 1, 2 do
        for feather = 0, 3 do
            local x, top = side * (3 + feather * 2.2), 36 + feather * 3
            m:panel({ x, top - 3, x + side * 2.4, top, x + side * 2, 12 + feather * 6 }, -3, -2)
        end
    end
end

--- A crowned and bearded head, 44 high. It changes the paint.
---@param m Model
---@param paint string
function effigy.king(m, paint)
    m:of(paint):ball({ 0, 0, 22 }, { 10.5, 9, 19 })
    for x = -6, 6, 3 do
        m:rod({ x, 7 - math.abs(x) / 3, 13 }, { x * 0.6, 8, math.abs(x) - 4 }, 2.1, 1.2)
    end
    m:prism({ { -1.7, 8, 27 }, { -1.7, 12.5, 18 }, { -1.7, 8, 17 } }, { 3.4, 0, 0 })
    for side = -1, 1, 2 do
        m:of(paint):curve({ side, 9, 27.5 }, { side * 5, 9, 31 }, { side * 8.5, 5.5, 28 }, 1.2)
        m:curve({ 0, 10, 16 }, { side * 4, 10, 16 }, { side * 6, 8.5, 11 }, 1.3)
        m:ball({ side * 10.5, 0, 22 }, { 1.5, 2, 4.5 })
        m:of("hollow"):ball({ side * 4.6, 7.7, 24.5 }, { 2.2, 1, 1.7 })
    end
    m:of("bronze"):turned({ 0, 0, 33 }, { 9.4, 0, 9.8, 4, 8.6, 4 })
    m:round({ 0, 0, 36 }, 9, 8, function(at)
        m:rod(at, { at[1] * 1.15, at[2] * 1.15, 46 }, 2, 0.3)
    end)
end

--- A lion that lies facing east, 26 long, without its head.
---@param m Model
function effigy.couchant(m)
    m:tube({ { -9, 0, 5, 3.8 }, { 0, 0, 5, 3.4 }, { 6, 0, 7, 4.2 } })
    for side = -1, 1, 2 do
        m:ball({ -7, side * 3, 4 }, { 4.2, 2, 5 })
        m:rod({ -7, side * 4.5, 1 }, { -1, side * 4.5, 1 }, 1.3)
        m:rod({ 5, side * 3, 2 }, { 15, side * 3, 1.5 }, 1.7)
    end
    m:curve({ -12, 0, 4 }, { -15, 7, 1 }, { -8, 6.5, 1 }, 0.8)
end

return effigy
