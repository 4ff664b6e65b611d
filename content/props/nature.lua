-- What grows and lies about in the wild. The models are in art/nature.

local function tree(key, name, hits)
    prop {
        key = key, name = name, hits = hits,
        blocks = "tile", blocks_sight = true, cover = "full", sound = "tree",
    }
end
tree("oak", "oak", 8)
tree("oak_autumn", "oak", 8)
tree("pine", "pine", 6)
tree("birch", "birch", 5)
tree("apple_tree", "apple tree", 5)
tree("beech", "beech", 8)
tree("ash_tree", "ash", 7)
tree("rowan", "rowan", 4)
tree("cherry_tree", "cherry tree", 5)
tree("willow", "willow", 7)
tree("poplar", "poplar", 6)
tree("swamp_cypress", "swamp cypress", 7)
tree("yew", "yew", 9)
tree("red_pine", "red pine", 6)
tree("larch", "larch", 6)
tree("spruce_snow", "spruce", 6)
tree("elder_tree", "elder tree", 14)
tree("heartwood", "heartwood tree", 10)
tree("bloodwood", "bloodwood tree", 10)
tree("frostwood", "frostwood tree", 10)
tree("jungle_giant", "kapok tree", 10)
tree("palm", "palm", 5)
tree("acacia", "acacia", 5)
tree("saguaro", "giant cactus", 4)
tree("dead_tree", "dead tree", 4)
tree("charred_tree", "charred tree", 3)
tree("haunted_tree", "haunted tree", 8)

prop {
    key = "boulder", name = "boulder", blocks = "tile", hits = 10, cover = "full", sound = "stone",
}

local function obstacle(key, name, hits, sound)
    prop { key = key, name = name, blocks = "tile", hits = hits, cover = "low", sound = sound }
end
obstacle("rock", "rock", 6, "stone")
obstacle("stump", "stump", 4, "wood")
obstacle("log_fallen", "fallen log", 4, "wood")
obstacle("bush", "bush", 2, "plant")
obstacle("bush_dark", "juniper", 3, "plant")
obstacle("bush_berry", "berry bush", 2, "plant")
obstacle("bush_flower", "flowering bush", 2, "plant")

-- These can be walked through, and cut down with one blow.
local function plant(key, name)
    prop { key = key, name = name, hits = 1, sound = "plant" }
end
plant("sapling", "sapling")
plant("fern", "fern")
plant("mushrooms", "mushrooms")
plant("flowers_white", "daisies")
plant("flowers_yellow", "buttercups")
plant("flowers_violet", "lupins")
plant("flowers_red", "poppies")
plant("grass_tall", "tall grass")
plant("reeds", "reeds")

prop { key = "driftwood", name = "driftwood", hits = 2 }
prop { key = "pebbles", name = "pebbles", sound = "stone" }
prop { key = "lily_pads", name = "lily pads" }
prop { key = "leaves_fallen", name = "fallen leaves", sound = "forest" }
