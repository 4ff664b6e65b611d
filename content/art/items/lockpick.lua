-- A hooked pick on a ring, and a padlock to learn on.
local kit = require("art.kit")

kit.drawn({
    key = "item_lockpick",
    paint = { ramp = "steel", tone = 4.2, kind = "metal" },
    drawings = {
        [[
        .........8.7
        ........8764
        .......874..
        ......874...
        .....874....
        .887874.....
        87..74......
        8...64......
        75..53......
        .6543.......
        ]],
    },
})

kit.drawn({
    key = "item_practice_lock",
    paint = { ramp = "steel", tone = 4.2, kind = "metal", accent = "gold" },
    drawings = {
        [[
        ...88765...
        ..87...54..
        ..8.....4..
        ..7.....3..
        gggffffeeed
        gfffeeeeddc
        ffee111eddc
        ffeee1eeddc
        feeee1eddcc
        eddddddcccb
        ]],
    },
})
