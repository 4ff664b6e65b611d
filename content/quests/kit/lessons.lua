-- The hints of a chain. Chains take the kinds of step in different orders, so a lesson comes with
-- the first step of its kind, the second, and so on.

local LESSONS = {
    talk = { "Click someone to talk. Whoever has a ? overhead is waiting for you." },
    deliver = { "Press [map] for the map: the pin shows who is waiting for this." },
    investigate = {
        "Follow the pointer, then click the marker to look closely.",
        "Keepers buy hides, meat and whatever else you find, and sell bandages.",
    },
    kill = {
        "Click a foe to attack it, and then its remains to search them.",
        "A bandage takes eight seconds, and works while you fight. A potion works at once.",
        "Hold [guard] to block, or tap it as a blow lands to parry. Rest between foes.",
        "Each level gives a point to spend on a stat: press [stats].",
    },
    gather = { "Click what you want to gather. A tool need only be in your backpack." },
    craft = { "Click the station to craft. A failed try wastes some stock, but it teaches." },
    escort = { "Your companion follows you. If you lose them, go back to where you met." },
}
local WEAR = "New gear does nothing until it is worn."
local BOSS = "When the ground is marked, step off it. If you fall, your corpse restores you."

---Gives a hint to each step that has none.
---@param steps TaleStep[]
---@param first_gear integer the step that first pays some
return function(steps, first_gear)
    local taught, wear_is_due = {}, false
    for index, step in ipairs(steps) do
        local kind = step[1]
        local nth = (taught[kind] or 0) + 1
        if index == #steps then
            step.hint = step.hint or BOSS
        elseif wear_is_due then
            step.hint = step.hint or WEAR .. " " .. (LESSONS[kind][nth] or "")
        else
            step.hint = step.hint or LESSONS[kind][nth]
        end
        taught[kind], wear_is_due = nth, index == first_gear
    end
end
