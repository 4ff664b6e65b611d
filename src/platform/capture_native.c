#include "platform/capture.h"

#include <GLES3/gl3.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/files.h"
#include "base/memory.h"
#include "base/png.h"
#include "base/text.h"

#define FRAMES_PER_SECOND_TEXT "30"
enum {
    FRAMES_PER_SECOND = 30,
    PIXEL_SIZE = 4
};

extern char **environ; // NOLINT(readability-redundant-declaration): POSIX has no header for it

struct Recording {
    pid_t ffmpeg;
    int pipe;
    int width, height;
    int64_t frames;
};

uint8_t *capture_pixels(int width, int height)
{
    size_t row_size = (size_t)width * PIXEL_SIZE;
    uint8_t *upside_down = MEMORY_NEW_ARRAY(uint8_t, row_size * height);
    uint8_t *pixels = MEMORY_NEW_ARRAY(uint8_t, row_size * height);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, upside_down);
    for (int y = 0; y < height; y++)
        memcpy(pixels + row_size * y, upside_down + row_size * (height - 1 - y), row_size);
    for (size_t alpha = PIXEL_SIZE - 1; alpha < row_size * height; alpha += PIXEL_SIZE)
        pixels[alpha] = UINT8_MAX;
    free(upside_down);
    return pixels;
}

bool capture_save_png(const char *path, int width, int height, Error *err)
{
    uint8_t *pixels = capture_pixels(width, height);
    bool saved = png_save(path, pixels, width, height, err);
    free(pixels);
    return saved;
}

// Returns 0 or an errno.
static int spawn_ffmpeg(Recording *recording, const char *path, int input)
{
    char size[32];
    TEXT_FORMAT(size, "%dx%d", recording->width, recording->height);
    // The prefix keeps a name with a dash or a colon from being read as an option or a protocol.
    FilePath output = files_path("file:%s", path);
    // clang-format off
    char *const arguments[] = {
        "ffmpeg", "-loglevel", "error", "-y",
        "-f", "rawvideo", "-pixel_format", "rgba", "-video_size", size,
        "-framerate", FRAMES_PER_SECOND_TEXT, "-i", "pipe:0",
        "-vf", "crop=trunc(iw/2)*2:trunc(ih/2)*2", // players need even sides
        "-pix_fmt", "yuv420p", "-preset", "ultrafast", "-crf", "18", output.text, NULL,
    };
    // clang-format on
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    int failure = posix_spawnp(&recording->ffmpeg, "ffmpeg", &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

Recording *recording_start(const char *path, int width, int height, Error *err)
{
    int ends[2];
    if (pipe(ends) != 0) {
        error_write(err, "cannot make a pipe to ffmpeg: %s", strerror(errno));
        return NULL;
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    signal(SIGPIPE, SIG_IGN); // if ffmpeg gives up, writing must fail rather than kill us

    Recording recording = {.pipe = ends[1], .width = width, .height = height};
    int failure = spawn_ffmpeg(&recording, path, ends[0]);
    close(ends[0]);
    if (failure) {
        close(ends[1]);
        error_write(err, "recording needs ffmpeg, which cannot be run: %s", strerror(failure));
        return NULL;
    }
    return memory_copy(&recording, sizeof recording);
}

static bool write_all(int pipe, const uint8_t *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t written = write(pipe, bytes + done, size - done);
        if (written < 0 && errno != EINTR)
            return false;
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}

bool recording_add_frame(Recording *recording, double seconds, Error *err)
{
    int64_t due = (int64_t)(seconds * FRAMES_PER_SECOND) + 1;
    if (recording->frames >= due)
        return true;
    uint8_t *pixels = capture_pixels(recording->width, recording->height);
    size_t size = (size_t)recording->width * recording->height * PIXEL_SIZE;
    while (recording->frames < due && write_all(recording->pipe, pixels, size))
        recording->frames++;
    free(pixels);
    return recording->frames == due || error_set(err, "ffmpeg stopped taking the recording");
}

bool recording_finish(Recording *recording, Error *err)
{
    if (!recording)
        return true;
    close(recording->pipe);
    int status = 0;
    while (waitpid(recording->ffmpeg, &status, 0) < 0 && errno == EINTR)
        continue;
    free(recording);
    return (WIFEXITED(status) && WEXITSTATUS(status) == 0) ||
           error_set(err, "ffmpeg could not write the recording");
}
