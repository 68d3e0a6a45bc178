#include "contact.h"

#include <string.h>

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

typedef struct {
    double x, y;
} Point;

static WickBox start_of(Party party) {
    const WickBox end = party.collider->box;
    const WickOwner *owner = &party.slot->owner;
    return (WickBox){end.min_x - owner->moved_x, end.min_y - owner->moved_y,
                     end.max_x - owner->moved_x, end.max_y - owner->moved_y};
}

bool wick_parties_meet(Party a, Party b) {
    const WickBox boxes[2][2] = {{start_of(a), start_of(b)}, {a.collider->box, b.collider->box}};
    /* They overlap while all four depths are positive, and each changes at a steady rate. */
    double depths[2][4];
    for (int end = 0; end < 2; end++) {
        const WickBox *pair = boxes[end];
        depths[end][0] = (double)pair[1].max_x - pair[0].min_x;
        depths[end][1] = (double)pair[0].max_x - pair[1].min_x;
        depths[end][2] = (double)pair[1].max_y - pair[0].min_y;
        depths[end][3] = (double)pair[0].max_y - pair[1].min_y;
    }
    double from = 0;
    double until = 1;
    for (int side = 0; side < 4; side++) {
        const double before = depths[0][side];
        const double after = depths[1][side];
        if (before <= 0 && after <= 0) {
            return false;
        }
        if (before <= 0 || after <= 0) {
            const double crossing = before / (before - after);
            from = before <= 0 && crossing > from ? crossing : from;
            until = after <= 0 && crossing < until ? crossing : until;
        }
    }
    return from < until;
}

static Point centre_of(Party party) {
    const WickBox box = start_of(party);
    return (Point){((double)box.min_x + box.max_x) / 2, ((double)box.min_y + box.max_y) / 2};
}

static double distance_squared(Point a, Point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

Contact wick_contact_between(Party source, Party target) {
    const WickOwner *owner = &source.slot->owner;
    const Point attacker = {owner->x - owner->moved_x, owner->y - owner->moved_y};
    return (Contact){.source = source,
                     .target = target,
                     .distance = distance_squared(centre_of(source), centre_of(target)),
                     .attacker_distance = distance_squared(attacker, centre_of(target))};
}

int wick_contact_compare_parties(const void *a, const void *b) {
    const Contact *first = a;
    const Contact *second = b;
    const int order = COMPARE(first->source.collider, second->source.collider);
    return order ? order : COMPARE(first->target.slot, second->target.slot);
}

int wick_contact_compare_exposure(const void *a, const void *b) {
    const Contact *first = a;
    const Contact *second = b;
    int order = wick_contact_compare_parties(a, b);
    order = order ? order : COMPARE(first->attacker_distance, second->attacker_distance);
    order = order ? order : COMPARE(first->distance, second->distance);
    order = order ? order
                  : COMPARE(second->target.collider->flags & WICK_COLLIDER_BLOCKS,
                            first->target.collider->flags & WICK_COLLIDER_BLOCKS);
    return order ? order : COMPARE(first->target.index, second->target.index);
}

static int compare_owners(Party a, Party b) {
    const WickOwner *first = &a.slot->owner;
    const WickOwner *second = &b.slot->owner;
    int order = COMPARE(first->x, second->x);
    order = order ? order : COMPARE(first->y, second->y);
    order = order ? order : COMPARE(first->rank, second->rank);
    return order ? order : COMPARE(first->id.slot, second->id.slot);
}

int wick_contact_compare_priority(const void *a, const void *b) {
    const Contact *first = a;
    const Contact *second = b;
    int order = COMPARE(second->source.collider->damage, first->source.collider->damage);
    order = order ? order : COMPARE(first->distance, second->distance);
    order = order ? order : compare_owners(first->target, second->target);
    order = order ? order : compare_owners(first->source, second->source);
    order = order ? order : COMPARE(first->source.index, second->source.index);
    return order ? order : COMPARE(first->target.index, second->target.index);
}

static void merge_sort(Contact *items, size_t count, Contact *spare,
                       int (*compare)(const void *, const void *)) {
    if (count < 2) {
        return;
    }
    const size_t half = count / 2;
    merge_sort(items, half, spare, compare);
    merge_sort(items + half, count - half, spare, compare);
    memcpy(spare, items, half * sizeof *items);
    for (size_t left = 0, right = half, at = 0; left < half; at++) {
        const bool takes_right = right < count && compare(&items[right], &spare[left]) < 0;
        items[at] = takes_right ? items[right++] : spare[left++];
    }
}

void wick_contacts_sort(Contacts *contacts, Contacts *spare,
                        int (*compare)(const void *, const void *)) {
    merge_sort(contacts->items, contacts->count, spare->items, compare);
}
