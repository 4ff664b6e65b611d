#include "ui/label.h"

#include <math.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"

#define ROUNDING 0.01f
#define ELLIPSIS "\u2026"

// All in ems.
#define FIGURE_SIZE 0.8f
#define SMALL_CAP_SIZE 0.8f
#define SMALL_CAP_TRACKING 0.07f
#define LINE_HEIGHT 1.2f
#define HALF_CAP_HEIGHT 0.34f

static Glyph glyph_of(const Ui *ui, LabelStyle style, uint32_t character)
{
    bool small = style.small_caps && character >= 'a' && character <= 'z';
    // The serif's own figures are old-style, and its 1 reads as an I.
    if (style.face == FONT_SERIF && character >= '0' && character <= '9') {
        style.face = FONT_MONO;
        style.size *= FIGURE_SIZE;
    }
    return (Glyph){
        .face = style.face,
        .character = small ? character - 'a' + 'A' : character,
        .pixels = maths_round(style.size * (small ? SMALL_CAP_SIZE : 1) * canvas_scale(ui->canvas)),
        .halo = style.halo,
    };
}

// Whole pixels, so that a pair of letters is spaced the same wherever it falls.
static float advance_of(Ui *ui, LabelStyle style, Glyph glyph)
{
    float tracking = style.small_caps ? SMALL_CAP_TRACKING * (float)glyph.pixels : 0;
    return roundf(fonts_advance(ui->fonts, glyph) + tracking) / canvas_scale(ui->canvas);
}

float label_width(Ui *ui, LabelStyle style, const char *text)
{
    float width = 0;
    for (uint32_t character; (character = text_next_character(&text));)
        width += advance_of(ui, style, glyph_of(ui, style, character));
    return width;
}

float label_draw(Ui *ui, Point at, LabelStyle style, const char *text)
{
    float before =
        style.align == ALIGN_LEFT ? 0 : label_width(ui, style, text) * (float)style.align / 2;
    float scale = canvas_scale(ui->canvas), start = roundf((at.x - before) * scale) / scale;
    Point pen = {start, at.y + style.size * HALF_CAP_HEIGHT};
    for (uint32_t character; (character = text_next_character(&text));) {
        Glyph glyph = glyph_of(ui, style, character);
        canvas_image(ui->canvas, fonts_image(ui->fonts, ui->canvas, glyph), pen, 1, style.colour);
        pen.x += advance_of(ui, style, glyph);
    }
    return pen.x - start;
}

// The bytes of the longest start of `text` that fits both limits; at least one character.
static size_t fitting_size(Ui *ui, LabelStyle style, const char *text, float width, size_t max_size)
{
    size_t size = 0;
    const char *next = text;
    for (uint32_t character; (character = text_next_character(&next));) {
        width -= advance_of(ui, style, glyph_of(ui, style, character));
        if (size > 0 && (width < 0 || (size_t)(next - text) > max_size))
            break;
        size = (size_t)(next - text);
    }
    return size;
}

void label_draw_in(Ui *ui, Rect box, LabelStyle style, const char *text)
{
    char shortened[LABEL_LINE_SIZE];
    if (label_width(ui, style, text) > box.width + ROUNDING) {
        float room = box.width - label_width(ui, style, ELLIPSIS);
        size_t size = fitting_size(ui, style, text, room, sizeof shortened - sizeof ELLIPSIS);
        TEXT_FORMAT(shortened, "%.*s" ELLIPSIS, (int)size, text);
        text = shortened;
    }
    label_draw(ui, (Point){box.x + box.width * (float)style.align / 2, rect_centre(box).y}, style,
               text);
}

void label_wrap(Ui *ui, LabelStyle style, const char *text, float width, LabelLines *out)
{
    out->count = 0;
    while (*text && out->count < LABEL_MAX_LINES) {
        size_t size = fitting_size(ui, style, text, width, LABEL_LINE_SIZE - 1);
        size_t at_space = size;
        while (text[size] && at_space > 0 && text[at_space] != ' ')
            at_space--;
        if (at_space > 0)
            size = at_space;
        text_format(out->lines[out->count++], LABEL_LINE_SIZE, "%.*s", (int)size, text);
        text += size + strspn(text + size, " ");
    }
}

float label_line_height(LabelStyle style)
{
    return roundf(style.size * LINE_HEIGHT);
}

float label_paragraph(Ui *ui, Rect box, LabelStyle style, const char *text)
{
    LabelLines wrapped;
    label_wrap(ui, style, text, box.width, &wrapped);
    float step = label_line_height(style);
    for (int i = 0; i < wrapped.count && box.height + ROUNDING >= step; i++)
        label_draw_in(ui, rect_cut_top(&box, step), style, wrapped.lines[i]);
    return step * (float)wrapped.count;
}
