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
    int picture_pipe, sound_pipe;
    SoundSource sound;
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
static int spawn_ffmpeg(Recording *recording, const char *path, int pictures, int sound)
{
    char size[32], rate[16], sound_pipe[24];
    TEXT_FORMAT(size, "%dx%d", recording->width, recording->height);
    TEXT_FORMAT(rate, "%d", recording->sound.rate);
    TEXT_FORMAT(sound_pipe, "pipe:%d", sound);
    // The prefix keeps a name with a dash or a colon from being read as an option or a protocol.
    FilePath output = files_path("file:%s", path);
    // We fill the two pipes in turn, so ffmpeg must never wait on one while the other is full: it
    // probes neither, and queues what it cannot use yet.
    // clang-format off
    char *const arguments[] = {
        "ffmpeg", "-loglevel", "error", "-y",
        "-probesize", "32", "-thread_queue_size", "16",
        "-f", "rawvideo", "-pixel_format", "rgba", "-video_size", size,
        "-framerate", FRAMES_PER_SECOND_TEXT, "-i", "pipe:0",
        "-probesize", "32", "-thread_queue_size", "4096",
        "-f", "s16le", "-ar", rate, "-ac", "2", "-i", sound_pipe,
        "-vf", "crop=trunc(iw/2)*2:trunc(ih/2)*2", // players need even sides
        "-pix_fmt", "yuv420p", "-preset", "ultrafast", "-crf", "18", output.text, NULL,
    };
    // clang-format on
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, pictures, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, sound, sound); // which keeps it open
    int failure = posix_spawnp(&recording->ffmpeg, "ffmpeg", &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

static bool make_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

static void close_both(int first, int second)
{
    if (first >= 0)
        close(first);
    if (second >= 0)
        close(second);
}

Recording *recording_start(const char *path, int width, int height, SoundSource sound, Error *err)
{
    signal(SIGPIPE, SIG_IGN); // if ffmpeg gives up, writing must fail rather than kill us
    Recording recording = {.width = width, .height = height, .sound = sound};
    int pictures[2] = {-1, -1}, samples[2] = {-1, -1};
    int failure = make_pipe(pictures) && make_pipe(samples)
                      ? spawn_ffmpeg(&recording, path, pictures[0], samples[0])
                      : errno;
    close_both(pictures[0], samples[0]);
    if (failure) {
        close_both(pictures[1], samples[1]);
        error_write(err, "recording needs ffmpeg, which cannot be run: %s", strerror(failure));
        return NULL;
    }
    recording.picture_pipe = pictures[1];
    recording.sound_pipe = samples[1];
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

static bool write_frame_of_sound(const Recording *recording)
{
    size_t frames = (size_t)recording->sound.rate / FRAMES_PER_SECOND;
    int16_t *samples = MEMORY_NEW_ARRAY(int16_t, 2 * frames);
    recording->sound.fill(recording->sound.context, samples, frames);
    bool written =
        write_all(recording->sound_pipe, (const uint8_t *)samples, 2 * frames * sizeof *samples);
    free(samples);
    return written;
}

bool recording_add_frame(Recording *recording, double seconds, Error *err)
{
    int64_t due = (int64_t)(seconds * FRAMES_PER_SECOND) + 1;
    if (recording->frames >= due)
        return true;
    uint8_t *pixels = capture_pixels(recording->width, recording->height);
    size_t size = (size_t)recording->width * recording->height * PIXEL_SIZE;
    while (recording->frames < due && write_frame_of_sound(recording) &&
           write_all(recording->picture_pipe, pixels, size))
        recording->frames++;
    free(pixels);
    return recording->frames == due || error_set(err, "ffmpeg stopped taking the recording");
}

bool recording_finish(Recording *recording, Error *err)
{
    if (!recording)
        return true;
    close_both(recording->picture_pipe, recording->sound_pipe);
    int status = 0;
    while (waitpid(recording->ffmpeg, &status, 0) < 0 && errno == EINTR)
        continue;
    free(recording);
    return (WIFEXITED(status) && WEXITSTATUS(status) == 0) ||
           error_set(err, "ffmpeg could not write the recording");
}
