// Runs the benchmarks, and notes in the results which compiler and which HarfBuzz they had.
#include <benchmark/benchmark.h>
#include <hb.h>

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 1;
#ifdef __clang__
    benchmark::AddCustomContext("compiler", __VERSION__);
#else
    benchmark::AddCustomContext("compiler", "GCC " __VERSION__);
#endif
    benchmark::AddCustomContext("harfbuzz", hb_version_string());
    return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 1;
}
