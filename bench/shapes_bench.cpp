// Growing outlines, beside Clipper.
#include <benchmark/benchmark.h>

#include <glyphmesh/geometry/areas/grow.hpp>
#include <polyclipping/clipper.hpp>

#include <cmath>
#include <numbers>
#include <vector>

#include "samples.hpp"

namespace bench::shapes {
namespace {

using namespace gm::detail;

constexpr std::uint32_t quality = 32;
constexpr std::int32_t distance = grid_per_em / 50;

std::vector<Loops> simple_outlines(Typeface typeface, Arena& arena) {
    const Sample& sample = sample_of(typeface);
    std::vector<Loops> outlines;
    for (const gm::GlyphId id : sample.glyphs) {
        Array<GridStep> steps(arena);
        check(read_outline(sample.font, id, arena, steps));
        const Loops drawn = checked(flatten(steps.slice(), quality, arena));
        outlines.push_back(checked(remove_overlaps(drawn, WindingRule::non_zero, arena)));
    }
    return outlines;
}

void offset(benchmark::State& state, Typeface typeface) {
    Arena arena(heap_allocator());
    const std::vector<Loops> outlines = simple_outlines(typeface, arena);
    for ([[maybe_unused]] auto round : state) {
        for (const Loops& loops : outlines) {
            const Arena::Scope scope(arena);
            benchmark::DoNotOptimize(checked(grow(loops, distance, gm::Corners::round, quality, arena)));
        }
    }
    state.counters["glyphs"] = static_cast<double>(outlines.size());
}

void offset_peer(benchmark::State& state, Typeface typeface) {
    Arena arena(heap_allocator());
    std::vector<ClipperLib::Paths> outlines;
    for (const Loops& loops : simple_outlines(typeface, arena)) {
        ClipperLib::Paths& paths = outlines.emplace_back(loops.ends.size);
        for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop)
            for (const Point p : loops.points_of(loop)) paths[loop].emplace_back(p.x, p.y);
    }
    ClipperLib::ClipperOffset clipper;
    clipper.ArcTolerance = distance * (1 - std::cos(std::numbers::pi / quality));
    ClipperLib::Paths grown;
    for ([[maybe_unused]] auto round : state) {
        for (const ClipperLib::Paths& paths : outlines) {
            clipper.Clear();
            clipper.AddPaths(paths, ClipperLib::jtRound, ClipperLib::etClosedPolygon);
            clipper.Execute(grown, distance);
            benchmark::DoNotOptimize(grown.data());
        }
    }
    state.counters["glyphs"] = static_cast<double>(outlines.size());
}

BENCHMARK_EACH_TYPEFACE(offset);
BENCHMARK_EACH_TYPEFACE(offset_peer);

}  // namespace
}  // namespace bench::shapes
