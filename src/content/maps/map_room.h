/* One room of a sketch, as a level. */
#ifndef CONTENT_MAPS_MAP_ROOM_H
#define CONTENT_MAPS_MAP_ROOM_H

#include "content/maps/map_job.h"
#include "defs/level.h"

/* In whole tiles. */
Vec2 map_room_size(const MapJob *job, const SketchRoom *room);

/* Its size is within the limit. The level points into the job's arena. NULL after any error. */
Level *map_room_read(MapJob *job, const SketchRoom *room);

#endif
