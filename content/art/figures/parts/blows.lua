-- Blows for two-legged creatures, as postures for Moves:strike.
local blows = {}

local STEPPED = { x = 9, y = -1.5, yaw = -10 }
local SHOWN = { toggle = 1 }

---From over the shoulder, down through the mark.
blows.CHOP = {
    wound = {
        hips = { x = -2, z = -0.5, yaw = 24 },
        chest = { pitch = -14, yaw = 16 },
        head = { pitch = 4, yaw = -34 },
        jaw = { pitch = 24 },
        left_foot = { x = 4, y = -1.5, z = 2.5 },
        left = { 0.65, 0.4, -0.15, yaw = 30 },
        right = { -0.1, 0.4, 0.8, pitch = -145 },
    },
    arc = { right_hand = { x = 5, z = 4 }, trail = SHOWN },
    struck = {
        hips = { x = 4.5, z = -3.5, yaw = -8 },
        chest = { pitch = 24, yaw = -20 },
        head = { pitch = -26, yaw = 24 },
        jaw = { pitch = 22 },
        left_foot = STEPPED,
        cape = { pitch = 14 },
        left = { -0.1, 0.5, -0.55, yaw = 40 },
        right = { 0.92, 0.05, -0.05, pitch = -18, yaw = 22 },
    },
    spent = {
        hips = { x = 5, z = -4.5, yaw = -10 },
        chest = { pitch = 31, yaw = -26 },
        cape = { pitch = 24 },
        right = { 0.8, -0.05, -0.35, pitch = -2, yaw = 14 },
    },
}

---Level, from far round on the right to far round on the left.
blows.SWEEP = {
    wound = {
        hips = { x = -2, z = -2.5, yaw = 28 },
        chest = { pitch = -2, yaw = 30 },
        head = { pitch = -4, yaw = -52 },
        jaw = { pitch = 20 },
        left = { 0.7, -0.1, -0.2 },
        right = { 0.05, 0.85, 0.15, pitch = -30, yaw = 95, roll = 90 },
    },
    arc = { right_hand = { x = 2, y = 3 }, trail = SHOWN },
    struck = {
        hips = { x = 4, z = -3.5, yaw = -8 },
        chest = { pitch = 14, yaw = -16 },
        head = { pitch = -16, yaw = 22 },
        jaw = { pitch = 24 },
        left_foot = STEPPED,
        cape = { pitch = 14, roll = -12 },
        left = { -0.1, 0.6, -0.5, yaw = 40 },
        right = { 0.92, 0.2, -0.15, pitch = -10, yaw = 20, roll = 90 },
    },
    spent = {
        hips = { x = 4.5, z = -4, yaw = -20 },
        chest = { pitch = 18, yaw = -34 },
        head = { pitch = -16, yaw = 40 },
        cape = { pitch = 24, roll = -20 },
        right = { 0.8, -0.35, -0.25, pitch = -4, yaw = -40, roll = 90 },
    },
}

---Point first, with a long step.
blows.THRUST = {
    wound = {
        hips = { x = -3.5, z = -2.5, yaw = 28 },
        chest = { pitch = -6, yaw = 18 },
        head = { yaw = -42 },
        left = { 0.6, 0.4, -0.15, yaw = 40 },
        right = { -0.35, 0.5, -0.4, pitch = 2, yaw = -46 },
    },
    struck = {
        hips = { x = 6, z = -4, yaw = -12 },
        chest = { pitch = 20, yaw = -22 },
        head = { pitch = -22, yaw = 32 },
        jaw = { pitch = 26 },
        left_foot = { x = 11, y = -1.5, yaw = -10 },
        tail = { pitch = 22 },
        left = { -0.3, 0.45, -0.55, yaw = 50 },
        right = { 0.8, 0.45, 0, pitch = -18, yaw = 32 },
    },
}

---Both hands, from high and wide to low and crossed.
blows.RAKE = {
    wound = {
        hips = { x = -3, z = -1 },
        chest = { pitch = -14 },
        head = { pitch = 2 },
        jaw = { pitch = 30 },
        hands = { 0.1, 0.65, 0.6, pitch = -60, yaw = 20 },
    },
    arc = { hand = { x = 3, y = 2, z = 3 }, hips = { z = 1.5 } },
    struck = {
        hips = { x = 6, z = -2.5 },
        chest = { pitch = 26 },
        head = { pitch = -30 },
        jaw = { pitch = 30 },
        left_foot = STEPPED,
        cape = { pitch = 18 },
        tail = { pitch = 24 },
        hands = { 0.92, 0, 0.2, pitch = -15, yaw = -15 },
    },
    spent = {
        hips = { x = 6.5, z = -4 },
        chest = { pitch = 36 },
        hands = { 0.72, -0.3, -0.35, pitch = 35, yaw = -40 },
    },
}

---Both hands over the head, and down into the ground.
blows.SLAM = {
    wound = {
        hips = { x = -2 },
        chest = { pitch = -18 },
        head = { pitch = 4 },
        jaw = { pitch = 28 },
        left_foot = { x = 5, y = -1.5, z = 4 },
        hands = { 0.1, -0.08, 0.92, pitch = -130 },
    },
    arc = { hand = { x = 5, z = 4 }, trail = SHOWN },
    struck = {
        hips = { x = 3.5, z = -4.5 },
        chest = { pitch = 36 },
        head = { pitch = -34 },
        jaw = { pitch = 22 },
        left_foot = { x = 8, y = -2, yaw = -10 },
        cape = { pitch = 12 },
        hands = { 0.9, -0.22, -0.1, pitch = -22 },
    },
    spent = { hips = { x = 4, z = -6 }, chest = { pitch = 44 }, cape = { pitch = 24 } },
}

---A staff goes up in the right hand while the left gathers the spell, and then flings it.
blows.CAST = {
    wound = {
        hips = { x = -2, yaw = -10 },
        chest = { pitch = -14, yaw = -12 },
        head = { pitch = -6, yaw = 18 },
        jaw = { pitch = 26 },
        spell = SHOWN,
        left = { 0.1, 0.6, 0.65, pitch = -50 },
        right = { 0.35, 0.6, 0.35, pitch = -72, yaw = 20 },
    },
    struck = {
        hips = { x = 3.5, z = -2.5, yaw = 14 },
        chest = { pitch = 14, yaw = 16 },
        head = { pitch = -16, yaw = -28 },
        jaw = { pitch = 20 },
        left_foot = { x = 7, y = -1.5 },
        spell = SHOWN,
        cape = { pitch = 24 },
        left = { 0.85, 0.45, 0.15, pitch = -14, yaw = 30 },
        right = { 0.1, 0.55, -0.4, pitch = -95 },
    },
    spent = { spell = {}, cape = { pitch = 32 }, chest = { pitch = 18, yaw = 20 } },
}

return blows
