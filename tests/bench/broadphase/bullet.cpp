/* Two of Bullet's dynamic trees, one of attacks and one of bodies, walked against each other. */
#include "peer.hpp"

#include <BulletCollision/BroadphaseCollision/btDbvt.h>

#include <vector>

namespace {

/* A box is stretched along its move and given a margin, so that it is seldom inserted anew. */
constexpr btScalar MOVES_AHEAD = 12;
constexpr btScalar MARGIN_TILES = 0.05f;

btDbvtVolume to_bullet(WickBox box) {
    return btDbvtVolume::FromMM(btVector3(box.min_x, box.min_y, 0),
                                btVector3(box.max_x, box.max_y, 0));
}

class Bullet {
  public:
    explicit Bullet(const Scene &followed) : scene(followed) {
        for (uint32_t id = 0; id < scene.def.boxes; id++) {
            leaves.push_back(add(id));
        }
    }

    void tick(Tally *tally) {
        each_below(scene.reborn, scene.def.boxes, [this](uint32_t id) {
            tree_of(id).remove(leaves[id]);
            leaves[id] = add(id);
        });
        each_below(scene.moved, scene.def.boxes, [this](uint32_t id) {
            const Actor &actor = scene.actors[id];
            btDbvtVolume volume = to_bullet(actor.box);
            tree_of(id).update(leaves[id], volume, MOVES_AHEAD * btVector3(actor.dx, actor.dy, 0),
                               MARGIN_TILES);
        });
        Walk walk(scene, tally);
        attacks.collideTTpersistentStack(attacks.m_root, bodies.m_root, walk);
    }

  private:
    struct Walk : btDbvt::ICollide {
        const Scene &scene;
        Tally *tally;

        Walk(const Scene &walked, Tally *kept) : scene(walked), tally(kept) {
        }

        uint32_t id_of(const btDbvtNode *leaf) const {
            return uint32_t(static_cast<Actor *>(leaf->data) - scene.actors);
        }

        void Process(const btDbvtNode *attack, const btDbvtNode *body) override {
            tally_candidate(tally, &scene, id_of(attack), id_of(body));
        }
    };

    btDbvt &tree_of(uint32_t id) {
        return id < scene.first_attack ? bodies : attacks;
    }

    btDbvtNode *add(uint32_t id) {
        return tree_of(id).insert(to_bullet(scene.actors[id].box), &scene.actors[id]);
    }

    const Scene &scene;
    btDbvt attacks, bodies;
    std::vector<btDbvtNode *> leaves;
};

} // namespace

const Engine BULLET_ENGINE = engine_of<Bullet>("bullet");
