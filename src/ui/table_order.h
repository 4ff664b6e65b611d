// Which of a table's rows are shown, and in which order. It draws nothing.
#ifndef UI_TABLE_ORDER_H
#define UI_TABLE_ORDER_H

#include "ui/table.h"

typedef struct TableLine {
    uint64_t id;
    uint32_t row;
    uint8_t depth;
    bool has_children, open;
} TableLine;

// A zeroed order is empty.
typedef struct TableOrder {
    ARRAY(TableLine) lines;
    int sorted_by;      // as in TableDesc
    IdMap toggled;      // the ids of branches that are not as they started
    uint64_t made_from; // a hash of all that `lines` depends on; 0 if they are stale
} TableOrder;

void table_order_free(TableOrder *order);
void table_order_update(TableOrder *order,
                        const TableDesc *desc); // does nothing if nothing changed
void table_order_toggle(TableOrder *order, uint64_t id);

#endif
