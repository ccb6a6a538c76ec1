#include <stdio.h>

#include "check.h"

static int checks;
static int failures;

void record_check(bool passed, const char* condition, const char* file, int line) {
    ++checks;
    if (passed) return;
    ++failures;
    printf("%s:%d: failed: %s\n", file, line, condition);
}

int main(int count, char** arguments) {
    if (count != 2) {
        puts("usage: hitmask_c_tests tests/conformance/cases.txt");
        return 2;
    }
    test_shapes();
    test_queries();
    test_tables();
    test_walls();
    test_casts();
    test_flat();
    test_zone_tracker();
    test_allocator();
    test_bad_arguments();
    test_damaged_shapes();
    test_ticks();
    test_conformance(arguments[1]);
    printf("%d of %d checks failed\n", failures, checks);
    return failures == 0 ? 0 : 1;
}
