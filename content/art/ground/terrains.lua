-- The look of the fourteen terrains, and of cliffs. kit/recipe.lua explains the fields.
local ground = require("art.ground.kit.recipe")

local earth_bank = { ramp = "dirt", height = 6, tone = 2.6 }
local stone_bank = { ramp = "stone", height = 6, tone = 3 }

---A drift of one flower. Each flower's drifts fall in different places.
local function flowers(colour, above)
    return { sprite = "blossom_" .. colour, chance = 0.55, drift = { size = 44, above = above } }
end

local grass = {
    key = "grass",
    ramp = "grass",
    tone = 3.55,
    rank = 12,
    bladed = true,
    ragged = 4,
    lip = -0.9,
    bank = earth_bank,
    patterns = {
        { kind = "patches", size = { 85, 60 }, tone = 2.1 },
        { kind = "patches", size = { 430, 330 }, tone = 0.7 },
        {
            kind = "spots",
            size = { 5, 3 },
            tone = -0.5,
            share = 0.26,
            drift = { size = 30, above = 0.5 },
        },
    },
    covers = {
        { sprite = "tuft_tall", chance = 0.42, blends = true, drift = { size = 46, above = 0.62 } },
        flowers("white", 0.84),
        flowers("yellow", 0.85),
        flowers("violet", 0.87),
        flowers("red", 0.9),
        flowers("blue", 0.91),
        {
            sprite = "tuft",
            chance = 0.55,
            edge_chance = 0.5,
            blends = true,
            drift = { size = 42, above = 0.46 },
        },
        { sprite = "clover", chance = 0.3, blends = true, drift = { size = 36, above = 0.76 } },
        { sprite = "tuft", chance = 0.04, blends = true },
    },
}

local forest = {
    key = "forest",
    ramp = "grass",
    tone = 3.05,
    rank = 13,
    bladed = true,
    wander = 16,
    ragged = 14,
    bank = earth_bank,
    patterns = {
        { kind = "patches", size = { 70, 50 }, tone = 1.9 },
        {
            kind = "spots",
            size = { 7, 4 },
            ramp = "moss",
            tone = 2.9,
            share = 0.5,
            drift = { size = 64, above = 0.58 },
        },
        {
            kind = "spots",
            size = { 4, 3 },
            tone = -0.5,
            share = 0.28,
            drift = { size = 26, above = 0.42 },
        },
    },
    covers = {
        { sprite = "tuft_tall", chance = 0.45, blends = true, drift = { size = 40, above = 0.6 } },
        { sprite = "litter", chance = 0.5, drift = { size = 52, above = 0.7 } },
        { sprite = "needles", chance = 0.35, drift = { size = 48, above = 0.7 } },
        flowers("blue", 0.86),
        flowers("white", 0.9),
        { sprite = "toadstool", chance = 0.14, drift = { size = 24, above = 0.86 } },
        { sprite = "clover", chance = 0.3, blends = true, drift = { size = 36, above = 0.64 } },
        { sprite = "tuft", chance = 0.2, edge_chance = 0.4, blends = true },
    },
}

local jungle = {
    key = "jungle",
    ramp = "leaf",
    tone = 3.1,
    rank = 14,
    bladed = true,
    ragged = 10,
    lip = -0.5,
    bank = earth_bank,
    patterns = {
        { kind = "patches", size = { 60, 44 }, tone = 2 },
        { kind = "spots", size = { 5, 4 }, tone = -0.6, share = 0.3 },
    },
    covers = {
        flowers("red", 0.82),
        { sprite = "tuft_tall", chance = 0.6, blends = true, drift = { size = 38, above = 0.42 } },
        { sprite = "clover", chance = 0.35, edge_chance = 0.5, blends = true },
    },
}

local swamp = {
    key = "swamp",
    ramp = "moss",
    tone = 2.8,
    rank = 11,
    bladed = true,
    ragged = 8,
    lip = -0.5,
    bank = { ramp = "moss", height = 2, tone = 1.6 },
    patterns = {
        { kind = "patches", size = { 56, 40 }, tone = 1.9 },
        { kind = "spots", size = { 26, 15 }, ramp = "teal", tone = 1.6, share = 0.27 },
        { kind = "spots", size = { 5, 2 }, tone = 0.5, share = 0.14 },
    },
    covers = {
        { sprite = "tuft_tall", chance = 0.5, blends = true, drift = { size = 30, above = 0.56 } },
        { sprite = "tuft", chance = 0.14, edge_chance = 0.5, blends = true },
    },
}

local dirt = {
    key = "dirt",
    ramp = "dirt",
    tone = 4.1,
    rank = 5,
    rim = { width = 6, tone = -0.5 },
    bank = earth_bank,
    patterns = {
        { kind = "patches", size = { 16, 8 }, tone = 1.2 },
        { kind = "patches", size = { 150, 110 }, tone = 0.4 },
        {
            kind = "stones",
            size = { 10, 7.5 },
            ramp = "stone",
            tone = 4.6,
            accent = "plaster",
            accent_tone = 2.9,
            share = 0.06,
        },
    },
    covers = { { sprite = "grit", chance = 0.02 } },
}

local furrows = {
    key = "furrows",
    ramp = "dirt",
    tone = 2.5,
    rank = 6,
    wander = 2,
    bank = earth_bank,
    patterns = {
        { kind = "rows", size = { 40, 8 }, tone = 1 },
        { kind = "spots", size = { 2, 2 }, tone = -0.5, share = 0.26 },
    },
}

local sand = {
    key = "sand",
    ramp = "sand",
    tone = 4.4,
    rank = 4,
    ragged = 5,
    bank = { ramp = "sand", height = 0, tone = 3 },
    patterns = {
        { kind = "patches", size = { 64, 30 }, tone = 1.1 },
        {
            kind = "veins",
            size = { 30, 7 },
            tone = -0.5,
            share = 0.09,
            drift = { size = 80, above = 0.45 },
        },
        { kind = "spots", size = { 1.5, 1.5 }, tone = -0.5, share = 0.07 },
    },
    covers = {
        { sprite = "tuft_dry", chance = 0.25, drift = { size = 40, above = 0.76 } },
        { sprite = "shell", chance = 0.008 },
        { sprite = "grit", chance = 0.12, drift = { size = 34, above = 0.74 } },
    },
}

local snow = {
    key = "snow",
    ramp = "snow",
    tone = 4.2,
    rank = 15,
    ragged = 3,
    lip = -1,
    rim = { width = 2, tone = -0.7 },
    bank = { ramp = "snow", height = 4, tone = 3.6 },
    patterns = {
        { kind = "patches", size = { 70, 32 }, tone = 1.9 },
        {
            kind = "veins",
            size = { 46, 12 },
            tone = -0.5,
            share = 0.08,
            drift = { size = 70, above = 0.5 },
        },
        { kind = "spots", size = { 1, 1 }, tone = 1, share = 0.04 },
    },
    covers = { { sprite = "tuft_dry", chance = 0.15, drift = { size = 36, above = 0.78 } } },
}

local rock = {
    key = "rock",
    ramp = "stone",
    tone = 2.3,
    rank = 9,
    lip = -0.8,
    bank = stone_bank,
    patterns = {
        { kind = "stones", size = { 30, 19 }, ramp = "stone", tone = 3.6 },
        { kind = "patches", size = { 50, 36 }, tone = 1 },
        { kind = "spots", size = { 6, 2 }, tone = -0.5, share = 0.2 },
        {
            kind = "spots",
            size = { 8, 5 },
            ramp = "moss",
            tone = 3.6,
            share = 0.4,
            drift = { size = 50, above = 0.64 },
        },
    },
    covers = { { sprite = "grit", chance = 0.06 } },
}

local cave = {
    key = "cave",
    ramp = "fur",
    tone = 2.7,
    rank = 3,
    rim = { width = 5, tone = -0.5 },
    bank = stone_bank,
    patterns = {
        { kind = "patches", size = { 34, 22 }, tone = 1.5 },
        {
            kind = "veins",
            size = { 26, 20 },
            tone = -1,
            share = 0.04,
            drift = { size = 22, above = 0.56 }, -- unbroken, they would trace the noise's grid
        },
        { kind = "stones", size = { 11, 8 }, ramp = "stone", tone = 3, share = 0.12 },
    },
}

local lava = {
    key = "lava",
    ramp = "lava",
    tone = 4,
    rank = 1,
    patterns = {
        { kind = "spots", size = { 9, 9 }, ramp = "lava", tone = 4.2, glows = true },
        { kind = "patches", size = { 24, 14 }, tone = 3 },
        {
            kind = "stones",
            size = { 19, 13 },
            ramp = "timber",
            tone = 1.2,
            drift = { size = 60, above = 0.36 },
        },
    },
}

local water = {
    key = "water",
    ramp = "water",
    tone = 4.1,
    rank = 0,
    liquid = true,
    patterns = { { kind = "patches", size = { 14, 1.5 }, tone = 0.26 } },
}

local cobblestones = {
    key = "cobblestones",
    ramp = "dirt",
    tone = 3.6,
    rank = 7,
    wander = 8,
    bank = stone_bank,
    patterns = {
        { kind = "patches", size = { 30, 20 }, tone = 0.9 },
        {
            kind = "stones",
            size = { 10, 7.5 },
            ramp = "stone",
            tone = 4.6,
            accent = "plaster",
            accent_tone = 2.9,
        },
    },
    covers = { { sprite = "tuft", chance = 0.08, drift = { size = 30, above = 0.72 } } },
}

local flagstone = {
    key = "flagstone",
    ramp = "stone",
    tone = 2.9,
    rank = 8,
    wander = 0,
    ragged = 0,
    lip = -0.8,
    bank = stone_bank,
    patterns = {
        {
            kind = "slabs",
            size = { 13, 8 },
            ramp = "stone",
            tone = 4.4,
            accent = "plaster",
            accent_tone = 2.7,
        },
        { kind = "spots", size = { 5, 4 }, tone = -0.4, share = 0.22 },
    },
}

local cliff = {
    key = "cliff",
    ramp = "stone",
    tone = 1.4,
    rank = 2,
    bank = stone_bank,
    patterns = {
        {
            kind = "stones",
            size = { 13, 20 },
            ramp = "stone",
            tone = 3.2,
            accent = "dirt",
            accent_tone = 2.8,
        },
        { kind = "veins", size = { 40, 6 }, tone = -0.6, share = 0.12 },
    },
}

ground({
    grass,
    forest,
    jungle,
    swamp,
    dirt,
    furrows,
    sand,
    snow,
    rock,
    cave,
    lava,
    water,
    cobblestones,
    flagstone,
    cliff,
})
