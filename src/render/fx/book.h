// The pack's effects, decoded as they are asked for.
#ifndef RENDER_FX_BOOK_H
#define RENDER_FX_BOOK_H

#include "base/idmap.h"
#include "pack/fx.h"
#include "pack/pack.h"

// Zeroed but for its pack, a book is empty.
typedef struct FxBook {
    Pack *pack;
    IdMap entries;
} FxBook;

void fx_book_free(FxBook *book);

// NULL while its chunk is on its way, and for good if the pack lacks it or it is damaged. Finding
// one also asks for its sprites. It lives as long as the book.
const FxDef *fx_book_find(FxBook *book, const char *key);

// The key of the effect that a blob holds, or NULL if it holds something else.
const char *fx_key_of_blob(const PackBlob *blob);

#endif
