-- The bones and traits that all peoples share. Everything is modelled on them as they are here.
local Figure = require("art.kit.figure.figure")

local skeleton = {}

skeleton.FISTS = { left = { 0.8, -7.2, 16.8 }, right = { 0.8, 7.2, 16.8 } }
skeleton.BRACE = 4.5 -- from the grip of a bow back to its string

-- In the order of the protocol's `look`, which begins after the people.
local TRAITS = { "people", "body", "skin", "hair", "hair_colour", "beard", "tunic", "cloak" }

---Gives one of the traits its choices.
---@param person Figure
---@param name string
---@param choices FigureChoice[]
function skeleton.offer(person, name, choices)
    for _, trait in ipairs(person.traits) do
        trait.choices = trait.name == name and choices or trait.choices
    end
end

---@param person Figure
---@param side string
---@param y number
local function add_limbs(person, side, y)
    local thigh, shin, foot = side .. "_thigh", side .. "_shin", side .. "_foot"
    person:bone(thigh, { parent = "hips", at = { 0, 2.4 * y, 16.5 } })
    person:bone(shin, { parent = thigh, at = { 0.6, 2.8 * y, 9.5 } })
    person:bone(foot, { parent = shin, at = { 0, 3 * y, 2.2 }, snap = true })
    person:limb(foot, { anchor = "root", bend = { 1, 0.2 * y, 0.6 }, sole = { 2.5, 3 * y, 0 } })

    local arm, forearm, hand = side .. "_arm", side .. "_forearm", side .. "_hand"
    person:bone(arm, { parent = "chest", at = { 0, 5.3 * y, 26.2 } })
    person:bone(forearm, { parent = arm, at = { -0.8, 6.7 * y, 21.4 } })
    person:bone(hand, { parent = forearm, at = skeleton.FISTS[side], snap = true })
    person:limb(hand, { anchor = "root", bend = { -1, 0.7 * y, -0.5 } })
    person:bone(side .. "_grip", { parent = hand, at = skeleton.FISTS[side] })
end

---@return Figure
function skeleton.new_figure()
    local person = Figure.new({ key = "person", label_height = 45, squash = 0.5, crisp = true })
    for _, name in ipairs(TRAITS) do
        person:trait(name, {})
    end
    person:bone("root", { at = { 0, 0, 0 } })
    person:bone("hips", { parent = "root", at = { 0, 0, 17 }, snap = true })
    person:bone("seat", { parent = "hips", at = { 0, 0, 15 } })
    person:bone("tail", { parent = "hips", at = { -3, 0, 17 } })
    person:bone("tail_tip", { parent = "tail", at = { -9, 0, 13 } })
    person:bone("chest", { parent = "hips", at = { 0, 0, 20 } })
    person:bone("bust", { parent = "chest", at = { 1, 0, 24 } })
    person:bone("head", { parent = "chest", at = { 0, 0, 29 }, snap = true })
    person:bone("eyes", { parent = "head", at = { 0, 0, 33 } })
    person:bone("lids", { parent = "head", at = { 0, 0, 33 }, hidden = true })
    person:bone("ears", { parent = "head", at = { -1, 0, 37 } })
    person:bone("hair", { parent = "head", at = { -4, 0, 34 } })
    person:bone("cloak", { parent = "chest", at = { -2.5, 0, 27 } })
    person:bone("hem", { parent = "cloak", at = { -4.5, 0, 17 } })
    for side, y in pairs(Figure.SIDES) do
        add_limbs(person, side, y)
    end
    local left = skeleton.FISTS.left
    local nock = { left[1] - skeleton.BRACE, left[2], left[3] }
    person:bone("nock", { parent = "left_grip", at = nock })
    person:bone("arrow", { parent = "nock", at = nock, hidden = true })
    person:bone("trail", { parent = "right_grip", at = skeleton.FISTS.right, hidden = true })
    return person
end

return skeleton
