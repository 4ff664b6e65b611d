-- What only towns have. The models are in art/town.

for stem, sound in pairs { rampart = "stone", palisade = "wood" } do
    local function solid(piece, name, size)
        prop {
            key = stem .. "_" .. piece, name = name, size_x = size, size_y = size,
            blocks = "tile", blocks_sight = true, cover = "full", sound = sound,
        }
    end
    for _, piece in ipairs { "x", "y", "diag_a", "diag_b" } do
        solid(piece, stem, 1)
    end
    solid("tower", "tower", 3)
    prop { key = stem .. "_gate_x", name = "gate", size_x = 3, sound = sound }
    prop { key = stem .. "_gate_y", name = "gate", size_y = 3, sound = sound }
end

local function landmark(key, name, size, cover, sound)
    prop {
        key = key, name = name, size_x = size, size_y = size,
        blocks = "tile", blocks_sight = cover == "full", cover = cover, sound = sound,
    }
end
landmark("fountain", "fountain", 3, "low", "stone")
landmark("monument", "monument", 3, "low", "stone")
landmark("war_pole", "war pole", 3, "low", "wood")
landmark("great_tree", "the great tree", 3, "full", "wood")
landmark("headstone", "grave", 1, "low", "stone")

prop { key = "flagpole", name = "banner", blocks = "tile", hits = 6 }
prop { key = "wharf_x", name = "pier", role = "floor", sound = "wood" }
prop { key = "wharf_y", name = "pier", role = "floor", sound = "wood" }
prop { key = "mooring_post", name = "mooring post", blocks = "tile" }
prop { key = "plot_stake", name = "boundary stake" }

for trade, name in pairs {
    inn = "inn", shop = "shop", smithy = "smithy", workshop = "workshop", bank = "bank",
    guild = "guildhall", plot = "free plot",
} do
    prop { key = "shop_sign_" .. trade, name = "sign: " .. name, hits = 4 }
end
