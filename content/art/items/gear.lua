-- Weapons and clothes.
local kit = require("art.kit")

kit.drawn({
    key = "item_longsword",
    paint = { ramp = "steel", tone = 4, accent = "gold", kind = "metal" },
    lies = true,
    drawings = {
        [[
        ...............98
        ..............974
        .............9743
        ............9743.
        ...........9743..
        ..........9743...
        .........8743....
        ........8743.....
        ..fe...8643......
        ..ef..8643.......
        ...ef7643........
        ....ef43.........
        ....bde..........
        ...bcade.........
        ..bca..dd........
        fea.....c........
        dc...............
        ]],
    },
})

kit.drawn({
    key = "item_dagger",
    paint = { ramp = "steel", tone = 4, accent = "leather", kind = "metal" },
    lies = true,
    drawings = {
        [[
        .........98
        .......9974
        ......9743.
        .....8743..
        ..5.8743...
        ..45643....
        ...442.....
        ..edb32....
        .edb.......
        65b........
        42.........
        ]],
    },
})

kit.drawn({
    key = "item_wooden_shield",
    paint = { ramp = "wood", tone = 3.6, accent = "steel" },
    lies = true,
    drawings = {
        [[
        ....ffeee....
        ..ff73663dd..
        .f377366355d.
        .f376366354c.
        f63663fe3543c
        f6366fgfd543c
        e6365efdc443c
        e53553dc2443b
        d53552552432b
        .d354244232b.
        .cc44244232b.
        ..cc32332bb..
        ....bbbbb....
        ]],
    },
})

kit.drawn({
    key = "item_tunic",
    paint = { ramp = "blue", tone = 3.6, accent = "wood" },
    lies = true,
    drawings = {
        [[
        ...77f..f65...
        .77776fe66554.
        777666ee555544
        77646665553443
        fe.46655543.dc
        ...56655543...
        ...56555443...
        ...ccbfebbb...
        ...65545443...
        ..6654554432..
        ..6554554332..
        ..ffeeeedddc..
        ]],
    },
})

kit.drawn({
    key = "item_trousers",
    paint = { ramp = "dirt", tone = 3.3, accent = "leather" },
    lies = true,
    drawings = {
        [[
        .dddgfccb.
        .77655554.
        .76653554.
        7765535543
        7665326543
        7654..6543
        7654..6543
        6643..5532
        6554..6543
        6554..5443
        8776..7765
        4332..3322
        ]],
    },
})

kit.drawn({
    key = "item_boots",
    paint = { ramp = "leather", tone = 3.3, accent = "gold" },
    drawings = {
        [[
        .......67765..
        .8887665443...
        .76654.2211...
        .33221.5432...
        ..6543.5432...
        ..6543.54e2...
        ..65f3.544443.
        ..654665.55442
        .665567654322.
        .55455544.....
        .11.11111.....
        ]],
    },
})

kit.drawn({
    key = "item_cloak",
    paint = { ramp = "red", tone = 3, accent = "gold" },
    lies = true,
    drawings = {
        [[
        .....7765.....
        ....762254....
        ....621134....
        ...776fe554...
        ..7766dc5543..
        ..7656125453..
        .776561154432.
        .765661154532.
        .765651145432.
        77656511454432
        76556511454332
        66456411353322
        .44.33..22.21.
        ]],
    },
})
