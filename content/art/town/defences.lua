-- Town walls. A piece fills its tile, a tower three by three, and a gate spans three tiles
-- between two towers. The variant is the people's.

local kit = require("art.kit")
local joinery = require("art.architecture.parts.joinery")

local polar = kit.vector.polar
local HEIGHT, TOWER_HEIGHT, TOWER_MIDDLE = 72, 104, 16
local STEP_LIFTS = { 12, 25, 37, 50 }
local DIAGONAL = 8 * math.sqrt(2)

local STONES = {
    { ramp = "stone", tone = 3.7, roof = "slate", cloth = "red" },
    { ramp = "sand", tone = 3.7, roof = "tile", cloth = "violet" },
}
local TIMBERS = {
    { ramp = "wood", tone = 3.6, roof = "moss", cloth = "teal" },
    { ramp = "timber", tone = 3.2, roof = "leather", cloth = "red" },
}

local function masonry(m, stone, lighter)
    m:paint({ ramp = stone.ramp, tone = stone.tone + (lighter or 0), pattern = "courses" })
end

local function coping(m, stone)
    m:paint({ ramp = stone.ramp, tone = stone.tone + 0.5, pattern = "plaster" })
end

local function battlements(m, stone, from, to, z)
    coping(m, stone)
    m:box({ from, -8, z - 4 }, { to, 8, z })
    local count = math.floor((to - from) / 16 + 0.6)
    local pitch = (to - from) / count
    for i = 0, count - 1 do
        local x = from + (i + 0.5) * pitch
        for _, y in ipairs({ -8, 5 }) do
            m:box({ x - pitch / 2, y, z }, { x + pitch / 2, y + 3, z + 4 })
            m:box({ x - pitch * 0.28, y, z + 4 }, { x + pitch * 0.28, y + 3, z + 13 })
        end
    end
end

local function rampart(m, stone, half)
    masonry(m, stone)
    m:box({ -half, -7, 0 }, { half, 7, HEIGHT - 4 })
    masonry(m, stone, -0.5)
    m:box({ -half, -8, 0 }, { half, 8, 10 })
    battlements(m, stone, -half, half, HEIGHT)
end

local function stake(m, timber, x, y, height)
    m:paint({ ramp = timber.ramp, tone = timber.tone + m:random(-0.5, 0.4), pattern = "bark" })
    m:lathe({ x, y, 0 }, { { 2.9, 0 }, { 2.7, height } }, { sides = 7 })
    m:paint({ ramp = "wood", tone = 4.8 })
    m:lathe({ x, y, height }, { { 2.7, 0 }, { 0, 10 } }, { sides = 7 })
end

local function palisade(m, timber, half)
    local count = math.floor(half / 2.7 + 0.5)
    for i = 1, count do
        stake(m, timber, -half + (i - 0.5) * 2 * half / count, 0, m:random(52, 61))
    end
    m:paint(joinery.paints.beam)
    for _, z in ipairs({ 12, 40 }) do
        m:box({ -half, -3.6, z }, { half, 3.6, z + 3 })
    end
end

local function pennant(m, cloth, z)
    local x = TOWER_MIDDLE
    m:paint(joinery.paints.iron)
    m:tube({ { x, x, z - 6, 0.7 }, { x, x, z + 24, 0.6 } })
    m:paint({ ramp = cloth, tone = 3.8 })
    joinery.panel(m, { { x, z + 12 }, { x + 18, z + 17 }, { x, z + 24 } }, x - 0.3, x + 0.3)
end

local function stone_tower(m, stone)
    local middle, facets = { TOWER_MIDDLE, TOWER_MIDDLE, 0 }, { sides = 12, flat = true }
    local eaves = { TOWER_MIDDLE, TOWER_MIDDLE, TOWER_HEIGHT }
    masonry(m, stone)
    m:lathe(middle, { { 28, 0 }, { 25, 18 }, { 25, TOWER_HEIGHT - 12 } }, facets)
    coping(m, stone)
    m:lathe(eaves, { { 25, -14 }, { 28, -7 }, { 28, 0 } }, facets)
    m:paint(joinery.paints.soot)
    for turn = -15, 105, 60 do
        m:placed({ at = middle, turn = turn }, function()
            m:box({ 23, -1, 58 }, { 25.2, 1, 76 })
        end)
    end
    m:paint({ ramp = stone.roof, tone = 3.3, pattern = "tiles" })
    m:lathe(eaves, { { 30, 0 }, { 15, 30 }, { 0, 70 } }, facets)
    pennant(m, stone.cloth, TOWER_HEIGHT + 70)
end

local function timber_tower(m, timber)
    local middle, deck = { TOWER_MIDDLE, TOWER_MIDDLE, 0 }, 72
    m:placed({ at = middle }, function()
        m:paint({ ramp = timber.ramp, tone = 1.2 })
        m:box({ -19, -19, 0 }, { 19, 19, deck })
        for along = -21, 21, 5.25 do
            stake(m, timber, along, 21, deck - 10)
            stake(m, timber, 21, along, deck - 10)
        end
        m:paint({ ramp = timber.ramp, tone = timber.tone, pattern = "planks" })
        m:box({ -25, -25, deck - 4 }, { 25, 25, deck })
        for turn = 0, 270, 90 do
            m:placed({ turn = turn }, function()
                m:paint({ ramp = timber.ramp, tone = timber.tone, pattern = "planks" })
                m:box({ -25, 23.5, deck }, { 25, 25, deck + 16 })
                m:paint(joinery.paints.beam)
                m:box({ 22, 22, deck }, { 25.5, 25.5, deck + 42 })
                m:paint({ ramp = timber.roof, tone = 3.6, pattern = "thatch" })
                m:face({ { -28, 28, deck + 40 }, { 28, 28, deck + 40 }, { 0, 0, deck + 80 } })
            end)
        end
    end)
    pennant(m, timber.cloth, deck + 80)
end

local function hanging(m, cloth, y, top)
    m:paint({ ramp = cloth, tone = 3.2 })
    local flag = { { 10, top - 16 }, { 16, top - 22 }, { 22, top - 16 }, { 22, top }, { 10, top } }
    joinery.panel(m, flag, y, y + 0.6)
    m:paint({ ramp = "gold", tone = 4.4 })
    local device = { { 13, top - 9 }, { 16, top - 14 }, { 19, top - 9 }, { 16, top - 4 } }
    joinery.panel(m, device, y, y + 1)
end

local function stone_gate(m, stone)
    local SLICES, TOP = 12, 98
    masonry(m, stone)
    m:box({ -14, -7, -4 }, { -6, 7, TOP })
    m:box({ 38, -7, -4 }, { 46, 7, TOP })
    for i = 0, SLICES - 1 do
        local a, b = polar(math.pi * i / SLICES, 22, 0), polar(math.pi * (i + 1) / SLICES, 22, 0)
        local ax, az, bx, bz = 16 + a[1], 46 + a[2], 16 + b[1], 46 + b[2]
        masonry(m, stone)
        joinery.panel(m, { { bx, bz }, { ax, az }, { ax, TOP }, { bx, TOP } }, -7, 7)
        m:paint({ ramp = stone.ramp, tone = stone.tone + 0.6 + i % 2 * 0.6 })
        joinery.panel(m, { { bx, bz }, { ax, az }, { ax, az + 6 }, { bx, bz + 6 } }, 7, 8)
        m:paint(joinery.paints.iron)
        m:box({ ax - 0.5, 2, 54 }, { ax + 0.5, 3, TOP - 10 })
    end
    battlements(m, stone, -14, 46, TOP + 4)
    hanging(m, stone.cloth, 8, TOP)
end

local function timber_gate(m, timber)
    stake(m, timber, -7, 0, 88)
    stake(m, timber, 39, 0, 88)
    m:paint({ ramp = timber.ramp, tone = timber.tone, pattern = "planks" })
    m:box({ -10, -3, 68 }, { 42, 3, 84 })
    m:paint(joinery.paints.beam)
    m:box({ -10, -4, 64 }, { 42, 4, 69 })
    joinery.brace(m, { -6, 48 }, { 6, 65 }, -1, 2)
    joinery.brace(m, { 38, 48 }, { 26, 65 }, -1, 2)
    hanging(m, timber.cloth, 4, 86)
end

local function wall_set(stem, looks, wall, tower, gate)
    local function piece(suffix, build, tiling)
        return {
            key = stem .. suffix, units = "texels", variants = #looks, occlusion = 0.8,
            tiling = tiling,
            build = function(m, variant) build(m, looks[variant]) end,
        }
    end
    kit.twins(piece("", function(m, look) wall(m, look, 8) end, true), true)
    kit.twins(piece("_gate", gate), true)
    kit.sprite(piece("_tower", tower))
    for turn = -45, 45, 90 do
        kit.sprite(piece(turn < 0 and "_diag_a" or "_diag_b", function(m, look)
            m:placed({ turn = turn }, function() wall(m, look, DIAGONAL) end)
        end, true))
    end
end

--- A part of the way up to a rampart's walk, or of the walk, whose origin is where feet rest.
---@param part string
---@param variants integer for each stone
---@param build fun(m: Model, stone: table, variant: integer)
local function walk_part(part, variants, build)
    kit.sprite({
        key = "rampart_" .. part, units = "texels", variants = #STONES * variants, occlusion = 0,
        tiling = true, below_ground = true,
        build = function(m, variant)
            build(m, STONES[(variant - 1) // variants + 1], (variant - 1) % variants + 1)
        end,
    })
end

walk_part("walk", 1, function(m, stone)
    m:paint({ ramp = stone.ramp, tone = stone.tone + 0.6, pattern = "flags" })
    m:box({ -5, -5, -1 }, { 5, 5, 0.3 })
end)

walk_part("buttress", 1, function(m, stone)
    masonry(m, stone)
    m:box({ -8, -8, 0 }, { 8, 8, joinery.STOREY - 3 })
    coping(m, stone)
    m:box({ -8, -8, joinery.STOREY - 3 }, { 8, 8, joinery.STOREY })
end)

for ascent, turn in pairs({ n = 0, e = 90, s = 180, w = 270 }) do
    walk_part("stair_" .. ascent, #STEP_LIFTS, function(m, stone, place)
        m:placed({ turn = turn }, function()
            for step = -1, 1 do
                local front, top = 8 - (step + 1) * 16 / 3, step * 4
                masonry(m, stone)
                m:box({ -8, front - 16 / 3, -STEP_LIFTS[place] }, { 8, front, top - 2 })
                coping(m, stone)
                m:box({ -8, front - 16 / 3, top - 2 }, { 8, front, top })
            end
        end)
    end)
end

wall_set("rampart", STONES, rampart, stone_tower, stone_gate)
wall_set("palisade", TIMBERS, palisade, timber_tower, timber_gate)
