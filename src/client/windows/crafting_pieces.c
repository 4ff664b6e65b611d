// The crafting window's second tab: the carried pieces of a craft, and what can be done to one.
#include "base/memory.h"
#include "base/text.h"
#include "catalog/gear.h"
#include "client/belongings.h"
#include "client/item_card.h"
#include "client/windows/crafting.h"

enum {
    NAME,
    DURABILITY,
    AFFIXES,
};

static const TableColumn COLUMNS[] = {
    [NAME] = {"Piece"},
    [DURABILITY] = {"Sound", 56, .figures = true},
    [AFFIXES] = {"Affixes", 60, .figures = true},
};

typedef struct PieceChoices {
    uint64_t piece;
    Id doomed; // salvaging asks twice
    char rite[KEY_SIZE];
    int affix;
} PieceChoices;

typedef struct Listing {
    const Bench *bench;
    ItemList pieces; // copies, since a command may change what is held
} Listing;

static uint64_t row_id(const void *context, size_t row)
{
    return ((const Listing *)context)->pieces.items[row].id;
}

static void row_cell(const void *context, size_t row, int column, TableCell *cell)
{
    const Listing *listing = context;
    const Game *game = listing->bench->game;
    const ProtoItem *piece = &listing->pieces.items[row];
    const ItemDef *def = catalog_item(game_catalog(game), piece->key);
    int32_t slots = (int32_t)item_resolve(game_catalog(game), def, &piece->make).rarity;
    if (column == NAME) {
        TEXT_COPY(cell->text, item_card_name(game, piece->key, &piece->make, 1).text);
        cell->colour = item_card_colour(game, piece->key, &piece->make);
    } else if (column == DURABILITY && def->durability) {
        cell->number = item_card_condition(game, piece);
        TEXT_FORMAT(cell->text, "%d %%", (int)(cell->number * 100));
    } else if (column == AFFIXES && gear_kind(def) && slots > 0) {
        cell->number = slots;
        TEXT_FORMAT(cell->text, "%d / %d", make_affix_count(&piece->make), slots);
    }
}

// A button, or in its place why it cannot be pressed.
static bool offer(const Bench *bench, Rect *page, const char *text, const char *hindrance)
{
    Rect row = rect_cut_row(page, THEME_CONTROL_HEIGHT, THEME_GAP);
    if (!hindrance[0])
        return widget_button(bench->game->ui, row, &(ButtonDesc){text});
    label_draw_in(bench->game->ui, row, STYLE_NOTE, hindrance);
    return false;
}

static void draw_repair(const Bench *bench, Rect *page, const ProtoItem *piece,
                        const RecipeDef *recipe)
{
    Bill bill = repair_bill(bench->catalog, recipe, &piece->make);
    int32_t needed = repair_skill(bench->catalog, recipe, &piece->make);
    if (bill.count == 0)
        return;
    widget_heading(bench->game->ui, rect_cut_top(page, THEME_ROW_HEIGHT), "Repair");
    bench_draw_bill(bench, page, &bill, 1);
    bench_draw_odds(bench, page, needed);
    if (offer(bench, page, "Repair", bench_hindrance(bench, needed, false, &bill).text))
        player_send(bench->game->player,
                    &(ProtoCommand){PROTO_COMMAND_REPAIR, .repair = {piece->id}});
}

static void draw_salvage(const Bench *bench, Rect *page, const ProtoItem *piece,
                         const RecipeDef *recipe, PieceChoices *choices)
{
    Need yield = salvage_yield(bench->catalog, recipe, &piece->make, bench->skill);
    Name why = bench_hindrance(bench, 0, false, NULL);
    if (piece->in.slot[0] || yield.amount == 0)
        TEXT_COPY(why.text, yield.amount ? "Take it off first." : "It would yield nothing.");
    widget_heading(bench->game->ui, rect_cut_top(page, THEME_ROW_HEIGHT), "Salvage");
    char text[sizeof(Name) + 32] = "Press again to destroy it";
    if (choices->doomed != piece->id)
        TEXT_FORMAT(text, "Break up for %s",
                    naming_stack(bench->catalog, yield.item, yield.amount).text);
    if (!offer(bench, page, text, why.text))
        return;
    if (choices->doomed == piece->id)
        player_send(bench->game->player,
                    &(ProtoCommand){PROTO_COMMAND_SALVAGE, .salvage = {piece->id}});
    choices->doomed = choices->doomed == piece->id ? 0 : piece->id;
}

// Of those that suit the piece. A shard's or a keystone's is offered only to who has the stone.
static const RiteDef *choose_rite(const Bench *bench, Rect *page, const ProtoItem *piece,
                                  PieceChoices *choices)
{
    const Catalog *catalog = bench->catalog;
    const RiteDef *rites[MENU_MAX_ITEMS];
    const char *names[MENU_MAX_ITEMS];
    int count = 0, at = -1, easiest = 0;
    for (size_t i = 0; i < catalog->rite_count && count < MENU_MAX_ITEMS; i++) {
        const RiteDef *rite = &catalog->rites[i];
        if (rite_objection(catalog, rite, catalog_item(catalog, piece->key), &piece->make) ||
            (rite->kind == RITE_IMPRINT && !bench_held(bench, rite->needs[0].item)))
            continue;
        rites[count] = rite;
        at = text_equal(rite->key, choices->rite) ? count : at;
        easiest = rite->skill <= rites[easiest]->skill ? count : easiest;
        names[count++] = rite->name;
    }
    if (count == 0)
        return NULL;
    at = at < 0 ? easiest : at;
    if (widget_choice(bench->game->ui, rect_cut_row(page, THEME_CONTROL_HEIGHT, 2), "rite", names,
                      count, &at))
        TEXT_COPY(choices->rite, rites[at]->key);
    return rites[at];
}

static const char *choose_affix(const Bench *bench, Rect *page, const ItemMake *make, int *chosen)
{
    Name names[ITEM_MAX_AFFIXES];
    const char *texts[ITEM_MAX_AFFIXES];
    int count = make_affix_count(make);
    for (int i = 0; i < count; i++) {
        const AffixDef *affix = catalog_affix(bench->catalog, make->affixes[i]);
        TEXT_FORMAT(names[i].text, "Change \u201c%s\u201d", affix ? affix->name : make->affixes[i]);
        texts[i] = names[i].text;
    }
    *chosen = *chosen < count ? *chosen : 0;
    widget_choice(bench->game->ui, rect_cut_row(page, THEME_CONTROL_HEIGHT, 2), "affix", texts,
                  count, chosen);
    return make->affixes[*chosen];
}

static void draw_rites(const Bench *bench, Rect *page, const ProtoItem *piece,
                       PieceChoices *choices)
{
    static const char *const deeds[RITE_KIND_COUNT] = {"Fill an open slot", "Roll the affix again",
                                                       "Imprint it, and bind the piece"};
    widget_heading(bench->game->ui, rect_cut_top(page, THEME_ROW_HEIGHT), "Rites");
    const RiteDef *rite = choose_rite(bench, page, piece, choices);
    if (!rite) {
        offer(bench, page, NULL, "It has no slot for an affix.");
        return;
    }
    ProtoCommand command = {PROTO_COMMAND_RITE, .rite = {piece->id}};
    TEXT_COPY(command.rite.key, rite->key);
    if (rite->kind == RITE_REROLL) {
        const char *affix = choose_affix(bench, page, &piece->make, &choices->affix);
        TEXT_COPY(command.rite.affix, affix);
    }
    Bill bill = rite_bill(rite);
    bench_draw_bill(bench, page, &bill, 1);
    bench_draw_odds(bench, page, rite->skill);
    if (offer(bench, page, deeds[rite->kind],
              bench_hindrance(bench, rite->skill, false, &bill).text))
        player_send(bench->game->player, &command);
}

static void draw_detail(const Bench *bench, Rect box, const ProtoItem *piece, PieceChoices *choices)
{
    const RecipeDef *recipe = recipe_making(bench->catalog, piece->key);
    char caption[NAME_SIZE + 16] = "";
    if (piece->make.maker_name[0])
        TEXT_FORMAT(caption, "Made by %s", piece->make.maker_name);
    bench_draw_title(bench, &box, piece, caption[0] ? caption : recipe->group);
    Rect page = scroll_begin(bench->game->ui, "piece", box);
    draw_repair(bench, &page, piece, recipe);
    draw_rites(bench, &page, piece, choices);
    draw_salvage(bench, &page, piece, recipe, choices);
    scroll_end(bench->game->ui, page);
}

void crafting_draw_pieces(const Bench *bench, Rect list, Rect detail)
{
    Game *game = bench->game;
    PieceChoices *choices = WINDOW_STATE(game, PieceChoices);
    const ItemList *held = &player_belongings(game->player)->held;
    Listing listing = {bench};
    ARRAY_FOR_EACH (const ProtoItem, item, held) {
        const ItemDef *def = catalog_item(bench->catalog, item->key);
        const RecipeDef *recipe =
            def && craft_grades(def) ? recipe_making(bench->catalog, item->key) : NULL;
        if (recipe && text_equal(recipe->craft, bench->craft->key) &&
            !item_list_is_banked(held, item))
            ARRAY_PUSH(&listing.pieces, *item);
    }
    if (listing.pieces.count > 0 && !item_list_find(&listing.pieces, choices->piece))
        choices->piece = listing.pieces.items[0].id;
    if (choices->doomed != choices->piece)
        choices->doomed = 0;

    TableDesc desc = {"pieces",
                      COLUMNS,
                      COUNT_OF(COLUMNS),
                      listing.pieces.count,
                      &listing,
                      row_cell,
                      row_id,
                      .selected = &choices->piece,
                      .icon_width = THEME_ROW_HEIGHT,
                      .empty = "You carry nothing that this craft makes."};
    Table *table = table_begin(game->ui, list, &desc);
    for (TableRow row; table_next(game->ui, table, &row);) {
        thing_draw_item(game, row.icon, &listing.pieces.items[row.index]);
        if (ui_rests_on(game->ui, row.icon))
            item_card_show_item(game, &listing.pieces.items[row.index]);
    }
    table_end(game->ui, table);
    const ProtoItem *chosen = item_list_find(&listing.pieces, choices->piece);
    if (chosen)
        draw_detail(bench, detail, chosen, choices);
    ARRAY_FREE(&listing.pieces);
}
