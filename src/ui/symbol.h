// Small line drawings that are sharp at any scale.
//
// A symbol is a path on a grid of 24 by 24: "M x y x y ..." is a line through points, "P ..." a
// closed one, "F ..." a filled polygon, "O x y r" a ring and "D x y r" a disc.
#ifndef UI_SYMBOL_H
#define UI_SYMBOL_H

#include "ui/ui.h"

#define SYMBOL_CLOSE "M5 5 19 19M19 5 5 19"
#define SYMBOL_CHECK "M4 13 10 19 20 6"
#define SYMBOL_PLUS "M12 4 12 20M4 12 20 12"
#define SYMBOL_MINUS "M4 12 20 12"
#define SYMBOL_UP "F12 7 19 17 5 17"
#define SYMBOL_DOWN "F12 17 5 7 19 7"
#define SYMBOL_SHIFT "F12 2 22 13 16 13 16 22 8 22 8 13 2 13"
#define SYMBOL_LEFT "F7 12 17 5 17 19"
#define SYMBOL_RIGHT "F17 12 7 19 7 5"
#define SYMBOL_DIAMOND "F12 2 22 12 12 22 2 12"
#define SYMBOL_LOZENGE "P12 3 21 12 12 21 3 12"
#define SYMBOL_STAR "F12 0 15 9 24 12 15 15 12 24 9 15 0 12 9 9"
#define SYMBOL_DOT "D12 12 8"
#define SYMBOL_SQUARE "F5 5 19 5 19 19 5 19"
#define SYMBOL_SEARCH "O10 10 6.5M15 15 21 21"

#define SYMBOL_PERSON "O12 7 4M4 21 5 16 9 13.5 15 13.5 19 16 20 21 4 21"
#define SYMBOL_PEOPLE                                                                            \
    "O9 8 3.5M2 20 3 16 6.5 14 11.5 14 15 16 16 20 2 20M15 4.8 17.5 6 18 9 16 11.2M18 14 21 16 " \
    "22 20 19 20"
#define SYMBOL_CROWN "P3 19 2 7 8 12 12 4 16 12 22 7 21 19"
#define SYMBOL_PACK                                                                                \
    "P7 7 17 7 20 11 20 21 4 21 4 11M9 7 9 4 10 3 14 3 15 4 15 7M4 13 10 15M14 15 20 13P10 13 14 " \
    "13 14 17 10 17"
#define SYMBOL_SCROLL "P5 3 19 3 19 21 5 21M8.5 8 15.5 8M8.5 12 15.5 12M8.5 16 13 16"
#define SYMBOL_MAP "P3 6 9 4 15 6 21 4 21 18 15 20 9 18 3 20M9 4 9 18M15 6 15 20"
#define SYMBOL_LIST "M9 6 21 6M9 12 21 12M9 18 21 18D4.5 6 1.6D4.5 12 1.6D4.5 18 1.6"
#define SYMBOL_COMPASS "O12 12 9.5F16.5 7.5 13.7 13.7 7.5 16.5 10.3 10.3"
#define SYMBOL_SPEECH "P3 4 21 4 21 16 12 16 7 21 7 16 3 16M7 8.5 17 8.5M7 12 13 12"
#define SYMBOL_EYE \
    "P1.5 12 5 7.8 9 5.8 15 5.8 19 7.8 22.5 12 19 16.2 15 18.2 9 18.2 5 16.2D12 12 3.4"
#define SYMBOL_HELP "O12 12 9.5M8.7 9.5 9.5 7.5 12 6.5 14.5 7.5 15.2 9.6 12 12.5 12 14D12 17.3 1.2"
#define SYMBOL_GEAR                                                                               \
    "O12 12 7O12 12 2.6M12 2 12 5M12 19 12 22M2 12 5 12M19 12 22 12M5 5 7 7M17 17 19 19M19 5 17 " \
    "7M7 17 5 19"
#define SYMBOL_DOOR "M13 7 13 3 4 3 4 21 13 21 13 17M9 12 21 12M17.5 8.5 21 12 17.5 15.5"
#define SYMBOL_BOLT "P14 2 5 13.5 11 13.5 10 22 19 10.5 13 10.5"
#define SYMBOL_SWORD "P21 3 20.3 7.3 10.8 16.2 7.8 13.2 16.7 3.7M5 11.5 12.5 19M8.7 15.3 4 20"
#define SYMBOL_SHIELD "P12 2.5 20 5 20 12 17.5 17.5 12 21.5 6.5 17.5 4 12 4 5"
#define SYMBOL_HALF_SHIELD SYMBOL_SHIELD "F20 12 17.5 17.5 12 21.5 6.5 17.5 4 12"
#define SYMBOL_FULL_SHIELD "F12 2.5 20 5 20 12 17.5 17.5 12 21.5 6.5 17.5 4 12 4 5"
#define SYMBOL_BOOK \
    "P12 6.5 8 4.5 2.5 4.5 2.5 18 8 18 12 20 16 18 21.5 18 21.5 4.5 16 4.5M12 6.5 12 20"
#define SYMBOL_CALM \
    "O12 5.5 2.8M12 9 12 15M4 14 8 14 10 10.5 14 10.5 16 14 20 14P12 15 20 19 18 21 6 21 4 19"
#define SYMBOL_LEAF "P4 20 4.5 12 9 6.5 20.5 3.5 19 13 13 18.5M4 20 14 10"
#define SYMBOL_PAW \
    "D4 11 2.2D9 5.5 2.3D15 5.5 2.3D20 11 2.2F12 11 15 13 18.5 18 16.5 21 7.5 21 5.5 18 9 13"
#define SYMBOL_HAMMER "P12 3 21 12 17 16 8 7M12.5 11.5 3.5 20.5"
#define SYMBOL_TAKE "M12 3 12 14M7.5 10 12 14.5 16.5 10M4 14 4 20 20 20 20 14"
#define SYMBOL_BOOT "P7 3 15 3 14.5 13 21 16.5 21 20 5 20 5 16 7 13M7 7 15 7"
#define SYMBOL_TARGET "O12 12 7M12 2 12 8M12 16 12 22M2 12 8 12M16 12 22 12"
#define SYMBOL_HALT "P8 3 16 3 21 8 21 16 16 21 8 21 3 16 3 8M8 12 16 12"
#define SYMBOL_SCALES                                                                            \
    "M12 3 12 21M8 21 16 21M5 6 19 6P5 6 8.5 14 6.5 16 3.5 16 1.5 14P19 6 22.5 14 20.5 16 17.5 " \
    "16 15.5 14"
#define SYMBOL_COINS "O9 14.5 6.5M10.5 6 13 3.5 17 3.2 20.5 5.5 21.5 9.5 20 13 17.5 14.5M9 12 9 17"
#define SYMBOL_SWAP "M4 8 20 8M16 4 20 8 16 12M20 16 4 16M8 12 4 16 8 20"
#define SYMBOL_FLASK "M9 3 15 3M10 3 10 9 5 17 6.5 21 17.5 21 19 17 14 9 14 3M7 14 17 14"
#define SYMBOL_HOUSE "M2 12 12 3 22 12M5 10 5 21 19 21 19 10M10 21 10 14 14 14 14 21"
#define SYMBOL_FLAG "M6 22 6 3 20 3 16 7.5 20 12 6 12M3 22 9 22"
#define SYMBOL_CHEST \
    "P3 20 3 10 6 5 18 5 21 10 21 20M3 11.5 10 11.5M14 11.5 21 11.5P10 9.5 14 9.5 14 14.5 10 14.5"

// `size` is the grid's side in points.
void symbol_draw(Ui *ui, Point centre, float size, const char *path, Colour colour);

#endif
