#include "testing.h"

#include <wick/layers.h>

TEST(each_layer_has_its_own_bit) {
    WickLayers seen = 0;
    for (int bit = 0; bit < WICK_LAYER_COUNT; bit++) {
        assert_false(wick_layers_any(seen, wick_layer(bit)));
        seen = wick_layers_add(seen, wick_layer(bit));
    }
    assert_int_equal(seen, WICK_LAYERS_ALL);
    assert_int_equal(wick_layer(0), 1);
    assert_int_equal(wick_layer(31), 0x80000000);
}

TEST(a_bit_out_of_range_is_no_layer) {
    assert_int_equal(wick_layer(-1), 0);
    assert_int_equal(wick_layer(WICK_LAYER_COUNT), 0);
}

TEST(adding_and_removing_do_not_toggle) {
    assert_int_equal(wick_layers_add(0x6, 0x3), 0x7);
    assert_int_equal(wick_layers_remove(0x6, 0x3), 0x4);
}

TEST(one_shared_layer_is_enough) {
    assert_true(wick_layers_any(0x80000001, 0x80000002));
    assert_false(wick_layers_any(0x5, 0xa));
    assert_false(wick_layers_any(WICK_LAYERS_ALL, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_layer_has_its_own_bit),
        cmocka_unit_test(a_bit_out_of_range_is_no_layer),
        cmocka_unit_test(adding_and_removing_do_not_toggle),
        cmocka_unit_test(one_shared_layer_is_enough),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
