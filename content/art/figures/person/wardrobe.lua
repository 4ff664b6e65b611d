-- All that can be worn or held. Each file of gear/ returns a list of looks.
local Pen = require("art.figures.person.pen")
local hair_layers = require("art.figures.person.hair_layers")
local skeleton = require("art.figures.person.skeleton")

---@class GearLook
---@field key string the item's
---@field draw fun(pen: Pen) what is held is drawn about the origin, pointing along x
---@field is? string groups that it belongs to, parted by spaces; clips and `hides` name them
---@field hides? string groups and layers
---@field hand? "left"|"right" that holds it
---@field bone? string of the shapes that name none, if it is worn
---@field icon? IconView|false false if its sprite is drawn by hand

local wardrobe = {}

wardrobe.FILES = {
    held = { "blades", "hafted", "bows", "shields", "tools" },
    worn = { "clothes", "robes", "armour", "hats", "helms", "trinkets", "orders" },
}

---@param files string[]
---@return GearLook[]
function wardrobe.looks(files)
    local looks = {}
    for _, file in ipairs(files) do
        local listed = require("art.figures.person.gear." .. file)
        table.move(listed, 1, #listed, #looks + 1, looks)
    end
    return looks
end

local groups = {}

---The layers in any of some groups. A word that names no group is itself a layer.
---@param words? string
---@return string[]
function wardrobe.layers(words)
    local layers = {}
    for word in (words or ""):gmatch("%S+") do
        local group = groups[word] or hair_layers[word] or { word }
        table.move(group, 1, #group, #layers + 1, layers)
    end
    return layers
end

-- The colours of undyed tunics and cloaks, which are their wearer's own.
local TUNIC_COLOURS = {
    { ramp = "blue" },
    { ramp = "blue", shade = -0.8 },
    { ramp = "teal", shade = -0.4 },
    { ramp = "deep_leaf", shade = -0.3 },
    { ramp = "violet", shade = -0.4 },
    { ramp = "slate", shade = 0.2 },
    { ramp = "rose", shade = -0.9 },
    { ramp = "amber", shade = 0.2 },
}
local CLOAK_COLOURS = {
    { ramp = "red" },
    { ramp = "red", shade = -0.8 },
    { ramp = "autumn", shade = -0.2 },
    { ramp = "moss", shade = -0.2 },
    { ramp = "pine", shade = -0.3 },
    { ramp = "fur", shade = -0.8 },
    { ramp = "bone", shade = 0.8 },
}

local OUTFITS = {
    "tunic trousers boots cloak",
    "plate_chest plate_arms plate_legs plate_gloves sabatons close_helm heater_shield longsword",
    "bone_armour bone_arms bone_leggings bone_gloves fur_boots battle_axe",
    "ringmail_tunic ringmail_sleeves kilt sandals war_hammer fur_cloak",
    "shirt smiths_apron trousers shoes leather_gloves smiths_hammer",
    "gown shoes circlet gold_necklace lap_harp",
    "leather_tunic leather_sleeves leather_leggings thigh_boots travelling_cloak longbow",
    "chain_mail chain_leggings boots surcoat spear belt",
    "doublet hose shoes feathered_hat cape rapier buckler",
    "shirt breeches half_apron pitchfork",
    "wizard_robe wizard_hat shoes gnarled_staff spellbook",
    "studded_tunic studded_sleeves studded_leggings boots norse_helm viking_sword wooden_shield",
    "long_coat fancy_shirt trousers thigh_boots tricorne cutlass lantern",
    "gambeson trousers boots plate_gloves halberd",
    "habit hood sandals black_staff torch",
    "dress full_apron shoes bonnet skillet",
}

---@param person Figure
function wardrobe.add_to(person)
    skeleton.offer(person, "tunic", TUNIC_COLOURS)
    skeleton.offer(person, "cloak", CLOAK_COLOURS)
    local looks = wardrobe.looks(wardrobe.FILES.held)
    local worn = wardrobe.looks(wardrobe.FILES.worn)
    table.move(worn, 1, #worn, #looks + 1, looks)
    for _, look in ipairs(looks) do
        for group in (look.is or ""):gmatch("%S+") do
            groups[group] = groups[group] or {}
            table.insert(groups[group], look.key)
        end
    end
    for _, look in ipairs(looks) do
        local layer = person:layer(look.key, { hides = wardrobe.layers(look.hides) })
        local pen = Pen.new(layer, look.hand and look.hand .. "_grip" or look.bone or "chest")
        if look.hand then
            pen:moved({ by = skeleton.FISTS[look.hand] }, function()
                look.draw(pen)
            end)
        else
            look.draw(pen)
        end
    end
    for _, outfit in ipairs(OUTFITS) do
        person:outfit(wardrobe.layers(outfit))
    end
end

return wardrobe
