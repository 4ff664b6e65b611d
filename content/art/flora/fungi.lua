local facing = require("art.nature.parts.facing")
local kit = require("art.kit")
local plant = require("art.flora.parts.plant")

local family = plant.family

family("fly_agarics", { ramp = "red", tone = 3.3, accent = "bone" }, {
    [[...77776... .77g666g55. 76666g6554g 6g655555g43 .443g44333. ...cdddc... ....gfe....
      ...gffed... ....fe..... ....fed.... ...gfedd...]],
    ".776. 7g6g4 65543 .cdc. .gfe. .fed.", "..776.. 7g66g54 .43333. ...fe.. ...fe.. ..ffd..",
})
family("chanterelles", { ramp = "gold", tone = 4 }, {
    ".77.777. 76656667 .644445. ..5343.. ...54... ...54... ...43...",
    "777.7 65556 .434. ..4.. ..3..",
    ".7777. 765567 .5343. ..54.. ..43..", "776 .4. .3.",
})
family("morels", { ramp = "wood", tone = 3.2, accent = "bone" }, {
    "..7.. .716. .672. 71615 62725 71614 .525. .gfe. .ffe. gffed", ".7. 715 262 614 .f. gfe",
    "..7. .716 7262 6161 .ff. .fe.",
})
family("puffballs", { ramp = "bone", tone = 4.8 }, {
    "...7777... .77767665. 7767666554 7666656544 6656554443 .55544432. ..433322..",
    ".776. 76654 65543 .432.", ".7117. 761054 655443 .4432.",
})
family("ink_caps", { ramp = "birch", tone = 4.8, accent = "fur" }, {
    "..4.. .765. .755. 76464 75654 66453 65543 bcbbb a.6.a ..6.a ..5.. ..4..",
    ".4. 765 745 654 .5. .4.", "..654.. .cbcbb. ba.6.ab a..6... ...5... ...4...",
})
family("parasol_mushrooms", { ramp = "bone", tone = 4.3, accent = "leather" }, {
    [[......dc...... ...777cc665... .77d766d65d54. 76766d655554c3 ..2233333222.. ......65......
      ......54...... .....7654..... ......5d...... ......d4...... ......54...... .....6543.....]],
    ".7d6. 7d654 65d43 .443. ..5.. ..d.. ..4..",
})
family("boletes", { ramp = "leather", tone = 3.8, accent = "sand" }, {
    [[..777766.. .78766655. 7766655544 6555544433 .ddccccdc. ...gfed... ..gffeed.. ..ffeedc..
      ...eddc...]],
    ".7765. 765543 .dccc. .gfed. .fedc.",
})
family("coral_fungus", { ramp = "rose", tone = 4.4 }, {
    [[..8..8.8... 8.7.8.7..8. .76.7.6.76. 8.6566.66.8 .66.55.5.66 ..554.4555. ...44344...
      ....322....]],
    "8.8.8 .6.6. 6.55. .543. ..2..",
})
family("stinkhorns", { ramp = "bone", tone = 5, accent = "moss" }, {
    "..db.. .dcbb. .cbba. .bbaa. ..65.a ..65.. ..64.. .765.. .654.. 466543 .4432.",
    ".665. 65543 .432.",
})
family("earthstars", { ramp = "sand", tone = 4, accent = "fur" }, {
    "....ffb.... ...ffeed... 77.feedd.66 .766ddc655. ..6555544.. .65.554.43. 54...4...32",
    "..fe... 7.ed.66 .65554. 65.4.32",
})
family("scarlet_cups", { ramp = "red", tone = 3.4, accent = "plaster" }, {
    ".gffff. g22334f f34556e .eeddd. ...c...", ".gff. g235e .edd.", ".gff. f345e .edc.",
    "gff f4e .d.",
})
family("dead_mans_fingers", { ramp = "slate", tone = 2, accent = "bone" }, {
    [[...fe...... fe.ed.fe... ed.65.ed... 65.65.65.fe 65.43.65.ed 43.65.43.65 65.65.6554.
      .6554554...]],
    "fe. ed. 65. 43. .54",
})
family("devils_tooth", { ramp = "birch", tone = 4.8, accent = "red" }, {
    "..777.777.. .7ed77766d. 77cb7ed66b5 6d666cb5554 .b54d44443. ...4b32.... ...432.....",
    ".7776. 7ed6d5 6cb5b4 ..32..",
})
family("witch_lights", { ramp = "teal", tone = 5, accent = "slate", glow = "window" }, {
    "..77.. .7665. 766554 5.ee.3 ..e... ..e... ...d.. ...d.. ...c..", ".7. 765 .e. .d. .c.",
    ".76. 7654 .e.. .d.. .d.. c...",
})
plant.bunch("slime_mould", {
    ramp = "gold", tone = 4.3, count = 3, lies = true, kind = "solid", radius = 0.4,
    "7....77..6 .66.7665.5 ..6665555. 76.55.44.. 54..4...54", ".77.. 7665. .5445 4...3",
})

---@param m Model
---@param foot Vector
---@param height number
---@param cap Paint
---@param profile number[][] of a cap of radius 1
local function giant(m, foot, height, cap, profile)
    m:placed({ at = foot, scale = height }, function()
        m:paint({ ramp = "bone", tone = 4.6, pattern = "plaster" })
        m:lathe({ 0, 0, 0 }, { { 0.14, 0 }, { 0.1, 0.15 }, { 0.07, 0.55 }, { 0.07, 1 } })
        m:lathe({ 0, 0, 0 }, { { 0.15, 0.5 }, { 0.07, 0.6 } })
        m:paint(cap)
        m:placed({ at = { 0, 0, 0.95 }, scale = 0.5 }, function()
            m:lathe({ 0, 0, 0 }, profile, { sides = 18, wobble = 0.1 })
        end)
    end)
end

facing("giant_toadstool", 2, function(m, variant)
    local cap = {
        ramp = "red", tone = 3.3,
        pattern = function(x, y, z)
            if kit.noise((x - y) * 4.5, (x + y) * 3 - z * 6, 5) > 0.72 then
                return 2, "bone"
            end
            return 0
        end,
    }
    local dome = { { 0.95, -0.1 }, { 1, 0 }, { 0.85, 0.3 }, { 0.5, 0.55 }, { 0, 0.63 } }
    giant(m, { 0, 0, 0 }, 1.8, cap, dome)
    giant(m, { variant * 1.2 - 1.8, 0.4, 0 }, 0.75, cap, dome)
end)

facing("giant_bonnets", 2, function(m, variant)
    local cap = { ramp = "violet", tone = 3.8, pattern = "planks" }
    local bell = { { 0.75, -0.15 }, { 0.58, 0.1 }, { 0.45, 0.55 }, { 0.22, 0.9 }, { 0, 1 } }
    local side = variant * 2 - 3
    giant(m, { 0, -0.1, 0 }, 1.7, cap, bell)
    giant(m, { side * 0.55, 0.3, 0 }, 1, cap, bell)
    giant(m, { -side * 0.4, 0.45, 0 }, 0.6, cap, bell)
end)
