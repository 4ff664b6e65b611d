#include "ui/table.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/maths.h"
#include "ui/symbol.h"
#include "ui/table_order.h"
#include "ui/widgets.h"

enum {
    HEADER_HEIGHT = 20,
    CELL_PADDING = 4,
    INDENT = 13,
    ARROW_SIZE = 9
};

#define STYLE_COLUMN ((LabelStyle){FONT_SERIF, 13, COLOUR_MUTED, .small_caps = true})

struct Table {
    TableOrder order;
    bool known;
    float offset;
    uint64_t own_selection;
    uint64_t last_pressed; // so that a double click counts only on one row

    // From table_begin to table_end.
    const TableDesc *desc;
    uint64_t *selected;
    UiId id;
    Rect body;
    float row_height;
    float widths[TABLE_MAX_COLUMNS];
    size_t next;
    bool entered; // Enter was pressed on the selection
};

static void release_table(void *block)
{
    table_order_free(&((Table *)block)->order);
}

static void share_width(Table *table)
{
    const TableDesc *desc = table->desc;
    float spare = table->body.width, sharers = 0;
    for (int i = 0; i < desc->column_count; i++) {
        spare -= desc->columns[i].width;
        sharers += desc->columns[i].width == 0;
    }
    for (int i = 0; i < desc->column_count; i++)
        table->widths[i] =
            desc->columns[i].width ? desc->columns[i].width : fmaxf(spare / sharers, 0);
}

static Rect inside_cell(const TableDesc *desc, int column, Rect rect)
{
    // Words that follow figures would otherwise read as their unit.
    if (column > 0 && desc->columns[column - 1].figures && !desc->columns[column].figures)
        rect_cut_left(&rect, 2 * CELL_PADDING);
    return rect_inset(rect, CELL_PADDING, 0);
}

static void draw_header(Ui *ui, Table *table, Rect header)
{
    canvas_fill(ui->canvas, (Rect){header.x, rect_bottom(header) - 1, header.width, 1},
                COLOUR_HAIRLINE);
    for (int i = 0; i < table->desc->column_count; i++) {
        const TableColumn *column = &table->desc->columns[i];
        Rect rect = rect_cut_left(&header, table->widths[i]);
        Control control = ui_handle(ui, ui_id(ui, column->title), rect);
        int *sorted_by = &table->order.sorted_by;
        if (control.clicked)
            *sorted_by = *sorted_by == i + 1 ? -(i + 1) : i + 1;

        bool sorts = abs(*sorted_by) == i + 1;
        LabelStyle style = label_aligned(STYLE_COLUMN, column->figures ? ALIGN_RIGHT : ALIGN_LEFT);
        style.colour = control.hovered ? COLOUR_TEXT : sorts ? COLOUR_BRASS : COLOUR_MUTED;
        rect = inside_cell(table->desc, i, rect);
        label_draw_in(ui, rect, style, column->title);
        float reach = fminf(label_width(ui, style, column->title), rect.width) + ARROW_SIZE * 0.7f;
        Point arrow = {column->figures ? rect_right(rect) - reach : rect.x + reach,
                       rect_centre(rect).y + 1};
        if (sorts)
            symbol_draw(ui, arrow, ARROW_SIZE, *sorted_by > 0 ? SYMBOL_UP : SYMBOL_DOWN,
                        COLOUR_BRASS);
    }
}

static void take_keys(Ui *ui, Table *table)
{
    int32_t count = (int32_t)table->order.lines.count, at = -1;
    for (int32_t i = 0; i < count; i++)
        at = table->order.lines.items[i].id == *table->selected ? i : at;
    int32_t page = MAX((int32_t)(table->body.height / table->row_height) - 1, 1), wanted = at;
    const int32_t moves[][2] = {{KEY_UP, -1},          {KEY_DOWN, 1},      {KEY_PAGE_UP, -page},
                                {KEY_PAGE_DOWN, page}, {KEY_HOME, -count}, {KEY_END, count}};
    for (size_t i = 0; i < sizeof moves / sizeof *moves; i++)
        while (ui_key(ui, moves[i][0]))
            wanted = maths_clamp(wanted + moves[i][1], 0, count - 1);
    if (count == 0 || wanted < 0)
        return;

    const TableLine *line = &table->order.lines.items[wanted];
    *table->selected = line->id;
    table->entered = ui_key(ui, KEY_ENTER);
    if (line->has_children && ui_key(ui, line->open ? KEY_LEFT : KEY_RIGHT))
        table_order_toggle(&table->order, line->id);
    float top = (float)wanted * table->row_height;
    if (wanted != at || table->entered)
        table->offset =
            maths_clampf(table->offset, top + table->row_height - table->body.height, top);
}

Table *table_begin(Ui *ui, Rect area, const TableDesc *desc)
{
    ASSERT(desc->column_count <= TABLE_MAX_COLUMNS);
    ui_push_name(ui, desc->name);
    UiId id = ui_scope(ui)->id;
    Table *table = ui_remember(ui, id, sizeof(Table), release_table);
    if (!table->known)
        table->order.sorted_by = desc->sorted_by;
    table->known = true;
    table->desc = desc;
    table->selected = desc->selected ? desc->selected : &table->own_selection;
    table->id = id;
    table->entered = false;
    table->row_height = desc->row_height ? desc->row_height : THEME_ROW_HEIGHT;
    table_order_update(&table->order, desc);

    Rect header = rect_cut_top(&area, desc->headless ? 0 : HEADER_HEIGHT);
    table->body = area;
    if (ui_control_as(ui, id, (Rect){area.x, area.y, 0, area.height}).focused) {
        take_keys(ui, table);
        widget_brackets(ui, rect_inset(area, -2, -2), 5, COLOUR_TEXT);
    }
    widget_scroll_bar(ui, id + 1, &table->body, (float)table->order.lines.count * table->row_height,
                      &table->offset);
    share_width(table);
    if (!desc->headless)
        draw_header(ui, table, header);
    table->next = (size_t)(table->offset / table->row_height);
    ui_push_clip(ui, table->body);
    return table;
}

// Cuts the indent and the arrow that folds the branch from the first cell.
static void draw_branch(Ui *ui, Table *table, const TableLine *line, Rect *cell)
{
    for (int depth = 0; depth < line->depth && cell->width > 6 * INDENT; depth++) {
        Rect step = rect_cut_left(cell, INDENT);
        canvas_fill(ui->canvas, (Rect){roundf(rect_centre(step).x), step.y, 1, step.height},
                    colour_faded(COLOUR_HAIRLINE, 0.6f));
    }
    Rect arrow = rect_cut_left(cell, INDENT);
    if (line->has_children)
        symbol_draw(ui, rect_centre(arrow), ARROW_SIZE + 1, line->open ? SYMBOL_DOWN : SYMBOL_RIGHT,
                    COLOUR_BRASS);
    if (line->has_children && ui->pressed && ui_hovered(ui, rect_inset(arrow, -2, 0))) {
        table_order_toggle(&table->order, line->id);
        table->last_pressed = 0;
    }
}

static void draw_cells(Ui *ui, Table *table, const TableLine *line, TableRow *row)
{
    const TableDesc *desc = table->desc;
    Rect rest = row->rect;
    for (int i = 0; i < desc->column_count; i++) {
        Rect rect = rect_cut_left(&rest, table->widths[i]);
        if (i == 0 && desc->parent)
            draw_branch(ui, table, line, &rect);
        if (i == 0)
            row->icon = rect_cut_left(&rect, desc->icon_width);
        row->cells[i] = inside_cell(desc, i, rect);
        TableCell cell = {0};
        desc->cell(desc->context, line->row, i, &cell);
        LabelStyle style = desc->columns[i].figures ? STYLE_FIGURES : STYLE_BODY;
        if (cell.colour.a > 0)
            style.colour = cell.colour;
        label_draw_in(ui, row->cells[i], style, cell.text);
    }
}

bool table_next(Ui *ui, Table *table, TableRow *row)
{
    Rect body = table->body;
    float top = (float)table->next * table->row_height - table->offset;
    if (table->next >= table->order.lines.count || top >= body.height)
        return false;
    TableLine line = table->order.lines.items[table->next++];
    Rect rect = {body.x, body.y + top, body.width, table->row_height};
    Control control = ui_handle(ui, hash_mix(table->id + line.id), rect);
    if (control.pressed || control.menu)
        *table->selected = line.id;
    *row = (TableRow){
        .index = line.row,
        .id = line.id,
        .rect = rect,
        .hovered = control.hovered,
        .selected = *table->selected == line.id,
        .pressed = control.pressed,
        .clicked = control.clicked,
        .activated = control.pressed && ui->doubled && table->last_pressed == line.id,
        .menu = control.menu,
    };
    row->activated = row->activated || (row->selected && table->entered);
    if (control.pressed)
        table->last_pressed = line.id;

    if (row->selected)
        canvas_shade_across(ui->canvas, rect, COLOUR_CHOSEN, colour_faded(COLOUR_CHOSEN, 0.3f));
    else if (row->hovered || table->next % 2 == 0)
        canvas_fill(ui->canvas, rect, row->hovered ? COLOUR_HOVER : COLOUR_STRIPE);
    draw_cells(ui, table, &line, row);
    return true;
}

void table_end(Ui *ui, Table *table)
{
    const TableDesc *desc = table->desc;
    Rect body = table->body;
    if (table->order.lines.count == 0)
        label_draw_in(ui, rect_cut_top(&body, fminf(body.height, 3 * THEME_ROW_HEIGHT)),
                      label_aligned(STYLE_NOTE, ALIGN_CENTRE),
                      desc->row_count > 0 ? "Nothing matches."
                      : desc->empty       ? desc->empty
                                          : "");
    table->desc = NULL;
    ui_pop(ui);
    ui_pop(ui);
}
