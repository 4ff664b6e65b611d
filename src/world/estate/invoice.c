#include "world/estate/invoice.h"

#include "base/text.h"

void invoice_add(Invoice *invoice, const char *item, int32_t amount)
{
    ARRAY_FOR_EACH (InvoiceLine, line, invoice) {
        if (text_equal(line->item, item)) {
            line->amount += amount;
            return;
        }
    }
    ARRAY_PUSH(invoice, (InvoiceLine){item, amount});
}

int32_t invoice_amount(const Invoice *invoice, const char *item)
{
    ARRAY_FOR_EACH (const InvoiceLine, line, invoice)
        if (text_equal(line->item, item))
            return line->amount;
    return 0;
}

void invoice_add_work(Invoice *invoice, const EstatePiece *piece)
{
    const PieceDef *def = piece->def;
    int32_t lost = piece->state == PIECE_STANDING ? MIN(piece->damage, def->hits) : def->hits;
    for (int32_t i = 0; i < def->needs_count; i++) {
        // Any repair takes some of the chief material, and of the others only a whole share.
        int32_t amount = (def->needs[i].amount * lost + (i == 0 ? def->hits - 1 : 0)) / def->hits;
        if (amount)
            invoice_add(invoice, def->needs[i].item, amount);
    }
}

void invoice_changes(const EstateChanges *changes, const LandDef *land, Invoice *cost,
                     Invoice *refund)
{
    Invoice net = {0}, salvage = {0};
    ARRAY_FOR_EACH (const EstateChange, change, changes) {
        const PieceDef *def = change->piece.def;
        for (int32_t i = 0; change->piece.state == PIECE_STANDING && i < def->needs_count; i++)
            invoice_add(change->gone ? &salvage : &net, def->needs[i].item,
                        def->needs[i].amount * MAX(def->hits - change->piece.damage, 0) /
                            def->hits);
    }
    ARRAY_FOR_EACH (const InvoiceLine, line, &salvage)
        invoice_add(&net, line->item, -line->amount * land->refund_percent / 100);
    ARRAY_FOR_EACH (const InvoiceLine, line, &net)
        if (line->amount)
            invoice_add(line->amount > 0 ? cost : refund, line->item, abs(line->amount));
    ARRAY_FREE(&net);
    ARRAY_FREE(&salvage);
}
