-- What is put up in a hurry to keep others out.

local make = require("art.camps.parts.bench")
local pieces = require("art.camps.parts.pieces")

make.edge("stockade", function(b)
    for x = -6, 6, 4 do
        pieces.stake(b, { x, -8, 0 }, { x, -8, b:random(33, 39) }, 1.9)
    end
    b:rod("pole", 0.9, { -8, -6, 18 }, { 8, -6, 18 })
end, { variants = 2 })

make.edge("stake_row", function(b)
    b:rod("pole", 1, { -8, -7, 6 }, { 8, -7, 6 })
    for x = -5.3, 6, 5.3 do
        pieces.stake(b, { x, -9, 0 }, { x - 2, -5, b:random(24, 28) }, 1.2)
    end
end)

make.edge("sandbags", function(b)
    for course = 0, 2 do
        for x = -4 - course % 2 * 4, 4, 8 do
            local z, paint = 2.4 + course * 4.6, { ramp = "sand", tone = b:random(3, 4.4) }
            b:rod(paint, 2.2, { x - 3.4, -8, z, 1.7 }, { x - 2, -8, z }, { x + 2, -8, z },
                { x + 3.4, -8, z, 1.5 })
            b:rod("beam", 0.6, { x + 2.6, -6, z - 1.5 }, { x + 2.6, -6, z + 1.5 })
        end
    end
end)

make.edge("orc_fence", function(b, variant)
    for x = -6, 6, 4 do
        local tip = { x + b:random(-3, 3), b:random(-9, -5), b:random(24, 39) }
        pieces.stake(b, { x, -8, 0 }, tip, 1.7, b:random(0, 1) < 0.5 and "red" or "char")
    end
    b:rod("leather", 0.9, { -8, -5.5, 13 }, { 8, -5.5, 15 })
    if variant == 1 then
        b:draw({ 0, -3, 13 }, pieces.SKULL)
    elseif variant == 2 then
        b:rod("bone", 1.5, { 0, -7, 3 }, { 0, -1, 8 }, { 0, 2, 18, 0.3 })
    end
end, { variants = 3 })

make.twins("cheval_de_frise", function(b)
    b:rod("bark", 2, { -15, 0, 10 }, { 15, 0, 10 })
    for x = -12, 12, 8 do
        pieces.stake(b, { x, -7, 0 }, { x, 9, 23 }, 1)
        pieces.stake(b, { x + 2, 7, 0 }, { x + 2, -9, 23 }, 1)
    end
end, { size = { 2, 1 } })

make.facing("gabion", function(b)
    b:lathe("wicker", { 0, 0, 0 }, { 6.5, 0, 6.5, 19, 5.5, 19 })
    b:lathe("earth", { 0, 0, 18 }, { 5.8, 0, 0, 3 })
    b:round(6, 6.6, function(x, y) b:rod("beam", 0.6, { x, y, 0 }, { x, y, 24 }) end)
    b:strew({ 0, 0, 20 }, 3, 3, { "OO./Ooo" })
end)

make.twins("mantlet", function(b)
    b:panel("planks", { -12, 3, 12, 3, 12, 30, -12, 30 }, 1, 3)
    b:box("dark", { -1, 3, 15 }, { 1, 3.3, 26 })
    b:box("dark", { -4, 3, 21 }, { 4, 3.3, 23 })
    for _, z in ipairs({ 7, 27 }) do
        b:box("iron", { -12, 3, z }, { 12, 3.5, z + 2 })
    end
    for _, x in ipairs({ -13, 14 }) do
        b:rod("beam", 1, { x * 0.85, 1, 25 }, { x * 0.85, -9, 0 })
        b:at({ x, 2, 0 }, -90, function() pieces.wheel(b, { 0, 0, 6 }, 4) end)
    end
end, { size = { 2, 1 } })

make.twins("barricade_heap", function(b)
    b:box("planks", { -14, -5, 0 }, { -3, 5, 13 })
    pieces.cask(b, { 10, -1, 0 }, 5, 17)
    b:panel({ ramp = "teal", tone = 3, pattern = "planks" }, { -7, 4, 4, 0, 10, 24, -1, 28 }, -3,
        -1)
    pieces.sack(b, { 3, 4, 0 })
    pieces.wheel(b, { -8, 7, 8 }, 5.5)
    b:rod("pale", 1.1, { -15, 0, 22 }, { 15, 6, 5 })
end, { size = { 2, 1 } })

make.twins("camp_gate", function(b)
    for _, x in ipairs({ -22, 22 }) do
        pieces.stake(b, { x, -8, 0 }, { x, -8, 70 }, 2.4)
        b:rod("pole", 1, { x, -7, 40 }, { x * 0.55, -7, 52 })
        b:draw({ x, -3, 32 }, pieces.FLAME .. "/.iiiii./..iii../...i...")
    end
    b:rod("bark", 2, { -27, -6, 52 }, { 27, -6, 52 })
    b:box("boards", { -8, -4, 46 }, { 8, -3, 58 })
    b:mural({ 0, -2.5, 48 }, "S.....S/.S...S./..S.S../...S.../.gS.Sg./.lg.gl./l.....l")
end, { size = { 3, 1 } })
