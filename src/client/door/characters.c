// The list of characters, and the making of a new one.
#include <string.h>

#include "base/hash.h"
#include "base/maths.h"
#include "base/text.h"
#include "client/door/pages.h"
#include "proto/names.h"
#include "ui/picture.h"

#define TURN_SECONDS 0.7 // for each of the eight facings
#define SWATCH_TONE 3.5f

enum {
    NAME_HEIGHT = 36,
    NAMES_IN_SIGHT = 6,
    PREVIEW_WIDTH = 220
};

static void begin_creation(Door *door)
{
    bool first = door->name_count == 0 && door->way != DOOR_JOINING;
    text_field_set(&door->name, first ? door->suggested_name : "");
    door->name.anchor = 0;
    door->choice_count = 0;
    door_turn_to(door, DOOR_CREATION);
}

void door_show_characters(Door *door)
{
    if (door->name_count > 0)
        door_turn_to(door, DOOR_CHARACTERS);
    else
        begin_creation(door);
}

static size_t find_name(const Door *door)
{
    size_t at = 0;
    while (at < door->name_count && !text_equal_ignoring_case(door->names[at], door->name.text))
        at++;
    return at;
}

void door_note_played(Door *door)
{
    size_t at = MIN(find_name(door), (size_t)DOOR_MAX_NAMES - 1);
    door->name_count = MAX(door->name_count, at + 1);
    memmove(door->names + 1, door->names, at * sizeof *door->names);
    TEXT_COPY(door->names[0], door->name.text);
    door_turn_to(door, DOOR_CHARACTERS);
}

int64_t door_look(const Door *door)
{
    int64_t look = 0;
    for (size_t i = 0; i < door->choice_count; i++)
        look |= (int64_t)(door->choices[i] + 1) << (i * FIGURE_CHOICE_BITS);
    return look;
}

static void ask_to_enter(Door *door)
{
    door->problem = (Error){0};
    door->wish = DOOR_WISH_ENTER;
}

void door_draw_characters(Door *door, Game *game)
{
    Ui *ui = game->ui;
    float rows = (float)maths_clamp((int)door->name_count, 2, NAMES_IN_SIGHT);
    Rect body = door_sheet(door, ui, "Your characters",
                           (Point){DOOR_WIDTH, 132 + rows * (NAME_HEIGHT + DOOR_GAP)});
    Rect foot = rect_cut_bottom(&body, DOOR_ROW_HEIGHT + 14);
    Rect page = scroll_begin(ui, "characters", body);
    for (size_t i = 0; i < door->name_count; i++) {
        ButtonDesc button = {door->names[i], SYMBOL_PERSON};
        if (widget_button(ui, rect_cut_row(&page, NAME_HEIGHT, DOOR_GAP), &button)) {
            text_field_set(&door->name, door->names[i]);
            ask_to_enter(door);
        }
    }
    scroll_end(ui, page);
    if (door_buttons(door, ui, &foot, "New character", DOOR_TITLE)) {
        begin_creation(door);
    } else if (!ui->focus && ui_key(ui, KEY_ENTER)) {
        text_field_set(&door->name, door->names[0]);
        ask_to_enter(door);
    }
}

static void draw_lots(Door *door, const Figure *figure, uint64_t seed)
{
    FigureLook look = figure_look(figure, hash_mix(seed), NULL, 0);
    memcpy(door->choices, look.choices, sizeof door->choices);
    door->choice_count = figure->trait_count;
}

static void draw_preview(const Door *door, Game *game, Rect box, const Figure *figure)
{
    const ProtoKeys *kit = &player_self(game->player)->worn;
    const char *worn[PROTO_WORN_MAX];
    for (int i = 0; i < kit->count; i++)
        worn[i] = kit->keys[i];
    FigurePose pose = {
        figure, figure_look_chosen(figure, 0, (uint64_t)door_look(door), worn, (size_t)kit->count)};
    pose.clip = figure_find_clip(figure, &pose.look, "idle");
    pose.facing = (Direction)fmod(game->now / TURN_SECONDS, DIRECTION_COUNT);
    picture_figure(game->ui, rect_inset(box, 6, 10), pack_palette(player_shard(game->player)->art),
                   &pose);
}

static Colour swatch_colour(const Palette *palette, const FigureChoice *choice)
{
    float rgb[3];
    palette_colour(palette, choice->ramp, SWATCH_TONE + choice->shade, rgb);
    return (Colour){(uint8_t)(rgb[0] * 255), (uint8_t)(rgb[1] * 255), (uint8_t)(rgb[2] * 255), 255};
}

// "tunic_dye" is shown as "Tunic dye". A choice is a swatch, or a number if it is not a colour.
static void draw_trait(Game *game, Rect row, const FigureTrait *trait, uint8_t *chosen)
{
    Ui *ui = game->ui;
    const Palette *palette = pack_palette(player_shard(game->player)->art);
    label_draw_in(ui, rect_cut_left(&row, DOOR_LABEL_WIDTH), STYLE_HEADING,
                  naming_key(trait->name).text);

    float pitch = fminf(row.height + 6, floorf(row.width / (float)trait->choice_count));
    ui_push_name(ui, trait->name);
    for (size_t i = 0; i < trait->choice_count; i++) {
        const FigureChoice *choice = &trait->choices[i];
        Rect box = rect_cut_left(&row, pitch);
        box.width -= 6;
        Control control = ui_control(ui, "choice", box);
        if (control.clicked)
            *chosen = (uint8_t)i;
        widget_well(ui, box, control.hovered || control.focused);
        char text[KEY_SIZE];
        TEXT_FORMAT(text, "%zu", i + 1);
        if (choice->ramp == PALETTE_NO_RAMP)
            label_draw_in(ui, box, label_aligned(STYLE_FIGURES, ALIGN_CENTRE), text);
        else
            canvas_fill(ui->canvas, rect_inset(box, 3, 3), swatch_colour(palette, choice));
        if (*chosen == i)
            widget_brackets(ui, rect_inset(box, -2, -2), 8, COLOUR_BRASS);
    }
    ui_pop(ui);
}

void door_draw_creation(Door *door, Game *game)
{
    Ui *ui = game->ui;
    const Figure *figure = game->renderer && player_self(game->player)
                               ? renderer_figure(game->renderer, "person")
                               : NULL;
    Rect body = door_sheet(door, ui, "A new character", (Point){660, 420});
    Rect foot = rect_cut_bottom(&body, DOOR_ROW_HEIGHT + 14);
    Rect preview = rect_cut_left(&body, PREVIEW_WIDTH);
    rect_cut_left(&body, 20);
    widget_well(ui, preview, false);
    canvas_shade_down(ui->canvas, rect_inset(preview, 1, 1), colour_faded(COLOUR_HOVER, 0),
                      COLOUR_CHOSEN);

    bool go = door_field(ui, &body, "Name", &door->name,
                         &(FieldDesc){"2 to 20 letters", .max_size = PROTO_CHARACTER_NAME_MAX});
    if (figure) {
        if (door->choice_count == 0)
            draw_lots(door, figure, (uint64_t)game_now_ms(game));
        for (size_t i = 0; i < figure->trait_count; i++)
            draw_trait(game, rect_cut_row(&body, 26, DOOR_GAP), &figure->traits[i],
                       &door->choices[i]);
        rect_cut_left(&body, DOOR_LABEL_WIDTH);
        if (widget_button(ui, rect_cut_top(&body, 26), &(ButtonDesc){"Surprise me", SYMBOL_STAR}))
            draw_lots(door, figure, (uint64_t)game_now_ms(game));
        draw_preview(door, game, preview, figure);
    }
    go |= door_buttons(door, ui, &foot, "Enter the world",
                       door->name_count ? DOOR_CHARACTERS : DOOR_TITLE);
    if (go && find_name(door) < door->name_count)
        error_write(&door->problem, "You have a character of that name already.");
    else if (go && proto_check_character_name(door->name.text, &door->problem))
        ask_to_enter(door);
}
