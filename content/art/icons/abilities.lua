-- The abilities' icons: eight-sided plates. The rim tells the pillar and the plate the school.
local draw = require("art.icons.kit.draw")

---@param rim string
---@param ground string
---@param icons table<string, string>
local function school(rim, ground, icons)
    local icon = draw.icons { prefix = "ability_", side = 24, corner = 4, rim = rim }
    for key, placings in pairs(icons) do
        icon(key, ground, placings)
    end
end

local MIGHT, FINESSE, ARCANA = "steel", "wood", "violet"

school(MIGHT, "slate", {
    power_strike = "burst:glow 5,-4 0.6 + hammer:steel -1,1 0.9 45",
    cleave = "arc:blood + axe:steel -1,2 0.8 35",
    charge = "speed:snow -5,0 0.6 + helm:steel 3,0 0.75 20",
    whirlwind = "turn:snow 0,1 1.05 + sword:steel 0,0 0.75 45",
})
school(MIGHT, "blue", {
    shield_bash = "burst:gold 5,-2 0.6 + shield:red -3,1 0.8 15",
    challenge = "horn:bone -1,3 0.85 + waves:gold 5,-5 0.5 -40",
    shield_wall = "shield:red -6,0 0.6 + shield:red 6,0 0.6 + shield:red 0,1 0.75",
    second_wind = "wing:snow -4,-2 0.7 -80 + wing:snow 5,-3 0.65 + heart:blood 0,3 0.62",
})
school(MIGHT, "blood", {
    rend = "dagger:steel -1,-1 0.95 -135 + drop:blood 5,5 0.42",
    bloodlust = "fangs:bone 0,-4 0.9 + drop:blood 0,5 0.45",
    earthsplitter = "crack:dirt 0,3 + hammer:steel 1,-3 0.7 -120",
    red_harvest = "arc:steel 0,-1 + skull:bone -2,3 0.55",
})
school(MIGHT, "pine", {
    thorn_strike = "sword:steel 0,0 0.92 -45 + thorns:lime 0,0 0.85",
    barkskin = "armour:wood 0,1 0.85 + leaf:lime 5,-5 0.45 40",
    grasping_roots = "thorns:wood -3,1 0.85 -35 + thorns:wood 4,1 0.85",
    dawnbreaker = "sun:gold 0,-2 + sword:snow 0,1 0.85",
})

school(FINESSE, "moss", {
    aimed_shot = "target:blood 2,-2 0.8 + arrow:steel -3,3 0.7 45",
    crippling_shot = "boot:leather 0,0 0.8 + arrow:steel 0,-1 0.9 110",
    piercing_shot = "shield:red 0,0 0.7 + arrow:ice 0,0 1 60",
    volley = "arrow:steel -5.5,0 0.62 165 + arrow:steel 0,0 0.8 165 + arrow:steel 5.5,0 0.62 165",
})
school(FINESSE, "shade", {
    tumble = "turn:snow 0,1 + boot:leather 0,1 0.5 -60",
    fan_of_knives = "dagger:steel -5,1 0.7 -40 + dagger:steel 5,1 0.7 40 + dagger:steel 0,-1 0.75",
    vanish = "cloud:fur 0,1 + glare 0,1 0.9",
    assassinate = "skull:bone -1,2 0.75 + dagger:venom 3,-3 0.8 -135",
})
school(FINESSE, "russet", {
    fire_arrow = "flame:lava 4,-4 0.55 + arrow:glow -1,1 0.88 45",
    caltrops = "caltrop:steel -4.5,4 0.5 + caltrop:steel 5,3 0.5 20 + caltrop:steel 0,-4 0.55",
    smoke_bomb = "cloud:snow 2,-4 0.7 + bomb:slate -2,3 0.7",
    blasting_arrow = "burst:lava 3,-3 0.7 + arrow:steel -2,2 0.8 45",
})
school(FINESSE, "pine", {
    venom_arrow = "arrow:venom -1,-1 0.9 45 + drop:venom 5,4 0.45",
    snare = "halo:hay 0,4 0.9 + boot:leather 0,-2 0.62",
    call_wolf = "moon:snow 1,-1 0.9 + paw:fur 3,3 0.6",
    hunters_focus = "target:lime + eye:amber 0,0 0.65",
})

school(ARCANA, "water", {
    frost_bolt = "speed:snow -4,4 0.5 -45 + shard:ice 1,-1 0.85 45",
    frost_nova = "ring:ice 0,0 1.05 + snowflake:ice 0,0 0.75",
    ice_lance = "spear:ice 0,0 0.95 45 + shard:ice 3,-3 0.7 45 + twinkle:snow -5,-5 0.35",
    blizzard = "cloud:snow 0,-5 0.8 + snowflake:ice -4,5 0.42 + snowflake:ice 4,5 0.42",
})
school(ARCANA, "arcane", {
    mana_shield = "orb:storm + person:snow 0,0 0.6",
    repulse = "waves:snow 3,0 0.85 + hand:skin -4,1 0.65",
    spellbreak = "pentacle:storm 0,0 0.95 + cross:blood 0,0 0.65",
    evocation = "sun:storm + drop:ice 0,0 0.55",
})
school(ARCANA, "timber", {
    cinder_spray = [[comet:lava 4,-4 0.42 -135 + comet:lava 5,3 0.42 -90 + comet:lava -2,-5 0.42 180
        + hand:skin -3,4 0.58 45]],
    wither = "leaf:autumn -2,-1 0.9 140 + skull:bone 4,4 0.45",
    drain_life = "heart:blood 0,3 0.72 + fangs:bone 0,-5 0.75",
    pyre = "flame:lava 0,-1 0.9 + cross:wood 0,7 0.45",
})
school(ARCANA, "deep_leaf", {
    sunbeam = "speed:gold 3,3 0.7 45 + sun:gold -3,-3 0.7",
    regrowth = "leaf:lime -4,2 0.6 -45 + leaf:lime 4,2 0.6 45 + plus:mint 0,-5 0.45",
    purify = "twinkle:snow + drop:mint 0,0 0.65",
    sanctuary = "sun:gold 0,0 1.05 + shield:mint 0,0 0.62",
})

school("gold", "red", { mega_explosion = "burst:lava 0,0 1.05 20 + skull:bone 0,0 0.55" })
