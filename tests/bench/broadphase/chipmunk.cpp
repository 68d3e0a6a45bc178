/* Chipmunk's spatial hash of the bodies, filled anew each tick and queried once for each attack. */
#include "peer.hpp"

#include <chipmunk/chipmunk.h>

namespace {

constexpr cpFloat CELL_TILES = 3;
constexpr int CELLS_PER_BODY = 4;

cpBB bounds_of(void *actor) {
    const WickBox box = static_cast<Actor *>(actor)->box;
    return {box.min_x, box.min_y, box.max_x, box.max_y};
}

class Chipmunk {
  public:
    explicit Chipmunk(const Scene &followed)
        : scene(followed), hash(cpSpaceHashNew(CELL_TILES, int(scene.first_attack) * CELLS_PER_BODY,
                                               bounds_of, nullptr)) {
        for (uint32_t id = 0; id < scene.first_attack; id++) {
            cpSpatialIndexInsert(hash, &scene.actors[id], id);
        }
    }

    ~Chipmunk() {
        cpSpatialIndexFree(hash);
    }

    void tick(Tally *tally) {
        cpSpatialIndexReindex(hash);
        for (Query query{scene, tally, scene.first_attack}; query.attack < scene.def.boxes;
             query.attack++) {
            cpSpatialIndexQuery(hash, &query, bounds_of(&scene.actors[query.attack]), found,
                                nullptr);
        }
    }

  private:
    struct Query {
        const Scene &scene;
        Tally *tally;
        uint32_t attack;
    };

    static cpCollisionID found(void *asker, void *body, cpCollisionID collision, void *) {
        const Query &query = *static_cast<Query *>(asker);
        tally_candidate(query.tally, &query.scene, query.attack,
                        uint32_t(static_cast<Actor *>(body) - query.scene.actors));
        return collision;
    }

    const Scene &scene;
    cpSpatialIndex *hash;
};

} // namespace

const Engine CHIPMUNK_ENGINE = engine_of<Chipmunk>("chipmunk");
