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
