-- Declares many props of one build and one material at a time:
--
--     declare("low", "wood") {
--         milk_churn = "milk churn",
--         hay_wain = { "hay wain", size = { 3, 2 } },
--     }

local BUILDS = {
    flat = {}, -- lies on the ground or the water, and cannot be struck
    soft = { hits = 1 }, -- is walked through
    post = { hits = 4, blocks = "tile" },
    low = { hits = 4, blocks = "tile", cover = "low" },
    tall = { hits = 8, blocks = "tile", cover = "full", blocks_sight = true },
    arch = { hits = 8, blocks = "ends" }, -- is walked through between its posts
    low_edge = { hits = 3, on_edge = true, cover = "low" },
    tall_edge = { hits = 6, on_edge = true, cover = "full", blocks_sight = true },
}

---@class PropLine
---@field [1] string its name
---@field size? integer[] tiles east and south; if they differ, it has twins
---@field twins? boolean declares KEY_s as given, and KEY_e with x and y swapped
---@field shrine? boolean whoever prays beside it wakes there after death
---@field blast? string a power that any blow sets off
---@field hits? integer 0 if nothing breaks it

---@param key string
---@param line PropLine
---@param build table
---@param sound string
local function declare_one(key, line, build, sound)
    local long, deep = table.unpack(line.size or { 1, 1 })
    local function twin(suffix, blocks, size_x, size_y)
        prop {
            key = key .. suffix, name = line[1], sound = sound, hits = line.hits or build.hits,
            blocks = blocks, blocks_sight = build.blocks_sight, cover = build.cover,
            size_x = size_x, size_y = size_y, blast = line.blast, shrine = line.shrine,
        }
    end
    if build.on_edge then
        twin("_x", "north_edge")
        twin("_y", "west_edge")
    elseif line.twins or long ~= deep then
        twin("_s", build.blocks, long, deep)
        twin("_e", build.blocks, deep, long)
    else
        twin("", build.blocks, long, deep)
    end
end

---@param build "flat"|"soft"|"post"|"low"|"tall"|"arch"|"low_edge"|"tall_edge"
---@param sound string
---@return fun(lines: table<string, string|PropLine>)
return function(build, sound)
    local rules = BUILDS[build] or error(('there is no build "%s"'):format(build), 2)
    return function(lines)
        for key, line in pairs(lines) do
            declare_one(key, type(line) == "string" and { line } or line, rules, sound)
        end
    end
end
