-- The names of the layers of hair, by what covers them. person/hair.lua fills these lists, and they
-- are only read when the figure is baked.
return {
    crowns = {}, -- under any hat
    falls = {}, -- under a hood or a closed helm
    beards = {},
}
