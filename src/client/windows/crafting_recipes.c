// The crafting window's first tab: a craft's recipes, and one of them with its makings and odds.
#include <inttypes.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "catalog/gear.h"
#include "client/item_card.h"
#include "client/windows/crafting.h"

enum {
    NAME,
    GROUP,
    TIER,
    CAN_MAKE,
};

static const TableColumn COLUMNS[] = {
    [NAME] = {"Recipe"},
    [GROUP] = {"Kind", 104},
    [TIER] = {"Tier", 40, .figures = true},
    [CAN_MAKE] = {"Can", 40, .figures = true},
};

typedef struct RecipeChoices {
    TextField filter, amount;
    uint64_t recipe;  // its place in the catalog, from 1
    uint64_t counted; // the recipe that `amount` was typed for
    char materials[FAMILY_COUNT][KEY_SIZE];
} RecipeChoices;

typedef struct Listing {
    const Bench *bench;
    RecipeChoices *choices;
    ARRAY(const RecipeDef *) recipes;
} Listing;

void crafting_choose_recipe(Game *game, const RecipeDef *recipe)
{
    RecipeChoices *choices = WINDOW_STATE(game, RecipeChoices);
    choices->recipe = (uint64_t)(recipe - game_catalog(game)->recipes) + 1;
    text_field_set(&choices->filter, "");
}

static int compare_recipes(const void *left, const void *right)
{
    const RecipeDef *a = *(const RecipeDef *const *)left, *b = *(const RecipeDef *const *)right;
    return a->skill != b->skill ? a->skill - b->skill : (a > b) - (a < b);
}

static int compare_materials(const void *left, const void *right)
{
    const MaterialDef *a = *(const MaterialDef *const *)left;
    const MaterialDef *b = *(const MaterialDef *const *)right;
    return a->tier != b->tier ? a->tier - b->tier : (a > b) - (a < b);
}

static const MaterialDef *material_of(const Listing *listing, const RecipeDef *recipe)
{
    const Catalog *catalog = listing->bench->catalog;
    Family family = catalog_item(catalog, recipe->item)->family;
    return recipe_material(catalog, recipe, listing->choices->materials[family]);
}

static ProtoItem product_of(const Listing *listing, const RecipeDef *recipe)
{
    const MaterialDef *material = material_of(listing, recipe);
    ProtoItem item = {.amount = recipe->amount};
    TEXT_COPY(item.key, recipe->item);
    TEXT_COPY(item.make.material, material ? material->tint.key : "");
    return item;
}

static bool knows(const Bench *bench, const RecipeDef *recipe)
{
    return crafting_knows(player_crafting(bench->game->player), recipe->design);
}

static uint64_t row_id(const void *context, size_t row)
{
    const Listing *listing = context;
    return (uint64_t)(listing->recipes.items[row] - listing->bench->catalog->recipes) + 1;
}

static void row_cell(const void *context, size_t row, int column, TableCell *cell)
{
    const Listing *listing = context;
    const Bench *bench = listing->bench;
    const RecipeDef *recipe = listing->recipes.items[row];
    bool able = knows(bench, recipe) && bench->skill >= recipe->skill;
    cell->colour = !able ? COLOUR_FAINT : column == NAME ? COLOUR_TEXT : COLOUR_MUTED;
    if (column == NAME) {
        TEXT_COPY(cell->text,
                  naming_capitalised(naming_item(bench->catalog, recipe->item, 1)).text);
    } else if (column == GROUP) {
        TEXT_COPY(cell->text, recipe->group);
    } else if (column == TIER) {
        cell->number = recipe->skill;
        TEXT_FORMAT(cell->text, "%d", craft_tier(bench->craft, recipe->skill));
    } else if (able) {
        const MaterialDef *material = material_of(listing, recipe);
        Bill bill = recipe_bill(recipe, material);
        if (bench->skill >= recipe_skill(bench->craft, recipe, material))
            cell->number = (double)bench_affords(bench, &bill);
        if (cell->number > 0)
            TEXT_FORMAT(cell->text, "%.0f", cell->number);
        cell->colour = COLOUR_GAIN;
    }
}

static void make(const Listing *listing, const RecipeDef *recipe, int32_t amount)
{
    ProtoCommand command = {PROTO_COMMAND_CRAFT, .craft = {.amount = amount}};
    TEXT_COPY(command.craft.key, recipe->key);
    TEXT_COPY(command.craft.material, product_of(listing, recipe).make.material);
    player_send(listing->bench->game->player, &command);
}

static void draw_materials(const Listing *listing, Rect *page, const MaterialDef *chosen)
{
    const Bench *bench = listing->bench;
    const MaterialDef *all[MENU_MAX_ITEMS];
    int count = 0, at = 0;
    for (size_t i = 0; i < bench->catalog->material_count && count < MENU_MAX_ITEMS; i++)
        if (bench->catalog->materials[i].family == chosen->family)
            all[count++] = &bench->catalog->materials[i];
    array_sort(all, (size_t)count, sizeof *all, compare_materials);
    Name names[MENU_MAX_ITEMS];
    const char *texts[MENU_MAX_ITEMS];
    for (int i = 0; i < count; i++) {
        TEXT_FORMAT(names[i].text, "%s \u00b7 tier %d \u00b7 %" PRId64 " held", all[i]->tint.name,
                    all[i]->tier, bench_held(bench, all[i]->stock));
        names[i] = naming_capitalised(names[i]);
        texts[i] = names[i].text;
        at = all[i] == chosen ? i : at;
    }
    if (widget_choice(bench->game->ui, rect_cut_row(page, THEME_CONTROL_HEIGHT, THEME_GAP),
                      "material", texts, count, &at))
        TEXT_COPY(listing->choices->materials[chosen->family], all[at]->tint.key);
}

static void draw_qualities(const Bench *bench, Rect *page, int32_t needed)
{
    Ui *ui = bench->game->ui;
    const QualityDef *best = quality_of_rank(bench->catalog, 100);
    int32_t better = 0;
    for (int32_t rank = best ? best->rank : -1; rank >= 0; rank--) {
        int32_t chance = craft_rank_chance(bench->skill, needed, rank) - better;
        better += chance;
        if (chance < 5)
            continue;
        Rect row = rect_cut_top(page, 18);
        char percent[16];
        TEXT_FORMAT(percent, "%d %%", (chance + 5) / 10);
        label_draw_in(ui, rect_cut_left(&row, 96), STYLE_NOTE,
                      naming_key(quality_of_rank(bench->catalog, rank)->key).text);
        label_draw_in(ui, rect_cut_right(&row, 44), STYLE_FIGURES, percent);
        widget_bar(ui, rect_inset(row, 0, 6), (float)chance / 1000, COLOUR_BRASS, 1);
    }
}

// The controls along the bottom. Returns how many pieces are asked for.
static int32_t draw_order(const Listing *listing, Rect *box, const RecipeDef *recipe,
                          const Bill *bill, int32_t needed)
{
    const Bench *bench = listing->bench;
    Ui *ui = bench->game->ui;
    TextField *field = &listing->choices->amount;
    bool queues = player_crafting(bench->game->player)->jobs.count > 0;
    Name why = bench_hindrance(bench, needed, recipe->by_hand, queues ? NULL : bill);
    if (!knows(bench, recipe))
        TEXT_FORMAT(why.text, "Study a %s.", naming_item(bench->catalog, recipe->design, 1).text);

    Rect row = rect_cut_bottom(box, THEME_CONTROL_HEIGHT);
    FieldDesc digits = {"1", .max_size = 3, .digits = true};
    bool asked = text_field(ui, rect_cut_left(&row, 52), field, &digits).submitted;
    rect_cut_left(&row, THEME_GAP);
    if (widget_button(ui, rect_cut_left(&row, 48),
                      &(ButtonDesc){"All", .tip = "As many as you have the makings for"})) {
        char most[24];
        TEXT_FORMAT(most, "%" PRId64, bench_affords(bench, bill));
        text_field_set(field, most);
    }
    rect_cut_left(&row, THEME_GAP);
    int32_t amount = maths_clamp((int32_t)strtol(field->text, NULL, 10), 1, PROTO_JOB_AMOUNT_MAX);
    asked |= widget_button(ui, row,
                           &(ButtonDesc){queues ? "Queue" : "Make", SYMBOL_HAMMER,
                                         .lit = !why.text[0], .disabled = why.text[0] != '\0'});
    if (asked && !why.text[0])
        make(listing, recipe, amount);
    if (why.text[0])
        label_draw_in(ui, rect_cut_bottom(box, THEME_CONTROL_HEIGHT),
                      label_coloured(STYLE_NOTE, COLOUR_WARNING), why.text);
    return amount;
}

static void draw_detail(const Listing *listing, Rect box, const RecipeDef *recipe)
{
    const Bench *bench = listing->bench;
    Ui *ui = bench->game->ui;
    const MaterialDef *material = material_of(listing, recipe);
    int32_t needed = recipe_skill(bench->craft, recipe, material);
    Bill bill = recipe_bill(recipe, material);
    ProtoItem product = product_of(listing, recipe);
    char text[2 * NAME_SIZE];
    TEXT_FORMAT(text, "%s \u00b7 tier %d", recipe->group, craft_tier(bench->craft, needed));
    bench_draw_title(bench, &box, &product, text);
    if (material)
        draw_materials(listing, &box, material);
    int32_t amount = draw_order(listing, &box, recipe, &bill, needed);

    Rect page = scroll_begin(ui, "detail", box);
    widget_heading(ui, rect_cut_top(&page, THEME_ROW_HEIGHT), "Makings");
    bench_draw_bill(bench, &page, &bill, amount);
    TEXT_FORMAT(text, "%d each", recipe->mana);
    if (recipe->mana)
        widget_fact(ui, rect_cut_top(&page, THEME_ROW_HEIGHT), "Mana", text, COLOUR_MANA_TEXT);
    rect_cut_top(&page, THEME_GAP);
    widget_heading(ui, rect_cut_top(&page, THEME_ROW_HEIGHT), "Odds");
    bench_draw_odds(bench, &page, needed);
    if (bench->skill >= needed && craft_grades(catalog_item(bench->catalog, recipe->item)))
        draw_qualities(bench, &page, needed);
    scroll_end(ui, page);
}

void crafting_draw_recipes(const Bench *bench, Rect list, Rect detail)
{
    Game *game = bench->game;
    Ui *ui = game->ui;
    RecipeChoices *choices = WINDOW_STATE(game, RecipeChoices);
    Listing listing = {bench, choices};
    const RecipeDef *chosen = NULL;
    for (size_t i = 0; i < bench->catalog->recipe_count; i++) {
        const RecipeDef *recipe = &bench->catalog->recipes[i];
        if (!text_equal(recipe->craft, bench->craft->key))
            continue;
        ARRAY_PUSH(&listing.recipes, recipe);
        chosen = choices->recipe == i + 1 ? recipe : chosen;
    }
    array_sort(listing.recipes.items, listing.recipes.count, sizeof *listing.recipes.items,
               compare_recipes);
    if (!chosen && listing.recipes.count > 0) {
        chosen = listing.recipes.items[0];
        choices->recipe = row_id(&listing, 0);
        text_field_set(&choices->filter, ""); // it was for another craft
    }
    if (choices->counted != choices->recipe)
        text_field_set(&choices->amount, "");
    choices->counted = choices->recipe;

    text_field(ui, rect_cut_row(&list, THEME_CONTROL_HEIGHT, THEME_GAP), &choices->filter,
               &(FieldDesc){"Filter", SYMBOL_SEARCH});
    TableDesc desc = {"recipes",
                      COLUMNS,
                      COUNT_OF(COLUMNS),
                      listing.recipes.count,
                      &listing,
                      row_cell,
                      row_id,
                      .filter = choices->filter.text,
                      .selected = &choices->recipe,
                      .icon_width = THEME_ROW_HEIGHT,
                      .empty = "No recipe has that name."};
    Table *table = table_begin(ui, list, &desc);
    for (TableRow row; table_next(ui, table, &row);) {
        const RecipeDef *recipe = listing.recipes.items[row.index];
        ProtoItem product = product_of(&listing, recipe);
        thing_draw_item(game, row.icon, &product);
        if (!knows(bench, recipe))
            symbol_draw(ui, rect_centre(row.cells[CAN_MAKE]), 13, SYMBOL_SCROLL, COLOUR_FAINT);
        if (ui_rests_on(ui, row.icon))
            item_card_show_item(game, &product);
        if (row.activated)
            make(&listing, recipe, 1);
    }
    table_end(ui, table);
    if (chosen)
        draw_detail(&listing, detail, chosen);
    ARRAY_FREE(&listing.recipes);
}
