-- What the trunk and the legs do in a fight. Clips add the hands.
local with = require("art.kit.figure.motion").with

local stances = {}

-- Wide rather than long: feet on a diagonal would hide each other in two facings.
stances.READY = {
    hips = { z = -2.4, yaw = 24 },
    chest = { pitch = 8, yaw = -4 },
    left_foot = { x = 2.4, y = -2.6, yaw = -12 },
    right_foot = { x = -2.4, y = 3, yaw = 36 },
}

-- The weight goes back and the front foot lifts.
stances.COILED = with(stances.READY, {
    hips = { x = -3, z = -1.8, yaw = 38, pitch = -4 },
    chest = { pitch = -9, yaw = 22 },
    left_foot = { x = 1.6, y = -2.6, z = 1.8, yaw = -5, pitch = -12 },
})

stances.LUNGING = {
    hips = { x = 4, z = -3.8, yaw = -6, pitch = 5 },
    chest = { pitch = 13, yaw = -22 },
    left_foot = { x = 9, y = -0.5, yaw = -5 },
    right_foot = { x = -2.4, y = 3, yaw = 25, pitch = 38 },
}

stances.SPENT = with(stances.LUNGING, {
    hips = { x = 5, z = -4.8, yaw = -16, pitch = 8 },
    chest = { pitch = 20, yaw = -34 },
})

return stances
