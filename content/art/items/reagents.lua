-- Reagents and a mage's things.
local draw = require("art.icons.kit.draw")
local motifs = require("art.icons.kit.motifs")

motifs.pearl = [[rose4 disc 0,5 10 4.6; main2 disc 0,-1 7; main4! disc -2,-3 3
    main6! disc -3,-4 1.4]]
motifs.moss = [[main3 disc 0,4 10 5; main4 disc -4,-1 4.6; main4 disc 4,0 4
    main5! line 1 -5,-8 -4,-3
    main5! line 1 1,-7 1,-1; main5! line 1 7,-6 5,-1]]
motifs.garlic = [[main5 half 0,-10 1.6,-10 2,-4 8,0 9,5 5,9 0,9; main3! both line 1 1,-3 4,2 3,8]]
motifs.ginseng = [[main5 line 5 -1,-3 0,2; main5 line 2.4 0,2 -5,6 -7,10; main5 line 2.4 0,2 4,6 8,8
    leaf5 both line 2.6 0,-6 5,-9; red5! disc 0,-9 1.6]]
motifs.mandrake = [[leaf4 both line 3 0,-5 5,-9; leaf5 line 2.6 0,-5 0,-10; main4 disc 0,0 5 5.4
    main4 both line 2.6 2,4 4,10
    main4 both line 2 4,1 9,3; shade0! both disc 2,-1 0.9; shade0! disc 0,2.6 1.2]]
motifs.nightshade = [[leaf3 line 1.6 -7,9 0,0 2,-7; leaf4 poly 0,0 -9,-1 -8,-8 -2,-6
    leaf4 poly 1,-3 4,-10 9,-8 7,-3
    main3 disc 5,3 3.4; main3 disc -0.6,7 3]]
motifs.heap = [[main4 half 0,-6 3,-3 10,6 6,8 0,8; main6! disc -2,0 1; main2! disc 3,4 1
    main6! disc -5,5 1]]
motifs.skein = [[wood4 line 2 -9,8 9,-8; main5 disc 0,0 7; main3! line 1 -6,-2 2,6
    main3! line 1 -3,-6 6,3]]

for key, line in pairs {
    black_pearl = { 11, "pearl:slate" }, blood_moss = { 13, "moss:blood" },
    garlic = { 13, "garlic:plaster" }, ginseng = { 15, "ginseng:sand" },
    mandrake_root = { 15, "mandrake:wood" }, nightshade = { 14, "nightshade:violet" },
    sulfurous_ash = { 13, "heap:gold" }, spider_silk = { 13, "skein:snow" },
    recall_rune = { 14, "rune:storm" }, emberheart = { 15, "heart:blood + flame:lava 0,0 0.5" },
    apprentice_spellbook = { 15, "book:teal" }, full_spellbook = { 17, "book:arcane" },
} do
    draw.item(key, line[1], line[2])
end
