#include "apps/client/profile.h"

#include <sodium.h>
#include <string.h>

#include "base/files.h"
#include "base/folders.h"
#include "base/log.h"
#include "base/text.h"
#include "proto/names.h"

#define DEFAULT_NAME "Rowan"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum {
    MAX_FILE_SIZE = 1024,
    MAX_CHARACTERS = 32
};

static FilePath profile_path(const char *file)
{
    FilePath data = folders_data();
    return files_path("%s/player/%s", data.text, file);
}

static bool make_profile_folder(Error *err)
{
    FilePath folder = profile_path("");
    return files_make_folder(folder.text, err);
}

static bool read_line(const char *path, char *line, size_t line_size, Error *err)
{
    Buffer contents = {0};
    bool read = files_read(path, MAX_FILE_SIZE, &contents, err);
    const char *text = buffer_text(&contents);
    if (text_starts_with(text, BYTE_ORDER_MARK))
        text += strlen(BYTE_ORDER_MARK);
    text_format(line, line_size, "%.*s", (int)strcspn(text, "\r\n"), text);
    buffer_free(&contents);
    return read;
}

static bool write_line(const char *path, const char *line, FileWrite how, Error *err)
{
    Buffer contents = {0};
    buffer_printf(&contents, "%s\n", line);
    bool written = files_write(path, contents.bytes, contents.size, how, err);
    buffer_free(&contents);
    return written;
}

void profile_last_name(char name[NAME_SIZE])
{
    FilePath path = profile_path("name");
    Error err;
    if (read_line(path.text, name, NAME_SIZE, &err) && proto_check_character_name(name, &err))
        return;
    if (files_exists(path.text))
        log_warning("ignoring %s: %s", path.text, err.text);
    text_copy(name, NAME_SIZE, DEFAULT_NAME);
}

void profile_recall(const char *file, char *line, size_t line_size)
{
    FilePath path = profile_path(file);
    read_line(path.text, line, line_size, NULL);
}

void profile_remember(const char *file, const char *line)
{
    FilePath path = profile_path(file);
    char known[MAX_FILE_SIZE];
    Error err;
    if (read_line(path.text, known, sizeof known, NULL) && text_equal(known, line))
        return;
    if (!make_profile_folder(&err) || !write_line(path.text, line, FILE_WRITE_DURABLE, &err))
        log_warning("your %s will not be remembered: %s", file, err.text);
}

size_t profile_characters(char (*names)[NAME_SIZE], size_t most)
{
    char line[MAX_FILE_SIZE];
    profile_recall("characters", line, sizeof line);
    size_t count = 0;
    for (const char *rest = line; *rest && count < most; rest += *rest == ',') {
        text_format(names[count], NAME_SIZE, "%.*s", (int)strcspn(rest, ","), rest);
        rest += strcspn(rest, ",");
        count += proto_check_character_name(names[count], NULL);
    }
    return count;
}

void profile_add_character(const char *name)
{
    char names[MAX_CHARACTERS - 1][NAME_SIZE];
    size_t count = profile_characters(names, MAX_CHARACTERS - 1);
    Buffer line = {0};
    buffer_printf(&line, "%s", name);
    for (size_t i = 0; i < count; i++)
        if (!text_equal_ignoring_case(names[i], name))
            buffer_printf(&line, ",%s", names[i]);
    profile_remember("characters", buffer_text(&line));
    buffer_free(&line);
}

static bool make_secret(const char *path, Error *err)
{
    if (sodium_init() < 0)
        return error_set(err, "the system gives no random numbers to make a password from");
    uint8_t bytes[PROFILE_SECRET_SIZE / 2];
    char secret[PROFILE_SECRET_SIZE];
    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2hex(secret, sizeof secret, bytes, sizeof bytes);
    return write_line(path, secret, FILE_WRITE_SECRET, err);
}

bool profile_secret(char secret[PROFILE_SECRET_SIZE], Error *err)
{
    FilePath path = profile_path("secret"), lock_path = profile_path("lock");
    File *lock = make_profile_folder(err) ? file_lock(lock_path.text, true, err) : NULL;
    bool found = lock && (files_exists(path.text) || make_secret(path.text, err)) &&
                 read_line(path.text, secret, PROFILE_SECRET_SIZE, err);
    file_close(lock);
    if (found && strspn(secret, "0123456789abcdef") != PROFILE_SECRET_SIZE - 1)
        return error_set(err, "%s, the password of your own characters, is damaged", path.text);
    return found;
}
