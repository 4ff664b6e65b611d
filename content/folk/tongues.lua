-- Each people's names, the colours that it dresses in, and what it says about life.
local say = require("folk.kit.say")

for people, tongue in pairs({
    karrish = {
        men = "Aldric Bram Corwin Dagmer Edric Gunther Hale Hrolf Ivo Joren Konrad Leofric Osric \z
            Piers Rurik Stellan Tormund Ulric Wystan",
        women = "Agna Berit Dagny Edda Freya Gerda Hilde Inga Jorun Katla Liv Maren Odile Runa \z
            Sigrid Thora Una Wynne Yrsa",
        kin = "Ashlar Barrow Cooper Dray Fallow Garth Holt Keel Marsh Norrey Pike Reeve Stannard \z
            Tally Thatcher Underwall Wain Yeoman",
        dyes = "crimson navy grey brown blue white saffron",
        says = {
            "If it is not written down, it did not happen. If it is, there is a fee.",
            "A wall is only a ledger made of stone: so much in, and so much kept out.",
        },
    },
    durn = {
        men = "Borin Brokk Dolgan Durgan Farrok Gundar Hargrim Kazrin Korm Morgrim Nurn Orsk \z
            Rudrik Thurn Torgan Vorn",
        women = "Amberd Bryn Dagna Dis Edrun Gunnla Hedra Hulda Kadri Morna Orla Riska Sunn \z
            Torga Vigdis Yurda",
        kin = "Anvilson Blackseam Coalbrow Deepdelver Firstshaft Flintbeard Hardpan Ironvein \z
            Lodefinder Pitprop Slagfoot Stonecount Tinwhistle Underhill",
        dyes = "brown grey black orange crimson olive",
        says = {
            "We dug the first mines, you know. Has anyone mentioned it?",
            "I do not trust the sky. Nothing is holding it up.",
        },
    },
    grauth = {
        men = "Brug Drozh Garrok Ghazk Hrusk Karg Morg Narzul Ogrim Rask Skarn Thokk Urgan Vrak \z
            Yurg Zhor",
        women = "Agra Bazha Drenka Erga Grisha Hurra Kazga Murga Nurza Orga Rhoga Skara \z
            Ulga Vorka Yazga",
        kin = "Bonechewer Coldcamp Elkbane Frostjaw Halftusk Longarm Nine-Scars Paid-Twice \z
            Rimewalker Sledbreaker Snowblind Wolfsupper",
        dyes = "black grey brown crimson white",
        says = {
            "My grandmother burned this town. Now I have a pension from it. She would be proud.",
            "Call me orc again. No, go on. I have had a dull week.",
        },
    },
    urrok = {
        men = "Aum Boru Dommon Gorrum Hamu Hoom Maruk Moro Norrum Obun Ommer Rumun Tarrum Ulum",
        women = "Amma Bruna Dumai Halma Humla Luma Mauna Moa Numa Olma Oona Rumma Tolma Umber",
        kin = "Cloudgrazer Farbell Highmeadow Latecomer Longthought Saltlick Slowriver \z
            Stands-in-Rain Stillhorn Stonebrow Thistlecud Widegate",
        dyes = "olive brown white sky grey green",
        says = {
            "You asked me something. Yesterday, I think. The answer is no.",
            "Small people hurry so. The mountain will still be there. I checked.",
        },
    },
    cindrel = {
        men = "Ashk Azhar Cazzik Essim Issar Khesh Pyrrus Rassk Sarrash Sszar Tessik Vash Xerrin \z
            Zhaal",
        women = "Assha Cinza Essa Ishka Kessith Lissk Nassa Rhessa Sazha Sissel Tashki Vessa Xila \z
            Zhira",
        kin = "Ashborn Brightscale Clinker Emberkept Farfrom-Home Glassback Lastboat Neverwarm \z
            Pumice Slowcoal Smokewake Tinder",
        dyes = "scarlet orange black saffron crimson",
        says = {
            "Is it always this cold? You call this summer? On purpose?",
            "Every hearth of ours was lit from one coal, carried off the isles. It still burns.",
        },
    },
    ilwen = {
        men = "Aerin Caelum Elowin Faelar Galanth Ithil Laurin Lerian Maeral Orvain Saelin \z
            Taliesin Vaeril Ylvan",
        women = "Aelith Briala Celyn Eirlys Faelwen Ilyra Isolde Liora Maelis Niamh Rhiannon \z
            Saeryn Sylwen Yselle",
        kin = "Alderwake Boughwright Dewfall Evenlight Fernsong Greyleaf Longacorn Mistletoe \z
            Rowanmere Silverbark Thirdspring Willowmend",
        dyes = "green teal white sky purple olive",
        says = {
            "I planted that tree. No, the one that it grew from.",
            "I knew your great-grandfather, or someone like him. You are all so brief and alike.",
        },
    },
    cervane = {
        men = "Bracken Brocket Carn Darrow Errol Fallon Harl Hart Orrin Roan Sorrel Staggard Tarn \z
            Wold",
        women = "Briar Doe Elka Fawn Hazel Hinda Ivy Linnet Maeve Roe Sedge Sika Tansy Yarrow",
        kin = "Bramblewatch Deepcover Eight-Tines Fordkeeper Gladewarden Mossantler Oldtrack \z
            Quiethoof Rutmoon Thornward Twelve-Tines Velvet",
        dyes = "green olive brown saffron white",
        says = {
            "I am fourteen tines old, and I have yet to meet a doorway built with me in mind.",
            "The Elderwood is not ours. We are its. The paperwork is simpler that way round.",
        },
    },
    rhavi = {
        men = "Asad Baro Dharr Harun Jahari Kesari Kamau Marrou Rahan Rukh Sahir Tau Zarrar Zuberi",
        women = "Ashai Dhara Imara Jasiri Kesi Leyla Mirrah Naima Rasha Sabra Shani Tarra Zahra \z
            Zuri",
        kin = "Dawnroar Drumheart Dustmane Firstverse Goldgrass Longchase Loudest Nightchorus \z
            Rainsinger Redmane Sunsleeper Two-Songs",
        dyes = "saffron orange scarlet white teal purple",
        says = {
            "A kill that nobody sings of is only lunch.",
            "I am not asleep. I am composing.",
        },
    },
    vessin = {
        men = "Cobb Dodge Fenn Finch Jink Marlo Nick Quill Renn Rusk Sly Tod Vetch Wick",
        women = "Bree Clover Dimity Fizz Jessamy Kit Merle Nettle Pip Rue Sloe Tib Vixie Wren",
        kin = "Backgate Brushwell Fairweight Goodpenny Hedgerow Henfriend Lightfinger Nevermet \z
            Notme Quickset Redsock Snarewise",
        dyes = "orange green purple brown olive crimson",
        says = {
            "It fell off a cart. I was under the cart at the time, with a saw, but it fell.",
            "You dropped this. No? Then I must have taken it from someone else.",
        },
    },
    pipkin = {
        men = "Barley Bodkin Bun Crumpet Dib Fennel Hob Millet Nib Parsnip Pudding Radish Tuck",
        women = "Bramble Button Caraway Cress Daisy Dumpling Lettice Mallow Oatie Poppy Posy \z
            Sorrel Tansy Thimble",
        kin = "Deepburrow Eleventh Fullbarn Goodharvest Harkwell Longears Manycousins Root-Cellar \z
            Secondsupper Sheafbinder Thumper Underhedge",
        dyes = "saffron green sky pink white brown",
        says = {
            "I heard you coming at breakfast. Second breakfast, to be fair.",
            "I have two hundred and six cousins, and it is always somebody's birthday.",
        },
    },
}) do
    for topic, lines in pairs(tongue) do
        say(topic .. "_" .. people, lines)
    end
end
