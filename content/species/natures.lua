-- What a species inherits from its creature type and its armour class. A point of resist is half a
-- percent; at 160 the cap is reached, and what would linger does not take hold at all.

---@param lines table<string, table<string, integer>> by key: resists by channel, and other stats
local function natures(lines)
    for key, line in pairs(lines) do
        local bonus = { armour = line.armour, poise = line.poise }
        for channel, points in pairs(line.resists or {}) do
            bonus["resist_" .. channel] = points
        end
        nature { key = key, name = (key:gsub("_", " ")), bonus = bonus }
    end
end

-- Creature types.
natures {
    beast = { resists = { cold = 20, fire = -20 } },
    humanoid = {},
    giant = { poise = 50, resists = { bludgeoning = 30, poison = 40 } },
    undead = {
        resists = { poison = 160, blood = 160, necrotic = 120, cold = 40, radiant = -100 },
    },
    dragonkin = { poise = 50, resists = { fire = 80, poison = 40, cold = -20 } },
    elemental = { resists = { poison = 160, blood = 160, piercing = 30 } },
    fey = { resists = { force = 60, radiant = 40, necrotic = -40 } },
    plant = { poise = 50, resists = { blood = 160, piercing = 60, fire = -80 } },
    demon = { resists = { fire = 100, necrotic = 60, poison = 60, radiant = -80 } },
    construct = {
        poise = 100, resists = { poison = 160, blood = 160, necrotic = 80, lightning = -40 },
    },
    aberration = { resists = { acid = 80, force = 40 } },
}

-- Armour classes.
natures {
    fur = { armour = 4, resists = { cold = 20 } },
    thick_hide = { armour = 12, resists = { bludgeoning = 20 } },
    chitin = { armour = 16, resists = { slashing = 20, bludgeoning = -30 } },
    scales = { armour = 24, resists = { slashing = 20, acid = 20 } },
    bare_bone = { resists = { piercing = 80, slashing = 20, bludgeoning = -60 } },
    bark = { armour = 20, resists = { bludgeoning = 40, slashing = -20 } },
    stone = { armour = 40, resists = { slashing = 40, piercing = 60, bludgeoning = -30 } },
    ethereal = { resists = { slashing = 60, piercing = 60, bludgeoning = 60, force = -60 } },
    leather = { armour = 10 },
    mail = { armour = 24, resists = { slashing = 20, lightning = -20 } },
    plate = { armour = 40, resists = { slashing = 30, piercing = 20, lightning = -40 } },
}
