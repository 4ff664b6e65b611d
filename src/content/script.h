// A sandboxed Lua 5.4 state that gives the same results on every run.
//
// Scripts get the libraries of content/sandbox.h, and `require "art.kit"` runs ROOT/art/kit.lua
// once. Memory and instructions are bounded. A Script belongs to one thread at a time; separate
// Scripts share nothing.
#ifndef CONTENT_SCRIPT_H
#define CONTENT_SCRIPT_H

#include <lauxlib.h>
#include <lua.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "content/sandbox.h"

typedef struct Script Script;

// Told of each file before it runs, required ones included; `path` is relative to the root.
typedef void ScriptFileRead(void *context, const char *path, const char *text, size_t size);

typedef struct ScriptDesc {
    const char *root;          // the content folder; copied
    size_t max_bytes;          // 0 selects 64 MiB
    uint64_t max_instructions; // for each script_run_file or script_call; 0 selects 50 million
    uint64_t seed;             // of math.random
    ScriptFileRead *on_read;   // optional
    void *context;             // for on_read
} ScriptDesc;

Script *script_create(const ScriptDesc *desc);
void script_destroy(Script *script); // accepts NULL

// For registering functions and reading results. The memory bound holds only while a script runs,
// so pushing values from outside a call cannot raise an error.
lua_State *script_lua(Script *script);

// Runs ROOT/path and leaves `results` values on the stack. On failure leaves none and fills err
// with "FILE:LINE: cause".
bool script_run_file(Script *script, const char *path, int results, Error *err);

// Runs each FOLDER/*.lua, in the order of their names, until one fails.
bool script_run_folder(Script *script, const char *folder, Error *err);

// Like lua_pcall: pops a function and its arguments, and reports as script_run_file does.
bool script_call(Script *script, int arguments, int results, Error *err);

// For a C function that a script has called: writes the call's "FILE:LINE".
void script_describe_line(Script *script, char *out, size_t out_size);

#endif
