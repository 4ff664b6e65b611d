#include "proto/command.h"

#include <string.h>

#include "proto/record.h"

// A row does not know which struct it is in, so each command's table is built in a function of
// its own, where `Record` names that struct.
#define AS_FIELD(...) PROTO_FIELD_OF(Record, __VA_ARGS__)
#define AS_TABLE(NAME, name, Struct, FIELDS)                   \
    static ProtoTable table_of_##name(void)                    \
    {                                                          \
        typedef Struct Record;                                 \
        static const ProtoField fields[] = {FIELDS(AS_FIELD)}; \
        return (ProtoTable){fields, COUNT_OF(fields)};         \
    }
PROTO_COMMANDS(AS_TABLE, PROTO_COMMAND_SKIP)

#define AS_ROW(NAME, name, ...) [PROTO_COMMAND_##NAME] = {#name, table_of_##name},
#define AS_BARE_ROW(NAME, name) [PROTO_COMMAND_##NAME] = {#name, NULL},

static const struct {
    const char *name;
    ProtoTable (*table)(void);
} commands[PROTO_COMMAND_COUNT] = {PROTO_COMMANDS(AS_ROW, AS_BARE_ROW)};

const char *proto_command_name(ProtoCommandType type)
{
    return commands[type].name;
}

static ProtoTable table_for(ProtoCommandType type)
{
    return commands[type].table ? commands[type].table() : (ProtoTable){0};
}

// Every member of the union starts here.
enum {
    FIELDS_OFFSET = offsetof(ProtoCommand, login)
};

void proto_command_encode(const ProtoCommand *command, Buffer *out)
{
    ProtoTable table = table_for(command->type);
    const char *fields = (const char *)command + FIELDS_OFFSET;
    JsonWriter json = {.out = out};
    json_begin_object(&json, NULL);
    json_put_string(&json, "t", commands[command->type].name);
    json_put_int(&json, "seq", command->seq);
    proto_record_write(&table, fields, proto_record_present(&table, fields), &json);
    json_end_object(&json);
}

// Reads the digits in `: 123` up to the end of the member; 0 if that is not what is there.
static int64_t salvage_number(const char *at, const char *end)
{
    while (at < end && (*at == ':' || *at == ' '))
        at++;
    int64_t number = 0;
    for (; at < end && *at >= '0' && *at <= '9' && number <= JSON_INT_MAX; at++)
        number = number * 10 + (*at - '0');
    bool ends_here = at < end && (*at == ',' || *at == '}' || *at == ' ');
    return ends_here && number <= JSON_INT_MAX ? number : 0;
}

// Finds the outermost "seq" in text that the parser refused. A program that sends half a
// surrogate pair is still waiting for the reply to that command.
static int64_t salvage_seq(const char *text, size_t size)
{
    static const char key[] = "\"seq\"";
    const size_t key_size = sizeof key - 1;
    int depth = 0;
    bool in_string = false;
    for (size_t i = 0; i < size; i++) {
        if (!in_string && depth == 1 && size - i > key_size && !memcmp(text + i, key, key_size))
            return salvage_number(text + i + key_size, text + size);
        if (text[i] == '"')
            in_string = !in_string;
        else if (in_string)
            i += text[i] == '\\';
        else
            depth += (text[i] == '{' || text[i] == '[') - (text[i] == '}' || text[i] == ']');
    }
    return 0;
}

static ProtoError read_command(JsonValue root, ProtoCommand *command, Error *err)
{
    if (!json_get_object(root, NULL, &root, err))
        return PROTO_ERROR_BAD_MESSAGE;
    if (!json_get_int(root, "seq", 0, JSON_INT_MAX, &command->seq, err))
        return PROTO_ERROR_BAD_SEQ;
    if (!json_require(root, "t", err))
        return PROTO_ERROR_BAD_MESSAGE;

    JsonValue name = json_member(root, "t");
    for (int type = 0; type < PROTO_COMMAND_COUNT; type++) {
        if (!json_string_equals(name, commands[type].name))
            continue;
        command->type = (ProtoCommandType)type;
        ProtoTable table = table_for(command->type);
        char *fields = (char *)command + FIELDS_OFFSET;
        bool valid = proto_record_read(&table, root, PROTO_EVERY_FIELD, fields, err);
        return valid ? PROTO_OK : PROTO_ERROR_BAD_FIELD;
    }
    json_fail(name, err, "there is no such command");
    return PROTO_ERROR_UNKNOWN_COMMAND;
}

ProtoError proto_command_decode(const char *text, size_t size, ProtoCommand *command, Error *err)
{
    memset(command, 0, sizeof *command);
    JsonLimits limits = {.max_size = PROTO_COMMAND_SIZE_MAX, .max_depth = PROTO_DEPTH_MAX};
    JsonDocument *document = json_parse(text, size, limits, err);
    if (!document) {
        command->seq = salvage_seq(text, size);
        return PROTO_ERROR_BAD_MESSAGE;
    }
    ProtoError result = read_command(json_root(document), command, err);
    json_document_destroy(document);
    return result;
}

void proto_command_pack(const ProtoCommand *command, Buffer *out)
{
    ProtoTable table = table_for(command->type);
    buffer_put_varuint(out, command->type);
    buffer_put_varint(out, command->seq);
    proto_record_pack(&table, (const char *)command + FIELDS_OFFSET, PROTO_EVERY_FIELD, out);
}

bool proto_command_unpack(Reader *in, ProtoCommand *command)
{
    memset(command, 0, sizeof *command);
    uint64_t type = reader_varuint(in);
    if (type >= PROTO_COMMAND_COUNT) {
        in->failed = true;
        return false;
    }
    command->type = (ProtoCommandType)type;
    command->seq = reader_varint(in);
    ProtoTable table = table_for(command->type);
    return proto_record_unpack(&table, in, PROTO_EVERY_FIELD, (char *)command + FIELDS_OFFSET);
}
