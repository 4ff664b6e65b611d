#include "proto/errors.h"

#include "base/text.h"

#define AS_ROW(NAME, code, message) [PROTO_ERROR_##NAME] = {code, message},

static const struct {
    const char *code, *message;
} errors[PROTO_ERROR_COUNT] = {[PROTO_OK] = {"ok", ""}, PROTO_ERRORS(AS_ROW)};

const char *proto_error_code(ProtoError error)
{
    return errors[error].code;
}

const char *proto_error_message(ProtoError error)
{
    return errors[error].message;
}

ProtoError proto_error_from_code(const char *code)
{
    for (int error = PROTO_OK + 1; error < PROTO_ERROR_COUNT; error++) {
        if (text_equal(errors[error].code, code))
            return (ProtoError)error;
    }
    return PROTO_ERROR_UNAVAILABLE;
}
