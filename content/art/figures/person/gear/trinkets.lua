-- Jewellery and scarves. A jewel is a texel or two on the body, so its sprite is drawn by hand.
local rack = require("art.figures.person.rack")
local stuffs = require("art.figures.person.stuffs")

local main = stuffs.main
local GOLD, SILVER = main("gold", 4.8), main("steel", 5)

local looks = {}
local trinket = rack.kind(looks, { icon = false })

---@param key string
---@param paint FigurePaint
local function ring(key, paint)
    trinket(key, function(pen)
        pen:ball(paint, { 2.3, -7.9, 16.8 }, 1, { bone = "left_hand" })
    end)
end

---@param key string
---@param paint FigurePaint
local function bracelet(key, paint)
    trinket(key, function(pen)
        local bone = "right_forearm"
        pen:tube(paint, {
            flat = true,
            sides = 6,
            { -0.1, 6.9, 19.9, 2.3, bone = bone },
            { 0.2, 7, 18.6, 2.3 },
        })
    end)
end

---@param key string
---@param chain FigurePaint
---@param jewel? FigurePaint
local function necklace(key, chain, jewel)
    trinket(key, function(pen)
        pen:pair(function(y)
            pen:rod(chain, 0.6, { 0.6, 3 * y, 28.6 }, { 3.3, 2.3 * y, 27.2 }, { 4.4, 0, 25.4 })
        end)
        if jewel then
            pen:ball(jewel, { 4.7, 0, 24.6 }, 1.25)
        end
    end)
end

ring("gold_ring", GOLD)
ring("silver_ring", SILVER)
ring("ruby_ring", main("red", 4))
ring("emerald_ring", main("deep_leaf", 4.6))
bracelet("gold_bracelet", GOLD)
bracelet("silver_bracelet", SILVER)
necklace("gold_necklace", GOLD)
necklace("sapphire_amulet", SILVER, { ramp = "blue", tone = 4.6 })
necklace("bead_necklace", stuffs.shaded(main("teal", 5), 0, stuffs.CHECKS))
necklace("fang_necklace", main("leather", 1.8), stuffs.IVORY)

-- The chains' keepsakes.
for _, line in ipairs({
    { "sergeants_whistle", "steel" }, { "first_nugget", "gold" }, { "bitten_coin", "gold" },
    { "wethers_bell", "hay" }, { "ember_shell", "lava" }, { "birth_acorn", "wood" },
    { "wardens_tine", "bone" }, { "queens_quill", "violet" }, { "grumbold_charm", "steel" },
    { "prize_rosette", "red" },
}) do
    necklace(line[1], main("leather", 1.8), { ramp = line[2], tone = 4.6 })
end

trinket("scarf", function(pen)
    local wool = main("autumn", 4)
    pen:ball(wool, { 0.4, 0, 28.4 }, { 4.3, 4.5, 1.7 }, { sides = 8 })
    pen:tube(stuffs.shaded(wool, 0.3, "x/./."), {
        sides = 4,
        { 3.4, 2, 27.6, 1, wide = 1.5 },
        { 4.6, 2.6, 21, 0.8, wide = 1.7 },
    })
end, { icon = { scale = 1.5 } })

return looks
