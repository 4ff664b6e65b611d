-- What only creatures and chests yield. Weights are in tenths of a stone.

---@param lines table[] each a key, a name, a plural and a weight
---@param sound? string
local function spoils(lines, sound)
    for _, line in ipairs(lines) do
        item {
            key = line[1], name = line[2], plural = line[3], weight = line[4],
            stackable = true, sound = sound,
        }
    end
end

spoils {
    { "boar_tusk", "boar's tusk", "boar's tusks", 5 },
    { "bat_wing", "bat's wing", "bat's wings", 1 },
    { "feather", "feather", "feathers", 0 },
    { "grave_dust", "pinch of grave dust", "pinches of grave dust", 1 },
    { "troll_fat", "lump of troll fat", "lumps of troll fat", 10 },
    { "lizard_scales", "lizard scale", "lizard scales", 2 },
    { "drake_scales", "drake scale", "drake scales", 5 },
    { "dragon_scales", "dragon scale", "dragon scales", 10 },
    { "treant_bark", "strip of treant bark", "strips of treant bark", 10 },
    { "orcish_idol", "orcish idol", "orcish idols", 10 },
    { "giants_tooth", "frost giant's tooth", "frost giant's teeth", 10 },
}

spoils({
    { "dragons_blood", "vial of dragon's blood", "vials of dragon's blood", 5 },
    { "wisp_essence", "vial of wisp essence", "vials of wisp essence", 2 },
    { "fire_essence", "vial of fire essence", "vials of fire essence", 2 },
    { "ectoplasm", "vial of ectoplasm", "vials of ectoplasm", 2 },
}, "bottle")

spoils({
    { "amber", "piece of amber", "pieces of amber", 1 },
    { "sapphire", "sapphire", "sapphires", 1 },
    { "ruby", "ruby", "rubies", 1 },
    { "diamond", "diamond", "diamonds", 1 },
}, "coins")

-- Wherever a dungeon has the prop of the same key.
for _, facing in ipairs({ "s", "e" }) do
    item {
        key = "treasure_chest_" .. facing, name = "treasure chest", plural = "treasure chests",
        weight = 0, fixed = true, sound = "wood",
        container = { max_items = 125, max_weight = 4000 },
    }
end
