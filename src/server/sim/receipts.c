#include "server/sim/receipts.h"

#include <string.h>

void receipts_add(Receipts *receipts, const LinkMessage *command)
{
    // Most sessions have one command at a time, and so reuse one buffer.
    Buffer spare = {0};
    size_t done = 0;
    for (; done < receipts->count && receipts->items[done].number < command->oldest; done++) {
        buffer_free(&spare);
        spare = receipts->items[done].reply;
    }
    if (done > 0) {
        receipts->count -= done;
        memmove(receipts->items, receipts->items + done, receipts->count * sizeof(Receipt));
    }
    buffer_clear(&spare);
    ARRAY_PUSH(receipts, (Receipt){command->number, command->command.seq, spare});
}

void receipts_keep_reply(Receipts *receipts, const LinkMessage *reply, JournalMark mark)
{
    ARRAY_FOR_EACH (Receipt, receipt, receipts) {
        if (receipt->seq == reply->reply.seq) {
            link_write(reply, &receipt->reply);
            receipt->mark = mark;
            return;
        }
    }
}

const Receipt *receipts_find(const Receipts *receipts, uint64_t number)
{
    ARRAY_FOR_EACH (const Receipt, receipt, receipts)
        if (receipt->number == number)
            return receipt;
    return NULL;
}

void receipts_free(Receipts *receipts)
{
    ARRAY_FOR_EACH (Receipt, receipt, receipts)
        buffer_free(&receipt->reply);
    ARRAY_FREE(receipts);
}

void receipts_pack(const Receipts *receipts, Buffer *out)
{
    buffer_put_varuint(out, receipts->count);
    ARRAY_FOR_EACH (const Receipt, receipt, receipts) {
        buffer_put_varuint(out, receipt->number);
        buffer_put_varint(out, receipt->seq);
        buffer_put_blob(out, receipt->reply.bytes, receipt->reply.size);
    }
}

void receipts_unpack(Reader *in, Receipts *receipts)
{
    for (size_t count = reader_count(in); count > 0 && !in->failed; count--) {
        Receipt receipt = {.number = reader_varuint(in)};
        receipt.seq = reader_varint(in);
        Reader reply = reader_blob(in);
        buffer_append(&receipt.reply, reply.next, reply.left);
        ARRAY_PUSH(receipts, receipt);
    }
}
