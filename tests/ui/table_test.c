// Sorting, filtering and folding, and a long table under a pointer. The fonts are
// FELUCCA_TEST_ART's.
#include "base/memory.h"
#include "base/text.h"
#include "support/test.h"
#include "ui/screen.h"
#include "ui/table_order.h"

static const TableColumn COLUMNS[] = {{"Name"}, {"Weight", 100, true}};

typedef struct Thing {
    const char *name;
    int weight;
    uint64_t parent; // a thing's id is its place in the list, from 1
} Thing;

static void thing_cell(const void *context, size_t row, int column, TableCell *cell)
{
    const Thing *thing = (const Thing *)context + row;
    cell->number = column == 0 ? 0 : thing->weight;
    if (column == 0)
        TEXT_COPY(cell->text, thing->name);
    else
        TEXT_FORMAT(cell->text, "%d", thing->weight);
}

static uint64_t thing_parent(const void *context, size_t row)
{
    return ((const Thing *)context)[row].parent;
}

// Each name has a dash for every step of its depth.
static void assert_order(TableOrder *order, const TableDesc *desc, const char *expected)
{
    table_order_update(order, desc);
    Buffer text = {0};
    ARRAY_FOR_EACH (const TableLine, line, &order->lines)
        buffer_printf(&text, "%s%.*s%s", text.size ? " " : "", line->depth, "----------------",
                      ((const Thing *)desc->context)[line->row].name);
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

TEST(a_tree_sorts_within_each_branch_folds_and_keeps_the_parents_of_what_matches)
{
    const Thing things[] = {{"bag", 20},    {"Sword", 9},
                            {"apple", 100}, {"\u042f\u0439\u0446\u043e", 1, 5},
                            {"box", 10, 1}, {"axe", 30, 1}};
    TableDesc desc = {
        "things", COLUMNS, 2, COUNT_OF(things), things, thing_cell, .parent = thing_parent};
    TableOrder order = {.sorted_by = 1};
    assert_order(&order, &desc, "apple bag -axe -box --\u042f\u0439\u0446\u043e Sword");
    order.sorted_by = -2;
    table_order_toggle(&order, 5);
    assert_order(&order, &desc, "apple bag -axe -box Sword");
    desc.filter = "\u044f\u0419";
    assert_order(&order, &desc, "bag -box --\u042f\u0439\u0446\u043e");
    desc.filter = "100";
    assert_order(&order, &desc, "apple");
    table_order_free(&order);
}

TEST(rows_in_a_loop_or_with_a_missing_parent_are_still_shown)
{
    const Thing things[] = {{"a", 0, 2}, {"b", 0, 1}, {"c", 0, 3}, {"d", 0, 99}};
    TableOrder order = {0};
    assert_order(&order,
                 &(TableDesc){"things", COLUMNS, 2, COUNT_OF(things), things, thing_cell,
                              .parent = thing_parent},
                 "a -b c d");
    table_order_free(&order);
}

enum {
    MANY = 10000,
    HEADER_Y = 10,
    FIRST_ROW_Y = 30
};

typedef struct Long {
    size_t cells_asked;
    size_t top, activated;
    uint64_t selected;
} Long;

static void numbered_cell(const void *context, size_t row, int column, TableCell *cell)
{
    (*(Long *const *)context)->cells_asked++;
    cell->number = column == 0 ? 0 : (double)row;
    TEXT_FORMAT(cell->text, "%zu", row);
}

static void draw_long(Screen *screen)
{
    Long *state = screen->state;
    state->cells_asked = 0;
    TableDesc desc = {"long",
                      COLUMNS,
                      2,
                      MANY,
                      &state,
                      numbered_cell,
                      .revision = 1,
                      .selected = &state->selected};
    Table *table = table_begin(screen->ui, (Rect){0, 0, 400, 240}, &desc);
    TableRow row;
    for (bool first = true; table_next(screen->ui, table, &row); first = false) {
        state->top = first ? row.index : state->top;
        state->activated = row.activated ? row.index : state->activated;
    }
    table_end(screen->ui, table);
}

TEST(of_ten_thousand_rows_only_those_in_sight_are_asked_for)
{
    Long list = {0};
    Screen *screen = screen_open(draw_long, &list);
    assert_int_equal(list.cells_asked, 2 * 10);
    screen_point(screen, 100, 100);
    screen_wheel(screen, -2);
    assert_int_equal(list.top, 6);
    screen_drag(screen, (Point){396, 25}, (Point){396, 590});
    assert_int_equal(list.top, MANY - 10);
    assert_int_equal(list.cells_asked, 2 * 10);

    screen_click(screen, 350, HEADER_Y);
    screen_click(screen, 350, HEADER_Y);
    assert_int_equal(list.top, 9);
    screen_double_click(screen, 100, FIRST_ROW_Y);
    assert_int_equal(list.activated, 9);
    screen_close(screen);
}

TEST(keys_move_the_selection_and_keep_it_in_sight)
{
    Long list = {0};
    Screen *screen = screen_open(draw_long, &list);
    ui_focus_first(screen->ui, LAYER_HUD);
    screen_frame(screen);
    screen_press(screen, "End");
    screen_press(screen, "PgUp");
    screen_press(screen, "Up");
    screen_press(screen, "Enter");
    assert_int_equal(list.selected, MANY - 10);
    assert_int_equal(list.activated, MANY - 11);
    assert_int_equal(list.top, MANY - 11);
    screen_close(screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_tree_sorts_within_each_branch_folds_and_keeps_the_parents_of_what_matches),
        cmocka_unit_test(rows_in_a_loop_or_with_a_missing_parent_are_still_shown),
        cmocka_unit_test(of_ten_thousand_rows_only_those_in_sight_are_asked_for),
        cmocka_unit_test(keys_move_the_selection_and_keep_it_in_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
