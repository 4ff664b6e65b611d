-- What four-legged creatures share: a skeleton made from measurements, gaits, and a way to fall.
local SIDES = require("art.kit.figure.figure").SIDES
local motion = require("art.kit.figure.motion")

local beast = {}

local wave = motion.wave

---The joints of a right leg, from the body down.
---@class BeastLeg
---@field top Vector
---@field knee Vector
---@field ankle Vector
---@field sole Vector

---@class BeastFrame
---@field body Vector the middle of the spine
---@field neck Vector
---@field head Vector
---@field jaw Vector
---@field ear Vector the right one
---@field tail Vector
---@field tail_tip Vector
---@field fore BeastLeg
---@field hind BeastLeg

---@param point Vector on the right side
---@param y number the sign of a side
---@return Vector
local function on_side(point, y)
    return { point[1], point[2] * y, point[3] }
end

---Adds root, body, chest, hips, neck, head, eyes, lids, jaw, tail and tail_tip; and for each
---side SIDE_ear and the feet SIDE_fore and SIDE_hind, which hang from FOOT_upper and FOOT_lower.
---@param figure Figure
---@param frame BeastFrame
function beast.add_bones(figure, frame)
    figure:bone("root", { at = { 0, 0, 0 } })
    figure:bone("body", { parent = "root", at = frame.body, snap = true })
    figure:bone("chest", { parent = "body", at = frame.body })
    figure:bone("hips", { parent = "body", at = frame.body })
    figure:bone("neck", { parent = "chest", at = frame.neck })
    figure:bone("head", { parent = "neck", at = frame.head, snap = true })
    figure:bone("eyes", { parent = "head", at = frame.head })
    figure:bone("lids", { parent = "head", at = frame.head, hidden = true })
    figure:bone("jaw", { parent = "head", at = frame.jaw })
    figure:bone("tail", { parent = "hips", at = frame.tail })
    figure:bone("tail_tip", { parent = "tail", at = frame.tail_tip })
    for side, y in pairs(SIDES) do
        figure:bone(side .. "_ear", { parent = "head", at = on_side(frame.ear, y) })
        for pair, parent in pairs({ fore = "chest", hind = "hips" }) do
            local leg, foot = frame[pair], side .. "_" .. pair
            figure:bone(foot .. "_upper", { parent = parent, at = on_side(leg.top, y) })
            figure:bone(foot .. "_lower", { parent = foot .. "_upper", at = on_side(leg.knee, y) })
            figure:bone(foot, {
                parent = foot .. "_lower",
                at = on_side(leg.ankle, y),
                snap = true,
            })
            local bend = { leg.knee[1] > leg.top[1] and 1 or -1, 0, 0 }
            figure:limb(foot, { anchor = "root", bend = bend, sole = on_side(leg.sole, y) })
        end
    end
end

---@class LegShape
---@field radii number[] at the top, half way to the knee, the knee, the ankle and the sole
---@field paint FigurePaint
---@field sock FigurePaint from the ankle down

---@param layer FigureLayer
---@param foot string
---@param leg BeastLeg
---@param y number the sign of its side
---@param shape LegShape
function beast.add_leg(layer, foot, leg, y, shape)
    local upper, lower = foot .. "_upper", foot .. "_lower"
    local top, knee, sole = leg.top, leg.knee, leg.sole
    local rings = {
        on_side(top, y),
        { (top[1] + knee[1]) / 2, top[2] * y, (top[3] + knee[3]) / 2 },
        on_side(knee, y),
        on_side(leg.ankle, y),
        { sole[1], sole[2] * y, 1 },
    }
    local bones = { upper, upper, { [upper] = 1, [lower] = 1 }, { [lower] = 1, [foot] = 3 }, foot }
    for index, ring in ipairs(rings) do
        ring.radius, ring.bone = shape.radii[index], bones[index]
        ring.wide = math.min(ring.radius, 1 + ring.radius * 0.4)
    end
    rings[1].paint, rings[4].paint = shape.paint, shape.sock
    layer:tube(rings)
end

---The phase at which each foot lands.
beast.FOOTFALLS = {
    walk = { left_hind = 0, left_fore = 0.25, right_hind = 0.5, right_fore = 0.75 },
    trot = { left_hind = 0, right_fore = 0, right_hind = 0.5, left_fore = 0.5 },
    gallop = { left_hind = 0, right_hind = 0.1, right_fore = 0.45, left_fore = 0.56 },
}

---@param gait Gait
---@param footfalls table<string, number>
---@param phase number
---@return Pose
function beast.feet(gait, footfalls, phase)
    local pose = {}
    for foot, landing in pairs(footfalls) do
        pose[foot] = motion.footfall(gait, phase - landing)
    end
    return pose
end

---The spine stretches as the hind feet push off, and gathers as they swing under the chest.
---@param gait Gait
---@param phase number
---@param leap number texels that the body rises and falls
---@return Pose
function beast.gallop(gait, phase, leap)
    local stretch, rock = wave(phase - 0.38), wave(phase - 0.68)
    return motion.sum(beast.feet(gait, beast.FOOTFALLS.gallop, phase), {
        body = { z = leap * (wave(phase - 0.36) - 0.4), pitch = 8 * rock },
        chest = { x = stretch, pitch = -5 * stretch },
        hips = { x = -stretch, pitch = 11 * stretch - 4 },
        neck = { pitch = -5 * rock },
        tail = { pitch = 14 * wave(phase - 0.75) },
        tail_tip = { pitch = 16 * wave(phase - 0.95) },
        left_ear = { pitch = -35 },
        right_ear = { pitch = -35 },
    })
end

local WINCE = {
    eyes = { toggle = 1 },
    lids = { toggle = 1 },
    left_ear = { pitch = -45 },
    right_ear = { pitch = -45 },
}

---Adds "hit", which ends in `stance`, and "death", which ends lying with the legs to the viewer.
---@param figure Figure
---@param frame BeastFrame
---@param stance Pose
---@param flank number texels from the spine to the side that it lies on
function beast.add_hit_and_death(figure, frame, stance, flank)
    local height = frame.body[3]
    local recoil = motion.sum(WINCE, {
        body = { x = -3.5, z = -1.5, pitch = -7, yaw = 6 },
        neck = { pitch = -16, yaw = -16 },
        head = { pitch = -8, yaw = -10 },
        jaw = { pitch = 22 },
        tail = { pitch = -22 },
    })
    local buckling = motion.sum(WINCE, {
        root = { roll = 10 },
        body = { x = -1, z = -height * 0.3, pitch = 14 },
        neck = { pitch = 14 },
        jaw = { pitch = 14 },
    })
    local fallen = motion.sum(WINCE, {
        root = { y = -height * 0.7, z = flank, roll = 88, yaw = 12 },
        neck = { pitch = 22, yaw = 6 },
        head = { pitch = -22 },
        jaw = { pitch = 12 },
        tail = { pitch = 10, yaw = -10 },
        left_fore = { x = 5, y = 4, z = 2, pitch = 25 },
        right_fore = { x = -2, z = 2.5, pitch = 50 },
        left_hind = { x = -4, y = 4, z = 1.5, pitch = 25 },
        right_hind = { x = 3, z = 2, pitch = 10 },
    })
    local kicking = motion.sum(fallen, {
        root = { roll = 9, z = 1.5 },
        left_fore = { y = -4 },
        left_hind = { y = -4 },
        neck = { yaw = -10 },
    })
    local mix = motion.mix
    figure:clip("hit", {
        frames = { recoil, mix(recoil, stance, 0.25), mix(recoil, stance, 0.7) },
        frame_ms = 90,
    })
    figure:clip("death", {
        frames = {
            recoil,
            mix(recoil, buckling, 0.55),
            buckling,
            mix(buckling, fallen, 0.35),
            mix(buckling, fallen, 0.8),
            kicking,
            fallen,
        },
        frame_ms = 100,
        left_side_on = true, -- seen from the back, a fallen beast is only a lump
    })
end

return beast
