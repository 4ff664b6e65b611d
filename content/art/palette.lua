-- Every colour in the game. A ramp has seven tones, from a cool shadow to a warm light.
-- Sprites store a ramp's position in this list, so changing a colour or adding a ramp at the end
-- bakes nothing again.
return {
    -- Land and plants
    { name = "grass", tones = "1f3d3a 2b5640 3f6e40 5a873f 7a9f45 9fb851 c9d46e" },
    { name = "leaf", tones = "14282e 1c3f38 285a3a 3f7a3a 649b3b 93b944 c8d862" },
    { name = "pine", tones = "101f2b 16323a 1d4942 29634a 417f4f 66a058 9cc26c" },
    { name = "lime", tones = "1b3330 2a5238 44743a 6a963c 94b545 bfd05c e6e88c" },
    { name = "deep_leaf", tones = "11232c 17393a 1f533e 2f7041 4c9046 78b04e aed068" },
    { name = "autumn", tones = "33202e 5a2c30 8a402e b5602e d58836 e8b04a f4d677" },
    { name = "amber", tones = "38222c 63362a 915428 b87a2a d2a034 ebc54c f8e584" },
    { name = "russet", tones = "2a1a2c 4c2231 762e32 a04232 c66036 e08844 f2b868" },
    { name = "moss", tones = "22302c 36452f 515e33 6e7838 8e9443 b0af58 d2cc7c" },
    { name = "dirt", tones = "3a2a2e 54403a 755a46 957855 b29668 cbb382 e4d2a4" },
    { name = "water", tones = "14243f 1a3a58 1f5670 287686 409a9a 75bfb0 c4e8d6" },
    { name = "birch", tones = "23202e 45404f 77727c a7a2a3 cdc8c0 e9e4d6 fdfaee" },
    -- Building
    { name = "stone", tones = "25243a 3c3c52 57586b 777784 99969a bbb5ac dfd7c2" },
    { name = "plaster", tones = "4f4358 756673 a08f8e c6b4a2 e2d1b3 f3e6c6 fff7df" },
    { name = "tile", tones = "2e1c2c 4e2a35 743a3a 9a4e3e b96a48 d28c5c e8b47e" },
    { name = "slate", tones = "1a1d30 272f48 384663 4d617c 687f95 8ba1ae b7c6c8" },
    { name = "timber", tones = "1f161f 33222a 4d3230 6a4535 8a5d3d aa7b4b c99e64" },
    { name = "wood", tones = "2e2026 4f3530 74503a 997046 ba9158 d5b274 ecd59c" },
    { name = "hay", tones = "35242a 5a3d2e 855c33 ae8039 d0a446 e8c662 f8e694" },
    -- Bodies and gear
    { name = "skin", tones = "4a2834 7a4040 ac6450 d48e68 efb488 fbd4a8 ffeccc" },
    { name = "fur", tones = "1b1a2a 2f2e42 48485c 666777 8c8b94 b6b2b0 e4ddd0" },
    { name = "bone", tones = "3b3040 625358 8e7d74 b5a58f d4c7a9 ebe1c3 fcf7e2" },
    { name = "leather", tones = "24161f 412328 63362e 874e36 a96c42 c68f57 deb67c" },
    { name = "steel", tones = "1c1f33 343b55 535f7a 7b8aa2 a8b7c8 d4dfe6 ffffff" },
    { name = "gold", tones = "3d2226 6b3c24 a06422 cf9226 eebd38 fde06a fffabe" },
    -- Dyes and petals
    { name = "blue", tones = "171a38 222c58 2c4580 3864a6 4f88c4 7ab0dc b4d8ee" },
    { name = "red", tones = "2a1226 50182e 80202f b03034 d6503c ec7f52 f8b47c" },
    { name = "violet", tones = "241a3c 3d2a62 5c3f8c 8059b0 a67ccc cba4e0 eed4f2" },
    { name = "rose", tones = "3a1a34 66284c 983c64 c45a7c e28496 f4b0b4 ffdcd6" },
    { name = "teal", tones = "11222f 153a46 1a565c 237670 399888 66bba2 a5dcc0" },
    -- Light
    { name = "glow", tones = "5a2a20 93451f cc7028 f0a038 ffc95c ffe596 fff8d8" },
    -- Ground
    { name = "sand", tones = "4a3a3e 77604f a08762 c2a878 dcc592 eddcae faf0d0" },
    { name = "snow", tones = "39426b 5c6b96 8798bd adbfda d0deec ebf2f7 ffffff" },
    { name = "lava", tones = "3a1420 701c22 ad2c20 de4f1e f7852a ffbe48 fff0a0" },
    -- Dry and cold lands
    { name = "sage", tones = "1f2c36 34484a 4f685c 6f8a70 93aa86 b8c8a2 dee6c4" },
    { name = "ochre", tones = "3a2230 64363a 925040 b87048 d6955a e9b978 f8dea4" },
    { name = "ice", tones = "1e2f5c 2c5088 3f7cb0 62a8d0 92d0e6 c4ecf4 f4ffff" },
    -- Magic
    { name = "storm", tones = "1a1c52 2a36a0 3563dc 45a0f8 7cd4ff c2f4ff ffffff" },
    { name = "arcane", tones = "2a1450 4e1f8e 8030c8 b44ee8 dc84f8 f4c0ff fff4ff" },
    { name = "venom", tones = "14301e 1e5a22 348c1e 62bc22 a0e034 d6f870 f6ffc8" },
    { name = "shade", tones = "0c0814 1c1030 34184e 54226e 7c3490 a85cb4 d8a0dc" },
    { name = "mint", tones = "0e3038 125c58 16907a 28c498 68e8b8 b0fadc f0fff8" },
    { name = "blood", tones = "240812 480c1c 780f22 b01428 e0303c ff6c68 ffc0b0" },
}
