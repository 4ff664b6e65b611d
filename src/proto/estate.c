#include "proto/estate.h"

#include "proto/record.h"

#define CLAIM_FIELD(...) PROTO_FIELD_OF(ProtoClaim, __VA_ARGS__)
static const ProtoField CLAIM_ROWS[] = {PROTO_CLAIM_FIELDS(CLAIM_FIELD)};
static const ProtoTable CLAIM = {CLAIM_ROWS, COUNT_OF(CLAIM_ROWS)};

void proto_claim_write(const ProtoClaim *claim, JsonWriter *json)
{
    proto_record_write_object(&CLAIM, claim, json);
}

bool proto_claim_read(JsonValue object, ProtoClaim *claim, Error *err)
{
    *claim = (ProtoClaim){0};
    return proto_record_read(&CLAIM, object, PROTO_EVERY_FIELD, claim, err);
}

void proto_claim_pack(const ProtoClaim *claim, Buffer *out)
{
    proto_record_pack(&CLAIM, claim, PROTO_EVERY_FIELD, out);
}

bool proto_claim_unpack(Reader *in, ProtoClaim *claim)
{
    *claim = (ProtoClaim){0};
    return proto_record_unpack(&CLAIM, in, PROTO_EVERY_FIELD, claim);
}

#define PIECE_FIELD(...) PROTO_FIELD_OF(ProtoPiece, __VA_ARGS__)
static const ProtoField PIECE_ROWS[] = {PROTO_PIECE_FIELDS(PIECE_FIELD)};
static const ProtoTable PIECE = {PIECE_ROWS, COUNT_OF(PIECE_ROWS)};

void proto_piece_write(const ProtoPiece *piece, JsonWriter *json)
{
    proto_record_write_object(&PIECE, piece, json);
}

bool proto_piece_read(JsonValue object, ProtoPiece *piece, Error *err)
{
    *piece = (ProtoPiece){0};
    return proto_record_read(&PIECE, object, PROTO_EVERY_FIELD, piece, err);
}

void proto_piece_pack(const ProtoPiece *piece, Buffer *out)
{
    proto_record_pack(&PIECE, piece, PROTO_EVERY_FIELD, out);
}

bool proto_piece_unpack(Reader *in, ProtoPiece *piece)
{
    *piece = (ProtoPiece){0};
    return proto_record_unpack(&PIECE, in, PROTO_EVERY_FIELD, piece);
}

#define GRANT_FIELD(...) PROTO_FIELD_OF(ProtoGrant, __VA_ARGS__)
static const ProtoField GRANT_ROWS[] = {PROTO_GRANT_FIELDS(GRANT_FIELD)};
static const ProtoTable GRANT = {GRANT_ROWS, COUNT_OF(GRANT_ROWS)};

void proto_grant_write(const ProtoGrant *grant, JsonWriter *json)
{
    proto_record_write_object(&GRANT, grant, json);
}

bool proto_grant_read(JsonValue object, ProtoGrant *grant, Error *err)
{
    *grant = (ProtoGrant){0};
    return proto_record_read(&GRANT, object, PROTO_EVERY_FIELD, grant, err);
}

void proto_grant_pack(const ProtoGrant *grant, Buffer *out)
{
    proto_record_pack(&GRANT, grant, PROTO_EVERY_FIELD, out);
}

bool proto_grant_unpack(Reader *in, ProtoGrant *grant)
{
    *grant = (ProtoGrant){0};
    return proto_record_unpack(&GRANT, in, PROTO_EVERY_FIELD, grant);
}
