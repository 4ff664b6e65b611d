#include "content/script.h"

#include <stdlib.h>
#include <string.h>

#include "base/files.h"
#include "base/memory.h"
#include "base/text.h"

enum {
    DEFAULT_MAX_BYTES = 64 << 20,
    DEFAULT_MAX_INSTRUCTIONS = 50000000,
    MAX_FILE_BYTES = 4 << 20,
    INSTRUCTIONS_PER_CHECK = 1000,
};

static const char MODULES[] = "script.modules"; // in the registry: what `require` has returned
static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

struct Script {
    lua_State *lua;
    ScriptDesc desc; // with the defaults filled in; `root` points at the member below
    FilePath root;
    size_t bytes;
    uint64_t instructions; // run by the innermost call
    int calls;             // how many are in progress
    const char *source;    // the file of the innermost call's function
    int hungry_line;       // the last line of it that was seen to run with memory half used
};

static Script *script_of(lua_State *lua)
{
    void *script = NULL;
    lua_getallocf(lua, &script);
    return script;
}

static void *allocate(void *context, void *block, size_t old_size, size_t new_size)
{
    Script *script = context;
    size_t others = script->bytes - (block ? old_size : 0);
    if (new_size == 0) {
        free(block);
        script->bytes = others;
        return NULL;
    }
    size_t limit = script->desc.max_bytes;
    bool grows = !block || new_size > old_size;
    if (script->calls > 0 && grows && (others > limit || new_size > limit - others))
        return NULL;
    script->bytes = others + new_size;
    return memory_resize(block, new_size, 1);
}

static void note_hungry_line(Script *script, lua_State *lua)
{
    lua_Debug frame;
    for (int level = 0; lua_getstack(lua, level, &frame); level++) {
        lua_getinfo(lua, "Sl", &frame);
        if (frame.currentline > 0 && text_equal(frame.source, script->source)) {
            script->hungry_line = frame.currentline;
            return;
        }
    }
}

static void count_instructions(lua_State *lua, lua_Debug *event)
{
    (void)event;
    Script *script = script_of(lua);
    script->instructions += (uint64_t)lua_gethookcount(lua);
    if (script->calls > 0 && script->bytes > script->desc.max_bytes / 2)
        note_hungry_line(script, lua);
    if (script->instructions <= script->desc.max_instructions)
        return;
    // From now on every instruction fails, so a pcall cannot carry on.
    lua_sethook(lua, count_instructions, LUA_MASKCOUNT, 1);
    lua_pushfstring(lua, "ran for more than %I instructions; is a loop endless?",
                    (lua_Integer)script->desc.max_instructions);
    lua_error(lua);
}

// Whether a message begins with "FILE.lua:LINE:".
static bool is_located(const char *message)
{
    const char *colon = strstr(message, ".lua:");
    return colon && colon[strlen(".lua:")] >= '0' && colon[strlen(".lua:")] <= '9' &&
           strcspn(message, "\"':") > (size_t)(colon - message);
}

// The message handler. It makes sure that an error says where it happened, and adds where the
// call came from when that is another file, since a library is rarely the one at fault.
static int locate_error(lua_State *lua)
{
    const char *message = lua_isstring(lua, 1) ? lua_tostring(lua, 1) : "an error was raised";
    lua_Debug frame;
    for (int level = 1; lua_getstack(lua, level, &frame); level++) {
        lua_getinfo(lua, "Sl", &frame);
        if (frame.currentline <= 0)
            continue;
        const char *file = frame.source + 1;
        if (!is_located(message)) {
            message = lua_pushfstring(lua, "%s:%d: %s", file, frame.currentline, message);
        } else if (!strstr(message, frame.short_src)) {
            lua_pushfstring(lua, "%s (from %s:%d)", message, file, frame.currentline);
            return 1;
        }
    }
    lua_pushstring(lua, message);
    return 1;
}

// Pushes the file as a function, or fails and pushes nothing.
static bool load_file(Script *script, const char *path, Error *err)
{
    Buffer file = {0};
    if (!files_read(files_path("%s/%s", script->root.text, path).text, MAX_FILE_BYTES, &file,
                    err)) {
        buffer_free(&file);
        return false;
    }
    if (text_starts_with(buffer_text(&file), BYTE_ORDER_MARK))
        buffer_drop_front(&file, strlen(BYTE_ORDER_MARK));
    if (script->desc.on_read)
        script->desc.on_read(script->desc.context, path, buffer_text(&file), file.size);

    // Only text: Lua does not check precompiled code.
    FilePath name = files_path("@%s", path);
    int status = luaL_loadbufferx(script->lua, buffer_text(&file), file.size, name.text, "t");
    buffer_free(&file);
    if (status == LUA_OK)
        return true;
    const char *message = lua_tostring(script->lua, -1);
    if (is_located(message))
        error_write(err, "%s", message);
    else
        error_write(err, "%s:1: %s", path, message);
    lua_pop(script->lua, 1);
    return false;
}

static bool is_module_name(const char *name, size_t size)
{
    return size > 0 && name[0] != '.' && !strstr(name, "..") &&
           strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_.") == size;
}

static int require_module(lua_State *lua)
{
    size_t size = 0;
    const char *name = luaL_checklstring(lua, 1, &size);
    if (!is_module_name(name, size))
        return luaL_error(lua, "\"%s\" is not a module name such as \"art.kit\"", name);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, MODULES);
    int modules = lua_gettop(lua);
    if (lua_getfield(lua, modules, name) == LUA_TLIGHTUSERDATA)
        return luaL_error(lua, "\"%s\" requires itself, or failed earlier", name);
    if (!lua_isnil(lua, -1))
        return 1;

    Error err;
    FilePath path = files_path("%s.lua", luaL_gsub(lua, name, ".", "/"));
    if (!load_file(script_of(lua), path.text, &err)) {
        lua_pushstring(lua, err.text);
        return lua_error(lua);
    }
    lua_pushlightuserdata(lua, NULL); // marks the module as being loaded
    lua_setfield(lua, modules, name);
    lua_call(lua, 0, 1);
    if (lua_isnil(lua, -1))
        lua_pushboolean(lua, true);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, modules, name);
    return 1;
}

Script *script_create(const ScriptDesc *desc)
{
    Script *script = MEMORY_NEW(Script);
    script->root = files_path("%s", desc->root);
    script->desc = *desc;
    script->desc.root = script->root.text;
    if (desc->max_bytes == 0)
        script->desc.max_bytes = DEFAULT_MAX_BYTES;
    if (desc->max_instructions == 0)
        script->desc.max_instructions = DEFAULT_MAX_INSTRUCTIONS;
    script->lua = lua_newstate(allocate, script);
    sandbox_open_libraries(script->lua, desc->seed);
    lua_register(script->lua, "require", require_module);
    return script;
}

void script_destroy(Script *script)
{
    if (!script)
        return;
    lua_close(script->lua);
    free(script);
}

lua_State *script_lua(Script *script)
{
    return script->lua;
}

bool script_call(Script *script, int arguments, int results, Error *err)
{
    lua_State *lua = script->lua;
    int handler = lua_gettop(lua) - arguments;
    lua_Debug callee;
    lua_pushvalue(lua, handler);
    ASSERT(lua_isfunction(lua, -1));
    lua_getinfo(lua, ">S", &callee);
    lua_pushcfunction(lua, locate_error);
    lua_insert(lua, handler);

    uint64_t outer_instructions = script->instructions;
    const char *outer_source = script->source;
    script->instructions = 0;
    script->source = callee.source;
    script->hungry_line = 0;
    lua_sethook(lua, count_instructions, LUA_MASKCOUNT, INSTRUCTIONS_PER_CHECK);
    script->calls++;
    int status = lua_pcall(lua, arguments, results, handler);
    script->calls--;
    script->instructions = outer_instructions;
    script->source = outer_source;

    lua_remove(lua, handler);
    if (status == LUA_OK)
        return true;
    // Lua unwinds without calling the handler when memory runs out, so the line is known only
    // if it ran out gradually.
    if (status == LUA_ERRMEM && script->hungry_line > 0)
        error_write(err, "%s:%d: needs more than %zu KiB of memory", callee.short_src,
                    script->hungry_line, script->desc.max_bytes >> 10);
    else if (status == LUA_ERRMEM)
        error_write(err, "%s: needs more than %zu KiB of memory", callee.short_src,
                    script->desc.max_bytes >> 10);
    else
        error_write(err, "%s", lua_tostring(lua, -1));
    lua_pop(lua, 1);
    return false;
}

void script_describe_line(Script *script, char *out, size_t out_size)
{
    lua_Debug frame = {.source = "@?"};
    for (int level = 1; frame.currentline <= 0 && lua_getstack(script->lua, level, &frame); level++)
        lua_getinfo(script->lua, "Sl", &frame);
    text_format(out, out_size, "%s:%d", frame.source + 1, frame.currentline);
}

bool script_run_file(Script *script, const char *path, int results, Error *err)
{
    return load_file(script, path, err) && script_call(script, 0, results, err);
}

bool script_run_folder(Script *script, const char *folder, Error *err)
{
    FilePaths files = {0};
    bool ok = files_list(files_path("%s/%s", script->root.text, folder).text, &files, err);
    ARRAY_FOR_EACH (const FilePath, file, &files)
        if (ok && text_ends_with(file->text, ".lua"))
            ok = script_run_file(script, files_path("%s/%s", folder, file->text).text, 0, err);
    ARRAY_FREE(&files);
    return ok;
}
