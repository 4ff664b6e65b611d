-- Standing work, which a town offers again and again.
local tale = require("quests.kit.tale")

---One step, reported to whoever gave it. It pays less than a side quest, since it comes again.
---@param line Tale with `place`, which its texts call {site}, and `step`
local function contract(line)
    local step = line.step
    step.to, step.at = step.to or line.giver, line.place and step[1] ~= "deliver" and "site" or nil
    step.gold, step.xp = 20 + 10 * line.level, 20 + 25 * line.level
    line.kind, line.repeat_minutes, line.towns = "contract", 60, line.towns or 40
    line.places, line.steps, line.place, line.step = { site = line.place }, { step }, nil, nil
    line.button = "Take the contract"
    tale.side(line)
end

contract {
    key = "vermin_bounty", name = "Contract: Vermin", level = 1, giver = "farmer", towns = 100,
    offer = "Rats at {site}, so much a tail. And I count the tails, so no bootlaces.",
    place = { 70, "the rick yard", "farmstead" },
    step = {
        "kill", "Kill rats at {site}", species = "giant_rat", count = 6, pack = 2,
        props = "grain_heap", done = "Six. There will be more by supper.",
    },
}
contract {
    key = "wolf_bounty", name = "Contract: Wolves", level = 3, giver = "hunter",
    offer = "The pack at {site} is back up to strength. The town pays for four; leave the rest.",
    place = { 140, "the wolf run", "hunters_lodge cave" },
    step = {
        "kill", "Kill wolves at {site}", species = "grey_wolf", count = 4, pack = 2,
        props = "carcass_deer_s", done = "That'll keep them honest. The pelts are yours.",
    },
}
contract {
    key = "road_bounty", name = "Contract: The Road", level = 6, giver = "captain", towns = 100,
    offer = "As fast as we clear {site}, somebody thinks what a good spot it is for an ambush.",
    place = { 190, "the blind corner", "watchtower ruined_hamlet" },
    step = {
        "kill", "Clear the bandits from {site}", species = "bandit_thug", count = 4,
        foes = "bandit_archer", props = "cart_broken_s", done = "Until next week, then.",
    },
}
contract {
    key = "orc_bounty", name = "Contract: Raiders", level = 9, giver = "captain",
    offer = "Raiders are mustering at {site}. It is cheaper to pay you than to rebuild.",
    place = { 260, "the muster", "orc_warren quarry" },
    step = {
        "kill", "Break up the raiders at {site}", species = "orc_raider", count = 5, pack = 2,
        foes = "orc_archer", props = "orc_banner", done = "Only just cheaper. Sign here.",
    },
}
contract {
    key = "sexton_bounty", name = "Contract: The Restless", level = 7, giver = "healer",
    offer = "Some of my former patients are up and about at {site}. It gives a false impression.",
    place = { 180, "the old burying ground", "crypt barrow" },
    step = {
        "kill", "Lay the dead at {site}", species = "zombie", count = 4, pack = 2,
        props = "grave_open_s, grave_split_s",
        done = "Bed rest. It is what I told them at the time.",
    },
}
contract {
    key = "ore_order", name = "Contract: Ore", level = 3, giver = "blacksmith",
    offer = "I can always use iron. There is a seam at {site}. Bring your own pick.",
    place = { 110, "the diggings", "ore_pit quarry" },
    step = {
        "gather", "Mine iron ore at {site}", item = "iron_ore", count = 12, props = "vein_iron 5",
        done = "Mostly iron, too. That makes a change.",
    },
}
contract {
    key = "timber_order", name = "Contract: Timber", level = 3, giver = "provisioner",
    offer = "Logs, from {site}, and not from anybody's orchard this time. You will need an axe.",
    place = { 100, "the common wood", "logging_camp" },
    step = {
        "gather", "Fell timber at {site}", item = "oak_log", count = 8, props = "birch 6",
        done = "No apples on these. Good.",
    },
}
contract {
    key = "herb_order", name = "Contract: Nightshade", level = 4, giver = "apothecary",
    offer = "I need nightshade from {site}. It is for eye drops. It is nearly all for eye drops.",
    place = { 160, "the shady bank", "hermitage stone_circle" },
    step = {
        "gather", "Pick nightshade at {site}", item = "nightshade", count = 24,
        props = "wild_nightshade 4", foes = "giant_spider", done = "Do wash your hands.",
    },
}
contract {
    key = "meat_order", name = "Contract: The Pot", level = 2, giver = "innkeeper",
    offer = "The stew has been going for eleven years, and needs topping up. Boar, from {site}.",
    place = { 110, "the boar wallow", "hunters_lodge logging_camp" },
    step = {
        "gather", "Hunt boar for meat at {site}", item = "raw_meat", count = 8,
        species = "wild_boar", done = "In it goes. Somebody will get to that about midwinter.",
    },
}
contract {
    key = "pilgrim_escort", name = "Contract: Pilgrims", level = 5, giver = "elder",
    offer = "Another pilgrim for {site}. They trust in providence, and providence is you.",
    place = { 200, "the wayside shrine", "shrine hermitage stone_circle" },
    step = {
        "escort", "See the pilgrim to {site}", follower = "pilgrim",
        foes = "bandit_thug, bandit_rogue",
        props = "wayside_shrine",
        done = "And gave thanks to the gods, I suppose. Well, here is mine.",
    },
}
