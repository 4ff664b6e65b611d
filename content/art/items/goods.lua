-- Coin, food and containers. A drawing is both the thing on the ground and its icon.
local kit = require("art.kit")

kit.drawn({
    key = "item_gold",
    paint = { ramp = "gold", tone = 4, kind = "metal" },
    drawings = {
        [[
        .....8997.......
        ....877765......
        ....344432......
        ....776554.887..
        .897344432877651
        8777676554344321
        3444334432.6554.
        77655.89972332..
        34432877765.....
        .332.344432.897.
        ......2221..3431
        ]],
    },
})

kit.drawn({
    key = "item_apple",
    paint = { ramp = "red", tone = 3.4, accent = "leaf" },
    drawings = {
        [[
        ....bff..
        ....bed..
        .666b554.
        679865544
        678655543
        666555443
        555554433
        .4544332.
        ..33.22..
        ]],
    },
})

kit.drawn({
    key = "item_bread",
    paint = { ramp = "hay", tone = 3.2, accent = "plaster" },
    drawings = {
        [[
        .......77776..
        ....7777f6665.
        ..777f664f5554
        .77f664f554543
        7664f554554432
        6655455444332.
        55554443322...
        .3433322......
        ]],
    },
})

kit.drawn({
    key = "item_raw_meat",
    paint = { ramp = "red", tone = 3.4, accent = "plaster" },
    drawings = {
        [[
        ...fffff......
        .ff66776ff....
        f667765556ff..
        f6765e55gf55e.
        f655e554fe454e
        e55545e4444e3d
        de4444433332dc
        .cdde33322ddc.
        ...ccdddddcc..
        ]],
    },
})

kit.drawn({
    key = "item_bag",
    paint = { ramp = "wood", tone = 3.6, accent = "red" },
    drawings = {
        [[
        ...76.765...
        ...676543...
        ....5432....
        ....eddcd...
        ...66443.d..
        ..7765454c..
        .776654543..
        77766555443.
        776655554432
        666555544332
        555554443322
        .4444333221.
        ..22222111..
        ]],
    },
})

kit.drawn({
    key = "item_backpack",
    paint = { ramp = "leather", tone = 3.6, accent = "gold" },
    drawings = {
        [[
        .....4443.....
        ....4....2....
        ..7777777665..
        .777666666554.
        .763666553543.
        .663655553543.
        .553554443432.
        .2fe22222fe11.
        65dc55544dc332
        65535555433332
        33567777652211
        55565554432332
        44554444332321
        .333322222111.
        ]],
    },
})
