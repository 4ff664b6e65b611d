#include "ui/screen.h"

#include "base/memory.h"
#include "base/text.h"
#include "pack/folder.h"
#include "platform/chord.h"
#include "support/test.h"

Screen *screen_open(void (*draw)(Screen *screen), void *state)
{
    Screen *screen = MEMORY_NEW(Screen);
    screen->draw = draw;
    screen->state = state;
    screen->input = (Input){SCREEN_WIDTH, SCREEN_HEIGHT, .density = 1, .wishes = &screen->wishes};
    screen->offscreen = offscreen_create(SCREEN_WIDTH, SCREEN_HEIGHT, NULL);
    REQUIRE(screen->offscreen);
    screen->pack = pack_load_folder(test_art_folder(), NULL);
    screen->ui = ui_create(NULL);
    REQUIRE(screen->pack && screen->ui && fonts_load(screen->ui->fonts, screen->pack));
    screen->ui->chosen_scale = 1;
    screen_frame(screen);
    screen_frame(screen);
    return screen;
}

void screen_close(Screen *screen)
{
    ui_destroy(screen->ui);
    pack_close(screen->pack);
    offscreen_destroy(screen->offscreen);
    free(screen);
}

void screen_frame(Screen *screen)
{
    screen->now += 0.05;
    ui_begin(screen->ui, &screen->input, screen->now);
    screen->draw(screen);
    ui_end(screen->ui);
    screen->input.event_count = 0;
}

static void send(Screen *screen, InputEvent event)
{
    event.x = screen->input.pointer_x;
    event.y = screen->input.pointer_y;
    screen->input.events[screen->input.event_count++] = event;
    screen_frame(screen);
}

static void move(Screen *screen, Point to)
{
    screen->input.has_pointer = true;
    screen->input.pointer_x = (int)to.x;
    screen->input.pointer_y = (int)to.y;
}

void screen_point(Screen *screen, float x, float y)
{
    move(screen, (Point){x, y});
    screen_frame(screen);
}

void screen_button(Screen *screen, MouseButton button, bool down, int clicks)
{
    screen->input.buttons[button] = down;
    send(screen, (InputEvent){down ? INPUT_MOUSE_DOWN : INPUT_MOUSE_UP, .button = button,
                              .clicks = clicks});
}

// The pointer moves in the frame of the press or the release, as it does when frames are slow.
void screen_drag(Screen *screen, Point from, Point to)
{
    move(screen, from);
    screen_button(screen, MOUSE_LEFT, true, 1);
    move(screen, to);
    screen_button(screen, MOUSE_LEFT, false, 1);
    screen_frame(screen);
}

void screen_click(Screen *screen, float x, float y)
{
    screen_drag(screen, (Point){x, y}, (Point){x, y});
}

void screen_double_click(Screen *screen, float x, float y)
{
    screen_click(screen, x, y);
    screen_button(screen, MOUSE_LEFT, true, 2);
    screen_button(screen, MOUSE_LEFT, false, 2);
}

void screen_wheel(Screen *screen, int notches)
{
    send(screen, (InputEvent){INPUT_WHEEL, .notches = notches});
}

void screen_press(Screen *screen, const char *chord)
{
    Chord parsed;
    REQUIRE(chord_parse(chord, &parsed, NULL));
    send(screen,
         (InputEvent){INPUT_KEY_DOWN, parsed.shift, parsed.control, parsed.alt, .key = parsed.key,
                      .letter = (char)(parsed.key >= 'a' && parsed.key <= 'z' ? parsed.key : 0)});
    screen_frame(screen);
}

void screen_type(Screen *screen, const char *text)
{
    InputEvent event = {INPUT_TEXT};
    REQUIRE(TEXT_COPY(event.text, text));
    send(screen, event);
}

void screen_paste(Screen *screen, const char *text)
{
    TEXT_COPY(screen->input.pasted, text);
    send(screen, (InputEvent){INPUT_PASTE});
}
