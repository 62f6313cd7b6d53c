// How the time for a model grows with its elements.
#include <benchmark/benchmark.h>

#include <cstddef>
#include <vector>

#include "samples.hpp"

namespace bench::models {
namespace {

// Letters, circles, rectangles and holes in turn, 40 to a row. The argument is their number. At a pitch of 1 they
// stand apart.
void many_elements(benchmark::State& state, float pitch, const gm::Options& options) {
    const gm::Font& font = sample_of(Typeface::glyf).font;
    const gm::Source sources[] = {{font, "g"}, gm::Circle{0.75F}, gm::Rectangle{0.75F, 0.5F}, gm::Circle{0.25F}};
    const gm::Colour colours[] = {{255, 0, 0}, {0, 0, 255}, {255, 255, 255}};
    std::vector<gm::Element> model;
    for (std::size_t i = 0; i < static_cast<std::size_t>(state.range(0)); ++i) {
        const std::size_t row = i / 40;
        model.push_back({.source = sources[i % 4],
                         .depth = 0.1F * static_cast<float>(1 + i % 5),
                         .at = {pitch * static_cast<float>(i % 40), pitch * static_cast<float>(row)},
                         .colour = colours[i % 3],
                         .cut = i % 4 == 3});
    }
    gm::Mesher mesher;
    Stream sink;
    check(mesher.extrude(model, options, sink));
    for ([[maybe_unused]] auto round : state) check(mesher.extrude(model, options, sink));
}

void tenfold(benchmark::internal::Benchmark* run) { run->Arg(100)->Arg(1000); }

BENCHMARK_CAPTURE(many_elements, apart, 1, {})->Apply(tenfold);
BENCHMARK_CAPTURE(many_elements, plate, 1, {.plate = gm::Plate{.separate = true}})->Apply(tenfold);
BENCHMARK_CAPTURE(many_elements, overlapping, 0.5F, {})->Apply(tenfold);

}  // namespace
}  // namespace bench::models
