-- What bows and crossbows shoot.
local kit = require("art.kit")

---A few shafts side by side, pointing up and to the right.
---@param key string
---@param length number
---@param fletching string
local function sheaf(key, length, fletching)
    kit.sprite({
        key = "item_" .. key,
        units = "texels",
        occlusion = 0,
        build = function(m)
            for x = -2.5, 2.5, 2.5 do
                local tip, tail = math.abs(x) / 2 - length / 2, length / 2
                m:paint({ ramp = "wood", tone = 4.4 })
                m:tube({ { x / 2, tail, 1, 0.45 }, { x, tip, 1, 0.45 } })
                m:paint({ ramp = "steel", tone = 4.6, kind = "metal" })
                m:tube({ { x, tip + 1, 1, 1 }, { x, tip - 2, 1, 0.2 } })
                m:paint({ ramp = fletching, tone = 4.2 })
                m:tube({ { x / 2, tail, 1.5, 1 }, { x * 0.6, tail - 3, 1.5, 0.6 } })
            end
        end,
    })
end

sheaf("arrow", 14, "red")
sheaf("bolt", 9, "birch")
