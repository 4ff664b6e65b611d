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

kit.drawn({
    key = "item_mace",
    paint = { ramp = "steel", tone = 3.8, accent = "wood", kind = "metal" },
    lies = true,
    drawings = {
        [[
        ..........8....
        .......8.9876.6
        ........987765.
        .......89876543
        ........7765432
        ........565432.
        .......edb432.2
        ......edb..2...
        .....edb.......
        ....edb........
        ...edb.........
        ..cba..........
        .cba...........
        65a............
        42.............
        ]],
    },
})

kit.drawn({
    key = "item_halberd",
    paint = { ramp = "steel", tone = 4, accent = "wood", kind = "metal" },
    lies = true,
    drawings = {
        [[
        ...............98
        .........9....973
        ........987..974.
        .......98765874..
        ......98765465...
        ......9765ed43...
        .......7.edb.43..
        ........edb...2..
        .......edb.......
        ......edb........
        .....edb.........
        ....edb..........
        ...edb...........
        ..edb............
        .edb.............
        54b..............
        32...............
        ]],
    },
})

kit.drawn({
    key = "item_kite_shield",
    paint = { ramp = "steel", tone = 4, accent = "blue", kind = "metal" },
    lies = true,
    drawings = {
        [[
        ..99888776..
        9988e76d6655
        9eeee76dddc4
        8eeee76dddc4
        887777655543
        877776654433
        7eeed65ddcb3
        .7edd65dcb3.
        .7edd54ccb3.
        ..6dd54cb3..
        ..6dc43cb2..
        ...5c43b2...
        ....4322....
        .....32.....
        ]],
    },
})

kit.drawn({
    key = "item_leather_cap",
    paint = { ramp = "leather", tone = 3.6, accent = "gold" },
    drawings = {
        [[
        ....77655....
        ..778763554..
        .77877635543.
        .77766635443.
        7766665354432
        4f33e33e22d21
        4333332222211
        654.......432
        65.........32
        .4.........2.
        ]],
    },
})

kit.drawn({
    key = "item_iron_helm",
    paint = { ramp = "steel", tone = 3.8, accent = "gold", kind = "metal" },
    drawings = {
        [[
        .....87.....
        ....9875....
        ...998654...
        ..89876543..
        .8887765443.
        .8777655432.
        ffffeeeedddc
        761116511132
        761..65...32
        65...54...21
        .4...43...2.
        ]],
    },
})

kit.drawn({
    key = "item_chain_mail",
    paint = { ramp = "steel", tone = 3.4, accent = "leather" },
    lies = true,
    drawings = {
        [[
        ...87d..d65...
        .87868dc75645.
        86868675756453
        78575757464342
        65.57575463.21
        ...75757453...
        ...57574642...
        ...ddcffcbb...
        ...75746452...
        ..7575746342..
        ..5757464532..
        ..6.5.5.4.3...
        ]],
    },
})

kit.drawn({
    key = "item_leather_gloves",
    paint = { ramp = "leather", tone = 3.8, accent = "gold" },
    lies = true,
    drawings = {
        [[
        ..7.7.........
        .76766...6.5..
        .76565..65654.
        .76565.765454.
        776655.654443.
        766554.6554435
        .66554.6544343
        ..5543..54332.
        .ffeed..4332..
        .76554.eeddc..
        .65443.54432..
        .......43322..
        ]],
    },
})

kit.drawn({
    key = "item_sapphire_amulet",
    paint = { ramp = "gold", tone = 4.4, accent = "blue", kind = "metal" },
    lies = true,
    drawings = {
        [[
        ...77665...
        .77.....55.
        7.........4
        7.........4
        .6.......4.
        ..6.....4..
        ...66.44...
        ....765....
        ...7gfe4...
        ...6fed3...
        ...5edc3...
        ....432....
        ]],
    },
})

kit.drawn({
    key = "item_ruby_ring",
    paint = { ramp = "gold", tone = 4.4, accent = "red", kind = "metal" },
    lies = true,
    drawings = {
        [[
        ...gfe...
        ..7fed4..
        ..7edc4..
        .7766544.
        76.....43
        76.....43
        65.....33
        .55...33.
        ..44332..
        ]],
    },
})
