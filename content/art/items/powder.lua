-- A keg of powder, ready to be planted.
local draw = require("art.icons.kit.draw")
local motifs = require("art.icons.kit.motifs")

motifs.keg = [[main4 half 0,-6 5,-6 7.4,-1 7.4,5 5,10 0,10; main2! both line 1 2.4,-4 3,2 2.4,9
    steel3! line 1.2 -6,-2 6,-2; steel3! line 1.2 -6,6 6,6; wood5 disc 0,-5.6 5 1.8
    bone5! line 1.2 0,-6 1,-8.6 4,-9.6]]

draw.item("powder_keg", 16, "keg:red")
