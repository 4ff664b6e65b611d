-- The triangles that close the ends of a roof, for spans of three to five tiles. A gable stands
-- on the top of the wall's first piece and juts out a little over the wall.

local kit = require("art.kit")
local joinery = require("art.architecture.parts.joinery")
local masonry = require("art.architecture.parts.masonry")
local openings = require("art.architecture.parts.openings")

local paints = joinery.paints

local BACK, FACE = joinery.EDGE - 1, joinery.EDGE + 2
local TIMBER_FACE = FACE + 0.5
local FOOT = -6 -- it begins below the wall's top, to leave room for a window under the verge
local BLANK = #joinery.colours + 1 -- after the colours, a variant for the end that faces away
local PITCH = joinery.ROOF_RISE / joinery.TILE

--- Builds a gable that is centred on x = 0.
local function gable(m, half, variant)
    local function roof_above(x)
        return (half - math.abs(x)) * PITCH
    end
    local function stud(x, foot)
        m:box({ x - 1, FACE, foot }, { x + 1, TIMBER_FACE, roof_above(math.abs(x) + 1) })
    end
    local window = { x = -1, face = FACE, sill = 2, half_width = 4, height = 13 }
    if half > 24 then
        window.sill, window.height = 6, 15
    end
    local collar = window.sill + window.height + 4

    m:paint({ ramp = "plaster", tone = 5, pattern = masonry.plaster(variant) })
    joinery.panel(
        m,
        { { -half, FOOT }, { half, FOOT }, { half, 0 }, { 0, roof_above(0) }, { -half, 0 } },
        BACK,
        FACE
    )

    m:paint(paints.beam)
    m:box({ -half - 2, BACK, FOOT - 3 }, { half + 2, FACE + 1, FOOT })
    local collar_half = half - (collar + 3) / PITCH
    m:box({ -collar_half, FACE, collar }, { collar_half, FACE + 0.5, collar + 2 })
    stud(0, collar)
    for _, side in ipairs({ -1, 1 }) do
        stud(side * (half > 24 and 15 or 11), FOOT)
        if half > 32 then
            joinery.brace(
                m,
                { side * (half - 6), FOOT },
                { side * 16, collar - 6 },
                FACE,
                TIMBER_FACE
            )
        end
    end

    if variant == BLANK then
        return
    end
    openings.window(m, window)
    if half > 24 then
        openings.shutters(m, window, joinery.colours[variant])
    end
    openings.flower_box(m, window)
end

for span = 3, 5 do
    local half = span * joinery.TILE // 2
    kit.twins({
        key = ("gable_%d"):format(span), units = "texels",
        variants = BLANK,
        tiling = true,
        below_ground = true,
        occlusion = 1.4,
        build = function(m, variant)
            m:placed({ at = { half + joinery.EDGE, 0, 0 } }, function()
                gable(m, half, variant)
            end)
        end,
    }, true)
end
