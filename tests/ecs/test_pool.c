#include "base/random.h"
#include "ecs/pool.h"
#include "testing.h"

TEST(a_handle_stays_dead_when_its_slot_is_used_again) {
    Entities entities = {0};
    const Entity first = entities_create(&entities);
    assert_false(entities_alive(&entities, (Entity){0}));
    entities_destroy(&entities, first);
    const Entity second = entities_create(&entities);
    entities_destroy(&entities, first);
    assert_int_equal(second.slot, first.slot);
    assert_false(entities_alive(&entities, first));
    assert_true(entities_alive(&entities, second));
    assert_int_not_equal(entities_create(&entities).slot, second.slot);
    entities_free(&entities);
}

TEST(components_follow_their_entities_through_churn_and_copies) {
    enum {
        MADE = 300
    };
    Entity made[MADE];
    Entities entities = {0};
    Pool pool = {.item_size = sizeof(int)};
    Pool copy = {0};
    Random random = {1};
    for (int i = 0; i < MADE; i++) {
        made[i] = entities_create(&entities);
        int *component = pool_add(&pool, made[i]);
        assert_int_equal(*component, 0);
        *component = i;
        const Entity doomed = made[random_below(&random, i + 1)];
        pool_remove(&pool, doomed);
        entities_destroy(&entities, doomed);
        pool_copy(&copy, &pool);
        assert_int_equal(pool_hash(&copy, 0), pool_hash(&pool, 0));
        for (int k = 0; k <= i; k++) {
            const int *found = pool_get(&copy, made[k]);
            assert_int_equal(found ? *found : -1, entities_alive(&entities, made[k]) ? k : -1);
        }
    }
    pool_free(&pool);
    pool_free(&copy);
    entities_free(&entities);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_handle_stays_dead_when_its_slot_is_used_again),
        cmocka_unit_test(components_follow_their_entities_through_churn_and_copies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
