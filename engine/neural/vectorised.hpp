// DAEGUK_VECTORISED marks a function of plain loops to be compiled for AVX2 as well, and chosen at run time.
// Neither version fuses or reorders a sum, so both give the same numbers.
#pragma once

// ThreadSanitizer has not started when the loader makes the choice.
#if defined(__x86_64__) && !defined(__AVX2__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define DAEGUK_VECTORISED [[gnu::target_clones("avx2", "default"), gnu::flatten]]
#else
#define DAEGUK_VECTORISED
#endif
