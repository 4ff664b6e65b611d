-- Who has what: the number of deposits in each realm of a world of full size. A smaller world has
-- fewer, but at least one wherever the full one has any.
--
-- Karrak has the main island's gold, gems, rare ores and building stone. Aelwyn has the bow woods,
-- most of the grain and the herbs, and no rare ore. The isles have the most of the best of both,
-- and all the sulfurous ash.

return {
    iron = { karrak = 90, aelwyn = 14, march = 14, wilds = 20, isles = 30 },
    dull_copper = { karrak = 40, wilds = 8, isles = 16 },
    shadow_iron = { karrak = 32, wilds = 8, isles = 16 },
    copper = { karrak = 30, march = 4, isles = 16 },
    bronze = { karrak = 24, wilds = 6, isles = 16 },
    agapite = { karrak = 14, wilds = 4, isles = 20 },
    verite = { karrak = 9, wilds = 4, isles = 20 },
    valorite = { karrak = 5, isles = 24 },
    gold = { karrak = 20, isles = 16 },
    gems = { karrak = 14, isles = 30 },
    granite = { karrak = 44, wilds = 10, isles = 8 },
    marble = { karrak = 16, march = 3, isles = 5 },
    pine = { karrak = 70, wilds = 24, isles = 10 },
    frostwood = { wilds = 6, isles = 22 },
    oak = { karrak = 12, aelwyn = 60, march = 20, isles = 12 },
    ash = { karrak = 5, aelwyn = 40, march = 10, isles = 10 },
    yew = { aelwyn = 34, isles = 12 },
    heartwood = { aelwyn = 12, isles = 22 },
    bloodwood = { aelwyn = 9, isles = 22 },
    grain = { karrak = 22, aelwyn = 100, march = 18 },
    ginseng = { aelwyn = 34, march = 5, isles = 8 },
    mandrake = { aelwyn = 26, march = 4, isles = 10 },
    nightshade = { aelwyn = 26, wilds = 5, isles = 10 },
    spider_silk = { aelwyn = 18, karrak = 6, isles = 12 },
    garlic = { aelwyn = 36, karrak = 8, march = 6 },
    blood_moss = { aelwyn = 24, wilds = 6, isles = 10 },
    black_pearl = { karrak = 4, aelwyn = 6, isles = 36 },
    sulfurous_ash = { isles = 40 },
}
