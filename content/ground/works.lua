-- What can be done to the ground, in the order of its window. The limits are the ruleset's `earth`.
local lines = require("gathering.kit.lines")

local keys, yield = lines.keys, lines.yield

local SHOVEL, PICKS = keys "shovel", keys "pickaxe hammer_pick"

local rank = 0

---@param name string
---@param common table fields that each of its works has, unless it says otherwise
---@param works table[]
local function group(name, common, works)
    for _, work in ipairs(works) do
        rank = rank + 1
        work.group, work.rank = name, rank
        work.name = work.name or work.key:gsub("^%l", string.upper)
        work.deed = work.deed or common.deed or work.key
        for field, value in pairs(common) do
            work[field] = work[field] or value
        end
        earthwork(work)
    end
end

group("Shape", { tools = SHOVEL, wear_percent = 10, ms = 600, icon = "shovel" }, {
    {
        key = "dig", label = "Digging",
        text = "Cuts all down to so many steps below where the drag begins.",
    },
    {
        key = "raise", label = "Raising", icon = "clay",
        text = "Banks it up. Three steps at once stop a walker, and five an arrow. Fills moats.",
    },
    {
        key = "level", label = "Levelling", icon = "oak_board",
        text = "Brings all to the height of the tile where the drag begins.",
    },
    {
        key = "moat", label = "Digging a moat", ms = 1500, icon = "perch",
        text = "Nobody crosses it but by a bridge. In a siege, anyone may fill it.",
    },
    {
        key = "restore", label = "Restoring", wild = true, icon = "lavender",
        text = "Puts the ground back as it was. On a claim it also fills shafts and uproots crops.",
    },
})

group("Cover", { deed = "cover", tools = SHOVEL, wear_percent = 5, ms = 500 }, {
    {
        key = "path", label = "Treading a path", terrain = "dirt", icon = "boots",
        text = "Bare earth, to walk on.",
    },
    {
        key = "lawn", label = "Laying turf", terrain = "grass", icon = "sickle",
        text = "Clear grass, which also greens a bank.",
    },
    {
        key = "sand", label = "Spreading sand", terrain = "sand", icon = "flour",
        text = "A yard to drill in.",
    },
    {
        key = "cobbles", label = "Paving", terrain = "cobblestones", icon = "granite",
        needs = { item = "ashlar" }, text = "A street. Each tile takes a dressed stone.",
    },
    {
        key = "flagstones", name = "Flags", label = "Paving", terrain = "flagstone",
        icon = "ashlar", needs = { item = "ashlar", amount = 2 },
        text = "A court. Each tile takes two dressed stones.",
    },
})

local farming = {
    {
        key = "plough", deed = "cover", label = "Ploughing", terrain = "furrows", icon = "shovel",
        tools = SHOVEL, wear_percent = 10, ms = 600, text = "Furrows, to sow in.",
    },
    {
        key = "reap", deed = "reap", label = "Reaping", icon = "sickle",
        text = "Takes what is ripe, and leaves the furrows. In the wild, anyone may.",
    },
}
for _, line in ipairs {
    { "wheat", 60, { 3, 5 }, "wheat_sprouts wheat_young wheat_green wheat_ripe" },
    { "flax", 60, { 2, 4 }, "flax_sprouts flax_young flax_flowering flax_ripe" },
    { "turnip", 30, { 2, 3 }, "turnip_seedlings turnip_young turnip_leafy turnip_ripe" },
    { "cabbage", 45, { 2, 3 }, "cabbage_seedlings cabbage_young cabbage_hearting cabbage_ripe" },
    { "beans", 45, { 2, 4 }, "bean_poles bean_climbing bean_flowering bean_ripe" },
    { "pumpkin", 90, { 2, 3 }, "pumpkin_seedling pumpkin_vine pumpkin_flowering pumpkin_ripe" },
    { "grapes", 120, { 3, 6 }, "vine_pruned vine_budding vine_leafy vine_ripe" },
} do
    local item, minutes, amount, stages = table.unpack(line)
    table.insert(farming, {
        key = "sow_" .. item, name = item:gsub("^%l", string.upper), deed = "sow", label = "Sowing",
        icon = item, needs = { item = item }, stages = keys(stages), grow_minutes = minutes,
        yields = { yield(item, { amount = amount }) },
        text = ("Sow one in a furrow, and reap %d to %d in %d minutes, even if you are away.")
            :format(amount[1], amount[2], minutes),
    })
end
group("Farm", { wild = true, ms = 400 }, farming)

group("Mine", { wild = true, tools = PICKS, wear_percent = 60, skill = "mining" }, {
    {
        key = "shaft", label = "Sinking a shaft", ms = 6000, icon = "ladder_up",
        needs = { item = "oak_board", amount = 8 },
        text = "A ladder to the level below, for eight boards. From a tunnel, a way up.",
    },
    {
        key = "tunnel", label = "Tunnelling", ms = 2600, icon = "pickaxe",
        text = "From down a shaft, drag into the rock. It gives stone, and ore by your Mining.",
        yields = {
            yield("granite", { percent = 35 }),
            yield("iron_ore", { amount = { 1, 2 }, percent = 45 }),
            yield("dull_copper_ore", { amount = { 1, 2 }, percent = 10, needs = 65 }),
            yield("bronze_ore", { percent = 5, needs = 80 }),
            yield("amber", { percent = 2 }),
        },
    },
})
