-- What monsters and chests yield.
local kit = require("art.kit")

---@param drawing string
---@param lines table[] each an item, a ramp, a tone and an optional accent
local function drawn(drawing, lines)
    for _, line in ipairs(lines) do
        kit.drawn({
            key = "item_" .. line[1],
            paint = { ramp = line[2], tone = line[3], accent = line[4] },
            drawings = { drawing },
        })
    end
end

drawn([[
    .........87
    .........76
    ........776
    .......7765
    ....777765.
    .77776654..
    3665544....
    3344.......
]], { { "boar_tusk", "bone", 4.6 } })

drawn([[
    .8887776.
    887776654
    877766554
    877665543
    .7665543.
    .765.543.
    .76...43.
    .65...32.
    ..5...2..
]], { { "giants_tooth", "snow", 4 } })

drawn([[
    .....87.......
    ...8776877....
    .877464456877.
    8744464446446.
    7444464444644.
    74.4.64..4.64.
    7....6......6.
]], { { "bat_wing", "russet", 2.8 } })

drawn([[
    ........887
    ......88765
    .....887654
    ....887654.
    ...877654..
    ..87765.3..
    ..77654....
    ..6543.....
    .4.........
    3..........
]], { { "feather", "birch", 4.6 } })

drawn([[
    .....77......
    ....7766.....
    ...776655....
    ..77666554...
    .7766565443..
    6665555443332
    .4.44433.32..
]], { { "grave_dust", "stone", 3.6 } })

drawn([[
    ...8887....
    .88877776..
    8877877665.
    87776666554
    76666556443
    .555544443.
    ..443333...
]], { { "troll_fat", "hay", 4.4 } })

drawn([[
    ....88776.....
    ...8776654....
    ...7766543....
    .88776543887..
    877665428776..
    7766543877665.
    .66543.776654.
    ..543..766543.
    ...3....6543..
    .........43...
]], {
    { "lizard_scales", "moss", 3.4 }, { "drake_scales", "autumn", 3.2 },
    { "dragon_scales", "red", 3.4 },
})

drawn([[
    ........7764.
    ......7746542
    ....77465f42.
    ..774654f42..
    .74654542....
    76ff4532.....
    .54432.......
]], { { "treant_bark", "timber", 3.4, "moss" } })

drawn([[
    .7...6.
    .77665.
    7716154
    7666554
    .f434f.
    ..554..
    .76554.
    7665443
    .65443.
    5544332
]], { { "orcish_idol", "moss", 3, "bone" } })

drawn([[
    ..ff..
    ..ee..
    ..85..
    .8765.
    896654
    876654
    776543
    665443
    .4433.
]], {
    { "dragons_blood", "red", 3, "wood" }, { "wisp_essence", "blue", 5, "wood" },
    { "fire_essence", "amber", 4.4, "wood" }, { "ectoplasm", "teal", 4.6, "wood" },
})

drawn([[
    ..98876..
    .9887765.
    888776654
    .6675443.
    ..66543..
    ...653...
    ....4....
]], {
    { "amber", "amber", 3.8 }, { "sapphire", "blue", 3.6 }, { "ruby", "red", 3.8 },
    { "diamond", "snow", 4.8 },
})
