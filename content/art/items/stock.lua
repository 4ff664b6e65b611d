-- What crafters work from, in each material's colour; shards, focus runes and the bank box.
local kit = require("art.kit")

local STOCK = {
    metal = [[
        ........8887..
        .....88877777.
        ..888777777762
        .8777777776332
        .9987776633322
        5559986333222.
        555554332221..
        4455443221....
        ..334321......
    ]],
    wood = [[
        ..........776...
        .......7776667..
        ....77766566663.
        .777666566663327
        6766566666332766
        4466666332766663
        3344332766566332
        .7733766666332..
        6766666663321...
        4466663321......
        .344321.........
    ]],
    leather = [[
        ..76......65..
        .77766..66554.
        ..7766666554..
        ...76665554...
        ..7666555544..
        ..6665455443..
        ..6655554443..
        ...65554433...
        ..6554444332..
        .55433..33221.
        ..33......21..
    ]],
    cloth = [[
        ........7776..
        .....77766665.
        ..777666655554
        .7666665555443
        67546555444332
        65364444333554
        .4433332255544
        ..22266655443.
        ....6655443...
        .....5443.....
    ]],
}

for _, line in ipairs(require("items.kit.materials")) do
    kit.drawn({
        key = "item_" .. line.stock,
        paint = {
            ramp = line.ramp, tone = 3.3 + (line.shade or 0) / 14,
            kind = line.family == "metal" and "metal" or nil,
        },
        drawings = { STOCK[line.family] },
    })
end

local SHARD = [[
    ......9....
    .....985...
    ....9854...
    ....98543..
    ...985543..
    9..975433..
    86.975432.8
    .7497543275
    .647654263.
    ..4654324..
    ...54321...
    ....321....
]]

for _, shard in ipairs({
    { "embers", "lava" }, { "rime", "ice" }, { "storms", "storm" }, { "graves", "shade" },
    { "dawn", "glow" },
}) do
    kit.drawn({
        key = "item_shard_of_" .. shard[1],
        paint = { ramp = shard[2], tone = 3.6 },
        drawings = { SHARD },
    })
end

local FOCUS = [[
    ....77665....
    ..776655554..
    .76655g55443.
    .7655fgf5443.
    7655f5g5e4432
    655f55f44e332
    6555f5f4e3332
    .5544fee3321.
    .54444e33221.
    ..433333221..
    ....22211....
]]

for _, channel in ipairs(require("items.kit.channels")) do
    if channel.focus then
        kit.drawn({
            key = "item_" .. channel.key .. "_focus",
            paint = { ramp = "slate", tone = 2.8, accent = channel.ramp },
            drawings = { FOCUS },
        })
    end
end

kit.drawn({
    key = "item_bank_box",
    paint = { ramp = "steel", tone = 3, accent = "gold", kind = "metal" },
    drawings = {
        [[
        ..7f777776e5..
        .77f666666e54.
        766f655555e443
        655e554444d332
        222d22gf22c111
        655e55f154d443
        655e54ed44d332
        554d444443c332
        333d333222c211
        ]],
    },
})
