-- Bakes a model that is built as the viewer sees it: x runs to the right, y towards the viewer and
-- z up, in metres. Wild things follow no wall or road, so this is the easiest way to compose them.
local kit = require("art.kit")

---@param key string
---@param variants integer
---@param build fun(m: Model, variant: integer)
---@param options? { squash?: number, occlusion?: number, bare?: boolean }
return function(key, variants, build, options)
    options = options or {}
    kit.sprite({
        key = key,
        variants = variants,
        squash = options.squash or 0.58,
        occlusion = options.occlusion or 1.7,
        bare = options.bare,
        build = function(m, variant)
            m:placed({ turn = -45 }, function()
                build(m, variant)
            end)
        end,
    })
end
