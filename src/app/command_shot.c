#include "app/commands.h"
#include "app/job.h"
#include "view/view.h"
#include "workbench/overlay.h"

#include <SDL_image.h>

enum {
    LARGEST_SUPERSAMPLED = 2560
};

static bool draw(Job *job, const Arguments *arguments, Canvas *canvas, Vec2 size, double unit) {
    Problems problems = {0};
    View *view = view_create(canvas, job->level, arguments->assets, &job->documents, &problems);
    problems_print(&problems, stderr);
    problems_free(&problems);
    if (!view) {
        return false;
    }
    Sim sim = sim_resume(job->level, &job->replay.save);
    view_cut(view, &sim.world);
    for (int tick = 0; tick < job->ticks; tick++) {
        job_step(job, &sim);
        view_observe(view, &sim);
    }
    const bool whole = arguments->options[OPTION_WHOLE];
    const Camera camera =
        whole ? view_whole_room(sim.world.level, size) : view_camera(view, &sim.world, size, 1);
    view_draw(view, &sim.world, &camera, 1);
    if (arguments->options[OPTION_OVERLAY]) {
        overlay_draw(canvas, &camera, &sim, 1, &(OverlayFilter){0}, unit);
        overlay_draw_key(canvas, &sim, (Rect){0, 0, size.x, size.y}, unit);
    }
    if (!whole) {
        view_draw_hud(view, &sim.world, 1);
    }
    canvas_flush(canvas);
    view_destroy(view);
    sim_free(&sim);
    return true;
}

static SDL_Surface *create_surface(int width, int height) {
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_XRGB8888);
}

/* The software renderer does not smooth edges, so it draws at twice the size. */
static bool shoot(Job *job, const Arguments *arguments) {
    const char *path = arguments->options[OPTION_OUTPUT];
    const int scale = SDL_max(arguments->width, arguments->height) > LARGEST_SUPERSAMPLED ? 1 : 2;
    SDL_Surface *picture = create_surface(arguments->width, arguments->height);
    SDL_Surface *large = create_surface(arguments->width * scale, arguments->height * scale);
    SDL_Renderer *renderer = large && picture ? SDL_CreateSoftwareRenderer(large) : NULL;
    bool ok = renderer != NULL;
    if (ok) {
        Canvas *canvas = canvas_create(renderer);
        const double unit = scale * fmax(1, floor(arguments->height / 720.0));
        ok = draw(job, arguments, canvas, (Vec2){large->w, large->h}, unit);
        SDL_RenderFlush(renderer);
        canvas_destroy(canvas);
        SDL_DestroyRenderer(renderer);
    } else {
        complain("cannot draw: %s", SDL_GetError());
    }
    if (ok && (SDL_SoftStretchLinear(large, NULL, picture, NULL) || IMG_SavePNG(picture, path))) {
        complain("%s: cannot be written: %s", path, SDL_GetError());
        ok = false;
    }
    SDL_FreeSurface(large);
    SDL_FreeSurface(picture);
    return ok;
}

Status command_shot(const Arguments *arguments) {
    const char *path = arguments->options[OPTION_OUTPUT];
    const int error = file_check_writable(path);
    if (error) {
        complain("%s: cannot be written: %s", path, strerror(error));
        return STATUS_BAD_INPUT;
    }
    Job job;
    const bool ok =
        job_open(&job, arguments, arguments->operands[0], arguments->options[OPTION_INPUT]) &&
        shoot(&job, arguments);
    job_free(&job);
    return ok ? STATUS_OK : STATUS_BAD_INPUT;
}
