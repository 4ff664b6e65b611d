-- What hangs on a wall or lies on a floor.

local kit = require("art.kit")
local joinery = require("art.architecture.parts.joinery")
local cabinetry = require("art.furniture.parts.cabinetry")

local against_wall, cloth, WALL = cabinetry.against_wall, cabinetry.cloth, cabinetry.WALL
local OAK, GOLD = cabinetry.OAK, cabinetry.GOLD
local COLOURS = #joinery.colours

local FACE = WALL + 1

--- Paints cloth with a device in gold. `device(across, z)` says where, `across` from the middle.
local function emblazon(m, variant, device)
    local paint = cloth(variant)
    paint.pattern = function(x, y, z, surface)
        local across = surface.normal_y > surface.normal_x and x or y
        if device(math.abs(across), z) then
            return 1, "gold"
        end
        return 0
    end
    m:paint(paint)
end

local function rod(m, half, z)
    m:paint(OAK)
    m:box({ -half, WALL - 1, z }, { half, FACE + 0.5, z + 2 })
end

against_wall("banner", COLOURS, function(m, variant)
    emblazon(m, variant, function(across, z)
        return across * 2 + math.abs(z - 38) < 7 or math.abs(z - across - 22) < 1
    end)
    joinery.panel(m, { { 0, 17 }, { 5, 22 }, { 5, 51 }, { -5, 51 }, { -5, 22 } }, WALL, FACE)
    rod(m, 6, 51)
end)

against_wall("tapestry", COLOURS, function(m, variant)
    emblazon(m, variant, function(across, z)
        local down = 45 - z
        local tree = down > 0 and down < 21 and across < (z < 30 and 1 or down / 5 + down % 5 / 3)
        return tree or across > 6 or z < 20 and z > 18
    end)
    m:box({ -7, WALL, 17 }, { 7, FACE, 50 })
    rod(m, 8, 50)
end)

against_wall("painting", 3, function(m, variant)
    m:paint(GOLD)
    m:box({ -6, WALL - 1, 28 }, { 6, FACE, 44 })
    m:paint({
        ramp = variant == 2 and "rose" or "blue",
        tone = 4.8,
        pattern = function(x, y, z)
            local hills = 31 + kit.noise((x + y) / 4, 0, variant) * 9
            if z < hills then
                return z < 33 and -0.8 or -1.8, variant == 3 and "water" or "grass"
            end
            return 0
        end,
    })
    m:box({ -5, WALL, 30 }, { 5, FACE + 0.1, 43 })
end)

against_wall("sconce", 1, function(m)
    m:paint(cabinetry.IRON)
    m:box({ -1, WALL - 1, 28 }, { 1, FACE, 35 })
    m:paint(OAK)
    m:tube({ { 0, FACE, 29, 0.8 }, { 0, FACE + 3, 39, 1.4 } })
    m:paint({ ramp = "glow", tone = 3.2, glow = "fire", vanishes = true })
    local flame = "..4../.44../.454./45654/46764/57875/57975/.686."
    m:stamp({ 1, FACE + 4, 42 }, flame, { style = "upright" })
end)

against_wall("antlers", 1, function(m)
    m:paint(cabinetry.WALNUT)
    joinery.panel(m, { { 0, 29 }, { 3, 32 }, { 3, 39 }, { -3, 39 }, { -3, 32 } }, WALL - 1, FACE)
    m:paint({ ramp = "bone", tone = 4.8 })
    m:ball({ 0, FACE + 1, 36 }, { 1.5, 1.5, 3 })
    for _, side in ipairs({ -1, 1 }) do
        local y = FACE + 1
        m:tube({ { 0, y, 37, 0.8 }, { side * 6, y, 42, 0.7 }, { side * 7, y, 51, 0.5 } })
        m:tube({ { side * 3, y, 40, 0.6 }, { side * 2.5, y, 47, 0.5 } })
    end
end)

against_wall("wall_shield", COLOURS, function(m, variant)
    m:paint(cabinetry.STEEL)
    joinery.brace(m, { -7, 25 }, { 7, 49 }, WALL - 1, WALL + 0.2)
    joinery.brace(m, { 7, 25 }, { -7, 49 }, WALL - 1, WALL + 0.2)
    emblazon(m, variant, function(across, z)
        return across < 1 or math.abs(z - 38) < 1
    end)
    joinery.panel(m, { { 0, 27 }, { 4, 31 }, { 5, 43 }, { -5, 43 }, { -4, 31 } }, WALL, FACE)
end)

against_wall("herbs", 1, function(m)
    rod(m, 7, 43)
    for i, ramp in ipairs({ "moss", "violet", "leaf", "hay" }) do
        m:paint({ ramp = ramp, tone = 3.6, vanishes = true })
        m:stamp({ i * 3.5 - 8, FACE + 1, 39 }, ".2./.3./.54/654/653/745/5.4/6..")
    end
end)

--- Paints a carpet. `measure(x, y)` gives the distance from its hem and from its middle.
local function weave(m, variant, measure)
    local paint = cloth(variant)
    paint.pattern = function(x, y)
        local from_hem, from_middle = measure(x, y)
        if from_hem > 1 and from_hem < 2 or from_hem > 5 and from_middle % 14 < 1.5 then
            return 0.6, "hay"
        end
        return from_hem < 4 and -0.9 or from_middle % 7 < 3.5 and 0.3 or -0.3
    end
    m:paint(paint)
end

kit.sprite({
    key = "carpet",
    units = "texels",
    variants = COLOURS,
    occlusion = 0,
    build = function(m, variant)
        local MIDDLE, HALF = 16, 21
        weave(m, variant, function(x, y)
            local across, down = math.abs(x - MIDDLE), math.abs(y - MIDDLE)
            return HALF - math.max(across, down), across + down
        end)
        m:box({ MIDDLE - HALF, MIDDLE - HALF, 0 }, { MIDDLE + HALF, MIDDLE + HALF, 1 })
    end,
})

kit.twins({
    key = "runner", units = "texels",
    variants = COLOURS,
    occlusion = 0,
    tiling = true,
    build = function(m, variant, mirrored)
        m.keep = { -8, -8, 8, 8 }
        weave(m, variant, function(x, y)
            return 7 - math.abs(mirrored and x or y), math.abs(x) + math.abs(y)
        end)
        m:box({ -12, -7, 0 }, { 12, 7, 1 })
    end,
}, true)

cabinetry.standing("pelt", 1, function(m)
    m:paint({ ramp = "leather", tone = 3, accent = "bone" })
    m:stamp({ 0, 0, 1 }, [[
        .........66...55......... .........6666655......... .........6066605.........
        ..........67775.......... f.f.......67075.......f.f .666.....6666555.....555.
        f66666.66665455555.55554f ..666666666545555555554.. ....66666654445555554....
        ......6666544455554...... ......6665544455554...... .......66554445554.......
        .......66554445554....... ......6665544455554...... .....666655444555554.....
        ...6666665554555555554... .f66666..5555554..55554f. ..665......554......544..
        .f.f........4........f.f.
    ]], { style = "flat" })
end)

kit.sprite({
    key = "straw",
    units = "texels",
    variants = 3,
    occlusion = 0,
    build = function(m)
        for _ = 1, 34 do
            m:paint({ ramp = "hay", tone = m:random(3.2, 4.8), kind = "tuft" })
            m:stamp({ m:random(-6, 6), m:random(-6, 6), 1.5 },
                m:pick({ "6554", "65../..54", "..65/54..", "6../.5./..4" }))
        end
    end,
})
