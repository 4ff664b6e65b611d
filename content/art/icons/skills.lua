-- The skills' icons: eight-sided plates with a gold rim. The plate tells the group.
local draw = require("art.icons.kit.draw")

local icon = draw.icons { prefix = "skill_", side = 24, corner = 7, rim = "gold" }

---@param ground string
---@param icons table<string, string>
local function group(ground, icons)
    for key, placings in pairs(icons) do
        icon(key, ground, placings)
    end
end

group("blood", {
    archery = "bow -1,0 0.85 + arrow:steel 0,0 0.75 90",
    fencing = "spear:steel 0,0 0.85 45",
    healing = "plus:snow 0,0 0.8",
    mace_fighting = "hammer:steel 0,0 0.8 35",
    parrying = "shield:blue 0,0 0.82",
    swordsmanship = "sword:steel 0,0 0.88 45",
    tactics = "sword:steel 0,0 0.82 45 + sword:steel 0,0 0.82 -45",
    wrestling = "fist:bone 0,0 0.8",
})
group("violet", {
    evaluating_intelligence = "brain:bone 0,0 0.85",
    magery = "pentacle:ice 0,0 0.92",
    meditation = "spiral:ice 0,0 0.85",
    resisting_spells = "shield:blue 0,0 0.82 + twinkle:snow 0,-1 0.5",
    spirit_speak = "ghost:snow 0,0 0.8",
})
group("dirt", {
    alchemy = "flask:lime 0,0 0.82",
    blacksmithy = "anvil:steel 0,1 0.85",
    bowcraft = "arrow:steel -3,0 0.75 15 + arrow:steel 3,0 0.75 15",
    carpentry = "saw:steel 0,0 0.85 -35",
    cooking = "loaf:amber 0,0 0.85",
    inscription = "scroll -1,0 0.75 + leaf:snow 4,-2 0.6 35",
    tailoring = "spool:red 0,0 0.8",
    tinkering = "cog:steel 0,0 0.85",
})
group("slate", {
    cartography = "scroll 0,0 0.82 90 + cross:blood 0,0 0.42",
    fishing = "fish:ice 0,0 0.88 -20",
    lumberjacking = "axe:steel 0,0 0.8 30",
    mining = "pick:steel 0,0 0.82 35",
})
group("pine", {
    animal_lore = "book:red 0,0 0.8 + paw:bone -0.5,-1 0.42",
    animal_taming = "paw:bone -1,1 0.75 + heart:blood 5,-4 0.36",
    camping = "flame:glow 0,-1 0.7 + cross:wood 0,7 0.5",
    herding = "crook:wood 0,0 0.85 20",
    tracking = "paw:bone -4,4 0.45 20 + paw:bone 4,-4 0.45 20",
    veterinary = "paw:bone -2,-1 0.68 + plus:blood 4,4 0.42",
})
group("blue", {
    discordance = "note:snow -2,0 0.75 + bolt:gold 5,0 0.6",
    musicianship = "lute:wood 0,0 0.85 40",
    peacemaking = "note:snow -3,0 0.72 + heart:lime 5,3 0.4",
    provocation = "note:snow -3,0 0.72 + flame:glow 5,2 0.5",
})
group("shade", {
    begging = "hand:bone 0,3 0.68 + orb:gold 0,-6 0.34",
    detecting_hidden = "eye:amber 0,0 0.85",
    hiding = "cloud:fur 0,0 0.9 + glare 0,0 0.8",
    lockpicking = "lock:gold 0,0 0.8",
    poisoning = "dagger:steel -2,-1 0.85 -135 + drop:lime 4,4 0.45",
    remove_trap = "jaws:steel 0,0 0.8 + slash:red 0,0 0.8",
    snooping = "purse:leather -1,1 0.75 + eye:amber 4,-4 0.45",
    stealing = "purse:leather 3,3 0.6 + hand:bone -3,-3 0.58 135",
    stealth = "boot:fur 0,0 0.75",
})
group("moss", {
    anatomy = "person:bone 0,0 0.85 + heart:blood 0,1 0.28",
    arms_lore = "helm:steel -2,-1 0.68 + lens:gold 4,4 0.5",
    forensic_evaluation = "skull:bone -2,-1 0.65 + lens:gold 4,4 0.5",
    item_identification = "gem:ice -2,-1 0.65 + lens:gold 4,4 0.5",
    taste_identification = "flask:red -2,-1 0.68 + lens:gold 4,4 0.5",
})
