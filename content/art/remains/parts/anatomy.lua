-- Skulls, ribs and whole skeletons, for a model whose units are texels.

local make = require("art.ruins.parts.make")

local anatomy = {}
local seen = make.seen

anatomy.SKULL = ".67776./6777765/6aa6aa4/5aa5aa4/.55a54./.6.6.4./..554.."
anatomy.SKULL_SMALL = ".6776./677765/6a6a54/.5554./.5.4.."
anatomy.HORNED_SKULL = [[
    7.............6 6.............5 66...67776...54 .5666777765554. ...56777765.... ....6a666a4....
    ....5a666a4.... .....56654..... ......665...... ......a5a...... ......554......]]

local RIBS = {
    upright = "6666765554/.aaa6aaa../.66665554./.aaa6aaa../.66565544./..aa5aa.../..56554...",
    level = ".6......./.6a6a6.../.6a6a6a6./677767666/.5a5a5a5./.5a5a4.../.4.......",
}
local PELVIS = "66.65/56654/.5a4."

---@param m Model
---@param at Vector
function anatomy.skull(m, at)
    m:of("bone"):stand(at, anatomy.SKULL)
end

--- A long bone, with a knuckle at each end.
---@param m Model
---@param from Vector
---@param to Vector
---@param radius number
function anatomy.long_bone(m, from, to, radius)
    m:of(radius > 1.4 and "old_bone" or "bone"):part(function()
        m:rod(from, to, radius)
        for _, at in ipairs({ from, to }) do
            for side = -1, 1, 2 do
                local off = side * radius * 0.7
                m:ball({ at[1] + off, at[2] - off, at[3] }, radius * 1.25)
            end
        end
    end)
end

--- Bones dropped anyhow over a disc.
function anatomy.litter(m, centre, radius, count)
    m:strew(centre, radius, count, function(at)
        local x, y = m:random(-3, 3), m:pick({ -2.5, 2.5 })
        local from, to = { at[1] - x, at[2] - y, at[3] }, { at[1] + x, at[2] + y, at[3] + 1 }
        anatomy.long_bone(m, from, to, 0.6)
    end)
end

---@class Posture texels right and down from the tile's centre, as the skeleton is seen
---@field head? number[]
---@field chest number[]
---@field hips? number[]
---@field limbs number[][] each x, y, x, y, x, y: its root, its joint and its end
---@field lift? number it stands or sits, so that up the screen is height, above this line

---@param m Model
---@param posture Posture
function anatomy.skeleton(m, posture)
    local ground = posture.lift
    local function point(x, y, forward)
        local height = ground and math.max(0, ground - y) or 0
        return seen(x, y + height + forward, height + 1 + forward)
    end
    local chest, hips, head = posture.chest, posture.hips, posture.head
    m:of("bone")
    for _, limb in ipairs(posture.limbs) do
        m:rod(point(limb[1], limb[2], 0), point(limb[3], limb[4], 0), 0.7)
        m:rod(point(limb[3], limb[4], 0), point(limb[5], limb[6], 0), 0.55)
        m:stamp(point(limb[5], limb[6], 0.5), "6.6/565")
    end
    local level = hips and math.abs(hips[1] - chest[1]) > math.abs(hips[2] - chest[2])
    if hips then
        m:rod(point(chest[1], chest[2], 0), point(hips[1], hips[2], 0), 0.6)
        m:mark(point(hips[1], hips[2], 1), PELVIS)
    end
    m:mark(point(chest[1], chest[2], 1), level and RIBS.level or RIBS.upright)
    if head then
        m:mark(point(head[1], head[2], 2), anatomy.SKULL)
    end
end

---@type table<string, Posture>
anatomy.postures = {
    sprawled = {
        head = { -13, -4 }, chest = { -5, -1 }, hips = { 4, 1 },
        limbs = {
            { -7, -4, -3, -9, 3, -9 }, { -8, 2, -11, 7, -17, 6 },
            { 5, 0, 12, -3, 19, -1 }, { 5, 3, 10, 7, 17, 9 },
        },
    },
    seated = {
        lift = 2, head = { 1, -18 }, chest = { 0, -10 }, hips = { 0, -1 },
        limbs = {
            { -5, -13, -8, -7, -8, 0 }, { 5, -13, 7, -7, 4, -3 },
            { -2, 0, -6, 5, -7, 11 }, { 2, 0, 8, 1, 8, 9 },
        },
    },
    hanging = {
        lift = 2, head = { -1, -31 }, chest = { 0, -24 }, hips = { 0, -16 },
        limbs = {
            { -5, -27, -9, -32, -9, -39 }, { 5, -27, 9, -32, 9, -39 },
            { -2, -15, -3, -8, -2, -2 }, { 2, -15, 4, -9, 3, -2 },
        },
    },
}

--- A spine that runs east from `west`, with ribs that arch over it to the ground on both sides.
---@param m Model
---@param cage { west: number, ribs: integer, gap: number, half: number, height: number }
function anatomy.ribcage(m, cage)
    local thick = math.max(0.6, cage.gap / 5.5)
    m:of(thick > 1 and "old_bone" or "bone")
    local before
    for i = 0, cage.ribs - 1 do
        local size = 0.62 + 0.38 * math.sin((i + 0.6) / cage.ribs * math.pi)
        local x, half, top = cage.west + i * cage.gap, cage.half * size, cage.height * size
        for side = -1, 1, 2 do
            local bend = { x, side * half * 1.25, top }
            m:curve({ x, 0, top }, bend, { x, side * half, 0 }, thick, thick * 0.75)
        end
        m:rod({ x, 0, top }, { x - thick, 0, top + thick * 5 }, thick, 0.3)
        if before then
            m:rod(before, { x, 0, top }, thick * 1.25)
        end
        before = { x, 0, top }
    end
end

--- A giant's skull, 30 high, that faces south.
---@param m Model
---@param eyes number[] where each socket is along x
function anatomy.great_skull(m, eyes)
    m:of("old_bone"):part(function()
        m:ball({ 0, 0, 17 }, { 11, 8, 12 })
        m:ball({ 0, 3, 8 }, { 7, 5.5, 7 })
        m:ball({ -7, 4, 10 }, 3)
        m:ball({ 7, 4, 10 }, 3)
    end)
    for _, x in ipairs(eyes) do
        local size = #eyes == 1 and 4.4 or 3.1
        m:of("hollow"):ball({ x, 7.6 - math.abs(x) / 6, 16 }, { size, 1.6, size * 1.1 })
    end
    m:panel({ -1.6, 7.5, 1.6, 7.5, 0, 12 }, 7, 8.8)
    for x = -5, 5, 2 do
        m:of("bone"):rod({ x, 8 - x * x / 14, 4.5 }, { x, 8 - x * x / 14, 0.5 }, 0.95)
    end
end

--- A dragon's skull, 44 long, that faces east.
---@param m Model
function anatomy.dragon_skull(m)
    m:of("old_bone"):tube({
        { -10, 0, 12, 4 }, { -4, 0, 14, 8 }, { 5, 0, 15, 6.5 }, { 16, 0, 16, 4 },
        { 26, 0, 18, 3.6 }, { 29, 0, 17, 1.6 },
    })
    for side = -1, 1, 2 do
        m:of("old_bone")
        m:curve({ -5, side * 7, 6 }, { 8, side * 7, 0 }, { 26, side * 3, 1 }, 2.4, 1.4)
        m:curve({ -2, side * 6, 22 }, { 3, side * 6, 25 }, { 9, side * 4, 20 }, 1.4)
        m:of("bone")
        for x = 11, 27, 4 do
            local y = side * (6.2 - x / 9)
            m:rod({ x, y, 15 }, { x, y + side, x == 23 and 5 or 8 }, 1.1, 0.2)
            m:rod({ x - 2, y + side * 1.5, 2 }, { x - 2, y + side * 1.5, 7 }, 0.9, 0.2)
        end
        m:of({ ramp = "bone", tone = 2.6 })
        m:curve({ -6, side * 5, 20 }, { -20, side * 11, 22 }, { -22, side * 9, 40 }, 2.8, 0.3)
        m:rod({ -7, side * 7, 11 }, { -17, side * 12, 12 }, 1.8, 0.2)
        m:of("hollow"):ball({ 3, side * 5.8, 18 }, { 3.6, 1.6, 3 })
        m:ball({ 25, side * 2.2, 21 }, { 1.6, 1, 1.2 })
    end
end

return anatomy
