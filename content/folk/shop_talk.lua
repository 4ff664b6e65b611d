-- What the keepers of trade/keepers.lua tell of themselves, and what they call out.
local say = require("folk.kit.say")

---@param role string
---@param says string[]
---@param cries string[]
local function talk(role, says, cries)
    say("says_" .. role, says)
    say("cries_" .. role, cries)
end

talk("banker", {
    "Your box is the same box in every town. Do not ask how. We had to let the wizard go.",
    "People die with such a lot in their pockets. It seems a failure of planning.",
}, { "Next, please.", "Nine hundred and six, nine hundred and... oh, blast." })
talk("market_clerk", {
    "Leave an order with me and go and live your life. It fills whether you watch or not.",
    "Every town has its own book. The difference between two books is called a merchant.",
}, { "Orders taken! Goods held!", "Iron is up. Turnips are turnips." })
talk("stablemaster", {
    "A horse halves a journey and doubles the shovelling.",
    "Feed it, and it is yours. Forget to, and it is nobody's. Much like a town.",
}, { "Steady, now.", "Who has been giving that mare beer?" })
talk("provisioner", {
    "A pickaxe, a torch and twice the bandages. Nobody ever came back to complain of that.",
    "I buy anything. I have a drawer of things that I am afraid of.",
}, { "Rope, bread and lamp oil!", "Going out? Go equipped!" })
talk("blacksmith", {
    "Bring me ore and I pay. Smelt it first and I pay more. Make the sword, and we fall out.",
    "Monsters do not drop good steel. Somebody has to make it, and that is why I have a house.",
    "Mend it before it breaks. After, it is just an awkward ingot.",
}, { "Mind the sparks!", "More air!", "That will hold. Probably." })
talk("apothecary", {
    "The red one heals and the green one cures. Or I have been very lucky for years.",
    "Nightshade, garlic, blood moss. It is all lying about out there, next to things with teeth.",
}, { "Is it meant to be that colour?", "Draughts for all that ails you!" })
talk("scribe", {
    "A scroll casts once. Copy it into a book, and it is yours until you drop the book.",
    "One slip of the pen turned Cure into Curse. We do not speak of the winter of the cough.",
}, { "Quiet, please.", "Who has had my blotter?" })
talk("healer", {
    "A bandage takes time, so begin it before you need it.",
    "I see the same faces every week. Some of them arrive separately from the rest.",
    "The young I mend for nothing. They will pay later, when they know better and still do it.",
}, { "Hold still.", "Wounds dressed! Poisons drawn!" })
talk("tailor", {
    "Armour keeps you alive. I give you a reason to be.",
    "Flax to thread, thread to cloth, cloth to something that a troll will sit on.",
}, { "Not with THOSE boots.", "Pins, pins, pins." })
talk("tanner", {
    "I have not smelt anything since I was nine. I hear good things about roses.",
    "The worse its temper, the better its leather. I have high hopes of my father-in-law.",
}, { "Hides bought!", "That vat is nearly ready. Run." })
talk("carpenter", {
    "Measure twice, cut once, and say that it was meant to lean.",
    "Everyone wants a house. Nobody wants to hear how many boards are in one.",
}, { "Where is my other mallet?", "Ow." })
talk("jeweller", {
    "A ruby makes you stronger. Really, I mean. It is rather vulgar of it.",
    "I never ask where a ring came from. I only ask that the finger be taken out.",
}, { "Look, by all means. With the eyes." })
talk("baker", {
    "Up at three, every day of my life. I have never seen the end of a party.",
    "Nobody was ever brave on an empty stomach. Rash, yes.",
}, { "Hot loaves!", "Fresh bread! Yesterday's, half price!" })
talk("butcher", {
    "If it had four legs or fewer, I will take it.",
    "Cook it first. I say so to everyone now, since the Grauth wedding.",
}, { "Chops! Ribs! Other!", "Sausages! Do not ask!" })
talk("innkeeper", {
    "Come evening, half of {town} is on my stools, telling me about the other half.",
    "Everyone who ever slew a dragon has drunk here. To hear them tell it.",
    "Ask anyone for rumours. They all know a different one, and a few are even so.",
}, { "Wipe your feet!", "No swords on the tables!", "Whose is this goat?" })
talk("factor", {
    "Buy where it is dug, sell where it is missed, and do not be robbed in between.",
    "Flood one shop and the price drops. Spread it about, like muck.",
}, { "That is short weight.", "Where is that caravan?" })

-- How a player asks for a service, and what is said about one.
say("ask_bank", { "Show me my bank box." })
say("ask_market", { "Show me the market's book." })
say("ask_stable", { "I have come about an animal." })
say("after_heal", {
    "There. Try to keep it all on the inside.", "Good as new. Well, good as Tuesday.",
    "Done. Whatever did that, go round it next time.",
})
say("before_lessons", {
    "I can give you the rudiments. The rest is practice.", "What shall it be? Payment first.",
})
say("without_lessons", { "Nothing. You know all that I can show you, or have no room for more." })
say("after_lessons", {
    "There. Now you know enough to do it badly.", "Good. Now do that ten thousand times.",
})
say("after_ferry", { "Sit in the middle, and do not trail your hands." })
say("after_raid", { "You have saved my neck and, what is more, my stock. Take this." })
say("cries_raided", { "Orcs! To the horses!", "Ambush! Gold for anyone with a blade!" })
say("before_directions", { "Whom do you want?", "I know everyone. Which of them?" })
say("after_directions", {
    "You want {place}, {way}.", "That would be {place}. Try {way}, and say that I sent you.",
})

say("cries_seated", {
    "Same again!", "...and THAT was only the small one.", "Whose round is it?",
    "To absent friends, and their unpaid slates!", "I could take an ogre. A small ogre.",
    "Sixes! Pay up.", "One more, and then I really must have one more.",
    "Best ale in {town}. Only ale in {town}.",
})
say("cries_late", {
    "Long night.", "Still open. Always open.", "Was that an owl?", "I could sleep standing up.",
})
