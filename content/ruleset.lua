-- The numbers that a shard's rules run on.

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

    stack_limit = 60000,
    container_depth_limit = 8,
    item_reach = 2,
    decay_seconds = 3600, -- for which a dropped item lies
    load_base = 400, -- tenths of a stone that are carried at full pace
    load_per_strength = 35,
    overload_slow = 2, -- percent added to a step for each percent more
    wear_percent = 15, -- of blows that take a point from the weapon, and from the armour
    post_seconds = 10,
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

    wake_seconds = 5,
    wake_percent = 25,
    corpse_run_seconds = 600,
    linger_seconds = 30,

    day_minutes = 120,
    starting_hour = 10,
}
