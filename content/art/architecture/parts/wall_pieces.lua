-- Every piece of a wall set. A piece is modelled along x, facing south and centred on the
-- origin, and then stood on its tile's edge or diagonal.

local kit = require("art.kit")
local arches = require("art.architecture.parts.arches")
local bonds = require("art.architecture.parts.bonds")
local glazing = require("art.architecture.parts.glazing")
local joinery = require("art.architecture.parts.joinery")
local styles = require("art.architecture.parts.wall_styles")

local TILE, EDGE, STOREY = joinery.TILE, joinery.EDGE, joinery.STOREY

local LOW, PARAPET, MERLON = 20, 17, 30
local PLATE = STOREY - 5 -- the underside of the band along the top, which parts the storeys
local DOOR_TOP = 45
local DIAGONAL_HALF = 8 * math.sqrt(2)
local DIAGONAL_LIFT = 0.5 -- in tones: the sun seldom reaches the face that is seen
local OCCLUSION = 1

---@class WallPiece
---@field style WallStyle
---@field bond Bond
---@field variant integer
---@field half number of its length

--- Texels along an upright face, as they are counted across the screen.
local function along_face(x, y, surface)
    if math.abs(surface.normal_x - surface.normal_y) < 0.2 then
        return x - y
    end
    return (surface.normal_y > surface.normal_x and x or y) - EDGE
end

local function paint_face(m, piece)
    m:paint({
        ramp = piece.style.ramp,
        tone = piece.style.tone + (piece.half == DIAGONAL_HALF and DIAGONAL_LIFT or 0),
        pattern = function(x, y, z, surface)
            if surface.normal_z > 0.7 then
                return 0.3
            end
            local u = math.floor(along_face(x, y, surface) + 0.01) % TILE
            return piece.bond(u, math.floor(z + 0.01), piece.variant)
        end,
    })
end

--- A length of wall between two heights, `proud` thicker on each side.
local function stretch(m, piece, foot, top, proud)
    local depth = piece.style.depth + (proud or 0)
    m:box({ -piece.half, -depth, foot }, { piece.half, depth, top })
end

local function coping(m, piece, foot, top)
    m:paint({ ramp = piece.style.trim.ramp, tone = piece.style.trim.tone - 0.3 })
    stretch(m, piece, foot, top, 0.5)
end

local dressings = {}

function dressings.frame(m, piece, top, blank)
    local half, face = piece.half, piece.style.depth
    local function brace(foot, head)
        joinery.brace(m, foot, head, face, face + 0.5)
    end
    m:paint(piece.style.trim)
    stretch(m, piece, 0, 3, 0.5)
    m:box({ -half - 1, face, 3 }, { -half + 1, face + 0.5, top })
    if top < PLATE then
        return
    end
    m:box({ -half + 1, face, 20 }, { half - 1, face + 0.5, 22 })
    local lean = piece.variant % 2 == 0 and half - 2 or 2 - half
    if not blank then
        brace({ 0, 3 }, { 0, 20 })
    elseif piece.variant > 2 then
        brace({ -lean, 22 }, { lean, PLATE })
    elseif piece.variant == 2 then
        brace({ -lean, 3 }, { 0, 20 })
        brace({ lean, 3 }, { 0, 20 })
    end
end

function dressings.rails(m, piece, top)
    m:paint({ ramp = piece.style.trim.ramp, tone = piece.style.trim.tone })
    stretch(m, piece, 0, 3, 0.5)
    if top >= PLATE then
        stretch(m, piece, 19, 21, 0.5)
    end
end

function dressings.pilasters(m, piece, top)
    local half, face = piece.half, piece.style.depth
    m:paint({ ramp = "slate", tone = 4.6 })
    stretch(m, piece, 0, 7, 0.5)
    if top < PLATE then
        return
    end
    m:paint({ ramp = "gold", tone = 4 })
    stretch(m, piece, PLATE - 2, PLATE, 0.5)
    m:paint(piece.style.trim)
    m:box({ -half - 1, face, 7 }, { -half + 2, face + 1, PLATE - 5 })
    m:box({ -half - 2, face, PLATE - 5 }, { -half + 3, face + 1.5, PLATE - 2 })
end

--- The wall up to `top`. It is `blank` if nothing will be set in it.
local function body(m, piece, top, blank)
    paint_face(m, piece)
    stretch(m, piece, -1, top)
    if piece.style.dressing then
        dressings[piece.style.dressing](m, piece, top, blank)
    end
end

local function storey(m, piece, blank)
    body(m, piece, PLATE, blank)
    coping(m, piece, PLATE, STOREY)
end

local kinds = {}

function kinds.plain(m, piece)
    storey(m, piece, true)
end

function kinds.window(m, piece)
    storey(m, piece)
    glazing[piece.style.window](m, piece.style, piece.style.depth, piece.variant)
end

function kinds.slit(m, piece)
    storey(m, piece)
    glazing.slit(m, piece.style, piece.style.depth)
end

function kinds.doorway(m, piece)
    local style = piece.style
    local arch = { head = style.head, half = 6, foot = 0, top = DOOR_TOP }
    paint_face(m, piece)
    arches.pierce(m, arch, piece.half, -style.depth, style.depth)
    coping(m, piece, PLATE, STOREY + 0.1)
    m:paint(style.trim)
    arches.surround(m, arch, 2, style.depth - 1, style.depth + 1)
    m:box({ -6, -style.depth, -1 }, { 6, style.depth + 1, 0.5 })
end

function kinds.low(m, piece)
    body(m, piece, LOW - 3)
    coping(m, piece, LOW - 3, LOW)
end

function kinds.crenel(m, piece)
    local depth = piece.style.depth
    body(m, piece, PARAPET)
    paint_face(m, piece)
    if piece.style.stepped then
        m:box({ -5, -depth, PARAPET }, { 5, depth, MERLON - 7 })
        m:box({ -2, -depth, MERLON - 7 }, { 2, depth, MERLON })
        return
    end
    m:box({ -4, -depth, PARAPET }, { 4, depth, MERLON - 2 })
    m:paint(piece.style.trim)
    m:box({ -4.5, -depth - 0.5, MERLON - 2 }, { 4.5, depth + 0.5, MERLON })
end

local posts = {}

local function block(m, half, foot, top)
    m:box({ -half, -half, foot }, { half, half, top })
end

function posts.timber(m, style, top)
    m:paint(style.trim)
    block(m, 2, -1, top)
end

function posts.quoins(m, style, top)
    local COURSE = 7
    local stone = style.trim.ramp == "timber" and joinery.paints.dressed_stone or style.trim
    for foot = 0, top - 1, COURSE do
        m:paint({
            ramp = stone.ramp,
            tone = stone.tone - foot // COURSE % 2 * 0.6,
            pattern = function(_, _, z, surface)
                return surface.normal_z < 0.7 and z % COURSE < 1 and -1.2 or 0
            end,
        })
        block(m, 3, foot, math.min(top, foot + COURSE))
    end
end

-- The ends of logs that cross at a corner.
function posts.crossed(m, style, top)
    m:paint({ ramp = style.ramp, tone = style.tone - 1.5 })
    block(m, 2, -1, top)
    for z = 4, math.min(top, PLATE) - 2, 7 do
        for _, mirror in ipairs({ false, true }) do
            m:placed({ mirror = mirror }, function()
                local ring = { { -1, z - 3 }, { 1, z - 3 }, { 2, z - 1 }, { 2, z + 1 },
                    { 1, z + 3 }, { -1, z + 3 }, { -2, z + 1 }, { -2, z - 1 } }
                m:paint({ ramp = style.ramp, tone = style.tone - 0.3 })
                joinery.bar(m, ring, -5, 5)
                m:paint({ ramp = "wood", tone = 4.7 })
                joinery.bar(m, ring, 5, 5.2)
            end)
        end
    end
end

function posts.column(m, style, top)
    m:paint({ ramp = "slate", tone = 4.6 })
    block(m, 4, -1, 7)
    m:paint(style.trim)
    m:lathe({ 0, 0, 0 }, { { 4, 7 }, { 3.8, top - 5 } }, { sides = 10, flat = true })
    block(m, 3.5, top - 4, top)
    m:paint({ ramp = "gold", tone = 4 })
    block(m, 3.5, top - 7, top - 4)
end

--- Builds a piece as if the wall went on at both ends.
local function build_piece(m, set, kind, variant, half)
    local style = styles[set]
    local top = (kind == "low" or kind == "crenel") and PARAPET or STOREY
    joinery.ground(m)
    m:neighbour(function()
        m:box({ -32, -style.depth, 0 }, { -half, style.depth, top })
        m:box({ half, -style.depth, 0 }, { 32, style.depth, top })
    end)
    kinds[kind](m, { style = style, bond = bonds[set], variant = variant, half = half })
end

local function define_edge(set, kind, variants)
    local stem = "wall_" .. set .. (kind == "plain" and "" or "_" .. kind)
    kit.twins({
        key = stem, units = "texels",
        variants = variants,
        tiling = true,
        occlusion = OCCLUSION,
        build = function(m, variant)
            m:placed({ at = { 0, EDGE, 0 } }, function()
                build_piece(m, set, kind, variant, TILE / 2)
            end)
        end,
    }, true)
end

local function define_single(key, placement, variants, build)
    kit.sprite({
        key = key,
        units = "texels",
        variants = variants,
        tiling = true,
        occlusion = OCCLUSION,
        build = function(m, variant)
            m:placed(placement, function()
                build(m, variant)
            end)
        end,
    })
end

local WINDOW_VARIANTS = { shuttered = glazing.INDOORS, sash = 2 }

---@param set string a key of wall_styles.lua
return function(set)
    local style = styles[set]
    local windows = WINDOW_VARIANTS[style.window] or 1
    define_edge(set, "plain", joinery.PHASES)
    define_edge(set, "window", windows)
    define_edge(set, "doorway", 1)
    define_edge(set, "slit", 1)
    define_edge(set, "low", 2)
    define_edge(set, "crenel", 2)

    for name, top in pairs({ post = STOREY, low_post = LOW + 3, crenel_post = MERLON + 3 }) do
        define_single(("wall_%s_%s"):format(set, name), { at = { EDGE, EDGE, 0 } }, 1, function(m)
            joinery.ground(m)
            posts[style.post](m, style, top)
        end)
    end

    -- diag_a faces the viewer; diag_b is seen end on.
    for name, turn in pairs({ diag_a = -45, diag_b = 45 }) do
        for kind, suffix in pairs({ plain = "", window = "_window" }) do
            local key = ("wall_%s_%s%s"):format(set, name, suffix)
            local variants = kind == "window" and windows or 1
            define_single(key, { turn = turn }, variants, function(m, variant)
                build_piece(m, set, kind, variant, DIAGONAL_HALF)
            end)
        end
    end
end
