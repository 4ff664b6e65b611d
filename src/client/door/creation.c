// The making of a character: its name, people, calling and traits, beside a turning preview.
#include "base/hash.h"
#include "base/maths.h"
#include "base/text.h"
#include "client/appearance.h"
#include "client/door/pages.h"
#include "proto/names.h"
#include "ui/picture.h"
#include "ui/popup.h"

#define TURN_SECONDS 0.8 // for each of the eight facings
#define SWATCH_TONE 3.5f

enum {
    SHEET_WIDTH = 820,
    SHEET_HEIGHT = 676,
    PREVIEW_WIDTH = 240,
    LINE_UP_HEIGHT = 166,
    CAPTION_HEIGHT = 20,
    DESCRIPTION_HEIGHT = 26,
    TRAIT_HEIGHT = 24,
    CALLING_HEIGHT = 62,
    HOME_WIDTH = 150,
    MOST_HOMES = 32,
    FIRST_CHOSEN_TRAIT = 1, // after the people
    CHOICE_MASK = (1 << FIGURE_CHOICE_BITS) - 1,
};

typedef struct Fitting {
    Door *door;
    Game *game;
    const Figure *figure;
    const Palette *palette;
} Fitting;

static int shift_of(size_t trait)
{
    return (int)(trait - FIRST_CHOSEN_TRAIT) * FIGURE_CHOICE_BITS;
}

static void choose(Door *door, size_t trait, size_t place_in_offer)
{
    door->look &= ~((int64_t)CHOICE_MASK << shift_of(trait));
    door->look |= (int64_t)((place_in_offer + 1) & CHOICE_MASK) << shift_of(trait);
}

static size_t place_in(const FigureOffer *offer, uint8_t choice)
{
    size_t place = 0;
    while (place + 1 < offer->count && offer->choices[place] != choice)
        place++;
    return place;
}

// The traits that the door has not chosen come from the seed.
static FigureLook look_as(const Fitting *fitting, const char *people, uint64_t seed, bool armed)
{
    ProtoEntity entity = {.look = fitting->door->look};
    TEXT_COPY(entity.people, people);
    const Catalog *catalog = game_catalog(fitting->game);
    const CallingDef *calling = catalog_calling(catalog, fitting->door->calling);
    for (int32_t i = 0; i < calling->kit_count; i++) {
        const KitLine *line = &calling->kit[i];
        Slot slot = catalog_item(catalog, line->item)->slot;
        bool hides_body = slot == SLOT_MAIN_HAND || slot == SLOT_OFF_HAND || slot == SLOT_CLOAK;
        if (line->worn && slot != SLOT_BACKPACK && (armed || !hides_body))
            text_copy(entity.worn.keys[entity.worn.count++], KEY_SIZE, line->item);
    }
    return appearance_of(&entity, seed, fitting->figure, catalog, fitting->palette);
}

// Writes down every trait as it shows, or the name would decide the rest in the world.
static FigureLook settle(const Fitting *fitting, uint64_t seed)
{
    Door *door = fitting->door;
    FigureLook look = look_as(fitting, door->people, seed, !door->unarmed);
    for (size_t i = FIRST_CHOSEN_TRAIT; i < fitting->figure->trait_count; i++) {
        FigureOffer offer = figure_offer(fitting->figure, look.choices, i);
        choose(door, i, place_in(&offer, look.choices[i]));
    }
    return look;
}

static void draw_lots(const Fitting *fitting)
{
    fitting->door->look = 0;
    settle(fitting, hash_mix((uint64_t)game_now_ms(fitting->game)));
    fitting->door->turned_at = fitting->game->now;
}

static void draw_person(const Fitting *fitting, Rect box, const FigureLook *look, Direction facing,
                        double seconds)
{
    FigurePose pose = {fitting->figure, *look, .facing = facing};
    pose.clip = figure_find_clip(pose.figure, look, "idle");
    pose.frame = figure_frame_at_time(&pose.figure->clips[pose.clip], seconds);
    picture_figure(fitting->game->ui, box, fitting->palette, &pose);
}

static void draw_people(const Fitting *fitting, Rect box, const PeopleDef *people)
{
    Door *door = fitting->door;
    Ui *ui = fitting->game->ui;
    Control control = ui_control(ui, people->key, box);
    if (control.clicked) {
        TEXT_COPY(door->people, people->key);
        door->turned_at = fitting->game->now;
    }
    bool chosen = text_equal(door->people, people->key);
    widget_well(ui, box, control.hovered || control.focused);
    canvas_shade_down(ui->canvas, rect_inset(box, 1, 1), colour_faded(COLOUR_HOVER, 0),
                      chosen ? COLOUR_CHOSEN : COLOUR_HOVER);
    if (chosen)
        widget_brackets(ui, rect_inset(box, -1, -1), 10, COLOUR_BRASS);
    LabelStyle style = label_coloured(STYLE_NOTE, chosen ? COLOUR_BRASS : COLOUR_TEXT);
    label_draw_in(ui, rect_cut_bottom(&box, CAPTION_HEIGHT), label_aligned(style, ALIGN_CENTRE),
                  people->name);
    FigureLook look = look_as(fitting, people->key, 0, false);
    draw_person(fitting, box, &look, DIRECTION_S, 0);
}

// Each faction's peoples side by side, in the art's order.
static void draw_line_up(const Fitting *fitting, Rect row)
{
    const Catalog *catalog = game_catalog(fitting->game);
    const FigureTrait *drawn = &fitting->figure->traits[0];
    float pitch = floorf((row.width - DOOR_GAP) / (float)MAX(catalog->people_count, 1));
    for (Faction faction = 0; faction < FACTION_COUNT; faction++) {
        Rect heading = {row.x, row.y, 0, CAPTION_HEIGHT};
        for (size_t i = 0; i < drawn->choice_count; i++) {
            const PeopleDef *people = catalog_people(catalog, drawn->choices[i].name);
            if (!people || people->faction != faction)
                continue;
            Rect box = rect_cut_left(&row, pitch);
            rect_cut_top(&box, CAPTION_HEIGHT + 2);
            draw_people(fitting, rect_inset(box, 2, 0), people);
            heading.width += pitch;
        }
        widget_heading(fitting->game->ui, rect_inset(heading, 2, 0),
                       naming_key(faction_name(faction)).text);
        rect_cut_left(&row, DOOR_GAP);
    }
}

static Colour swatch_colour(const Palette *palette, const FigureChoice *choice)
{
    float rgb[3];
    palette_colour(palette, choice->ramp, SWATCH_TONE + choice->shade, rgb);
    return (Colour){(uint8_t)(rgb[0] * 255), (uint8_t)(rgb[1] * 255), (uint8_t)(rgb[2] * 255), 255};
}

// True if it is clicked. With no name it is left for the caller to fill.
static bool draw_choice(Ui *ui, Rect box, const char *name, bool chosen)
{
    Control control = ui_control(ui, "choice", box);
    widget_well(ui, box, control.hovered || control.focused);
    LabelStyle style = {FONT_SERIF, 13, chosen ? COLOUR_BRASS : COLOUR_TEXT, .align = ALIGN_CENTRE};
    label_draw_in(ui, box, style, name);
    if (chosen)
        widget_brackets(ui, rect_inset(box, -1, -1), 7, COLOUR_BRASS);
    return control.clicked;
}

// A colour is a swatch, and any other choice shows its name.
static void draw_trait(const Fitting *fitting, Rect row, const FigureLook *look, size_t index)
{
    Ui *ui = fitting->game->ui;
    const FigureTrait *trait = &fitting->figure->traits[index];
    FigureOffer offer = figure_offer(fitting->figure, look->choices, index);
    label_draw_in(ui, rect_cut_left(&row, DOOR_LABEL_WIDTH), STYLE_HEADING,
                  naming_key(trait->name).text);
    bool colours = trait->choices[offer.choices[0]].ramp != PALETTE_NO_RAMP;
    float pitch = fminf(colours ? row.height + 8 : 92, floorf(row.width / (float)offer.count));
    ui_push_name(ui, trait->name);
    for (size_t i = 0; i < offer.count; i++) {
        const FigureChoice *choice = &trait->choices[offer.choices[i]];
        Rect box = rect_cut_left(&row, pitch);
        box.width -= 4;
        if (draw_choice(ui, box, colours ? "" : naming_key(choice->name).text,
                        look->choices[index] == offer.choices[i]))
            choose(fitting->door, index, i);
        if (colours)
            canvas_fill(ui->canvas, rect_inset(box, 3, 3), swatch_colour(fitting->palette, choice));
    }
    ui_pop(ui);
}

// The ruleset's own comes first, and the way to spend points last.
static void draw_callings(const Fitting *fitting, Rect row)
{
    const Catalog *catalog = game_catalog(fitting->game);
    Ui *ui = fitting->game->ui;
    Door *door = fitting->door;
    label_draw_in(ui, rect_cut_left(&row, DOOR_LABEL_WIDTH), STYLE_HEADING, "Calling");
    size_t first = (size_t)(catalog_calling(catalog, "") - catalog->callings);
    float pitch = floorf(row.width / (float)(catalog->calling_count + 1));
    ui_push_name(ui, "calling");
    for (size_t i = 0; i < catalog->calling_count; i++) {
        const CallingDef *calling = &catalog->callings[(first + i) % catalog->calling_count];
        if (draw_choice(ui, rect_cut_left(&row, pitch - 4), calling->name,
                        calling == catalog_calling(catalog, door->calling))) {
            TEXT_COPY(door->calling, calling->key);
            door->turned_at = fitting->game->now;
        }
        rect_cut_left(&row, 4);
    }
    Rect points = rect_cut_left(&row, pitch - 4);
    tooltip_hint(ui, points, "Choose your own stats and skills", NULL);
    if (draw_choice(ui, points, "Points\u2026", door->points[0]))
        door_begin_allotting(door, catalog);
    ui_pop(ui);
}

static void draw_homes(const Fitting *fitting, Rect row)
{
    const Catalog *catalog = game_catalog(fitting->game);
    Ui *ui = fitting->game->ui;
    Door *door = fitting->door;
    const char *names[MOST_HOMES + 1] = {"Your own people"};
    int count = (int)MIN(catalog->people_count, MOST_HOMES), chosen = 0;
    for (int i = 0; i < count; i++) {
        names[i + 1] = catalog->peoples[i].name;
        chosen = text_equal(catalog->peoples[i].key, door->home) ? i + 1 : chosen;
    }
    label_draw_in(ui, rect_cut_left(&row, DOOR_LABEL_WIDTH), STYLE_HEADING, "Begin with");
    if (widget_choice(ui, rect_cut_left(&row, HOME_WIDTH), "home", names, count + 1, &chosen))
        TEXT_COPY(door->home, chosen ? catalog->peoples[chosen - 1].key : "");
    label_draw_in(ui, rect_inset(row, THEME_PADDING, 0), STYLE_NOTE,
                  "Choose alike to start beside friends.");
}

static void draw_preview(const Fitting *fitting, Rect box, const FigureLook *look)
{
    Ui *ui = fitting->game->ui;
    Door *door = fitting->door;
    Rect buttons = rect_cut_bottom(&box, TRAIT_HEIGHT);
    rect_cut_bottom(&box, DOOR_GAP);
    widget_well(ui, box, false);
    canvas_shade_down(ui->canvas, rect_inset(box, 1, 1), colour_faded(COLOUR_HOVER, 0),
                      COLOUR_CHOSEN);
    label_paragraph(ui, rect_inset(rect_cut_top(&box, CALLING_HEIGHT), THEME_GAP, 4),
                    label_aligned(STYLE_NOTE, ALIGN_CENTRE),
                    catalog_calling(game_catalog(fitting->game), door->calling)->description);
    double seconds = fitting->game->now - door->turned_at;
    int turns = (int)fmod(seconds / TURN_SECONDS, DIRECTION_COUNT);
    draw_person(fitting, box, look, direction_turned(DIRECTION_E, turns), seconds);

    if (widget_button(ui, rect_cut_left(&buttons, 130), &(ButtonDesc){"Surprise me", SYMBOL_STAR}))
        draw_lots(fitting);
    rect_cut_left(&buttons, DOOR_GAP);
    widget_checkbox(ui, buttons, "Unarmed", &door->unarmed);
}

static void draw_fitting(const Fitting *fitting, Rect line_up, Rect preview, Rect traits)
{
    Door *door = fitting->door;
    const Catalog *catalog = game_catalog(fitting->game);
    if (!door->people[0]) {
        TEXT_COPY(door->people, catalog->ruleset.starting_people);
        draw_lots(fitting);
    }
    Rect description = rect_cut_bottom(&line_up, DESCRIPTION_HEIGHT);
    draw_line_up(fitting, line_up);
    label_draw_in(fitting->game->ui, description, label_aligned(STYLE_NOTE, ALIGN_CENTRE),
                  catalog_people(catalog, door->people)->description);

    FigureLook look = settle(fitting, 0);
    Rect page = scroll_begin(fitting->game->ui, "traits", traits);
    for (size_t i = FIRST_CHOSEN_TRAIT; i < fitting->figure->trait_count; i++)
        draw_trait(fitting, rect_inset(rect_cut_row(&page, TRAIT_HEIGHT + 2, DOOR_GAP), 0, 1),
                   &look, i);
    draw_callings(fitting, rect_inset(rect_cut_row(&page, TRAIT_HEIGHT + 2, DOOR_GAP), 0, 1));
    draw_homes(fitting, rect_inset(rect_cut_top(&page, TRAIT_HEIGHT + 2), 0, 1));
    scroll_end(fitting->game->ui, page);
    draw_preview(fitting, preview, &look);
}

void door_draw_creation(Door *door, Game *game)
{
    Ui *ui = game->ui;
    const Figure *figure = game->renderer && player_self(game->player)
                               ? renderer_figure(game->renderer, PERSON_FIGURE)
                               : NULL;
    Point size = {fminf(SHEET_WIDTH, ui->screen.width - 8),
                  fminf(SHEET_HEIGHT, ui->screen.height - 8)};
    Rect body = door_sheet(door, ui, "A new character", size);
    Rect foot = rect_cut_bottom(&body, DOOR_ROW_HEIGHT + 14);
    Rect line_up = rect_cut_row(
        &body, fminf(LINE_UP_HEIGHT + DESCRIPTION_HEIGHT, body.height * 0.42f), DOOR_GAP);
    Rect preview = rect_cut_left(&body, PREVIEW_WIDTH);
    rect_cut_left(&body, 20);

    bool go = door_field(ui, &body, "Name", &door->name,
                         &(FieldDesc){"2 to 20 letters", .max_size = PROTO_CHARACTER_NAME_MAX});
    if (figure && figure->trait_count > 0)
        draw_fitting(&(Fitting){door, game, figure, pack_palette(player_shard(game->player)->art)},
                     line_up, preview, body);
    if (figure && door->allotting)
        door_draw_allotting(door, game);
    // An account with no characters never sees their list, which has this button.
    Rect account = {foot.x + 96 + DOOR_GAP, rect_bottom(foot) - DOOR_ROW_HEIGHT, 98,
                    DOOR_ROW_HEIGHT};
    if (door->way == DOOR_JOINING && !door->name_count &&
        widget_button(ui, account, &(ButtonDesc){"Account"}))
        door_open_account(door);
    go |= door_buttons(door, ui, &foot, "Enter the world",
                       door->name_count ? DOOR_CHARACTERS : DOOR_TITLE);
    if (go && door_find_name(door) < door->name_count)
        error_write(&door->problem, "You have a character of that name already.");
    else if (go && proto_check_character_name(door->name.text, &door->problem))
        door_ask_to_enter(door);
}
