-- The outlaws of the camps and the roads. kit/breed.lua explains the lines.
local define = require("species.kit.breed").define

local function bandit(line)
    line.name, line.type = line.name or line.key:sub(#"bandit_" + 1), "humanoid"
    line.danger, line.aggro, line.leash = line.danger or 2, 10, 20
    line.stats, line.pace = line.stats or { 70, 50, 30 }, line.pace or { 750, 450 }
    line.sound = "ruffian"
    define(line)
end

bandit {
    key = "bandit_thug", behaviour = "brute", armour_class = "leather",
    hits = 64, skill = 48, attack = { 5, 10, 8, channel = "bludgeoning", sound = "club" },
    wears = "mace fur_vest trousers:brown boots bandana:crimson belt",
    loot = "bread 30, bandage 30 1-3, hide 25 1-2", carries = "mace",
}
bandit {
    key = "bandit_halberdier", behaviour = "brute", armour_class = "mail",
    hits = 62, skill = 48, attack = { 7, 15, 12, reach = 2, sound = "axe", sweeps = true },
    wears = "halberd ringmail_tunic trousers:crimson boots kettle_hat leather_gloves",
    loot = "bandage 30 1-3", carries = "halberd ringmail_tunic",
}
bandit {
    key = "bandit_rogue", name = "cutthroat", behaviour = "raider", armour_class = "leather",
    hits = 46, skill = 52, stats = { 50, 60, 40 }, pace = { 650, 350 },
    attack = { 2, 6, 4, channel = "piercing", sound = "dagger", rider = "raking_claws" },
    wears = "dagger jerkin:black breeches:grey thigh_boots:black hood:black scarf:crimson",
    loot = "healing_potion 15, amber 6, hide 25", carries = "dagger",
}
bandit {
    key = "bandit_archer", name = "poacher", behaviour = "archer", armour_class = "leather",
    hits = 46, skill = 48, stats = { 50, 60, 30 },
    attack = { 4, 9, 9, channel = "piercing", reach = 7, missile = "arrow", sound = "arrow" },
    wears = "bow leather_tunic breeches:olive boots hood:green cape:olive",
    loot = "arrow 90 4-12, feather 40 2-5, raw_meat 30", carries = "bow",
}
bandit {
    key = "bandit_sapper", behaviour = "sapper", armour_class = "leather",
    hits = 70, skill = 45, attack = { 4, 8, 6, sound = "axe" }, pace = { 750, 350 },
    powers = { { "plant_keg", use = "keg", uses = 2 } },
    wears = "hatchet shirt:grey smiths_apron trousers:black boots skullcap:scarlet leather_gloves",
    loot = "powder_keg 20", carries = "hatchet",
}
bandit {
    key = "bandit_mage", name = "hedge wizard", behaviour = "caster",
    hits = 42, skill = 48, stats = { 40, 40, 60 },
    attack = { 3, 7, 9, channel = "force", reach = 8, missile = "arcane" },
    powers = { "mend_flesh", { "wall_of_stone", use = "wall", below_percent = 60, uses = 1 } },
    wears = "gnarled_staff robe:purple sandals floppy_hat:black sash:crimson",
    loot = "garlic 60 2-5, ginseng 60 2-5, wall_of_stone_scroll 15, recall_rune 10, spellbook 5",
    carries = "gnarled_staff",
}
bandit {
    key = "bandit_chief", name = "bandit chief", behaviour = "raider", danger = 3,
    armour_class = "mail", hits = 92, skill = 68, stats = { 100, 60, 50 },
    attack = { 6, 11, 7, sound = "blade" },
    powers = { "war_cry", { "throw_knife", min_range = 3 } },
    wears = "broadsword metal_shield chain_mail trousers:black thigh_boots cloak:crimson "
        .. "feathered_hat:black",
    loot = "amber 40, healing_potion 40", carries = "broadsword chain_mail metal_shield",
}
bandit {
    key = "bandit_ranger", name = "outlaw ranger", behaviour = "ranger", danger = 3,
    armour_class = "leather", hits = 85, skill = 68, stats = { 75, 60, 30 },
    attack = { 9, 16, 10, channel = "piercing", reach = 11, missile = "arrow", sound = "arrow" },
    wears = "longbow studded_tunic studded_leggings boots hood:olive travelling_cloak:green",
    loot = "arrow 100 8-20, fur 50 1-2, amber 20", carries = "longbow studded_tunic",
}
