std = "lua54"
max_line_length = 100
files["content/art"] = { read_globals = { "baker" } }
files["content/atlas"] = {
    read_globals = { "habitat", "companions", "biome", "site", "span", "wildlife" },
}
files["content/atlas/dress.lua"] = { read_globals = { "scatter", "scene", "crop", "hedge" } }
files["content/dressing"] = { read_globals = { "setting" } }
files["content/atlas/lore"] = { read_globals = { "realm", "encounter", "zone", "resource", "dungeon" } }
files["content/buildings"] = { read_globals = { "building", "building_style", "room" } }
files["content/callings.lua"] = { read_globals = { "calling" } }
files["content/crafts"] = { read_globals = { "craft", "recipe", "rite", "find", "item", "affix" } }
files["content/dungeons"] = { read_globals = { "dungeon_style" } }
files["content/estate"] = { read_globals = { "piece", "item", "prop", "craft", "recipe" } }
files["content/folk"] = { read_globals = { "keeper", "phrases", "species" } }
files["content/ground"] = { read_globals = { "earthwork" } }
files["content/gathering"] = { read_globals = { "harvest", "chart", "fuel", "status", "prop" } }
files["content/items"] = {
    read_globals = { "item", "material", "dye", "quality", "affix", "status", "power" },
}
files["content/peoples.lua"] = { read_globals = { "people" } }
files["content/powers"] = {
    read_globals = { "power", "status", "item", "prop", "school", "recipe" },
}
files["content/powers/siege.lua"] = { read_globals = { "nature", "species" } }
files["content/props"] = { read_globals = { "prop" } }
files["content/quests"] = {
    read_globals = { "quest", "order", "item", "species", "power", "status", "prop", "recipe" },
}
files["content/ruleset.lua"] = { read_globals = { "ruleset" } }
files["content/scenarios"] = { read_globals = { "scenario", "foe", "room", "put", "ground" } }
files["content/scenarios/siege"] = { read_globals = { "holding", "work", "squad", "scenery" } }
files["content/skills.lua"] = { read_globals = { "skill" } }
files["content/sounds"] = { read_globals = { "baker" } }
files["content/species"] = {
    read_globals = { "species", "nature", "power", "status", "item", "build", "danger" },
}
files["content/settlements"] = { read_globals = { "village", "cottage", "put", "ground", "pond" } }
files["content/trade"] = { read_globals = { "keeper", "staple", "species" } }
files["content/towns"] = {
    read_globals = { "yard", "premises", "district", "tier", "culture", "commons", "town_scene" },
}
