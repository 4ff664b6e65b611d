-- What cooks make.
local kit = require("art.kit")

---@param key string
---@param ramp string
---@param accent string
---@param drawing string
local function draw(key, ramp, accent, drawing)
    kit.drawn({
        key = "item_" .. key, paint = { ramp = ramp, tone = 3.8, accent = accent },
        drawings = { drawing },
    })
end

local BOWL = [[
    ...77776665...
    .76effeefed54.
    76efgdeefecd43
    676deedfedc543
    .567766655432.
    ..5554443321..
    ....433221....
]]
for key, broth in pairs({
    pottage = "moss", pumpkin_soup = "autumn", fish_stew = "sand", venison_stew = "russet",
}) do
    draw(key, "wood", broth, BOWL)
end

local LATTICE = [[
    ....787776....
    ..87e7d6e665..
    .7d77e67d6c54.
    8767d76e65d543
    76876767656432
    .565656545332.
    ..4433332221..
]]
draw("apple_pie", "hay", "lime", LATTICE)
draw("berry_tart", "hay", "violet", [[
    ...878776...
    .87decfdc65.
    87cfdcdecb54
    767dcebcc543
    .5676656432.
    ..44333221..
]])
draw("meat_pie", "ochre", "russet", [[
    ....887765....
    ..8877b66554..
    .877b766b5543.
    87676656554432
    .676756545332.
    .665555444332.
    .655544443321.
    ..4433332221..
]])
draw("roast_meat", "russet", "bone", [[
    ...7665......
    .7787654.....
    778765543....
    7766554432...
    665544332....
    .5443322fe.gf
    ..33221..ffe.
    ..........ed.
]])
draw("honeyed_ham", "amber", "rose", [[
    ....77665.......
    ..fee787654.....
    .fffed665543..88
    .fegfd7565447787
    .feeed6545332.65
    .eeddc544322....
    ..dcc433221.....
    ....32221.......
]])
draw("grilled_fish", "ochre", "bone", [[
    ....77765.....
    ..87727265..76
    .8a7626255465.
    8776525244354.
    .feeeeedd3..43
    ...ddddc......
]])
draw("omelette", "snow", "gold", [[
    ....777766....
    ..77fggffe65..
    .76gffbfeed54.
    76ffeefebedc43
    .66ddddcccc43.
    ..5554444332..
]])
draw("sausage", "russet", "bone", [[
    f...........e
    .87.......65.
    7876.....6543
    677666555543.
    .5655554432..
    ..44333221...
]])
draw("cheese", "gold", "gold", [[
    .........88..
    .....8888877.
    .88888777776.
    6666566655554
    66c666556c544
    66665c5555543
    5555555c44433
    444443333332.
]])
draw("honey_cake", "hay", "amber", [[
    ...gggfff...
    .ggffgffeee.
    ffffeeeeeddd
    7f7e66e5d4d3
    776e665554d3
    eeeddddcccbb
    766655544432
    .5544433321.
]])
draw("hunters_feast", "russet", "leaf", [[
    .....77665...99.
    ...778876554.88.
    ..7787665544887.
    .e77665554433e..
    efd665544332dfd.
    9edfe44332efdc88
    .98888877777766.
    ...6555544443...
]])
draw("ale", "wood", "snow", [[
    .fggfgf...
    fggffffe..
    7f65e543..
    7665554365
    2332221..4
    7665543..4
    7665543..3
    2332221432
    6554432...
]])
draw("wine", "blood", "plaster", [[
    ..ed..
    ..64..
    ..63..
    ..63..
    .7543.
    754332
    gffeed
    gfbbed
    ffeedd
    654321
    .3221.
]])
