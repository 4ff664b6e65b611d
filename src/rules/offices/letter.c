#include "rules/offices/letter.h"

#include "base/memory.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/estate/commands.h"
#include "rules/estate/registry.h"
#include "rules/market/clerk.h"
#include "rules/realms/letters.h"
#include "rules/social/spoils.h"

static const struct {
    const char *kind;
    bool for_player;
    bool (*read)(Arena *arena, Body *player, const OpenLetter *letter);
} READERS[] = {
    {CLERK_FILLED, true, clerk_read_filled}, {REGISTRY_RULING, false, founding_hear_ruling},
    {LETTER_GRANT, true, envoy_take_grant},  {LETTER_FORFEIT, false, envoy_take_forfeit},
    {SPOILS_WON, true, spoils_take_prize},   {SPOILS_UNWANTED, false, spoils_take_back},
};

JsonWriter *letter_begin(Letter *letter, const char *kind)
{
    letter->text = (Buffer){0};
    letter->json = stored_begin(&letter->text);
    json_put_string(&letter->json, "letter", kind);
    return &letter->json;
}

ProtoError letter_send(Letter *letter, ItemBook *book, ParcelAddress to)
{
    json_put_bool(&letter->json, "bare", true); // for the audit
    char *label = stored_end(&letter->json);
    if (book->ids.next == book->ids.end) {
        free(label);
        return PROTO_ERROR_RETRY;
    }
    ARRAY_PUSH(&book->sent, (SentParcel){book->ids.next++, to, label});
    return PROTO_OK;
}

ProtoError letter_send_item(Letter *letter, ItemBook *book, ParcelAddress to, Holdings *from,
                            Id item, int32_t amount)
{
    char *label = stored_end(&letter->json);
    ProtoError refusal = parcel_send(book, from, item, amount, to, label);
    free(label);
    return refusal;
}

bool letter_open(Parcel *parcel, OpenLetter *letter)
{
    *letter = (OpenLetter){.contents = &parcel->contents, .item = parcel_item(parcel)};
    letter->document = parcel->label ? stored_parse(parcel->label, NULL) : NULL;
    if (!letter->document)
        return false;
    letter->label = json_root(letter->document);
    if (json_get_string(letter->label, "letter", letter->kind, sizeof letter->kind, NULL))
        return true;
    json_document_destroy(letter->document);
    return false;
}

void letter_close(OpenLetter *letter, ItemBook *book, bool taken)
{
    json_document_destroy(letter->document);
    if (!taken)
        return;
    ASSERT(!letter->contents->items.count);
    ARRAY_PUSH(&book->accepted, letter->contents->parcel);
}

bool letter_deliver(Arena *arena, Body *player, OpenLetter *letter)
{
    bool taken = false;
    tape_pause(arena, true);
    for (size_t i = 0; i < COUNT_OF(READERS); i++)
        if (text_equal(READERS[i].kind, letter->kind) && READERS[i].for_player == (player != NULL))
            taken = READERS[i].read(arena, player, letter);
    tape_pause(arena, false);
    if (taken && player)
        player->player->unsaved = true; // only a commit of its recipient can accept a parcel
    letter_close(letter, &arena->out.items, taken);
    return taken;
}
