-- The creatures that encounters bring (see lore/encounters.lua), and those that hold a site.
-- species/kit/party.lua explains the lines, and docs/bestiary.md how many there are of each role.

local party = require("species.kit.party")
local lands = require("atlas.weights").lands

local function role(name, radius)
    return function(key, members, more)
        local line = more or {}
        line[name == "camp" and "site" or "encounter"] = key
        line.role, line.party, line.radius = name, party(members), line.radius or radius
        wildlife(line)
    end
end
local herd, foes = role("herd", 6), role("party", 4)
local patrol, camp = role("patrol", 2), role("camp", 5)

local function where(weights)
    return { only_in = lands(weights) }
end

herd("game", "deer 2-5")
herd("game", "wild_boar 1-3", where { broadleaf = 1, pinewood = 1, elderwood = 1, jungle = 1 })
herd("vermin", "giant_rat 2-4", { radius = 4 })
herd("livestock", "cow 2-4")
herd("livestock", "sheep 3-6")
herd("livestock", "goat 2-3")
herd("livestock", "pig 2-3", { radius = 4 })
herd("livestock", "chicken 3-5", { radius = 3 })
herd("livestock", "horse 1-3")
herd("livestock", "horse 3", { by_start = { x = -22, y = 24 }, radius = 2 })
herd("game", "horse 2-4", where { meadow = 1, heath = 1 })
herd("strays", "dog")
herd("strays", "cat")

foes("wolves", "grey_wolf 1-2 @1-1", { first_foe = true })
foes("wolves", "grey_wolf 2-4 @2")
foes("wolf_pack", "grey_wolf 3-5 @2")
foes("wolf_pack", "frost_wolf 2-4 @2", where { tundra = 1, snowfield = 1, peak = 1 })
foes("bears", "brown_bear @2, brown_bear 0-1 @3")
foes("spiders", "giant_spider 1-2 @2, giant_spider 1-2 @3")
foes("bats", "mongbat 2-4")
foes("harpies", "harpy 1-2 @2, harpy 1-2 @3")
foes("lizardmen", "lizardman 2-3 @2, lizardman 1-2 @3")

foes("poachers", "bandit_archer, bandit_archer 0-1 @2")
foes("bandits", "bandit_thug, bandit_archer @2, bandit_rogue 0-1 @2, bandit_mage @3")
foes("deserters", "bandit_halberdier 1-2 @2, bandit_archer, bandit_ranger @3, bandit_chief @4")
foes("smugglers", "bandit_rogue, bandit_thug 1-2 @2, bandit_sapper @3")
foes("pirates", "bandit_rogue 2-3 @2, bandit_sapper, bandit_ranger 0-1 @3, bandit_chief @3")
foes("cultists", "bandit_mage 2-3 @2, ghoul 1-2 @3, wraith @5")
foes("orcs", "orc 2-3 @2, orc_archer 0-2, orc_shaman @3, orc_captain @3", { elsewhere = 10 })

foes("undead", "skeleton 1-3 @2, zombie 1-2, ghoul @3, wraith @4")
foes("wraiths", "wraith 1-2 @4")
foes("wraiths", "lich @5, skeleton 2-3")
foes("wisps", "wisp, wisp 0-1 @3")
foes("hags", "bog_hag @2, giant_rat 0-2")
foes("treants", "treant @3")
foes("trolls", "troll @2, troll 0-1 @4")
foes("ogres", "ogre @2, ogre 0-1 @4")
foes("ettins", "ettin @3")
foes("giants", "frost_giant @4, frost_wolf 0-2 @5")
foes("elementals", "fire_elemental @3, fire_elemental 0-1 @5")
foes("wyverns", "wyvern @3")
foes("drakes", "drake @3, drake 0-1 @5")
foes("dragon", "ancient_dragon @5")

patrol(nil, "orc_raider 2-3 @2, orc_captain @3")

camp("bandit_camp", "bandit_thug 1-2, bandit_halberdier 1-2, bandit_archer 1-2, bandit_sapper, "
    .. "bandit_mage, bandit_chief @3")
camp("orc_camp", "orc 3-4, orc_archer 2, orc_raider 1-2, orc_shaman @3, orc_captain @3, ogre @4")
camp("monster_lair", "troll 1-2 @1-3")
camp("monster_lair", "ogre 1-2 @1-3")
camp("monster_lair", "ettin @4, ogre 0-1")
camp("monster_lair", "wyvern @4, wyvern @5")
camp("monster_lair", "drake @4, drake @5")
camp("graveyard", "skeleton 2-3 @2, zombie 1-2, ghoul @3, wraith @4, lich @5")
camp("battlefield", "skeleton 3-5 @2, ghoul 1-2 @3, wraith @4")
camp("witch_hut", "bog_hag @3, giant_rat 2-3", { radius = 3 })
camp("ruined_tower", "harpy 2-3 @2, wyvern @4")
