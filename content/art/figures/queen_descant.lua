-- A harpy with the chest of a soprano: violet and gold, a white wig, a crown and a long train.
local flier = require("art.figures.parts.flier")
local paints = require("art.figures.parts.paints")
local wings = require("art.figures.parts.wings")

local SKIN, WIG, GOLD = paints.of("skin", 4.8), paints.of("snow", 4.4), paints.GOLD
local DOWN, TRAIN = paints.of("violet", 3.2), paints.of("teal", 3.2)

local queen = flier.new({ key = "queen_descant", label_height = 84, scale = 1.35 }, {
    body = { 0, 0, 30 }, head = { 1, 0, 38.5 }, hip = { -0.5, 2.6, 24 },
})

queen:tube("body", DOWN, {
    { -0.6, 0, 23.6, 3 }, { 0.4, 0, 28, 4.8 }, { 1.4, 0, 33, 5, wide = 5.4 },
    { 1, 0, 36.6, 3.4, wide = 4.6, paint = SKIN }, { 1, 0, 39, 1.6 },
})
queen:ball("body", GOLD, { 3.8, 0, 32.4 }, { 3, 4.4, 2.6 })
queen:ball("head", SKIN, { 1.8, 0, 42 }, { 3.4, 3.5, 3.7 })
queen:ball("jaw", paints.of("red", 2.6), { 4.6, 0, 40.2 }, { 0.9, 1.3, 1.5 })
queen:eyes(paints.BLACK, { 4.8, 1.5, 43 }, "55")
queen:ball("head", WIG, { -0.4, 0, 45.4 }, { 3.8, 4.2, 4 })
queen:round(6, function(x, y)
    queen:tube("head", GOLD, {
        { x * 2.2 - 0.4, y * 2.2, 48, 1.1 }, { x * 3.2 - 0.4, y * 3.2, 53 },
    })
end)
for feather = -2, 2 do
    local y, tip = feather * 3.4, -19 + math.abs(feather) * 2
    queen:plate("tail", TRAIN, {
        { -3, 0, 25 }, { -12, y * 0.7 - 1.7, 18 }, { tip, y, 12 }, { -12, y * 0.7 + 1.7, 18 },
    })
    queen:ball("tail", GOLD, { tip + 1.6, y * 0.95, 13.6 }, 1.3)
end
queen:both(function()
    queen:ball("head", WIG, { 0, 4, 41.6 }, { 2, 1.7, 2.8 })
    queen:tube("leg", DOWN, { { -0.5, 2.6, 24, 2.5 }, { 2.4, 3.2, 20, 2 }, { 0, 3.2, 17, 1 } })
    queen:tube("leg", GOLD, { { 0, 3.2, 17.2, 0.9 }, { 1.4, 3.2, 13.4, 0.85 } })
    for _, toe in ipairs({ { 4.8, 1.6 }, { 4.8, 5 }, { -1.2, 3.2 } }) do
        local x, y = table.unpack(toe)
        queen:tube("leg", GOLD, { { 1.4, 3.2, 13.4, 0.8 }, { x, y, 12.2, 0.7 }, { x, y, 9.4 } })
    end
end)
wings.feathered(queen, {
    parent = "body",
    shoulder = { 0, 4.6, 36 },
    wrist = { 2, 14, 40 },
    tips = { { -1, 31, 42 }, { -6, 28, 32 }, { -9, 20, 27 }, { -9, 11, 26 } },
    flank = { -6, 3, 27 },
    radius = 1.9,
    arm = paints.of("gold", 4.6),
    skin = DOWN,
    edge = TRAIN,
})
flier.clips(queen, { frame_ms = 105, bob = 2, drop = 25 })

queen:bake()
