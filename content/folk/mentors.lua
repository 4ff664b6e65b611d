-- One of each people, who stands by the square of its home town and gives its chain of quests.
local role = require("folk.kit.role")

---@param people string
---@param line Role
local function mentor(people, line)
    line.key, line.people, line.mentor = "mentor_" .. people, people, true
    role(line)
end

mentor("karrish", {
    called = "Edda Marl", name = "comptroller", body = "female",
    wears = "doublet:navy breeches:grey boots cloak:crimson scribes_pen",
    greeting = "{name}. You are either early or late; I shall look it up.",
    says = { "The Dominion is four hundred walls and one sum. I do the sum." },
})
mentor("durn", {
    called = "Brokk Ninepick", name = "shaft-warden", body = "male",
    wears = "jerkin:brown trousers:black boots kettle_hat pickaxe",
    greeting = "{name}! Has anyone told you who dug the first mines?",
    says = { "Before the Durn there was no such thing as a hole. People just had ground." },
})
mentor("grauth", {
    called = "Skarn", name = "war-mother", body = "female",
    wears = "fur_vest kilt:crimson fur_boots fang_necklace war_axe",
    greeting = "{name}. Still alive. Good. Burials come out of profit.",
    says = { "The Dominion sent three armies at us. Then it sent a clerk. The clerk won." },
})
mentor("urrok", {
    called = "Ommu", name = "herd-speaker", body = "female",
    wears = "tunic:olive kilt:brown fur_cloak shepherds_crook",
    greeting = "...{name}.",
    says = { "Rain later. ...That is all the news." },
})
mentor("cindrel", {
    called = "Sesh Ka-Ith", name = "ember-keeper", body = "male",
    wears = "robe:scarlet sash:black sandals scarf torch",
    greeting = "{name}, radiant as ever. I mean it exactly. Do stand on the windward side.",
    says = { "They tell me that this is summer. They tell me so every year." },
})
mentor("ilwen", {
    called = "Aurelith", name = "grove-tender", body = "female",
    wears = "gown:green shoes circlet cloak:teal gnarled_staff",
    greeting = "{name}, is it? Or one of the later ones?",
    says = { "There was a nice young man here lately, founding an empire. How did that go?" },
})
mentor("cervane", {
    called = "Hadrel Nineteen", name = "first warden", body = "male",
    wears = "leather_tunic breeches:olive boots cape:green longbow",
    greeting = "Let {name} approach, and be heard.",
    says = { "A tine for each year of office. It makes doorways a test of seniority." },
})
mentor("rhavi", {
    called = "Imbe Goldmane", name = "song-leader", body = "male",
    wears = "kilt:saffron sash:crimson sandals gold_bracelet lute",
    greeting = "{name}! What a name! Nothing rhymes with it, but I have never let that stop me.",
    says = { "A kill feeds you for a day. A song about it is good for dinner all year." },
})
mentor("vessin", {
    called = "Fen Quickbrush", name = "hedge-aunt", body = "female",
    wears = "long_coat:purple breeches:grey boots feathered_hat:black",
    greeting = "Cousin {name}! Is this your purse? It was just about to fall.",
    says = { "I have never sold anyone a thing that they didn't want by the time I'd finished." },
})
mentor("pipkin", {
    called = "Nan Longlug", name = "warren-reeve", body = "female",
    wears = "dress:sky full_apron:white bonnet rolling_pin",
    greeting = "{name}, dear. I thought that was your knee I could hear.",
    says = { "I never listen to gossip. I just can't help it arriving." },
})
