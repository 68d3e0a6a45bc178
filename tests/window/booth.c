#include "booth.h"

#include "testing.h"

#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MOST_FRAMES = 600
};

int booth_start_server(void **state) {
    int channel[2];
    assert_int_equal(pipe(channel), 0);
    pid_t *server = *state = memory_alloc(sizeof *server);
    *server = fork();
    if (*server == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(channel[1], STDOUT_FILENO);
        execlp("Xvfb", "Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset",
               (char *)NULL);
        _exit(127);
    }
    close(channel[1]);
    char display[16] = ":";
    for (size_t i = 1; i < sizeof display - 1 && !strchr(display, '\n'); i++) {
        assert_int_equal(read(channel[0], display + i, 1), 1);
    }
    display[strcspn(display, "\n")] = '\0';
    setenv("DISPLAY", display, 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("SDL_RENDER_DRIVER", "software", 1);
    setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
    return 0;
}

int booth_stop_server(void **state) {
    pid_t *server = *state;
    kill(*server, SIGTERM);
    waitpid(*server, NULL, 0);
    free(server);
    return 0;
}

Booth *booth_open(const char *level) {
    Booth *booth = memory_alloc(sizeof *booth);
    Scratch *scratch = &booth->scratch;
    *scratch = scratch_open();
    scratch_copy_assets(scratch);
    setenv("XDG_DATA_HOME", scratch_path(scratch, "data"), 1);
    const Arguments arguments = {.assets = scratch->assets, .ticks = -1};
    assert_true(
        job_open(&booth->job, &arguments, scratch_write(scratch, "level.json", level), NULL));
    assert_true(window_open(&booth->window));
    assert_true(game_open(&booth->game, &booth->job, (GameSetup){.assets = scratch->assets},
                          &booth->window));
    booth_send("search --sync --onlyvisible --name '^Wick' windowfocus --sync");
    booth_await(booth, session_tick(booth->game.session) > 0 && !booth->game.unfocused);
    return booth;
}

void booth_close(Booth *booth) {
    assert_true(game_close(&booth->game));
    window_close(&booth->window);
    job_free(&booth->job);
    scratch_close(&booth->scratch);
    free(booth);
}

void booth_send(const char *format, ...) {
    Text command = {0};
    text_add(&command, "timeout 60 xdotool ");
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&command, format, arguments);
    va_end(arguments);
    assert_int_equal(system(text_string(&command)), 0);
    text_free(&command);
}

void booth_frame(Booth *booth, int frames, const char *awaited) {
    if (frames > MOST_FRAMES) {
        fail_msg("waited in vain for %s", awaited);
    }
    game_frame(&booth->game);
}

void booth_click(Booth *booth, UiId widget) {
    const Ui *ui = &booth->game.bench.ui;
    Rect rect;
    booth_await(booth, ui_find(ui, widget, &rect));
    const int gesture = ui->gesture;
    booth_send("mousemove %.0f %.0f click 1", rect_centre(rect).x, rect_centre(rect).y);
    booth_await(booth, ui->gesture > gesture && !ui->down);
}

const World *booth_world(const Booth *booth) {
    return &booth->game.session->sim.world;
}

Vec2 booth_feet(const Booth *booth) {
    return world_transform(booth_world(booth), booth_world(booth)->now.hero)->position;
}
