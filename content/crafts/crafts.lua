-- The eight crafts, and the four that refine their stock. Skills are in tenths.

---@param key string of the craft, and of its skill unless it names one
---@param line table a craft; in `stations`, KEY* stands for KEY_s and KEY_e
local function define(key, line)
    local stations = {}
    for stem, twins in line.stations:gmatch("([%a_]+)(%*?)") do
        for _, suffix in ipairs(twins == "*" and { "_s", "_e" } or { "" }) do
            stations[#stations + 1] = { prop = stem .. suffix }
        end
    end
    craft {
        key = key, name = key:gsub("^%l", string.upper), skill = line.skill or key,
        tool = line.tool, station = line.station, stations = stations, reach = 2, ms = line.ms,
        tiers = {
            { skill = 0 }, { skill = 250 }, { skill = 500 }, { skill = 700 }, { skill = 900 },
        },
        hopeless_below = line.hopeless_below or 250, sure_above = 250,
        waste_percent = 40, salvage_percent = 50, mark_rank = 3,
    }
end

define("blacksmithy", {
    tool = "smiths_hammer", ms = 3000, station = "an anvil",
    stations = "anvil titans_anvil",
})
define("tailoring", {
    tool = "scissors", ms = 2500, station = "a tailor's table",
    stations = "tailors_table* cobblers_bench* dress_form",
})
define("carpentry", {
    tool = "saw", ms = 3000, station = "a workbench", stations = "workbench* pole_lathe*",
})
define("bowcraft", {
    tool = "draw_knife", ms = 2500, station = "a fletcher's bench", stations = "fletchers_bench*",
})
define("tinkering", {
    tool = "tinkers_tools", ms = 2500, station = "a tinker's bench",
    stations = "tinkers_bench* jewellers_bench*",
})
define("alchemy", {
    tool = "mortar_and_pestle", ms = 2000, station = "an alchemy table",
    stations = "alchemy_table* copper_still* alembic_bench witch_cauldron",
})
define("inscription", {
    tool = "scribes_pen", ms = 2000, station = "a desk or a lectern",
    stations = "desk* lectern* rune_table*",
})
define("cooking", {
    tool = "skillet", ms = 2000, station = "a fire or an oven",
    stations = "campfire oven* hearth* fireplace* iron_stove* cauldron yard_bread_oven "
        .. "town_fire_pit camp_fire hand_quern",
})

-- These need no tool, and seldom fail.
for key, line in pairs {
    smelting = { "mining", "a forge", "forge* bloomery field_forge crucible" },
    sawing = { "lumberjacking", "a chopping block", "chopping_block sawbuck* saw_trestle*" },
    tanning = { "tailoring", "a hide frame", "hide_frame yard_tan_pits" },
    weaving = { "tailoring", "a loom", "loom* spinning_wheel*" },
} do
    define(key, {
        skill = line[1], station = line[2], stations = line[3], ms = 1100, hopeless_below = 1000,
    })
end
