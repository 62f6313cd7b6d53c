// Stages that work on a text as a whole: how their time grows with its lines, and what bending adds.
#include <benchmark/benchmark.h>

#include <cmath>
#include <cstddef>
#include <string>
#include <vector>

#include "samples.hpp"
#include "support/layout.hpp"

namespace bench::lines {
namespace {

void mesh_repeatedly(benchmark::State& state, const std::string& text, const gm::Options& options) {
    const gm::Font script = support::font("lobster.otf");
    gm::Mesher mesher;
    Stream sink;
    const gm::Built built = checked(mesher.text(script, text, options, sink));
    for ([[maybe_unused]] auto round : state) check(mesher.text(script, text, options, sink));
    state.counters["triangles"] = static_cast<double>(built.counts.triangles);
}

// The argument is the number of lines.
void many_lines(benchmark::State& state, const gm::Options& options) {
    mesh_repeatedly(state, support::repeated("Kitchen Sophie\n", static_cast<std::size_t>(state.range(0))), options);
}

void bent_sign(benchmark::State& state, const gm::Bend& bend) {
    mesh_repeatedly(state, "Kitchen Sophie", {.bevel = bevelled.bevel, .plate = gm::Plate{}, .bend = bend});
}

// The argument is the number of waves. Each carries as much text as one of those lines.
void along_waves(benchmark::State& state, gm::ArcLetters letters) {
    std::vector<gm::PathStep> path{gm::open_move_to({})};
    for (int wave = 0; wave < state.range(0); ++wave) {
        const float x = 6 * static_cast<float>(wave);
        path.push_back(gm::cubic_to({x + 2, 2}, {x + 4, -2}, {x + 6, 0}));
    }
    mesh_repeatedly(state, support::repeated("Kitchen Sophie ", static_cast<std::size_t>(state.range(0))),
                    {.merge = true, .bend = {.arc_letters = letters, .path = path}});
}

// The size is searched for, and then the plate is made.
void filled_plate(benchmark::State& state, gm::PlateShape shape) {
    const gm::Font script = support::font("lobster.otf");
    const std::string text = support::repeated("Kitchen Sophie\n", static_cast<std::size_t>(state.range(0)));
    gm::Mesher mesher;
    Stream sink;
    for ([[maybe_unused]] auto round : state) {
        gm::Options options{.size = 20, .plate = gm::Plate{.margin = 3.0F, .shape = shape, .hole = 4, .width = 80}};
        options.size = checked(mesher.size_to_fill_plate({script, text}, options));
        check(mesher.text(script, text, options, sink));
    }
}

void usual_and_tenfold(benchmark::internal::Benchmark* run) { run->Arg(2)->Arg(20); }
void tenfold(benchmark::internal::Benchmark* run) { run->Arg(30)->Arg(300); }

const auto flag = [](gm::Vec3 p) { return gm::Vec3{p.x, p.y, p.z + 0.2F * std::sin(2 * p.x)}; };

BENCHMARK_CAPTURE(many_lines, merged, {.merge = true})->Apply(tenfold);
BENCHMARK_CAPTURE(many_lines, crowded, {.layout = {.line_spacing = 0.7F}, .merge = true})->Apply(tenfold);
BENCHMARK_CAPTURE(many_lines, plate, {.plate = gm::Plate{}})->Apply(tenfold);
BENCHMARK_CAPTURE(many_lines, contour, {.plate = gm::Plate{.shape = gm::PlateShape::contour}})->Apply(tenfold);
BENCHMARK_CAPTURE(many_lines, stencil, {.plate = gm::Plate{.stencil = true}})->Apply(tenfold);

BENCHMARK_CAPTURE(many_lines, thickened, {.merge = true, .min_width = 0.06F})->Apply(usual_and_tenfold);
BENCHMARK_CAPTURE(many_lines, joined, {.join = 0.06F})->Apply(usual_and_tenfold);
BENCHMARK_CAPTURE(many_lines, sturdy, {.min_width = 0.06F, .join = 0.06F})->Apply(usual_and_tenfold);
BENCHMARK_CAPTURE(many_lines, open_contour,
                  {.plate = gm::Plate{.margin = 0.03F, .shape = gm::PlateShape::open_contour}})
    ->Apply(usual_and_tenfold);
BENCHMARK_CAPTURE(many_lines, cylinder, {.bevel = bevelled.bevel, .plate = gm::Plate{}, .bend = {.cylinder = 2}})
    ->Apply(usual_and_tenfold);
BENCHMARK_CAPTURE(along_waves, curved, gm::ArcLetters::curved)->Apply(usual_and_tenfold);
BENCHMARK_CAPTURE(along_waves, turned, gm::ArcLetters::turned)->Apply(usual_and_tenfold);
BENCHMARK_CAPTURE(filled_plate, rectangle, gm::PlateShape::rectangle)->Apply(usual_and_tenfold);
BENCHMARK_CAPTURE(filled_plate, contour, gm::PlateShape::contour)->Apply(usual_and_tenfold);

BENCHMARK_CAPTURE(bent_sign, flat, {});
BENCHMARK_CAPTURE(bent_sign, cylinder, {.cylinder = 2});
BENCHMARK_CAPTURE(bent_sign, curved, {.arc = 3});
BENCHMARK_CAPTURE(bent_sign, turned, {.arc = 3, .arc_letters = gm::ArcLetters::turned});
BENCHMARK_CAPTURE(bent_sign, map, {.longest_edge = 0.1F, .map = flag});

}  // namespace
}  // namespace bench::lines
