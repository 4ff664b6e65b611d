-- What the chains leave their players to remember them by.
local kit = require("art.kit")

---@param key string
---@param ramp string
---@param accent string
---@param drawing string
local function keepsake(key, ramp, accent, drawing)
    kit.drawn({
        key = "item_" .. key,
        paint = { ramp = ramp, tone = 4.4, accent = accent },
        lies = true,
        drawings = { drawing },
    })
end

keepsake("sergeants_whistle", "steel", "red", [[
    ..........ee.
    .........e..d
    77777.776e..d
    666651666.dd.
    ....566654...
    ....565543...
    .....4433....
]])
keepsake("first_nugget", "gold", "stone", [[
    ...787....
    ..78766e..
    .7866765d.
    e76657654.
    d66555443.
    .d5443c3..
    ..c332....
]])
keepsake("bitten_coin", "gold", "leather", [[
    ..7776.....
    .786666....
    7864465..4.
    764665564..
    76466555543
    66544455443
    .655555443.
    ..4443333..
]])
keepsake("wethers_bell", "hay", "leather", [[
    ..ddddd..
    .d.....d.
    ..c.6.c..
    ...765...
    ..77654..
    ..76554..
    ..76544..
    .7765443.
    .2221222.
    ....4....
]])
keepsake("ember_shell", "fur", "lava", [[
    4...4....
    4f.4g4.3.
    4ffgggf3.
    43fgggf32
    433ffe322
    4333e3222
    .33e3221.
    ..32221..
]])
keepsake("birth_acorn", "wood", "leaf", [[
    ....2.ff.
    ....2fee.
    ..33232..
    .3232321.
    .2222211.
    .7766554.
    .7866554.
    ..76654..
    ...654...
    ....4....
]])
keepsake("wardens_tine", "bone", "leaf", [[
    ..7.....7.
    ..7....76.
    ..76..76..
    ...7676...
    ....765...
    ...765....
    ..fee.....
    .edd.d....
    .54...d...
]])
keepsake("queens_quill", "violet", "gold", [[
    .......776
    .....77654
    ....776f43
    ...765f43.
    ..765f43..
    ..65f43...
    ..5f33....
    ..f.......
    .e........
    d.........
]])
keepsake("grumbold_charm", "steel", "red", [[
    .7776....
    .5543....
    ..64.ee..
    .e64e..d.
    ..ed..d..
    ..64.....
    ..654....
    ...6554..
    .....443.
]])
keepsake("prize_rosette", "red", "gold", [[
    ..6.6.5..
    .6656554.
    665ffe544
    .5fgfed4.
    655eed443
    .5454433.
    ..54.43..
    ..54.43..
    .54...43.
    .5.....3.
]])
