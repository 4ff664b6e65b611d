// Amounts of building materials.
#ifndef WORLD_ESTATE_INVOICE_H
#define WORLD_ESTATE_INVOICE_H

#include "world/estate/estate.h"

typedef struct InvoiceLine {
    const char *item; // lies in the catalog
    int32_t amount;
} InvoiceLine;

typedef ARRAY(InvoiceLine) Invoice;

void invoice_add(Invoice *invoice, const char *item, int32_t amount);
int32_t invoice_amount(const Invoice *invoice, const char *item);

// Adds what it takes to make a piece stand whole: all of it for a plan, and a share for damage.
void invoice_add_work(Invoice *invoice, const EstatePiece *piece);

// What the changes take and what they give back, with no item in both.
void invoice_changes(const EstateChanges *changes, const LandDef *land, Invoice *cost,
                     Invoice *refund);

#endif
