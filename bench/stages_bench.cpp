// Each stage of meshing alone, on the prepared output of the stage before it, beside the peer's.
#include <benchmark/benchmark.h>
#include <glyphmesh/solid/form.hpp>

#include <algorithm>
#include <span>
#include <vector>

#include "peer.hpp"
#include "samples.hpp"

namespace bench::stages {
namespace {

using namespace gm::detail;

// What each stage makes of one glyph.
struct Steps {
    gm::GlyphId id;
    Slice<GridStep> outline;
    Loops loops;
    bool overlaps;
    Region region;
};

struct PeerSteps {
    gm::GlyphId id;
    std::vector<stbtt_vertex> outline;
    Polygon polygon;
};

// The options, as the stages take them.
constexpr auto quality = static_cast<std::uint32_t>(bevelled.curve_quality);
constexpr BevelShape bevel_shape{.inset = bevelled.bevel.size * grid_per_em,
                                 .thickness = bevelled.bevel.size * grid_per_em,
                                 .levels = 1U << 17U,
                                 .segments = bevelled.bevel.segments,
                                 .profile = bevelled.bevel.profile,
                                 .points = {}};
const Angle crease = angle_of(double{bevelled.crease_angle});

// Triangulating may reverse its input in place.
Loops copy_of(Loops loops, Arena& arena) {
    if (!rescue(arena, loops.points) || !rescue(arena, loops.ends)) check(gm::Result<>(out_of_memory));
    return loops;
}

Steps prepare(const gm::Font& font, gm::GlyphId id, Arena& arena) {
    Array<GridStep> outline(arena);
    check(read_outline(font, id, arena, outline));
    const Loops loops = checked(flatten(outline.slice(), quality, arena));
    const bool overlaps = checked(triangulate(copy_of(loops, arena), arena)).empty();
    const Region region = checked(fill(copy_of(loops, arena), WindingRule::non_zero, arena));
    return {id, outline.slice(), loops, overlaps, region};
}

void time_stage(benchmark::State& state, Typeface typeface, const auto& stage) {
    const Sample& sample = sample_of(typeface);
    Arena arena(heap_allocator());
    std::vector<Steps> glyphs(sample.glyphs.size());
    std::ranges::transform(sample.glyphs, glyphs.begin(), [&](auto id) { return prepare(sample.font, id, arena); });
    for ([[maybe_unused]] auto round : state) {
        for (const Steps& glyph : glyphs) {
            const Arena::Scope scope(arena);
            const auto result = stage(glyph, arena);
            check(result);
            benchmark::DoNotOptimize(result);
        }
    }
    state.counters["glyphs"] = static_cast<double>(glyphs.size());
}

void time_peer_stage(benchmark::State& state, Typeface typeface, const auto& stage) {
    const Sample& sample = sample_of(typeface);
    const PeerFont font(sample.bytes);
    PeerMesher mesher;
    std::vector<PeerSteps> glyphs;
    for (const gm::GlyphId id : sample.glyphs) {
        font.decode(id, [&](auto outline) { glyphs.push_back({id, {outline.begin(), outline.end()}, {}}); });
        font.flatten(glyphs.back().outline, glyphs.back().polygon);
        mesher.tessellate(glyphs.back().polygon);
    }
    for ([[maybe_unused]] auto round : state) {
        for (PeerSteps& glyph : glyphs) {
            stage(glyph, font, mesher);
            benchmark::ClobberMemory();
        }
    }
    state.counters["glyphs"] = static_cast<double>(glyphs.size());
}

void stage_decode(benchmark::State& state, Typeface typeface) {
    const gm::Font& font = sample_of(typeface).font;
    time_stage(state, typeface, [&](const Steps& glyph, Arena& arena) {
        Array<GridStep> outline(arena);
        return read_outline(font, glyph.id, arena, outline);
    });
}

void stage_flatten(benchmark::State& state, Typeface typeface) {
    time_stage(state, typeface,
               [](const Steps& glyph, Arena& arena) { return flatten(glyph.outline, quality, arena); });
}

// The first sweep, which gives up at a glyph's first overlap.
void stage_triangulate(benchmark::State& state, Typeface typeface) {
    time_stage(state, typeface,
               [](const Steps& glyph, Arena& arena) { return triangulate(copy_of(glyph.loops, arena), arena); });
}

// What the glyphs at which it gave up need next, their second sweep included.
void stage_overlaps(benchmark::State& state, Typeface typeface) {
    time_stage(state, typeface, [](const Steps& glyph, Arena& arena) -> gm::Result<Region> {
        if (!glyph.overlaps) return glyph.region;
        return fill_simple(checked(remove_overlaps(glyph.loops, WindingRule::non_zero, arena)), arena);
    });
}

void stage_rim(benchmark::State& state, Typeface typeface) {
    Rim rim;
    time_stage(state, typeface, [&](const Steps& glyph, Arena& arena) {
        return make_rim(glyph.region.loops, crease, arena, rim) ? gm::Result<>{} : out_of_memory;
    });
}

void stage_bevel(benchmark::State& state, Typeface typeface) {
    Rim rim;
    BevelSurface surface;
    time_stage(state, typeface, [&](const Steps& glyph, Arena& arena) {
        surface = {};
        return make_bevel(glyph.region, bevel_shape, crease, arena, rim, surface);
    });
}

// From the cache, with no bevel.
void stage_emit(benchmark::State& state, Typeface typeface) {
    const Sample& sample = sample_of(typeface);
    gm::Mesher mesher;
    gm::Mesh mesh;
    for (const gm::GlyphId id : sample.glyphs) check(mesher.glyph(sample.font, id, plain, mesh));
    time_stage(state, typeface, [&](const Steps& glyph, Arena&) {
        mesh.clear();
        return mesher.glyph(sample.font, glyph.id, plain, mesh);
    });
}

void stage_decode_peer(benchmark::State& state, Typeface typeface) {
    time_peer_stage(state, typeface, [](const PeerSteps& glyph, const PeerFont& font, PeerMesher&) {
        font.decode(glyph.id, [](auto outline) { benchmark::DoNotOptimize(outline.data()); });
    });
}

void stage_flatten_peer(benchmark::State& state, Typeface typeface) {
    Polygon polygon;
    time_peer_stage(state, typeface, [&](const PeerSteps& glyph, const PeerFont& font, PeerMesher&) {
        font.flatten(glyph.outline, polygon);
    });
}

void stage_triangulate_peer(benchmark::State& state, Typeface typeface) {
    time_peer_stage(state, typeface,
                    [](PeerSteps& glyph, const PeerFont&, PeerMesher& mesher) { mesher.tessellate(glyph.polygon); });
}

void stage_emit_peer(benchmark::State& state, Typeface typeface) {
    gm::Mesh mesh;
    time_peer_stage(state, typeface, [&](const PeerSteps& glyph, const PeerFont&, PeerMesher&) {
        mesh.clear();
        PeerMesher::extrude(glyph.polygon, mesh);
    });
}

BENCHMARK_EACH_TYPEFACE(stage_decode);
BENCHMARK_EACH_TYPEFACE(stage_decode_peer);
BENCHMARK_EACH_TYPEFACE(stage_flatten);
BENCHMARK_EACH_TYPEFACE(stage_flatten_peer);
BENCHMARK_EACH_TYPEFACE(stage_triangulate);
BENCHMARK_EACH_TYPEFACE(stage_triangulate_peer);
BENCHMARK_EACH_TYPEFACE(stage_overlaps);
BENCHMARK_EACH_TYPEFACE(stage_rim);
BENCHMARK_EACH_TYPEFACE(stage_bevel);
BENCHMARK_EACH_TYPEFACE(stage_emit);
BENCHMARK_EACH_TYPEFACE(stage_emit_peer);

}  // namespace
}  // namespace bench::stages
