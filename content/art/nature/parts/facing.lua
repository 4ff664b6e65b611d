-- Bakes a model that is built as the viewer sees it: x runs to the right, y towards the viewer and
-- z up, in metres. Wild things follow no wall or road, so this is the easiest way to compose them.
local kit = require("art.kit")

---A `wide` model stands in the middle of four tiles.
---@param key string
---@param variants integer
---@param build fun(m: Model, variant: integer)
---@param options? { squash?: number, occlusion?: number, bare?: boolean, wide?: boolean }
return function(key, variants, build, options)
    options = options or {}
    local squash = options.squash or 0.58
    local middle = options.wide and 0.5 / squash or 0
    kit.sprite({
        key = key,
        variants = variants,
        squash = squash,
        occlusion = options.occlusion or 1.7,
        bare = options.bare,
        build = function(m, variant)
            m:placed({ turn = -45, at = { middle, middle, 0 } }, function()
                build(m, variant)
            end)
        end,
    })
end
