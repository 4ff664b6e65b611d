-- Six tiles from snout to tail. It walks with its wings raised, so that they make its outline.
local Figure = require("art.kit.figure.figure")
local beast = require("art.kit.figure.beast")

local dragon =
    Figure.new({ key = "ancient_dragon", label_height = 92, squash = 0.55, end_on_turn = 22 })

local FRAME = {
    body = { -2, 0, 29 },
    neck = { 17, 0, 35 },
    head = { 35, 0, 60 },
    jaw = { 39, 0, 58 },
    ear = { 34, 4.5, 60 },
    tail = { -24, 0, 27 },
    tail_tip = { -46, 0, 15 },
    fore = {
        top = { 12, 9, 28 },
        knee = { 7, 11, 16 },
        ankle = { 13, 10.5, 5 },
        sole = { 14, 10.5, 0 },
    },
    hind = {
        top = { -17, 8.5, 27 },
        knee = { -9, 12, 17 },
        ankle = { -20, 12, 7.5 },
        sole = { -17, 12, 0 },
    },
}
beast.add_bones(dragon, FRAME)

require("art.figures.dragon.body")(dragon, FRAME)
require("art.figures.dragon.wings")(dragon)
require("art.figures.dragon.breath")(dragon)
require("art.figures.dragon.clips")(dragon)

dragon:bake()
