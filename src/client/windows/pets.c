// A character's pets, each on a card with its orders. The stablemaster's window is the same.
#include <math.h>

#include "base/memory.h"
#include "base/text.h"
#include "client/pets.h"
#include "client/riding.h"
#include "client/windows/windows.h"
#include "ui/picture.h"

#define ASKING_INTERVAL 0.5 // seconds

enum {
    PORTRAIT = 66,
    BAR_ROW = 20,
    CARD_HEIGHT = PORTRAIT + THEME_GAP + THEME_CONTROL_HEIGHT + 2 * THEME_PADDING,
    HUNGRY_PERCENT = 25,
    MAX_BUTTONS = 7,
    BUTTON_GAP = 3,
    MAX_BUTTON_MARGIN = 32,
    NAME_LETTERS = 20,
};

typedef struct Kennel {
    double asks_at;
    Id naming, releasing; // the pet that a dialog is about
    TextField name;
} Kennel;

typedef struct Buttons {
    ButtonDesc descs[MAX_BUTTONS];
    const char *orders[MAX_BUTTONS];
    int count;
} Buttons;

static bool is_at_stables(const Game *game)
{
    IDMAP_FOR_EACH (const ProtoEntity, entity, &player_view(game->player)->entities) {
        const KeeperDef *keeper = shop_keeper_of(game, entity);
        if (keeper && text_equal(keeper->service, "stable") &&
            place_distance(player_place(game->player), proto_entity_place(entity)) <=
                game_catalog(game)->ruleset.commerce.reach)
            return true;
    }
    return false;
}

static bool is(const ProtoPet *pet, const char *state)
{
    return text_equal(pet->state, state);
}

static Name describe_state(const Game *game, const ProtoPet *pet)
{
    static const char *const WORDS[][2] = {
        {"follow", "following"},
        {"guard", "guarding"},
        {"stay", "staying"},
        {"attack", "attacking"},
    };
    Name name;
    TEXT_COPY(name.text, pet->state);
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        if (is(pet, WORDS[i][0]))
            TEXT_COPY(name.text, WORDS[i][1]);
    Place here = player_place(game->player), there = {pet->x, pet->y, pet->level};
    if (is(pet, "stay") && !pet->body)
        TEXT_FORMAT(name.text, "waits %d m %s", place_distance(here, there),
                    direction_name(direction_between(here, there)));
    return name;
}

static void add(Buttons *buttons, const char *order, ButtonDesc desc)
{
    buttons->orders[buttons->count] = order;
    buttons->descs[buttons->count++] = desc;
}

static Buttons buttons_for(const ProtoPet *pet, const SpeciesDef *species, bool at_stables)
{
    Buttons buttons = {0};
    if (is(pet, "stabled")) {
        add(&buttons, "claim",
            (ButtonDesc){"Claim", .tip = "At any stablemaster", .disabled = !at_stables});
    } else if (is(pet, "fallen")) {
        add(&buttons, "revive",
            (ButtonDesc){"Revive", .tip = "At a stablemaster for gold, or with great Veterinary"});
    } else if (is(pet, "ridden")) {
        add(&buttons, "dismount", (ButtonDesc){"Dismount"});
    } else {
        add(&buttons, "follow",
            (ButtonDesc){"Follow", .tip = "It only defends itself", .lit = is(pet, "follow")});
        add(&buttons, "guard",
            (ButtonDesc){"Guard", .tip = "It joins your fights", .lit = is(pet, "guard")});
        add(&buttons, "stay", (ButtonDesc){"Stay", .lit = is(pet, "stay")});
        if (species && species->attack.ap)
            add(&buttons, "attack",
                (ButtonDesc){"Attack", .tip = "Whatever is selected", .lit = is(pet, "attack")});
        if (species && species->taming.ride_step_ms)
            add(&buttons, "ride", (ButtonDesc){"Ride"});
    }
    if (is(pet, "stabled") || is(pet, "fallen"))
        return buttons;
    add(&buttons, "feed", (ButtonDesc){"Feed", .disabled = pet->loyalty == 100});
    if (at_stables)
        add(&buttons, "stable", (ButtonDesc){"Stable"});
    return buttons;
}

static void draw_orders(Game *game, Rect row, const ProtoPet *pet, Buttons buttons)
{
    // Each has room for its word, and an equal share of what is left.
    float spare = row.width + BUTTON_GAP;
    for (int i = 0; i < buttons.count; i++)
        spare -= label_width(game->ui, STYLE_HEADING, buttons.descs[i].text) + BUTTON_GAP;
    float margin = MIN(spare / (float)buttons.count, MAX_BUTTON_MARGIN);
    for (int i = 0; i < buttons.count; i++) {
        float width = label_width(game->ui, STYLE_HEADING, buttons.descs[i].text) + margin;
        if (widget_button(game->ui, rect_cut_left(&row, floorf(width)), &buttons.descs[i])) {
            Intent intent = pets_intent(buttons.orders[i], pet->body ? pet->body : pet->id);
            pets_apply(game, &intent);
        }
        rect_cut_left(&row, BUTTON_GAP);
    }
}

static void draw_portrait(Game *game, Rect box, const ProtoPet *pet, const SpeciesDef *species)
{
    widget_well(game->ui, box, false);
    const Figure *figure = species ? renderer_figure(game->renderer, species->figure) : NULL;
    if (!figure)
        return;
    FigurePose pose = {figure, riding_look(figure, pet->id, is(pet, "ridden")),
                       .facing = DIRECTION_E};
    pose.clip = figure_find_clip(figure, &pose.look, is(pet, "fallen") ? "death" : "idle");
    if (pose.clip == FIGURE_NO_CLIP)
        return;
    pose.frame = is(pet, "fallen") ? figure->clips[pose.clip].frame_count - 1 : 0;
    picture_whole(game->ui, rect_inset(box, 3, 3), pack_palette(player_shard(game->player)->art),
                  &pose);
}

static void draw_gauge(Ui *ui, Rect row, const char *name, int32_t value, int32_t full,
                       Colour colour)
{
    char figures[32];
    TEXT_FORMAT(figures, "%d/%d", value, full);
    label_draw_in(ui, rect_cut_left(&row, 56), STYLE_NOTE, name);
    label_draw_in(ui, rect_cut_right(&row, 62), STYLE_FIGURES, figures);
    widget_bar(ui, rect_inset(row, 0, 6), (float)value / (float)MAX(full, 1), colour, 4);
}

static void draw_title(Game *game, Rect row, const ProtoPet *pet)
{
    Ui *ui = game->ui;
    Kennel *kennel = WINDOW_STATE(game, Kennel);
    if (widget_button(ui, rect_cut_right(&row, row.height),
                      &(ButtonDesc){.symbol = SYMBOL_CLOSE, .tip = "Release", .flat = true}))
        kennel->releasing = pet->id;
    if (widget_button(ui, rect_cut_right(&row, row.height),
                      &(ButtonDesc){.symbol = SYMBOL_SPEECH, .tip = "Name", .flat = true})) {
        kennel->naming = pet->id;
        text_field_set(&kennel->name, "");
    }
    Name name, state = describe_state(game, pet);
    TEXT_COPY(name.text, pet->name);
    Rect aside = rect_cut_right(&row, label_width(ui, STYLE_NOTE, state.text) + THEME_PADDING);
    label_draw_in(ui, aside,
                  label_coloured(STYLE_NOTE, is(pet, "fallen") ? COLOUR_FOE : COLOUR_MUTED),
                  state.text);
    label_draw_in(ui, row, STYLE_BODY, naming_capitalised(name).text);
    if (pet->obeys < 100) {
        TEXT_FORMAT(name.text, "It heeds %d orders in 100", pet->obeys);
        tooltip_hint(ui, row, name.text, NULL);
    }
}

static void draw_card(Game *game, Rect card, const ProtoPet *pet, bool at_stables)
{
    Ui *ui = game->ui;
    const SpeciesDef *species = catalog_species(game_catalog(game), pet->species);
    widget_rule(ui, card.x, rect_bottom(card), card.width);
    card = rect_inset(card, 0, THEME_PADDING);
    draw_orders(game, rect_cut_bottom(&card, THEME_CONTROL_HEIGHT), pet,
                buttons_for(pet, species, at_stables));
    rect_cut_bottom(&card, THEME_GAP);
    draw_portrait(game, rect_cut_left(&card, PORTRAIT), pet, species);
    rect_cut_left(&card, THEME_PADDING);
    draw_title(game, rect_cut_row(&card, THEME_ROW_HEIGHT, 2), pet);
    draw_gauge(ui, rect_cut_top(&card, BAR_ROW), "Hits", pet->hits, pet->max_hits, COLOUR_HITS);
    draw_gauge(ui, rect_cut_top(&card, BAR_ROW), "Loyalty", pet->loyalty, 100,
               pet->loyalty <= HUNGRY_PERCENT ? COLOUR_WARNING : COLOUR_GAIN);
}

static void draw_dialog(Game *game, Kennel *kennel)
{
    Ui *ui = game->ui;
    bool naming = kennel->naming;
    ProtoCommand command = {PROTO_COMMAND_PET,
                            .pet.pet = naming ? kennel->naming : kennel->releasing};
    TEXT_COPY(command.pet.order, naming ? "name" : "release");
    Rect body = dialog_begin(ui, naming ? "Name it" : "Release it?", (Point){300, 112});
    Rect row = rect_cut_top(&body, THEME_CONTROL_HEIGHT);
    bool accepted = false;
    if (naming)
        accepted =
            text_field(ui, row, &kennel->name, &(FieldDesc){"Name", .max_size = NAME_LETTERS})
                .submitted;
    else
        label_draw_in(ui, row, STYLE_BODY, "It leaves you for good.");
    TEXT_COPY(command.pet.name, naming ? kennel->name.text : "");

    Rect buttons = rect_cut_bottom(&body, THEME_CONTROL_HEIGHT + 2);
    Rect yes = rect_cut_right(&buttons, (buttons.width - THEME_GAP) / 2);
    rect_cut_right(&buttons, THEME_GAP);
    accepted |= widget_button(ui, yes, &(ButtonDesc){naming ? "Name" : "Release", .lit = naming});
    if (accepted)
        player_send(game->player, &command);
    if (widget_button(ui, buttons, &(ButtonDesc){"Cancel"}) || accepted || ui_key(ui, KEY_ESCAPE)) {
        kennel->naming = kennel->releasing = 0;
        dialog_close(ui);
    }
    dialog_end(ui);
}

static void draw_footer(Game *game, Rect row, bool at_stables)
{
    const HusbandryDef *rules = &game_catalog(game)->ruleset.pets;
    int stabled = 0;
    ARRAY_FOR_EACH (const ProtoPet, pet, &player_sheet(game->player)->pets)
        stabled += is(pet, "stabled");
    char stalls[32], fees[80];
    TEXT_FORMAT(stalls, "%d / %d", stabled, rules->stalls);
    TEXT_FORMAT(fees, "Stabling %d gold, reviving %d a slot", rules->stable_fee,
                rules->revival_fee);
    widget_fact(game->ui, rect_cut_left(&row, 100), "Stalls", stalls, COLOUR_TEXT);
    if (at_stables)
        label_draw_in(game->ui, row, label_aligned(STYLE_NOTE, ALIGN_RIGHT), fees);
}

static void draw_pets(Game *game, Rect body)
{
    Ui *ui = game->ui;
    Kennel *kennel = WINDOW_STATE(game, Kennel);
    const Sheet *sheet = player_sheet(game->player);
    if (game->now >= kennel->asks_at) {
        kennel->asks_at = game->now + ASKING_INTERVAL;
        player_send(game->player, &(ProtoCommand){PROTO_COMMAND_PETS});
    }
    bool at_stables = is_at_stables(game);
    draw_footer(game, rect_cut_bottom(&body, THEME_ROW_HEIGHT), at_stables);
    if (!sheet->pets.count) {
        label_paragraph(ui, rect_inset(body, THEME_PADDING, THEME_PADDING), STYLE_NOTE,
                        "You have no pets. Right-click an animal to tame it. Anyone can win over a "
                        "horse, and some graze by the farm of the village where you began.");
        return;
    }
    Rect page = scroll_begin(ui, "pets", body);
    ARRAY_FOR_EACH (const ProtoPet, pet, &sheet->pets)
        draw_card(game, rect_cut_top(&page, CARD_HEIGHT), pet, at_stables);
    scroll_end(ui, page);
}

static void ask_questions(Game *game, Name *title)
{
    (void)title;
    Kennel *kennel = WINDOW_STATE(game, Kennel);
    if (kennel->naming || kennel->releasing)
        draw_dialog(game, kennel);
}

static void close_if_left(Game *game, Name *title)
{
    (void)title;
    if (desk_is_open(&game->ui->desk, "stable") && !is_at_stables(game))
        desk_show(&game->ui->desk, "stable", false);
}

const WindowDef PETS_WINDOW = {
    {"pets", "Pets", SYMBOL_PAW, .size = {440, 300}, .least = {420, 190}, .anchor = {0.2f, 0.2f}},
    draw_pets,
    RAIL_TOP,
    .prepare = ask_questions,
};

const WindowDef STABLE_WINDOW = {
    {"stable", "Stables", SYMBOL_PAW, .size = {440, 400}, .least = {420, 190},
     .anchor = {0.2f, 0.2f}},
    draw_pets,
    .prepare = close_if_left,
};
