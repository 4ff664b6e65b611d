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
    MAX_FILE_SIZE = 1024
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

void profile_remember_name(const char *name)
{
    FilePath path = profile_path("name");
    char known[NAME_SIZE];
    Error err;
    if (read_line(path.text, known, sizeof known, NULL) && text_equal(known, name))
        return;
    if (!make_profile_folder(&err) || !write_line(path.text, name, FILE_WRITE_DURABLE, &err))
        log_warning("this character will not be remembered: %s", err.text);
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
