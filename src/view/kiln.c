#include "view/kiln.h"

#include "view/image.h"

void order_fill(Order *order) {
    SDL_Surface *image = image_decode(order->file, order->raster.width, order->raster.height);
    order->image = image;
    if (!image) {
        return;
    }
    if (order->blur > 0) {
        image_blur(image, order->blur);
    }
    if (order->raster.mirrored) {
        image_mirror(image);
    }
    if (order->raster.white) {
        image_whiten(image);
    } else {
        image_bleed(image);
    }
}

static int work(void *context) {
    Kiln *kiln = context;
    for (size_t i = 0; i < kiln->orders.count && !atomic_load(&kiln->stops); i++) {
        order_fill(&kiln->orders.items[i]);
        atomic_store(&kiln->done, i + 1);
    }
    return 0;
}

void kiln_start(Kiln *kiln) {
    kiln->thread = SDL_CreateThread(work, "kiln", kiln);
}

bool kiln_take(Kiln *kiln, Order *order) {
    if (kiln->taken == atomic_load(&kiln->done)) {
        return false;
    }
    *order = kiln->orders.items[kiln->taken++];
    return true;
}

void kiln_stop(Kiln *kiln) {
    atomic_store(&kiln->stops, true);
    SDL_WaitThread(kiln->thread, NULL);
    for (Order order; kiln_take(kiln, &order);) {
        SDL_FreeSurface(order.image);
    }
    ARRAY_FREE(&kiln->orders);
    *kiln = (Kiln){0};
}
