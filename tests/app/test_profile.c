/* The player's files, and the menus by controller alone. */
#include "app/menu.h"
#include "app/profile.h"
#include "support/scratch.h"
#include "testing.h"

static Scratch open_home(void) {
    Scratch scratch = scratch_open();
    scratch_run(&scratch, "mkdir -p data/wick");
    setenv("XDG_DATA_HOME", scratch_path(&scratch, "data"), 1);
    return scratch;
}

TEST(a_damaged_or_later_save_is_kept_aside_and_reported) {
    static const char *const SAVES[] = {"{'format': 1, 'gla", "{'format': 2}"};
    Scratch scratch = open_home();
    for (int i = 0; i < 2; i++) {
        Text trouble = {0};
        scratch_write(&scratch, "data/wick/save.json", SAVES[i]);
        Profile profile = profile_open(true, &trouble);
        const char *aside = arena_format(&scratch.arena, "data/wick/save.json.damaged-%d", i + 1);
        assert_false(profile.has_save);
        assert_contains(text_string(&trouble), aside);
        assert_string_equal(scratch_read(&scratch, aside), scratch_quote(&scratch, SAVES[i]));
        profile_close(&profile);
        text_free(&trouble);
    }
    scratch_close(&scratch);
}

TEST(a_full_disk_is_reported) {
    Scratch scratch = open_home();
    Text trouble = {0};
    Profile profile = profile_open(true, &trouble);
    profile.save_path = "/dev/full";
    profile_store_save(&profile, &(Progress){0}, &(Level){0}, &trouble);
    assert_contains(text_string(&trouble), "No space left");
    profile_close(&profile);
    text_free(&trouble);
    scratch_close(&scratch);
}

/* Each letter is a controller's button: a, b, x, or the pad's d, l, r and u. */
static MenuOutcome press(Menu *menu, Options *options, const char *letters) {
    MenuOutcome outcome = {0};
    for (; *letters; letters++) {
        static const char WAYS[] = "lrud";
        const char *way = strchr(WAYS, *letters);
        const int button = way ? SDL_CONTROLLER_BUTTON_DPAD_UP
                               : SDL_GameControllerGetButtonFromString((char[]){*letters, 0});
        const SDL_Event event = {
            .cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = (uint8_t)button}};
        outcome = menu_handle(menu, options, &event, way ? 1U << (way - WAYS) : 0, (Vec2){0, 0},
                              (Vec2){1280, 720});
    }
    return outcome;
}

TEST(options_are_set_by_controller_alone_and_kept) {
    Scratch scratch = open_home();
    Text trouble = {0};
    Profile profile = profile_open(false, &trouble);
    Menu menu = {.has_title = true};
    menu_open(&menu, MENU_TITLE);
    press(&menu, &profile.options,
          "da"
          "ll"
          "ddda"
          "ddl"
          "da"
          "dddd"
          "rr"
          "ax"
          "bb");
    assert_int_equal(press(&menu, &profile.options, "a").item, ITEM_BEGIN);
    profile_store_options(&profile, &trouble);
    profile_close(&profile);

    profile = profile_open(false, &trouble);
    const Options *options = &profile.options;
    assert_int_equal(trouble.length, 0);
    assert_int_equal(options->effects, 6);
    assert_false(options->shake);
    assert_int_equal(options->speed, 90);
    assert_int_equal(options->bindings.pad[__builtin_ctz(BUTTON_JUMP)], SDL_CONTROLLER_BUTTON_X);
    assert_int_equal(options->bindings.pad[__builtin_ctz(BUTTON_ATTACK)], SDL_CONTROLLER_BUTTON_A);
    profile_close(&profile);
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_damaged_or_later_save_is_kept_aside_and_reported),
        cmocka_unit_test(a_full_disk_is_reported),
        cmocka_unit_test(options_are_set_by_controller_alone_and_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
