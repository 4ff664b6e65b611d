-- The pictures that icons, emblems and small items are put together from. draw.lua reads them.
local motifs = {}

-- Signs
motifs.note = "main5 disc -3.6,6 4.2 3.2; main5 line 1.8 -0.4,6 -0.4,-9 7,-5"
motifs.plus = "main5 half 0,-9 3,-9 3,-3 9,-3 9,3 3,3 3,9 0,9"
motifs.up = "main5 half 0,-10 9,1 3.6,1 3.6,10 0,10"
motifs.down = "main4 half 0,10 9,-1 3.6,-1 3.6,-10 0,-10"
motifs.cross = "main4 both line 3.4 -7,-7 7,7"
motifs.slash = "main4 line 2.4 8,-8 -8,8"
motifs.ring = "main5 arc 1.4 0,0 9 0 360"
motifs.halo = "main5 disc 0,0 10 4.4; cut disc 0,0 6.4 1.8"
motifs.orb = "main4 disc 0,0 9; main5! disc -1.5,-1.5 5.5; main6! disc -3,-3 2.6"
motifs.twinkle = "main5! star 0,0 4 11 3; main6! star 0,0 4 6 2"
motifs.burst = "main3! star 0,0 9 11.5 6; main5! star 0,0 7 7.6 4; main6! disc 0,0 3"
motifs.sun = "main4! star 0,0 8 11.5 5.4; main5 disc 0,0 5.2; main6! disc -1,-1 2.6"
motifs.moon = "main5 disc 0,0 9; cut disc 4.6,-3 7.4"
motifs.pentacle = [[main3! arc 1.4 0,0 9.4 0 360
    main5! line 1.3 0,-9 5.3,7.3 -8.6,-2.8 8.6,-2.8 -5.3,7.3 0,-9]]
motifs.spiral = [[main5! arc 2 0,0 8.6 180 400; main5! arc 2 -2,0 6.6 0 180
    cut disc 7,5 3; main5! arc 2 0,0 4.4 180 360; main6! arc 2 -1.6,0 2.6 20 180]]
motifs.target = "main4! arc 2 0,0 7 0 360; main5! line 1.6 0,-10 0,-4; main5! line 1.6 0,4 0,10; "
    .. "main5! both line 1.6 4,0 10,0; main6! disc 0,0 1.6"
motifs.ankh = [[main5 disc 0,-5.4 4.6 5; cut disc 0,-5.6 1.8 2.4
    main5 half 0,-1 7,-2 7,2 1.6,1 2.6,10 0,10]]
motifs.waves = [[main6! arc 1.8 -8,0 6 -45 45; main5! arc 1.8 -8,0 11 -42 42
    main4! arc 1.8 -8,0 16 -36 36]]
motifs.speed = "main5! line 1.4 -9,-6 3,-6; main5! line 1.4 -5,0 9,0; main5! line 1.4 -9,6 3,6"
motifs.arc = "main5 disc 0,0 10.4; cut disc -3,3.4 10.4"
motifs.turn = "main5 arc 2.6 0,0 7.6 0 280; main5 poly 0,-12 0,-3 7,-7"
motifs.ground = "main3 disc 0,7 11 3.6"

-- Elements
motifs.flame = [[main3! poly 0,-11 3,-5 5,-8 8,-1 8,5 4,10 -4,10 -8,5 -8,0 -5,-6 -3.6,-2
    main4! poly 0,-5 2.6,0 4.6,-1 5.6,5 3,9 -3,9 -5.6,5 -4,1 -2,2; main6! half 0,1 3,6 1.6,9 0,9]]
motifs.comet = [[main3! half 0,10 5,8 7,3 7,-8 4,-3 3,-11 1,-6 0,-13
    main4! half 0,9 5,5 4,-2 2,0 0,-7; main5! disc 0,4.4 4; main6! disc 0,5 2.4]]
motifs.bolt = "main5 poly 0,-11 8,-11 3,-3 8,-3 -6,12 -2,2 -7,2"
motifs.drop = "main4 half 0,-10 3,-4 6.4,1 7,5 4,9 0,10; main6! line 1.6 -3.4,2 -3.4,5"
motifs.snowflake = [[main5! line 2 0,-9.4 0,9.4; main5! both line 1.8 -8,-4.8 8,4.8
    main6! both line 1.3 0,-5 3.2,-8; main6! both line 1.3 0,5 3.2,8; main6! disc 0,0 2.4]]
motifs.shard = [[main4! half 0,-11 5,-2 0,11; main6! poly 0,-11 0,11 -5,-2
    main5! poly 0,-2 0,11 -5,-2]]
motifs.cloud = "main3 both disc 5,3 5; main4 disc -2,-2 6; main4 disc 4,-1 4; main4 disc 0,4 6 4"
motifs.whirl = [[main3! half 0,-8 9,-8 5,1 1,10 0,10; main5 disc 0,-7 10 2.6
    main5 disc 1,-2 7.4 2.2
    main5 disc -1,3 5 2; main5 disc 1,8 2.8 1.8]]
motifs.wave = [[main4 poly -10,10 -10,2 -6,-6 0,-9 6,-8 9,-3 4,-4 1,-1 3,4 10,6 10,10
    main6! line 2.2 -6,-5 0,-8 5,-7 8,-3.6; main2! line 1.2 -6,7 -5,1 -2,-3]]
motifs.rock = "main3 poly -9,3 -6,-6 2,-9 9,-3 9,5 3,9 -5,8; main5! poly -7,1 -5,-5 2,-7.6 5,-3 0,2"
motifs.crack = [[main3 poly -11,1 -2,-2 -4,3 0,5 -3,11 -11,11
    main4 poly 11,-2 2,-5 0,1 4,4 1,11 11,11]]
motifs.leaf = [[main4 half 0,-11 5,-5 6,1 3,6 0,7; main2! line 1 0,-5 0,10
    main2! both line 1 0,2 3,-1]]
motifs.thorns = [[main3 line 2.8 -7,10 -3,2 3,-2 6,-10; main5! poly -6,4 -11,0 -4,1
    main5! poly -2,3 3,7 1,0
    main5! poly -1,-1 -3,-8 3,-3; main5! poly 4,-2 11,-2 5,-6]]
motifs.web = [[main5! line 1 0,-10 0,10; main5! both line 1 -9,-5 9,5
    main4! both line 1 0,-8.4 3,-5.6 7.4,-4.2 6.4,0 7.4,4.2 3,5.6 0,8.4
    main4! arc 1 0,0 3.6 0 360]]
motifs.bubbles = "main5! arc 1.8 -3,4 4.4 0 360; main5! arc 1.6 5,-3 3 0 360; main6! disc -3,-7 2"

-- Bodies
motifs.skull = [[main5 disc 0,-2.6 8.4 7.4; main5 half 0,2 5,2 5,9.4 0,9.4
    shade0! both disc 3.7,-0.6 2.5
    shade0! half 0,1.6 1.4,4.6 0,4.6; main1! both line 1 1.6,7 1.6,9.4]]
motifs.eye = [[snow5 half 0,-6 5,-5 10.6,0 5,5 0,6; main3! disc 0,0 4.8; shade0! disc 0,0 2.3
    snow6! disc -2,-2 1.2]]
motifs.heart = "main4 half 0,-4 3,-8 7,-8 9.6,-4 9,1 0,10; main6! line 1.5 -6,-3 -4.6,-5"
motifs.brain = [[main4 both disc 4,-2 5.6 6; main4 both disc 4,3 6 4; main2! line 1.2 0,-7 0,7
    main2! both line 1 3,-4 5,-2 8,-2; main2! both line 1 3,1 4,3.6 7,3]]
motifs.fist = [[main4 poly -5,10 -5,6 -8,1 -8,-5 8,-6 8,2 5,6 5,10; main5 line 3.6 -6,-6 -6,-3
    main5 line 3.6 -2,-7.6 -2,-3; main5 line 3.6 2,-7.6 2,-3; main5 line 3.6 6,-6.4 6,-3
    main4 line 3.4 -7,1 0,1.6]]
motifs.hand = [[main5 line 2.6 -4.6,-7 -4,1; main5 line 2.6 -1,-9 -1,1
    main5 line 2.6 2.8,-8.4 2.4,1
    main5 line 2.6 6.6,-5 5,2; main5 line 3 -9,1 -4,6; main5 poly -5.4,0 6.4,0 5,7 3,10 -3,10]]
motifs.boot = [[main4 poly -6,-9 3,-9 3,1 9,4 10,8 -6,8; main2! line 1.8 -5,8.4 9,8.4
    main5 line 3 -6,-8 3,-8]]
motifs.wing = [[main4 line 3.2 -6,7 5,5; main5 line 3.4 -6,4 8,0; main5 line 3.6 -7,1 9,-5
    main6 poly -9,7 -10,0 -5,-5 11,-10 6,-5 -3,0]]
motifs.person = "main5 disc 0,-6.4 3.6; main4 half 0,-2.4 5,-2 7,4 4,4 4,10 1,10 0,5"
motifs.ghost = "main5 half 0,-10 5,-8 7,-3 8,10 5,7 2.6,10 0,7; shade0! both disc 3,-3 1.6 2.4"
motifs.paw = [[main5 half 0,-1 4,1 7,7 4,9 0,8; main5 both disc 3,-6 2.4 3.2
    main5 both disc 8,-1.6 2.2 2.8]]
motifs.claws = [[main5 poly -1,-10 -4,0 -10,6 -7,-3; main5 poly 5,-9 2,3 -6,10 -2,0
    main5 poly 10,-4 7,5 0,11 4,3]]
motifs.fangs = "main5 half 0,-5 10,-4 9,0 7,8 5,0 3.6,0 2,3.6 0.6,0 0,0"
motifs.tusks = "main5 half 0,5 9,4 8,0 5.4,-6 3.6,0 1,-2 0,0"
motifs.bat = [[main4 half 0,-3 1,-3 2.6,-7 3,-2 7,-7 11.6,-3 11,4 8,1 6,5 3.6,2 0,8
    snow6! both disc 1.2,-1 0.8]]
motifs.horns = [[bone5 both poly 3,-4 7,-6 7,-11 10.4,-6 7,0; main4 half 0,-5 6,-4 7,2 3,8 0,10.6
    gold6! both poly 1,1.6 5.4,-1.4 4.6,2.6; shade0! half 0,5 3,4.6 0,7.4]]
motifs.golem = [[main3 both line 5 8,0 8,7; main4 half 0,-4 8,-5 5,5 5,10 1.4,10 0,5
    main5 half 0,-10 3.4,-9 3.4,-3 0,-2; gold6! both disc 1.6,-6 0.9]]
motifs.glare = "shade0! both poly 1,2 6.4,-2.6 5.6,3; snow6! both disc 4,1.2 1"
motifs.frog = [[main3 both disc 7,6 3.6; main4 disc 0,3 7.6 6; main4 both disc 4.4,-4 3.4
    snow6! both disc 4.4,-4.4 2; shade0! both disc 4.4,-4.4 1; main1! line 1 -4,2 0,3.4 4,2]]
motifs.mouth = [[main4 disc 0,0 9; shade0! both line 1.6 2,-3 5.6,-3
    shade0! both line 1.8 -3,1.6 3,6]]

-- Arms
motifs.sword = [[main5 half 0,-12.4 2.2,-9 2.2,4 0,4; wood3 line 2.2 0,5 0,10
    gold4 line 2.2 -4.4,4.6 4.4,4.6
    gold4 disc 0,10.6 1.8]]
motifs.dagger = [[main5 half 0,-11 2.8,-3 2,3 0,3; leather3 line 2.6 0,4 0,9
    gold4 line 2 -3.6,3.4 3.6,3.4]]
motifs.axe = "wood4 line 2.2 0,-10 0,12; main5 both poly 1,-7 4,-7 7,-10.6 9.6,-5 7,1 4,-3 1,-3"
motifs.hammer = "wood4 line 2.4 0,-4 0,12; main4 half 0,-9 4,-9 7.6,-10 7.6,-1 4,-2 0,-2"
motifs.spear = "wood4 line 1.8 0,-3 0,13; main5 half 0,-13 3.4,-5 0,-1"
motifs.arrow = [[wood5! line 1.4 0,-6 0,10; main5 half 0,-12.4 4,-5 0,-6.4
    red4! both poly 0.4,5 3.4,8 3.4,12 0.4,9]]
motifs.bow = "wood4 arc 2.4 -7,0 12 -62 62; birch5! line 1 -1.6,-10 -1.6,10"
motifs.shield = [[steel5 half 0,-10 8.6,-8 8.6,1 5,7 0,10.6
    main3 half 0,-7.6 6.4,-6 6.4,1 3.6,5.4 0,8]]
motifs.scale = "main4 half 0,-9 8,-8 8,1 0,10"
motifs.armour = [[main4 half 0,-5 3,-6 4,-9 7,-8 7,0 5,4 6,9 0,10.4; main5 both disc 7.6,-5.4 3.2
    main2! line 1 0,-3 0,9; main2! line 1 -4.6,4.4 4.6,4.4]]
motifs.helm = [[main4 half 0,-10 5,-8.6 8,-3 8,9 3,10 0,8
    shade0! half 0,-2 6,-2 6,0.6 1.2,0.6 1.2,9 0,9]]
motifs.banner = [[wood4 line 1.8 -7,-10 -7,11; main4 poly -6,-9 10,-9 6,-4 10,2 -6,2
    gold5! disc 0,-3.6 2]]
motifs.horn = [[main5 poly -11,-3 -5,1 1,-1 4,-8 10,0 2,6 -5,5; gold4 line 2.2 4,-8 10,0.6
    gold4! line 1.4 -3,1 -3,5]]
motifs.jaws = [[main5 half 0,2 1.6,-4 3.4,2 5.6,-6 7,1 10,-8 10.4,2 6,7 0,8
    main3! line 1.6 -7,4 -3,6.4 3,6.4 7,4]]
motifs.caltrop = "main4 star 0,1 3 12 3; main6! disc 0,1 1.8"
motifs.bomb = [[wood5! line 1.4 3,-4 5,-8; main3 disc -1,3 7.4; main5! disc -4,0 1.8
    glow6! star 6,-8.4 4 4 1.4]]
motifs.chain = [[main4! arc 2.2 -6,6 3.6 0 360; main4! arc 2.2 6,-6 3.6 0 360
    main5 line 3 -3.6,3.6 3.6,-3.6]]

-- Things
motifs.crown = "main5 half 0,-8 3.6,0 9,-6 8,7 0,7; red4! disc 0,3 1.8"
motifs.lock = [[steel5! arc 2.4 0,-4 4.4 160 380; main4 half 0,-2 7.6,-2 7.6,9.6 0,9.6
    shade0! disc 0,2.4 1.9
    shade0! line 1.4 0,3 0,6.4]]
motifs.key = [[main5 disc 0,-6 4.8; cut disc 0,-6 2; main5 line 2.4 0,-1 0,10
    main5 line 2.2 1,9.6 5,9.6; main5 line 2.2 1,5 4,5]]
motifs.mask = [[main5 half 0,-3 5,-6 11,-7 10,1 6,5.6 2,4 0,1.6
    shade0! both poly 2.4,0.6 4.4,-2.6 8,-3 6.4,1.6]]
motifs.loaf = [[main4 disc 0,1 10.4 6.4; main6! line 1.3 -6,0 -4,-3; main6! line 1.3 -1,0 1,-3.6
    main6! line 1.3 4,0.6 6,-2.4]]
motifs.rune = [[stone4 half 0,-10 5,-9 7.4,-3 7.4,6 4,10 0,10
    main6! line 1.5 -2.4,7 -2.4,-6.4 3,-3 -2.4,0.6 3,6.4]]
motifs.gate = [[main5 disc 0,0 7.4 10.6; main2! disc 0,0 5.4 8.6; main4! arc 1.4 0,1 3 90 340
    main6! disc 0,1 1.2]]
motifs.wall = [[main4 half 0,-8 10,-8 10,9 0,9; main1! line 1 -10,-2.5 10,-2.5
    main1! line 1 -10,3.5 10,3.5
    main1! line 1 0.5,-2 0.5,3; main1! both line 1 4.5,-8 4.5,-3; main1! both line 1 4.5,4 4.5,9]]
motifs.bars = "main5 line 2.4 0,-9 0,8; main5 both line 2.4 6.6,-6 6.6,8"
motifs.bonds = "main5! line 2 -8,-3 8,-5; main5! line 2 -8,2 8,0; main5! line 2 -8,7 8,5"
motifs.mirror = [[gold4 disc 0,0 7.6 10; main4! disc 0,0 5.4 7.8; main6! line 1.4 -3,1 1.6,-4.6
    main5! line 1 -1,4 3,-1]]
motifs.hourglass = [[main5 half 0,-9 6,-9 5,-4 1.2,0 5,4 6,9 0,9; wood4 line 2.2 -7,-9 7,-9
    wood4 line 2.2 -7,9 7,9; gold4! half 0,3 4.4,8 0,8]]
motifs.flask = [[ice5 half 0,-7 2.6,-7 2.6,-3 7.6,2 7.6,7 4,10 0,10
    main4! half 0,1 6,1.6 6.4,6.4 3.6,9 0,9
    wood4 half 0,-10 3,-10 3,-6.6 0,-6.6; snow6! line 1.2 -4,3 -4,5]]
motifs.scroll = [[plaster5 half 0,-7 6.6,-7 6.6,7 0,7; plaster4 line 4 -7,-7.6 7,-7.6
    plaster4 line 4 -7,7.6 7,7.6]]
motifs.book = [[plaster6 poly -6,-7 8.6,-7 8.6,10 -6,10; main3 poly -8,-9.6 7,-9.6 7,7.4 -8,7.4
    gold5! star 0,-1 4 6 2]]
motifs.gem = [[main4 half 0,-7 5,-7 10,-1.6 0,9; main6! poly -4,-6 1,-6 -2,-2 -8,-2
    main2! poly 3,-1 8,-1 0,8]]

-- Trades
motifs.anvil = "main4 poly -11,-6 9,-6 9,-1 4,0 3,4 7,5 7,8 -6,8 -6,5 -2,4 -3,0 -7,-2"
motifs.pick = "wood4 line 2.2 0,-7 0,12; main5 half 0,-10 6,-8.6 11,-2 5,-5 0,-5.6"
motifs.saw = [[main5 poly -11,-2 5,-4.6 5,4.6 3,2.6 1,4.6 -1,2.6 -3,4.4 -5,2 -7,4 -9,1.6 -11,3
    wood4 poly 5,-5 11,-4 11,5 5,5; cut disc 8,0 1.3 2.4]]
motifs.spool = [[main4 half 0,-7 5,-7 5,7 0,7; main2! line 1 -4,-1 4,-3; main2! line 1 -4,4 4,2
    wood5 line 3 -7,-8 7,-8; wood5 line 3 -7,8 7,8]]
motifs.cog = [[main4 line 4 0,-8 0,8; main4 both line 4 -7,-4 7,4; main4 disc 0,0 7
    cut disc 0,0 2.8]]
motifs.fish = [[main4 poly 4,0 11,-5 11,5; main4 poly -3,-4 2,-8 3,-3; main5 disc -2.6,0 8.4 5
    shade0! disc -7,-1 1.2]]
motifs.crook = "main5 line 2.6 3,-5 3,11; main5 arc 2.6 -1,-5 4 130 365"
motifs.note = [[main5 disc -5,7 3.8 3; main5 disc 5,5 3.8 3; main5 line 2 -2,7 -2,-7
    main5 line 2 8,5 8,-9; main5 line 3.4 -1.4,-6.4 7.4,-8.4]]
motifs.lute = [[main3 line 2.8 0,-9 0,0; main5 disc 0,5 6.4; main5 disc 0,1 4.2
    main4 line 4 0,-11 0,-9.6; shade0! disc 0,3.6 2]]
motifs.purse = [[main4 disc 0,3 8 7; main5 half 0,-8 5,-9 2.4,-3 0,-3
    gold5! line 1.6 -3,-3.6 3,-3.6]]
motifs.lens = "wood4 line 3.4 3,3 9,9; main5 disc -2,-2 7.6; ice5! disc -2,-2 5"

return motifs
