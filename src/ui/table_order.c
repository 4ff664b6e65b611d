#include "ui/table_order.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"

enum {
    SORT_TEXT_SIZE = 40
};

typedef struct Node {
    uint64_t id;
    uint32_t row;
    bool descends, wanted;
    double number;
    char text[SORT_TEXT_SIZE];
    struct Node *parent, *first_child, *next;
} Node;

void table_order_free(TableOrder *order)
{
    ARRAY_FREE(&order->lines);
    idmap_free(&order->toggled);
}

void table_order_toggle(TableOrder *order, uint64_t id)
{
    if (!idmap_remove(&order->toggled, id))
        idmap_put(&order->toggled, id, order);
    order->made_from = 0;
}

// ASCII, Latin-1, Greek and Cyrillic.
static uint32_t lower_case(uint32_t c)
{
    if ((c >= 'A' && c <= 'Z') || (c >= 0xc0 && c <= 0xde && c != 0xd7) ||
        (c >= 0x391 && c <= 0x3a9) || (c >= 0x410 && c <= 0x42f))
        return c + 0x20;
    return c >= 0x400 && c <= 0x40f ? c + 0x50 : c;
}

static void fold_case(char *out, size_t out_size, const char *text)
{
    size_t size = 0;
    for (uint32_t c; size + TEXT_MAX_CHARACTER_SIZE < out_size && (c = text_next_character(&text));)
        size += text_encode_character(lower_case(c), out + size);
    out[size] = '\0';
}

static bool matches(const TableDesc *desc, size_t row, const char *folded_filter)
{
    for (int column = 0; column < desc->column_count; column++) {
        TableCell cell = {0};
        char folded[sizeof cell.text + TEXT_MAX_CHARACTER_SIZE];
        desc->cell(desc->context, row, column, &cell);
        fold_case(folded, sizeof folded, cell.text);
        if (strstr(folded, folded_filter))
            return true;
    }
    return false;
}

static Node read_node(const TableDesc *desc, size_t row, int sorted_by, const char *filter)
{
    Node node = {.id = desc->id ? desc->id(desc->context, row) : row + 1,
                 .row = (uint32_t)row,
                 .descends = sorted_by < 0,
                 .wanted = !filter[0] || matches(desc, row, filter)};
    int column = abs(sorted_by) - 1;
    if (column < 0 || column >= desc->column_count)
        return node;
    TableCell cell = {0};
    desc->cell(desc->context, row, column, &cell);
    node.number = cell.number;
    if (!desc->columns[column].figures)
        fold_case(node.text, sizeof node.text, cell.text);
    return node;
}

// Equal rows keep the order of their ids, so that they do not change places between frames.
static int compare_nodes(const void *left, const void *right)
{
    const Node *a = *(Node *const *)left, *b = *(Node *const *)right;
    int order = a->number != b->number ? (a->number > b->number) - (a->number < b->number)
                                       : strcmp(a->text, b->text);
    if (order == 0)
        return (a->id > b->id) - (a->id < b->id);
    return a->descends ? -order : order;
}

// A row that is its own ancestor, or lies too deep, is moved to the top instead of being lost.
static void find_parents(const TableDesc *desc, Node *nodes)
{
    IdMap by_id = {0};
    for (size_t i = 0; i < desc->row_count; i++)
        idmap_put(&by_id, nodes[i].id, &nodes[i]);
    for (size_t i = 0; i < desc->row_count; i++)
        nodes[i].parent = idmap_get(&by_id, desc->parent(desc->context, i));
    idmap_free(&by_id);
    for (Node *node = nodes; node < nodes + desc->row_count; node++) {
        int depth = 0;
        for (const Node *above = node->parent; above && depth < TABLE_MAX_DEPTH;
             above = above->parent)
            depth++;
        if (depth == TABLE_MAX_DEPTH)
            node->parent = NULL;
    }
    for (Node *node = nodes; node < nodes + desc->row_count; node++)
        for (Node *above = node->parent; node->wanted && above; above = above->parent)
            above->wanted = true;
}

static void list_nodes(TableOrder *order, const TableDesc *desc, const Node *node, int depth)
{
    for (; node; node = node->next) {
        bool toggled = idmap_get(&order->toggled, node->id) != NULL;
        bool open = (desc->filter && desc->filter[0]) || desc->folded == toggled;
        ARRAY_PUSH(&order->lines, (TableLine){node->id, node->row, (uint8_t)depth,
                                              node->first_child != NULL, open});
        if (open)
            list_nodes(order, desc, node->first_child, depth + 1);
    }
}

void table_order_update(TableOrder *order, const TableDesc *desc)
{
    char filter[sizeof(TableCell){0}.text];
    fold_case(filter, sizeof filter, desc->filter ? desc->filter : "");
    const uint64_t inputs[] = {desc->revision, desc->row_count, (uint64_t)order->sorted_by};
    uint64_t made_from = hash_bytes(inputs, sizeof inputs, hash_text(filter));
    if (desc->revision != 0 && made_from == order->made_from)
        return;
    order->made_from = made_from;

    Node *nodes = MEMORY_NEW_ARRAY(Node, desc->row_count + 1);
    for (size_t row = 0; row < desc->row_count; row++)
        nodes[row] = read_node(desc, row, order->sorted_by, filter);
    if (desc->parent)
        find_parents(desc, nodes);
    ARRAY(Node *) sorted = {0};
    for (size_t row = 0; row < desc->row_count; row++)
        if (nodes[row].wanted)
            ARRAY_PUSH(&sorted, &nodes[row]);
    if (order->sorted_by != 0)
        ARRAY_SORT(&sorted, compare_nodes);

    Node top = {0};
    for (size_t i = sorted.count; i-- > 0;) {
        Node *node = sorted.items[i], *parent = node->parent ? node->parent : &top;
        node->next = parent->first_child;
        parent->first_child = node;
    }
    order->lines.count = 0;
    list_nodes(order, desc, top.first_child, 0);
    ARRAY_FREE(&sorted);
    free(nodes);
}
