-- A signboard for each trade, turned to the viewer so that it reads from either street.

local kit = require("art.kit")
local joinery = require("art.architecture.parts.joinery")

local CELL_WIDTH, CELL_HEIGHT = 1.1, 2.1

local SIGNS = {
    { "inn", "red", "#####.. ####### #####.# #####.# ####### #####.." },
    { "shop", "teal", "...#... ####### #..#..# #..#..# ##.#.## ..###.." },
    { "smithy", "slate", "....... ####### .###### ...##.. ...##.. .######" },
    { "workshop", "timber", ".#####. .#####. ...#... ...#... ...#... ...#..." },
    { "bank", "blue", "..###.. .##.##. ##...## ##...## .##.##. ..###.." },
    { "guild", "violet", "#..#..# ##.#.## ####### ####### ....... #######" },
    { "baker", "russet", "....... .#####. ##.#.## #.#.#.# ####### ......." },
    { "butcher", "red", ".###... #####.. #####.. .####.. ....##. ....###" },
    { "apothecary", "pine", "..###.. ...#... ..###.. .#####. .#####. ..###.." },
    { "tailor", "rose", "#.....# .#...#. ..#.#.. ...#... ###.### #.#.#.#" },
    { "jeweller", "blue", ".#####. ##.#.## ####### .#####. ..###.. ...#..." },
    { "potter", "tile", ".#####. ..###.. ####### ####### .#####. ..###.." },
    { "tanner", "leather", ".###... .###... .###... .####.. .###### .##.###" },
    { "brewer", "moss", "..###.. .#####. ....... .#####. ....... ..###.." },
    { "mason", "stone", "...#... ..###.. ..#.#.. .#...#. .#####. #.....#" },
    { "plot", "pine", "...#... ..###.. .#####. ####### .##.##. .##.##." },
}

local function board(m, ramp, emblem, foot)
    m:paint(joinery.paints.beam)
    m:box({ -1, -1.5, 0 }, { 1, 0, foot + 22 })
    m:box({ -6, -0.5, foot - 1 }, { 6, 0.5, foot + 19 })
    m:paint({ ramp = ramp, tone = 3.5 })
    m:box({ -5.2, 0, foot + 0.5 }, { 5.2, 0.7, foot + 17.5 })
    m:paint({ ramp = "gold", tone = 6 })
    local z = foot + 9 + 3 * CELL_HEIGHT
    for row in emblem:gmatch("%S+") do
        for from, to in row:gmatch("()#+()") do
            local left, right = (from - 4.5) * CELL_WIDTH, (to - 4.5) * CELL_WIDTH
            m:box({ left, 0.7, z - CELL_HEIGHT }, { right, 0.8, z })
        end
        z = z - CELL_HEIGHT
    end
end

for _, sign in ipairs(SIGNS) do
    kit.sprite({
        key = "shop_sign_" .. sign[1], units = "texels", occlusion = 0,
        build = function(m)
            m:placed({ at = { 3, 3, 0 }, turn = -45 }, function()
                board(m, sign[2], sign[3], sign[1] == "plot" and 12 or 32)
            end)
        end,
    })
end
