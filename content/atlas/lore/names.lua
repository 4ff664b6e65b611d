-- Returns the function that names every place. No name is given twice.

---@class Tongue
---@field first string[]
---@field last string[]
---@field port string[]
---@field fort string[] patterns in which % stands for a name

---@param text string
---@return string[]
local function words(text)
    local list = {}
    for word in text:gmatch("[^,%s][^,]*") do
        list[#list + 1] = word
    end
    return list
end

---@type table<string, Tongue>
local TONGUES = {
    karrish = {
        first = words("Bran, Dag, Drom, Eld, Falk, Gar, Grim, Hald, Hrot, Jarn, Kald, Kol, Krag, \z
            Mork, Nord, Orm, Ragn, Rim, Skal, Skor, Stav, Sten, Thor, Tor, Ulf, Var, Vig, Yrs"),
        last = words("berg, borg, dal, fell, gard, grav, heim, holt, mark, rud, stad, sund, vang"),
        port = words("vik, havn, fjord, ness, strand"),
        fort = words("%'s Watch, % Keep, % Bulwark"),
    },
    aelwyn = {
        first = words("Ael, Ar, Bry, Cael, Cele, Eli, Elo, Fae, Gal, Gwy, Ili, Iso, Lau, Lio, \z
            Mae, Meli, Nia, Ori, Rhia, Sae, Sel, Sy, Tali, Tir, Vae, Wy, Yl"),
        last = words("dor, dris, lenn, lian, lwen, mere, nwyn, rael, ren, riel, thil, van, wyth"),
        port = words("mor, llyr, mouth, haven"),
        fort = words("% Ward, % Stockade, Caer %"),
    },
    imperial = {
        first = words("Alb, Aquil, Aur, Cal, Cast, Corv, Dom, Flav, Hadr, Lux, Marc, Merid, Nov, \z
            Oct, Pal, Quint, Sev, Sol, Tarr, Val, Ver, Vesp"),
        last = words("ana, aris, enna, entum, essa, etia, ium, ona, ora, ovia, umna"),
        port = words("aportus, ostia, amare"),
        fort = words("Fort %, % Bridge, % Redoubt"),
    },
    orcish = {
        first = words("Azg, Bog, Drak, Dur, Gash, Ghor, Grish, Hrak, Karg, Lug, Mog, Muz, Nar, \z
            Orz, Rag, Shag, Snag, Thrak, Ug, Urz, Vrag, Zag"),
        last = words("ash, bad, dush, gol, grum, mak, nak, rak, rot, thar, uk, zug"),
        port = words("hook, rot, gut, maw"),
        fort = words("% Stockade"),
    },
}

-- In a pattern, % stands for a name in the local tongue, @ for an epithet and & for a beast.
---@type table<string, string[]>
local PATTERNS = {
    province = words("%"),
    march = words("% March"),
    wastes = words("The @ Wastes, The @ Fells, % Barrens"),
    fens = words("The @ Fens, % Mire"),
    isles = words("The @ Isles, The & Isles, % Skerries"),
    fire_isles = words("The Ember Isles, The Cinder Isles, The Burning Isles"),
    landing = words("% Landing, % Quay, & Stairs, % Slip"),

    ruined_capital = words("Old %"),
    cave = words("The @ Cave, & Hollow, % Deep, The &'s Throat"),
    mine = words("% Delvings, The @ Shaft, % Undermine"),
    crypt = words("The Crypt of %, The @ Vault, % Catacombs"),
    barrow = words("%'s Howe, The @ Barrow, The &-King's Mound"),
    ruined_keep = words("Fallen %, The @ Keep, Castle %"),
    orc_warren = words("% Warrens, The @ Pits, & Hold"),
    sunken_temple = words("The Drowned Fane of %, The @ Temple, The Sunken &"),
    root_hollow = words("The @ Roots, % Underbough, The &'s Web"),
    ice_cavern = words("The @ Rime, % Icefall, The Frozen &"),
    fire_pit = words("The @ Furnace, % Caldera, The &'s Forge"),

    bandit_camp = words("%'s Band, & Roost, The @ Hideout"),
    orc_camp = words("The @ Tusks, & Clan Camp, % War Camp"),
    monster_lair = words("The &'s Den, The @ Lair, % Bonepit"),
    ruined_tower = words("%'s Folly, The @ Spire, & Tower"),
    ruined_hamlet = words("Lost %, % Ruins, Burnt %"),
    battlefield = words("% Field, The @ Field, %'s Last Stand"),
    graveyard = words("% Lychyard, The @ Rest, % Graves"),
    stone_circle = words("The @ Stones, The & Ring, %'s Dance"),
    shrine = words("The Shrine of %, The @ Shrine, The &'s Altar"),
    hermitage = words("%'s Cell, The @ Retreat"),
    watchtower = words("% Beacon, The @ Watch, & Lookout"),
    ore_pit = words("% Diggings, The @ Lode"),
    quarry = words("% Quarry, The @ Cut"),
    logging_camp = words("% Sawpit, & Clearing, %'s Felling"),
    farmstead = words("% Farm, %'s Croft, & Grange"),
    shipwreck = words("The Wreck of the &, The Wreck of the %, The @ Hulk"),
    witch_hut = words("Mother %'s, The @ Hut, & Hovel"),
    hunters_lodge = words("%'s Lodge, & Blind, The @ Lodge"),
}
local ANY_SITE = words("% Place, The @ Place")

local EPITHETS = words("Ashen, Bitter, Black, Bleak, Broken, Cold, Crooked, Forgotten, Gaunt, \z
    Grey, Hanging, Hollow, Howling, Hungry, Lonely, Long, Nameless, Pale, Red, Rotten, Salt, \z
    Shattered, Silent, Sleeping, Sorrowful, Starless, Twisted, Weeping, Whispering, Withered")
local BEASTS = words("Adder, Badger, Bear, Boar, Crow, Drake, Elk, Fox, Gull, Hart, Heron, \z
    Hound, Kestrel, Lynx, Moth, Otter, Owl, Raven, Serpent, Stoat, Toad, Wolf, Wyrm")

local SETTLEMENTS = { capital = true, city = true, town = true, village = true, port = true }

---@param list string[]
---@return string
local function pick(list)
    return list[math.random(#list)]
end

---@param tongue Tongue
---@param endings string[]
---@param long boolean with a second stem, for when the short names have run out
---@return string
local function coin(tongue, endings, long)
    local name = pick(tongue.first) .. (long and pick(tongue.first):lower() or "") .. pick(endings)
    return (name:gsub("(%a)%1%1", "%1%1"))
end

local given = {}

---@param kind string a tier, "port", or a key of PATTERNS
---@param culture string
---@param after string? the town that it belongs to
---@return string
return function(kind, culture, after)
    local tongue = TONGUES[culture]
    if kind == "province" and after then
        return "The Lands of " .. after
    end
    for attempt = 1, math.huge do
        local name = coin(tongue, kind == "port" and tongue.port or tongue.last, attempt > 12)
        if not SETTLEMENTS[kind] then
            local pattern = pick(kind == "fort" and tongue.fort or PATTERNS[kind] or ANY_SITE)
            local own = attempt == 1 and after or name
            name = pattern:gsub(".", { ["%"] = own, ["@"] = pick(EPITHETS), ["&"] = pick(BEASTS) })
        end
        if not given[name] then
            given[name] = true
            return name
        end
    end
end
