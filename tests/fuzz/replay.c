/* Stands in for libFuzzer: gives a target each file that is named. */
#include "fuzz/fuzz.h"

#include "base/file.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        Buffer input = {0};
        int fault = file_read(argv[i], SIZE_MAX, &input);
        if (!fault)
            LLVMFuzzerTestOneInput((const uint8_t *)input.data, input.size);
        printf("%s - %s\n", fault ? "not ok" : "ok", argv[i]);
        buffer_free(&input);
    }
    return 0;
}
