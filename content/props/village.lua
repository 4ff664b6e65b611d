-- What stands about in a village.

-- Solid things that can be smashed.
prop { key = "barrel", name = "barrel", blocks = "tile", hits = 3, cover = "low" }
prop { key = "crate", name = "crate", blocks = "tile", hits = 3, cover = "low" }
prop { key = "crate_apples", name = "crate of apples", blocks = "tile", hits = 3, cover = "low" }
prop { key = "crate_stack", name = "crates", blocks = "tile", hits = 4, cover = "low" }
prop {
    key = "sacks", name = "sacks of grain", blocks = "tile", hits = 3, cover = "low",
    sound = "cloth",
}
prop {
    key = "hay_bale", name = "bale of hay", blocks = "tile", hits = 3, cover = "low",
    sound = "plant",
}
prop { key = "beehive", name = "beehive", blocks = "tile", hits = 3, sound = "plant" }
prop { key = "scarecrow", name = "scarecrow", blocks = "tile", hits = 3, sound = "cloth" }
prop { key = "signpost", name = "signpost", blocks = "tile", hits = 4 }
prop { key = "chopping_block", name = "chopping block", blocks = "tile", hits = 4 }
prop { key = "lamp_post", name = "lamp post", blocks = "tile", hits = 6, sound = "metal" }

for suffix, long_side in pairs { s = "size_x", e = "size_y" } do
    local function long_prop(stem, name, hits)
        prop {
            key = stem .. "_" .. suffix, name = name,
            blocks = "tile", [long_side] = 2, hits = hits, cover = "low",
        }
    end
    long_prop("bench", "bench", 3)
    long_prop("trough", "trough", 4)
    long_prop("woodpile", "woodpile", 4)
    long_prop("cart", "cart", 6)
    long_prop("market_stall", "market stall", 6)
    prop { key = "washing_line_" .. suffix, name = "washing line", [long_side] = 3, hits = 3 }
    prop { key = "jetty_" .. suffix, name = "jetty", role = "floor", sound = "wood" }
end

prop { key = "well", name = "well", blocks = "tile", cover = "low" }
prop { key = "campfire", name = "campfire", blocks = "tile" }
for _, key in ipairs { "haystack", "shrine" } do
    prop {
        key = key, name = key, blocks = "tile", size_x = 2, size_y = 2, cover = "full",
        shrine = key == "shrine",
    }
end

-- Crops and flowers, which can be walked through.
prop { key = "pumpkin", name = "pumpkin", hits = 1, sound = "plant" }
prop { key = "cabbages", name = "cabbages", hits = 1, sound = "plant" }
prop { key = "wheat", name = "wheat", hits = 1, sound = "plant" }
prop { key = "sunflowers", name = "sunflowers", hits = 1, sound = "plant" }
prop { key = "flower_tub", name = "tub of flowers", blocks = "tile", hits = 2, sound = "pottery" }
