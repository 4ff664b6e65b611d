local dress = require("atlas.dress")
local only = require("towns.only")

---@class TownScene: Scene
---@field only? string tags
---@field most? integer showings in one town

--- Declares a scene for towns. It is drawn as the country's are, but is never mirrored.
---@param desc TownScene
return function(desc)
    local scene = dress.plan(desc)
    scene.only, scene.most = nil, nil
    dress.hand_over(town_scene, {
        scene = scene, at = desc.at, only = only(desc.only or ""), most = desc.most,
    })
end
