/* Box2D 2.4's dynamic tree of the bodies, queried once for each attack. */
#include "peer.hpp"

#include <box2d/b2_dynamic_tree.h>

#include <vector>

namespace {

/* Box2D stretches a box along its move, so that it is seldom inserted anew. */
constexpr float MOVES_AHEAD = 3;

b2AABB to_box2d(WickBox box) {
    return {b2Vec2(box.min_x, box.min_y), b2Vec2(box.max_x, box.max_y)};
}

class Box2d {
  public:
    explicit Box2d(const Scene &followed) : scene(followed) {
        for (uint32_t id = 0; id < scene.first_attack; id++) {
            proxies.push_back(add(id));
        }
    }

    void tick(Tally *tally) {
        each_below(scene.reborn, scene.first_attack, [this](uint32_t id) {
            tree.DestroyProxy(proxies[id]);
            proxies[id] = add(id);
        });
        each_below(scene.moved, scene.first_attack, [this](uint32_t id) {
            const Actor &body = scene.actors[id];
            tree.MoveProxy(proxies[id], to_box2d(body.box), MOVES_AHEAD * b2Vec2(body.dx, body.dy));
        });
        for (uint32_t id = scene.first_attack; id < scene.def.boxes; id++) {
            Query query{*this, tally, id};
            tree.Query(&query, to_box2d(scene.actors[id].box));
        }
    }

  private:
    struct Query {
        const Box2d &peer;
        Tally *tally;
        uint32_t attack;

        bool QueryCallback(int32 proxy) const {
            const auto *body = static_cast<Actor *>(peer.tree.GetUserData(proxy));
            tally_candidate(tally, &peer.scene, attack, uint32_t(body - peer.scene.actors));
            return true;
        }
    };

    int32 add(uint32_t id) {
        return tree.CreateProxy(to_box2d(scene.actors[id].box), &scene.actors[id]);
    }

    const Scene &scene;
    b2DynamicTree tree;
    std::vector<int32> proxies;
};

} // namespace

const Engine BOX2D_ENGINE = engine_of<Box2d>("box2d");
