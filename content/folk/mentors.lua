-- One of each people, who stands by the square of its home town and sets its young on their way.
local role = require("folk.kit.role")

for _, line in ipairs({
    { "karrish", "reeve", "doublet:navy breeches:grey boots cloak:crimson scribes_pen" },
    { "durn", "shaft-warden", "jerkin:brown trousers:black boots kettle_hat pickaxe" },
    { "grauth", "war-mother", "fur_vest kilt:crimson fur_boots fang_necklace war_axe" },
    { "urrok", "herd-speaker", "tunic:olive kilt:brown fur_cloak shepherds_crook" },
    { "cindrel", "ember-keeper", "robe:scarlet sash:black sandals gold_necklace torch" },
    { "ilwen", "grove-tender", "gown:green shoes circlet cloak:teal gnarled_staff" },
    { "cervane", "first warden", "leather_tunic breeches:olive boots cape:green longbow" },
    { "rhavi", "song-leader", "kilt:saffron sash:crimson sandals gold_bracelet spear" },
    { "vessin", "hedge-aunt", "long_coat:purple breeches:grey boots feathered_hat:black" },
    { "pipkin", "warren-reeve", "shirt:white trousers:green half_apron:saffron sickle" },
}) do
    role {
        key = "mentor_" .. line[1], name = line[2], people = line[1], mentor = true,
        wears = line[3], greeting = "There you are, {name}. I have been looking out for you.",
    }
end
