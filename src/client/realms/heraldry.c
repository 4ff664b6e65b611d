#include "client/realms/heraldry.h"

#include "base/memory.h"
#include "ui/symbol.h"
#include "ui/widgets.h"

#define CLOTH "3.5 1.5 20.5 1.5 20.5 23 12 18.5 3.5 23"

enum {
    FIELD,
    SECOND,
    DIVISION,
    CHARGE,
    PARTS,
    BITS = 4,
    CHOICE_SIDE = 30,
    LABEL_WIDTH = 64,
};

static const Colour TINCTURES[] = {
    {178, 44, 46, 255},  {44, 86, 170, 255},   {44, 124, 72, 255},  {112, 58, 146, 255},
    {36, 36, 44, 255},   {204, 104, 36, 255},  {40, 140, 150, 255}, {116, 76, 48, 255},
    {226, 184, 70, 255}, {230, 226, 214, 255},
};

static const char *const DIVISIONS[] = {
    "",
    "F12 1.5 20.5 1.5 20.5 23 12 18.5",
    "F3.5 12 20.5 12 20.5 23 12 18.5 3.5 23",
    "F3.5 1.5 20.5 1.5 20.5 4.5 3.5 4.5",
    "F8 1.5 16 1.5 16 20.6 12 18.5 8 20.6",
    "F3.5 1.5 20.5 1.5 20.5 20",
    "F3.5 1.5 12 1.5 12 10.5 3.5 10.5F12 10.5 20.5 10.5 20.5 23 12 18.5",
    "F3.5 19.5 12 15 20.5 19.5 20.5 23 12 18.5 3.5 23",
    "F3.5 1.5 6 1.5 6 21.7 3.5 23F18 1.5 20.5 1.5 20.5 23 18 21.7",
    "F3.5 1.5 20.5 1.5 12 18.5",
};

// Tower, crown, sword, star, tree, moon, axe, cross, paw and sun.
static const char *const CHARGES[] = {
    "F5 2 8 2 8 5 10.5 5 10.5 2 13.5 2 13.5 5 16 5 16 2 19 2 19 8 17 10 18 22 14 22 14 16 10 16 10 "
    "22 6 22 7 10 5 8",
    "F3 17 1 5 7.5 11 12 2 16.5 11 23 5 21 17F3 18.5 21 18.5 21 21 3 21",
    "F12 0 14.2 3.5 14 15 10 15 9.8 3.5F5.5 15 18.5 15 18.5 17.5 5.5 17.5F10.8 17 13.2 17 13.2 21 "
    "10.8 21D12 22 2",
    "F12 1 15 9 23.5 9 16.7 14.2 19.2 22.5 12 17.5 4.8 22.5 7.3 14.2 0.5 9 9 9",
    "F12 0 18 8 15 8 20 14 16.5 14 22 20 13.6 20 13.6 24 10.4 24 10.4 20 2 20 7.5 14 4 14 9 8 6 8",
    "F15 1.5 9 2 4 6 2 12 4 18 9 22 15 22.5 21 18.5 15 18.5 10.5 16 8.5 11 10 5.5",
    "F10.8 1 13.2 1 13.2 24 10.8 24F13 5 17 4 20 1 22 7.5 20 14 17 11 13 10F11 5 7 4 4 1 2 7.5 4 "
    "14 7 11 11 10",
    "F8 1 16 1 13.8 10.2 23 8 23 16 13.8 13.8 16 23 8 23 10.2 13.8 1 16 1 8 10.2 10.2",
    SYMBOL_PAW,
    "D12 12 6" SYMBOL_STAR "F3.5 3.5 12 9 20.5 3.5 15 12 20.5 20.5 12 15 3.5 20.5 9 12",
};

_Static_assert(COUNT_OF(DIVISIONS) == COUNT_OF(TINCTURES) &&
                   COUNT_OF(CHARGES) == COUNT_OF(TINCTURES),
               "each part has as many choices");

static size_t choice_of(int32_t banner, int part)
{
    return (size_t)(banner >> part * BITS & 15) % COUNT_OF(TINCTURES);
}

Colour heraldry_colour(int32_t banner)
{
    return TINCTURES[choice_of(banner, FIELD)];
}

void heraldry_draw(Ui *ui, Point centre, float size, int32_t banner)
{
    Colour field = heraldry_colour(banner), second = TINCTURES[choice_of(banner, SECOND)];
    symbol_draw(ui, centre, size + 2, "F" CLOTH, COLOUR_NIGHT);
    symbol_draw(ui, centre, size, "F" CLOTH, field);
    symbol_draw(ui, centre, size, DIVISIONS[choice_of(banner, DIVISION)], second);
    symbol_draw(ui, centre, size, "F1 0.4 23 0.4 23 2 1 2", COLOUR_BRASS);
    bool pale = field.r + field.g > 400;
    Point at = {centre.x, centre.y - roundf(size / 14)};
    const char *charge = CHARGES[choice_of(banner, CHARGE)];
    // An outline keeps it apart from a second colour that is like its own.
    for (Direction way = 0; way < DIRECTION_COUNT; way += 2)
        symbol_draw(ui, (Point){at.x + (float)direction_dx(way), at.y + (float)direction_dy(way)},
                    size * 0.48f, charge, field);
    symbol_draw(ui, at, size * 0.48f, charge,
                pale ? (Colour){40, 32, 36, 255} : (Colour){250, 232, 170, 255});
}

void heraldry_draw_designer(Ui *ui, Rect *page, int32_t *banner)
{
    static const char *const NAMES[PARTS] = {"Field", "Second", "Division", "Charge"};
    for (int part = 0; part < PARTS; part++) {
        Rect row = rect_cut_row(page, CHOICE_SIDE, 2);
        label_draw_in(ui, rect_cut_left(&row, LABEL_WIDTH), STYLE_NOTE, NAMES[part]);
        for (size_t i = 0; i < COUNT_OF(TINCTURES); i++) {
            Rect cell = rect_cut_left(&row, CHOICE_SIDE);
            int32_t other = (*banner & ~(15 << part * BITS)) | (int32_t)i << part * BITS;
            Control control = ui_control(ui, NAMES[part], cell);
            if (part <= SECOND)
                canvas_fill(ui->canvas, rect_inset(cell, 4, 4), TINCTURES[i]);
            else
                heraldry_draw(ui, rect_centre(cell), CHOICE_SIDE - 6, other);
            if (i == choice_of(*banner, part) || control.hovered || control.focused)
                canvas_outline(ui->canvas, rect_inset(cell, 1, 1),
                               i == choice_of(*banner, part) ? COLOUR_BRASS : COLOUR_HAIRLINE);
            if (control.clicked)
                *banner = other;
        }
    }
}
