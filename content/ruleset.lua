-- The numbers that a shard's rules run on.

---A class title: its plain name, what each faction calls it, and its place among the pillars.
---@param name string
---@param karrak string
---@param aelwyn string
---@param might integer
---@param finesse integer
---@param arcana integer
local function title(name, karrak, aelwyn, might, finesse, arcana)
    return {
        key = name:lower(), name = name, karrak = karrak, aelwyn = aelwyn,
        might = might, finesse = finesse, arcana = arcana,
    }
end

---What pets eat, in the order in which it is offered.
---@param lines string[] each a diet, a colon and the keys of items
---@return table[]
local function foods(lines)
    local list = {}
    for _, line in ipairs(lines) do
        local diet, items = line:match("(%a+): (.*)")
        for key in items:gmatch("%S+") do
            list[#list + 1] = { item = key, diet = diet }
        end
    end
    return list
end

ruleset {
    starting_people = "karrish",
    starting_calling = "warrior",

    fists = {
        damage_min = 1, damage_max = 8, ap = 5, channel = "bludgeoning",
        skill = "wrestling", sound = "fist",
    },

    emotes = {
        { key = "wave", verb = "waves" },
        { key = "bow", verb = "bows" },
        { key = "cheer", verb = "cheers" },
        { key = "dance", verb = "dances" },
        { key = "laugh", verb = "laughs" },
        { key = "point", verb = "points" },
    },

    -- Shops and trades; trade/ says who deals in what.
    commerce = {
        reach = 4,
        scarce_percent = 170, plentiful_percent = 60, -- of a staple's value
        gear_share = 40, -- percent of its price that follows its material's
        local_plenty = 50, -- from which a town stocks the rarer metals and woods
        shortage_percent = 40, -- added to the price by the time that the shelf is empty
        glut_percent = 40, -- taken from a bid by the time that the shop has its fill
        appetite = 1500, -- gold's worth of one thing that is its fill
        restock_seconds = 3600,
        alms = 40, -- gold that a keeper gives beggars in that time
        quality_share = 25, -- percent of the worth that fine work adds, which a keeper pays for
        mend_percent = 100, -- of the worth that comes back
        mend_scars = 5, -- percent of the wear that is lost for good
        refine_percent = 100, -- of the new worth, doubled for each rank above standard
        refine_rank = 5, -- exceptional: masterful work comes only from players
        dye_percent = 100, -- of the piece's worth
    },

    -- Townsfolk and travellers; folk/ says who they are.
    townlife = {
        residents_percent = 130, -- of a region's doors; a town's square counts for more
        residents_max = 40, -- in one region
        native_percent = 70, -- of the folk of a people's home town
        rise_hour = 5, rest_hour = 18, bed_hour = 22, -- each keeps them up to 90 minutes late
        seat = "stool",
        murmur_seconds = 9, -- between remarks, in a region that has a listener
        rumour_tiles = 900,
        free_level = 10, -- up to which healers ask nothing
        lesson_gold = 4, -- for each point of a skill
        traffic_seconds = 40, -- between parties setting out near a player
        raid_percent = 35, -- of caravans
        raid_gold = 60,
    },

    stack_limit = 60000,
    container_depth_limit = 8,
    item_reach = 2,
    decay_seconds = 3600, -- for which a dropped item lies
    load_base = 400, -- tenths of a stone that are carried at full pace
    load_per_strength = 35,
    overload_slow = 2, -- percent added to a step for each percent more
    wear_percent = 60, -- of blows that take a point from the weapon, and from the armour
    post_seconds = 10,
    party_range = 24, -- tiles from a kill within which a party shares it
    party_absence_seconds = 600, -- after which whoever is offline leaves the party
    invitation_seconds = 60,
    roll_seconds = 60,
    market_fee_percent = 3, -- of a sale, which the seller does not get
    market_order_hours = 14 * 24,
    market_orders_each = 40, -- in one town
    market_period_minutes = 30, -- that one point of a price chart covers
    corpse_seconds = 300,
    loot_rights_seconds = 60,
    finished_loot = false, -- true: creatures also drop coin and the gear that they carry

    seconds_per_hit = 3,
    stamina_per_second = 12,
    seconds_per_mana = 7, -- with no Intelligence or Meditation; a seventh of that with 100 of both

    critical_percent = 3, -- and one more for each 20 Dexterity
    critical_damage_percent = 150,
    player_damage_percent = 50, -- of what one player deals to another
    spell_damage_percent = 200, -- of what a player's spell deals to a creature
    stagger_percent = 33, -- of full hits, in one blow
    block_front_percent = 60,
    block_flank_percent = 25,
    block_stamina_per_second = 15,
    parry_ms = 350,
    parry_stamina = 20,
    low_cover_percent = 50,
    sweep_hits = 2,
    swing_speed_cap = 60,
    faster_casting_cap = 2,
    faster_recovery_cap = 2,

    quests = {
        levels_ahead = 3, -- that a quest may be of whoever takes it
        reach = 5, -- tiles, to a person or a place
        at_once = 10,
        kill_range = 48, -- tiles from a step's place, within which kills count
        wave_seconds = 6, -- from a kill to the next foe that a step brings
    },

    roguery = {
        sneak_needs_hiding = 300, -- in tenths
        skill_per_step = 50, -- of Stealth, for each step between two rolls
        theft_weight = 100, -- tenths of a stone: the most that one theft takes
        theft_percent = 10, -- likewise, of a stack
        theft_lawless_only = false, -- false: players can be robbed wherever they can be attacked
        pockets = "humanoid", -- the creatures that can be robbed
        animals = "beast", -- what Tracking calls animals
        track_range = 60, -- tiles at 100, and half that at 0
        track_hidden = 700, -- from which Tracking finds those who hide
        hiding_least = -200, -- Hiding fails here, and is sure at 100
        watch_range = 18, -- tiles from which a foe keeps you from hiding in a fight
        search_range = 2, -- tiles, with no Detecting Hidden
        skill_per_tile = 100, -- Hiding takes a tile from the first, Detecting adds to the second
        search_luck = 200, -- either way, against the hider's skill
        sneak_least = -200, sneak_sure = 800,
        skill_per_armour = 10, -- added to both
        easiest_theft = 200, hardest_theft = 1000, -- of what weighs nothing, and of the most
        never_noticed = 1500, -- a thief goes unnoticed by a roll of its skill in this
        steady_poisoner = 800, poison_slip_percent = 10, -- below it, a failure may poison you
        pick_snap_percent = 33, trap_slip_percent = 25, -- of the tries that fail
    },

    realms = {
        found_gold = 250,
        renounce_gold = 100, -- for oneself, and as much for each subject who goes along
        forsworn_hours = 24, -- in which one who has renounced alone can join or found no realm
        absence_hours = 14 * 24, -- after which a liege loses its hold, and a sovereign the crown
        tribute_percent = 10, most_tribute_percent = 25, -- that a liege asks at first, and at most
        collectors_percent = 20, -- of tribute, which is lost on the way
        upkeep_gold = 20, member_gold = 10, fief_upkeep_gold = 120, -- a day, from the treasury
        fief_gold = 300,
        fief_yield = 4, -- of a resource in an hour, for each of up to three deposits
        fief_hours = 48, -- for which a yield gathers
        poor_yield = "wheat", -- of a province without deposits
        plunder_gold = 200, vassalage_gold = 400, annexation_gold = 600, -- a war, by its aim
        notice_minutes = 12 * 60, -- before a war begins, unless the defenders muster
        window_minutes = 60,
        war_hours = 5 * 24, truce_hours = 3 * 24,
        plunder_percent = 50, -- of the treasury, and of the holding's coffer
        reparation_percent = 25, -- of the treasury of besiegers who are thrown back
        peerages = { -- by how many are sworn beneath one
            { subjects = 0, vassal = "Squire", sovereign = "Chief" },
            { subjects = 1, vassal = "Knight", sovereign = "Thane" },
            { subjects = 2, vassal = "Baron", sovereign = "Jarl" },
            { subjects = 5, vassal = "Count", sovereign = "Prince" },
            { subjects = 15, vassal = "Margrave", sovereign = "Monarch" },
            { subjects = 50, vassal = "Duke", sovereign = "High Monarch" },
        },
    },

    law = {
        criminal_seconds = 120, -- from the last crime
        murders = 5, -- that make a murderer
        murder_minutes = 480, -- of play, for one to be forgotten
        grace_seconds = 90, -- for a murderer who wakes in a town to leave it
        call_range = 14, -- tiles that a guard sees, and that a call for one covers
        witness_range = 8, -- within which townsfolk call by themselves
        guard = "town_guard",
    },

    siege = {
        high_ground_percent = 25, -- more damage for a shot from a higher storey
        engines_each = 3, -- that one character may have in a region
        climb_ms = 1500,
        sap_rounds = 6, sap_round_ms = 4000, sap_fuse_ms = 5000,
        hold_seconds = 60, -- for which the stone must be held
        hold_reach = 3, -- tiles from it within which one counts
        standard_min = 12, standard_max = 40, -- tiles outside the claim
        wave_seconds = 20, -- the fallen of a siege wake together, this often
    },

    -- Working the ground; ground/ has the works. Heights are in texels, 22.6 to the metre.
    earth = {
        reach = 3,
        step = 8, limit = 48, -- of one stroke; above or below what a tile was
        moat_depth = 14, -- of the water, below the claim's floors
        wild_tiles = 256, -- that can be worked in one region, off any claim
        heal_hours = 72, -- after the last such work, when they are as they were
        crops = 400, -- in one region
    },

    wake_seconds = 5,
    wake_percent = 25,
    corpse_run_seconds = 600,
    linger_seconds = 30,
    unstuck_seconds = 30,
    unstuck_rest_minutes = 30,

    day_minutes = 120,
    starting_hour = 10,

    pets = {
        taming_span = 500, -- in tenths, from a species' `taming.skill` to certain success
        taming_ms = 4000, taming_status = "soothed",
        docile_below = 300, -- a species of less skill heeds every order
        loyalty_minutes = 600, -- in its master's company, from well fed to gone
        meal_percent = 25,
        foods = foods {
            "greens: wheat apple turnip cabbage berries beans leek pumpkin grapes",
            "meat: raw_meat raw_fish perch trout", "any: bread",
        },
        stalls = 6, stable_fee = 30,
        revival_fee = 100, -- for each slot that it takes
        revival_skill = 800, -- of both Veterinary and Animal Lore, to do without a stablemaster
        dressing = "bandage", crook = "shepherds_crook",
    },

    music = {
        instruments = {
            { item = "lute" }, { item = "lap_harp" }, { item = "flute" }, { item = "drum" },
            { item = "tambourine" },
        },
        peace_status = "calmed", discord_status = "discordant",
        -- At 100.0 in the song's skill, and half as long at none.
        peace_ms = 20000, crowd_peace_ms = 5000, discord_ms = 30000,
    },

    -- See docs/realms.md.
    land = {
        stone = "claim_stone", stone_prop = "claim_stone", plot_prop = "plot_plate",
        holding_radius = 10, holdings_each = 2, plots_each = 1, plot_gold = 2, land_gold = 3,
        pieces_per_tile = 6, chests_each = 12,
        upkeep_hours = 24, upkeep_gold = 10, tiles_per_gold = 25, pieces_per_gold = 20,
        free_terms = 7, ruin_terms = 14,
        refund_percent = 50, undo_seconds = 600, quiet_seconds = 30, fall_damage = 12,
    },

    charters = require("estate.kit.charters"),

    progress = {
        skill_cap = 1000, skill_total_cap = 7000, -- in tenths
        stat_floor = 10, stat_cap = 100, stat_total_cap = 225,
        gain_percent = 100, -- of every skill's chance to rise
        stat_gain_seconds = 600, -- between two gains of one stat by use

        level_cap = 30,
        points_per_level = 1,
        -- From level n + 1 to the next takes cost + step * n + curve * n * n.
        level_cost = 200, level_cost_step = 100, level_cost_curve = 60,
        levels_per_danger = 6, boss_levels = 3,
        kill_percent = 100, prey_percent = 25, -- of a creature's full hits, as experience
        gap_bonus_percent = 50, gap_bonus_levels = 5, -- more, for one that many levels above
        gap_grey_levels = 6, -- nothing, for one that many below
        -- What each helper gets of a kill, by how many took part. The foremost gets it all.
        shares = {
            { percent = 100 }, { percent = 70 }, { percent = 55 }, { percent = 45 },
            { percent = 38 },
        },

        creation = {
            stat_points = 150, stat_min = 10, stat_max = 80, skill_points = 230, skill_max = 50,
        },

        titles = {
            title("Fighter", "Legionary", "Champion", 100, 0, 0),
            title("Barbarian", "Reaver", "Wildheart", 75, 25, 0),
            title("Paladin", "Templar", "Oathkeeper", 75, 0, 25),
            title("Monk", "Pit Fighter", "Wayfarer", 50, 50, 0),
            title("Duskblade", "Duskblade", "Dawnblade", 50, 25, 25),
            title("Cleric", "Chaplain", "Hearthpriest", 50, 0, 50),
            title("Ranger", "Outrider", "Pathfinder", 25, 75, 0),
            title("Warden", "Inquisitor", "Warden", 25, 50, 25),
            title("Mystic", "Augur", "Seer", 25, 25, 50),
            title("Druid", "Stonecaller", "Grovekeeper", 25, 0, 75),
            title("Rogue", "Cutthroat", "Trickster", 0, 100, 0),
            title("Bard", "Skald", "Minstrel", 0, 75, 25),
            title("Warlock", "Hexer", "Moonsworn", 0, 50, 50),
            title("Sorcerer", "Ashweaver", "Stormsinger", 0, 25, 75),
            title("Wizard", "Magister", "Lorewright", 0, 0, 100),
        },
    },
}
