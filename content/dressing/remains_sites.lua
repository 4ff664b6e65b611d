-- The graveyards and lairs that the atlas names.

local dress = require("atlas.dress")

local LEGEND = {
    C = "rusty_railing_x+rusty_railing_y", R = "rusty_railing_x", r = "rusty_railing_bent_x",
    Y = "rusty_railing_y", y = "rusty_railing_bent_y", x = "old_wall_low_x", j = "old_wall_low_y",
    ["-"] = "old_footings_s", ["|"] = "old_footings_e", L = "lychgate_s", ["_"] = "old_paving",
    ["'"] = "grass_tall|flowers_white|flowers_violet", ["%"] = "yew", ["&"] = "dead_tree",
    V = "family_vault_s", A = "grave_angel_s", E = "grave_reaper_s", u = "grave_urn_pillar",
    l = "lantern_of_the_dead", c = "grave_candles", w = "wreath_withered", Q = "chapel_gable_s",
    g = "grave_round_s|grave_round_s|grave_gabled_s|grave_wheel_cross_s|grave_twin_s|"
                .. "grave_ivied_s|grave_split_s",
    G = "grave_flowering_s|grave_fresh_s|grave_ledger_s|grave_flowering_s", T = "tomb_chest_s",
    K = "tomb_of_a_knight_s", O = "grave_open_s", N = "coffin_nailed_s", B = "tomb_broken_open_s",
    b = "grave_robbed_s", Z = "grave_caged_s", X = "coffin_standing_s", h = "hand_from_earth",
    s = "skull_candle", q = "crows_feeding", D = "den_mouth", o = "boulder|rock",
    t = "trunk_clawed", m = "midden_of_bones", n = "bedding_rank", d = "carcass_deer_s",
    e = "ribcage_beast", k = "skeleton_sprawled|skeleton_curled|skeleton_knight",
    z = "tracks_clawed", [","] = "bones_strewn|skull_human|skull_boar|ribs_human|bloodstain",
    a = "ogre_larder", S = "skull_on_stake", f = "campfire", W = "giant_club_s",
    ["1"] = "web_between_snags", ["2"] = "cocoon_hanging", ["3"] = "web_on_ground",
    ["4"] = "egg_sacs", ["5"] = "spider_husk", ["6"] = "dragon_clutch",
    ["7"] = "dragon_egg_hatched", ["8"] = "skeleton_warhorse_s", ["9"] = "dragon_scales",
    I = "dragon_ribcage_s", J = "dragon_skull_s", F = "skull_heap",
}

dress.scene {
    key = "churchyard", at = "graveyard",
    plan = {
        "CRRRrRRRRRRrRRR ",
        "Y V   A   V  % Y",
        "Y   '     '    y",
        "Y   c___ c     Y",
        "y ggg _ gg gg  Y",
        "Y  '  _  '     Y",
        "Y G G _ T G G  Y",
        "Y     _        y",
        "Y' ___l___ '   Y",
        "Y ggg _ ggw O  Y",
        "y     _      ' Y",
        "Y G T _ G  N   Y",
        "Y   ' __       Y",
        "RRrRRRL RRRrRRR ",
        "      __        ",
        "   '  _   '     ",
    },
    legend = LEGEND,
}

dress.scene {
    key = "haunted_graveyard", at = "graveyard", min_danger = 2,
    plan = {
        "  xxRr x-rRxx  ",
        " j& V   E  u  y",
        " y        '   j",
        " Y  c___ c  B  ",
        " j g g_  g     ",
        "    h _ '   K j",
        " Y b  _ Z     y",
        " j    _    h & ",
        "  '___l___ g  Y",
        " y X  _  k    j",
        " j    _ g  b   ",
        "   g s_ '     |",
        " xx-rR_ Rr-xx  ",
        "    ' _   q    ",
    },
    legend = LEGEND,
}

dress.scene {
    key = "knights_rest", at = "graveyard",
    plan = {
        "  A  Q    A ",
        " '   ___   '",
        " u K  _  K u",
        "      _     ",
        "  '___l___ '",
        " g T  _  T g",
        "      _     ",
        " g  ' _ w  g",
        "  u   _   u ",
        "xx-xxL xx-x ",
        "     __     ",
    },
    legend = LEGEND,
}

dress.scene {
    key = "beasts_den", at = "monster_lair",
    plan = {
        "   o D    o   t",
        " t             ",
        "          e   o",
        " o  m ,        ",
        "     ,  d   ,  ",
        " ,       ,     ",
        "   n  k    m  t",
        " t     z       ",
        "    ,  z ,  o  ",
        "  o   z        ",
    },
    legend = LEGEND,
}

dress.scene {
    key = "ogres_kitchen", at = "monster_lair", min_danger = 2,
    plan = {
        "  o  D    o    ",
        " a        a   S",
        "               ",
        " m   f    ,    ",
        "   ,    n  S   ",
        "S   W          ",
        "    ,   k m    ",
        " o  S   ,  o   ",
        "       z  S    ",
    },
    legend = LEGEND,
}

dress.scene {
    key = "spiders_hollow", at = "monster_lair", min_danger = 2,
    plan = {
        " & 1 2 D    1 &",
        "   3       2   ",
        "2 4 3     4   1",
        "&     3        ",
        "  3  4 3    3  ",
        " 1  k    5 2   ",
        "   3  4    3   ",
        " 2   3  k  4 1 ",
        "   1   3   2   ",
        "     3   3     ",
    },
    legend = LEGEND,
}

dress.scene {
    key = "wyrms_roost", at = "monster_lair", min_danger = 4,
    plan = {
        "  o   I      o",
        " F            ",
        "    6     J   ",
        "              ",
        "  7  9   ,   o",
        "   ,          ",
        "  k  8   7    ",
        "o     , k     ",
        "    m  9   F  ",
        "  o   z       ",
    },
    legend = LEGEND,
}
