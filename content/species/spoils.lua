-- What only creatures and chests yield. Weights are in tenths of a stone.

---@param lines table[] each a key, a name, a plural, a weight and a value
---@param sound? string
local function spoils(lines, sound)
    for _, line in ipairs(lines) do
        item {
            key = line[1], name = line[2], plural = line[3], weight = line[4], value = line[5],
            stackable = true, sound = sound,
        }
    end
end

spoils {
    { "boar_tusk", "boar's tusk", "boar's tusks", 5, 6 },
    { "bat_wing", "bat's wing", "bat's wings", 1, 3 },
    { "feather", "feather", "feathers", 0, 1 },
    { "grave_dust", "pinch of grave dust", "pinches of grave dust", 1, 5 },
    { "troll_fat", "lump of troll fat", "lumps of troll fat", 10, 12 },
    { "lizard_scales", "lizard scale", "lizard scales", 2, 5 },
    { "drake_scales", "drake scale", "drake scales", 5, 20 },
    { "dragon_scales", "dragon scale", "dragon scales", 10, 60 },
    { "treant_bark", "strip of treant bark", "strips of treant bark", 10, 20 },
    { "orcish_idol", "orcish idol", "orcish idols", 10, 25 },
    { "giants_tooth", "frost giant's tooth", "frost giant's teeth", 10, 50 },
}

spoils({
    { "dragons_blood", "vial of dragon's blood", "vials of dragon's blood", 5, 60 },
    { "wisp_essence", "vial of wisp essence", "vials of wisp essence", 2, 22 },
    { "fire_essence", "vial of fire essence", "vials of fire essence", 2, 24 },
    { "ectoplasm", "vial of ectoplasm", "vials of ectoplasm", 2, 22 },
}, "bottle")

spoils({
    { "amber", "piece of amber", "pieces of amber", 1, 18 },
    { "sapphire", "sapphire", "sapphires", 1, 50 },
    { "ruby", "ruby", "rubies", 1, 100 },
    { "diamond", "diamond", "diamonds", 1, 200 },
}, "coins")

-- Wherever a dungeon has the prop of the same key.
for _, facing in ipairs({ "s", "e" }) do
    item {
        key = "treasure_chest_" .. facing, name = "treasure chest", plural = "treasure chests",
        weight = 0, fixed = true, sound = "wood",
        container = { max_items = 125, max_weight = 4000 },
    }
end
