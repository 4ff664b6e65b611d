-- Engines in parts, and the lesser gear of a siege.
local draw = require("art.icons.kit.draw")
local motifs = require("art.icons.kit.motifs")

motifs.chassis = [[timber4 line 2.4 -9,5 9,5; steel2 both disc 6,7 3.4; wood4! both disc 6,7 2]]
motifs.ram = [[wood3 line 3.6 -10,1 7,1; steel4 disc 8,1 3.2; gold5! disc 7,0 1.6
    main4 half 0,-9 6,-9 8,-2 0,-2]]
motifs.catapult = [[timber4 line 2 4,4 4,-6; timber4 line 1.6 9,4 4,-4; wood5 line 2 2,4 -7,-4
    stone5 disc -7,-6 3.2; main4! disc 4,-6 2]]
motifs.trebuchet = [[timber4 both line 1.8 7,9 0,-3; timber4 line 2 -10,9 10,9
    wood5 line 1.8 5,0 -9,-10; main4 line 5.6 6,2 6,4; stone5 disc -9,-4 2.2]]
motifs.ballista = [[wood4 line 3 0,-5 0,10; timber4 both line 2.2 0,-5 6,-4 10,0
    bone5! both line 1 10,0 0,5; steel5 half 0,-11 2.6,-6 0,-6; main4! line 2.6 -3,-4 3,-4]]
motifs.ladder = [[wood4 both line 1.8 4,-10 4,10; main5 line 1.4 -4,-7 4,-7
    main5 line 1.4 -4,-2 4,-2; main5 line 1.4 -4,3 4,3; main5 line 1.4 -4,8 4,8]]
motifs.pit_props = [[wood3 line 4 -6,8 -2,-8; wood4 line 4 -1,9 3,-8; wood3 line 4 4,9 7,-6
    main4! line 2 -6,1 7,2]]
motifs.fire_pot = [[main3 disc 0,3 7; main4 line 3 -2.4,-4 2.4,-4; main2! line 1.2 -6,3 6,3
    lava4! star 1,-8 4 4 2; glow6! disc 1,-7.6 1.2]]

draw.item("ram_kit", 22, "ram:leather + chassis:wood")
draw.item("catapult_kit", 22, "catapult:red + chassis:wood")
draw.item("trebuchet_kit", 22, "trebuchet:red")
draw.item("ballista_kit", 20, "ballista:red")
draw.item("scaling_ladder", 20, "ladder:hay 0,0 1 20")
draw.item("pit_props", 18, "pit_props:hay")
draw.item("pitch_pot", 14, "fire_pot:tile")
draw.item("furled_standard", 20, "banner:red")
