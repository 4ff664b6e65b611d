-- Those whom the chains ask a player to escort.
local role = require("folk.kit.role")

---@param key string
---@param line Role
local function follower(key, line)
    line.key, line.life = key, "follow"
    role(line)
end

follower("private_dace", {
    called = "Private Dace", name = "cook", people = "karrish", body = "male",
    wears = "gambeson:navy full_apron:white trousers:grey boots kettle_hat skillet",
    greeting = "I've left a stew on, so if we could be quick.",
})
follower("gammer_thrum", {
    called = "Gammer Thrum", name = "antiquary", people = "durn", body = "female",
    wears = "robe:brown boots hood:grey lantern",
    greeting = "Forty years I've been right, and it has done my knees no good at all.",
})
follower("nib_the_tally", {
    called = "Nib", name = "tally boy", people = "grauth", body = "male",
    wears = "shirt:grey kilt:crimson fur_boots scribes_pen",
    greeting = "I only carried the one. I wish that I had never carried it.",
})
follower("little_oon", {
    called = "Little Oon", name = "shepherd", people = "urrok", body = "female",
    wears = "tunic:sky skirt:brown shepherds_crook",
    greeting = "...I am seven.",
})
follower("old_issik", {
    called = "Old Issik", name = "stoker", people = "cindrel", body = "male",
    wears = "robe:grey fur_cloak fur_boots scarf gnarled_staff",
    greeting = "Left. No, that is a bakery. Right.",
})
follower("faelan_the_dowser", {
    called = "Faelan", name = "dowser", people = "ilwen", body = "male",
    wears = "tunic:white hose:green shoes wand",
    greeting = "I am not tired. I have only been a bit thirsty since I was eighty.",
})
follower("maud_ashby", {
    called = "Maud Ashby", name = "poacher", people = "karrish", body = "female",
    wears = "jerkin:brown breeches:olive boots hood:grey scarf",
    greeting = "If I start to smell of mushrooms, you know what to do. Dig a firebreak first.",
})
follower("aunt_oshe", {
    called = "Princess Oshe", name = "aunt", people = "rhavi", body = "female",
    wears = "dress:pink sandals crown",
    greeting = "I am to be forlorn, dear. Tell me if I am overdoing it.",
})
follower("kit_quickbrush", {
    called = "Kit", name = "apprentice", people = "vessin", body = "female",
    wears = "shirt:saffron breeches:grey bandana:purple flute",
    greeting = "I groaned, and it groaned back. It asked me for tips.",
})
follower("wick_longlug", {
    called = "Wick", name = "prizewinner", people = "pipkin", body = "male",
    wears = "shirt:white breeches:brown prize_rosette",
    greeting = "The judges did scream. I thought that was good.",
})
