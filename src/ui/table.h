// Rows that sort by any column, filter by any text and may form a tree. Only the rows in sight are
// asked for and drawn.
//
//     Table *table = table_begin(ui, body, &desc);
//     for (TableRow row; table_next(ui, table, &row);)
//         if (row.activated)
//             use(things[row.index]);
//     table_end(ui, table);
#ifndef UI_TABLE_H
#define UI_TABLE_H

#include "ui/ui.h"

enum {
    TABLE_MAX_COLUMNS = 10,
    TABLE_MAX_DEPTH = 16
};

typedef struct Table Table;

typedef struct TableColumn {
    const char *title;
    float width;  // 0 shares what the others leave
    bool figures; // aligned right, and sorted by `number`
} TableColumn;

typedef struct TableCell {
    char text[96];
    double number;
    Colour colour; // 0 selects the usual
} TableCell;

// Rows are numbered from 0 in the caller's own order.
typedef struct TableDesc {
    const char *name; // under which its scroll, sort, selection and folds are remembered
    const TableColumn *columns;
    int column_count;
    size_t row_count;

    const void *context;
    void (*cell)(const void *context, size_t row, int column, TableCell *cell); // comes zeroed
    uint64_t (*id)(const void *context, size_t row); // never 0; NULL selects the row's number + 1
    uint64_t (*parent)(const void *context, size_t row); // an id, or 0 at the top; NULL for no tree

    // The rows are sorted and filtered again only when this changes. 0 does it in every frame.
    uint64_t revision;
    const char
        *filter;   // keeps the rows with a cell that holds this, in any case, and their parents
    int sorted_by; // at first: a column counted from 1, negative to descend; 0 for no sorting
    bool folded;   // branches start closed
    uint64_t *selected; // the id of the selected row, or 0; NULL leaves it to the table

    float row_height;  // 0 selects THEME_ROW_HEIGHT
    float icon_width;  // kept free before the first cell's text
    bool headless;     // no titles
    const char *empty; // shown if there are no rows
} TableDesc;

// A row that has just been drawn.
typedef struct TableRow {
    size_t index;
    uint64_t id;
    Rect rect, icon;
    Rect cells[TABLE_MAX_COLUMNS];
    bool hovered, selected;
    bool pressed, clicked;
    bool activated; // by a double click, or by Enter
    bool menu;      // by the right button
} TableRow;

// Borrows the desc until table_end.
Table *table_begin(Ui *ui, Rect area, const TableDesc *desc);
bool table_next(Ui *ui, Table *table, TableRow *row);
void table_end(Ui *ui, Table *table);

#endif
