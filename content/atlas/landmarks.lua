-- The sites that are planned for the whole world and have a name: lore/names.lua has a pattern for
-- each. A site's props are drawn from above, north up, a letter to a tile.

local lands = require("atlas.weights").lands

---@class Landmark
---@field key string
---@field habitat string
---@field lands table<string, integer>
---@field min_danger integer?
---@field plan string[]
---@field legend table<string, string> the prop for each letter

---@param desc Landmark
local function landmark(desc)
    local props, width = {}, 0
    for _, row in ipairs(desc.plan) do
        width = math.max(width, #row)
    end
    for y, row in ipairs(desc.plan) do
        for x, letter in row:gmatch("()(%S)") do
            local key = desc.legend[letter] or error(desc.key .. ": no prop for " .. letter, 2)
            props[#props + 1] = { key = key, x = x - 1 - width // 2, y = y - 1 - #desc.plan // 2 }
        end
    end
    local radius = math.max(width, #desc.plan) // 2 + 4
    site {
        key = desc.key, habitat = desc.habitat, min_danger = desc.min_danger,
        lands = lands(desc.lands), min_radius = radius, max_radius = radius + 2, props = props,
    }
end

site {
    key = "stone_circle", habitat = "glade", min_radius = 7, max_radius = 8,
    lands = lands { heath = 10, highland = 8, elderwood = 10, tundra = 6, meadow = 2 },
    ring = "boulder", ring_count = 8, ring_radius = 3,
}

landmark {
    key = "bandit_camp", habitat = "felling", min_danger = 2,
    lands = { roadside = 16, march = 12, broadleaf = 6, pinewood = 6, isles = 8 },
    plan = {
        "  __ _____ ",
        "| c  b  s b",
        "|b       r ",
        "|  c      x",
        "|    lf   x",
        "  s        ",
        "      l   w",
        " x         ",
    },
    legend = {
        _ = "palisade_x", ["|"] = "palisade_y", c = "cot_s", b = "barrel", s = "sacks",
        r = "weapon_rack_s", x = "crate_stack", l = "log_fallen", f = "campfire",
        w = "treasure_chest_s",
    },
}

landmark {
    key = "orc_camp", habitat = "barrens", min_danger = 2,
    lands = { wilds = 20, isles = 10, march = 8, highland = 8 },
    plan = {
        " ___  ____ ",
        "|t   p    t",
        "|         r",
        "|  s       ",
        "|     c  o ",
        "   o       ",
        "|s    f   b",
        "|  s       ",
        " t    o   t",
    },
    legend = {
        _ = "palisade_x", ["|"] = "palisade_y", t = "totem", p = "war_pole", r = "weapon_rack_s",
        s = "pelt", c = "cauldron", o = "bone_pile", f = "campfire", b = "barrel",
    },
}

landmark {
    key = "monster_lair", habitat = "scree", min_danger = 3,
    lands = { foothills = 12, wilds = 10, isles = 10, ashland = 14 },
    plan = {
        "  B B B   ",
        "B   s   B ",
        "  o   o   ",
        "B   oo   s",
        "  s   c   ",
        "B   o   o ",
        "  r     r ",
    },
    legend = {
        B = "boulder", s = "stalagmite", o = "bone_pile", c = "treasure_chest_s", r = "rubble",
    },
}

landmark {
    key = "ruined_tower", habitat = "scree",
    lands = { march = 12, heath = 8, highland = 10, coast = 4 },
    plan = {
        "  WWWw   r",
        " WW  ww   ",
        " W  r  w  ",
        " W u     r",
        " Ww   w   ",
        "  ww w  r ",
        "r     r   ",
    },
    legend = {
        W = "ruin_wall", w = "ruin_wall_low", r = "rubble", u = "urn",
    },
}

landmark {
    key = "ruined_hamlet", habitat = "pasture",
    lands = { march = 18, wilds = 4, meadow = 3, desert = 8 },
    plan = {
        "WWWw    WWww ",
        "Wh r    W r w",
        "w       w    ",
        "ww w    w   r",
        "     p       ",
        "  r       b  ",
        "WWw    c     ",
        "W  r         ",
        "w  w      r  ",
    },
    legend = {
        W = "ruin_wall", w = "ruin_wall_low", r = "rubble", h = "hearth_s", p = "well",
        c = "cart_e", b = "barrel",
    },
}

landmark {
    key = "battlefield", habitat = "barrens",
    lands = { march = 22, desert = 3 },
    plan = {
        "f   o     g  g ",
        "  o    _ _     ",
        "     o     o  f",
        " c      o      ",
        "    |      r   ",
        "o   |  o     o ",
        "  g       c    ",
        "f    o  g     o",
    },
    legend = {
        f = "flagpole", o = "bone_pile", g = "headstone", _ = "palisade_x", ["|"] = "palisade_y",
        c = "cart_s", r = "rubble",
    },
}

landmark {
    key = "graveyard", habitat = "pasture",
    lands = { roadside = 8, farmland = 6, march = 6, fen = 6 },
    plan = {
        " _________",
        "|  S   u  ",
        "|g      g ",
        "|  g  g   ",
        "|g      g ",
        "|  g  g   ",
        "|g      h ",
    },
    legend = {
        _ = "wall_fieldstone_low_x", ["|"] = "wall_fieldstone_low_y", S = "sarcophagus_e",
        u = "urn", g = "gravestone", h = "headstone",
    },
}

landmark {
    key = "shrine", habitat = "glade",
    lands = { roadside = 10, elderwood = 12, snowfield = 6, desert = 6, jungle = 5 },
    plan = {
        "C     C",
        "  S    ",
        "       ",
        "       ",
        "b     b",
        "C     c",
    },
    legend = {
        C = "column", c = "column_broken", S = "shrine", b = "fire_bowl",
    },
}

landmark {
    key = "hermitage", habitat = "glade",
    lands = { foothills = 6, elderwood = 8, tundra = 5, pinewood = 3 },
    plan = {
        "B B B   ",
        "  c  l  ",
        "B      h",
        "  f     ",
        "B    vv ",
        "     vv ",
    },
    legend = {
        B = "boulder", c = "cot_s", l = "lectern_s", h = "beehive", f = "campfire",
        v = "cabbages",
    },
}

landmark {
    key = "watchtower", habitat = "pasture",
    lands = { roadside = 10, march = 8, coast = 5, wilds = -8, isles = -8 },
    plan = {
        "T    f",
        "      ",
        "     b",
        "r    b",
        "  c   ",
        "    d ",
    },
    legend = {
        T = "palisade_tower", f = "flagpole", b = "barrel", r = "weapon_rack_e", c = "fire_bowl",
        d = "training_dummy",
    },
}

landmark {
    key = "ore_pit", habitat = "scree",
    lands = { foothills = 14, karrak = 3, ashland = 8, aelwyn = -14 },
    plan = {
        "B B  B B ",
        "  o  p   ",
        "B   m   o",
        "  o      ",
        "k     x  ",
        "   l  b  ",
    },
    legend = {
        B = "boulder", o = "ore_pile", p = "crystals_blue", m = "mine_cart", k = "tool_rack_e",
        x = "crate", l = "lamp_post", b = "barrel",
    },
}

landmark {
    key = "quarry", habitat = "barrens",
    lands = { foothills = 10, highland = 8, wilds = -10 },
    plan = {
        "WWWWWww  ",
        "Ww r    r",
        "W   w  c ",
        "w r      ",
        "w    w   ",
        "   k    r",
        " r    t  ",
    },
    legend = {
        W = "dungeon_wall_rock", w = "dungeon_wall_rock_low", r = "rubble", c = "column_broken",
        k = "cart_e", t = "grindstone_s",
    },
}

landmark {
    key = "logging_camp", habitat = "felling",
    lands = { pinewood = 14, broadleaf = 10, roadside = 3, wilds = -14, isles = -14 },
    plan = {
        "   w  b ",
        "e      k",
        "        ",
        "  l f   ",
        "        ",
        " c     s",
        "     s  ",
    },
    legend = {
        w = "woodpile_s", e = "woodpile_e", b = "barrel", k = "chopping_block", l = "log_fallen",
        f = "campfire", c = "cart_e", s = "stump",
    },
}

landmark {
    key = "farmstead", habitat = "pasture",
    lands = { farmland = 40, meadow = 3, wilds = -3, isles = -3 },
    plan = {
        " _____  H  ",
        "|wwwww     ",
        "|wwsww    b",
        "|wwwww  p  ",
        "|wwwww     ",
        "           ",
        " vvv  t   c",
        " vvv       ",
    },
    legend = {
        _ = "fence_x", ["|"] = "fence_y", w = "wheat", s = "scarecrow", H = "haystack",
        b = "hay_bale", p = "well", v = "cabbages", t = "trough_s", c = "cart_s",
    },
}

landmark {
    key = "shipwreck", habitat = "barrens",
    lands = { coast = 22 },
    plan = {
        "d    m   ",
        "  F     b",
        "      d  ",
        "x        ",
        "   b   c ",
        "d    o   ",
    },
    legend = {
        d = "driftwood", m = "mooring_post", F = "ferry_x", b = "barrel", x = "crate_stack",
        c = "treasure_chest_s", o = "bone_pile",
    },
}

landmark {
    key = "witch_hut", habitat = "waterside",
    lands = { fen = 22, elderwood = 6, jungle = 6 },
    plan = {
        "t ____ t",
        "|  a  s ",
        "|c      ",
        "|   k  g",
        "  o     ",
        "t  g   t",
    },
    legend = {
        t = "totem", _ = "wall_log_x", ["|"] = "wall_log_y", a = "alchemy_table_s",
        s = "shelves_s", c = "cot_s", k = "cauldron", o = "bone_pile", g = "glowcaps",
    },
}

landmark {
    key = "hunters_lodge", habitat = "glade",
    lands = { pinewood = 7, broadleaf = 7, tundra = 8, jungle = 4 },
    plan = {
        " _____  ",
        "|c r b w",
        "|       ",
        "|  p    ",
        "     f l",
        " k      ",
    },
    legend = {
        _ = "wall_log_x", ["|"] = "wall_log_y", c = "cot_s", r = "weapon_rack_s", b = "barrel",
        w = "woodpile_s", p = "pelt", f = "campfire", l = "log_fallen", k = "butcher_block",
    },
}
