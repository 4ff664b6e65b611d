-- What stands indoors. A piece ending in _s faces south, with its back to the north wall; one
-- ending in _e faces east.

for suffix, outward in pairs { s = "size_y", e = "size_x" } do
    local function piece(stem, rules)
        rules.key, rules.name, rules.blocks = stem .. "_" .. suffix, stem, "tile"
        prop(rules)
    end
    piece("bed", { [outward] = 2, hits = 4, cover = "low" })
    piece("chair", { hits = 2 })
    piece("chest", { hits = 5, cover = "low" })
    piece("hearth", { cover = "full" })
    piece("shelves", { hits = 3, cover = "full" })
end

prop { key = "table", name = "table", blocks = "tile", hits = 3, cover = "low" }
prop { key = "stool", name = "stool", hits = 1 }
prop { key = "candles", name = "candles", blocks = "tile", hits = 2, sound = "metal" }
prop { key = "rug", name = "rug", sound = "cloth" }
