// Whole jobs through the public interface: cold glyphs, cached text, a first glyph, and two threads.
#include <benchmark/benchmark.h>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <vector>

#include "peer.hpp"
#include "samples.hpp"

namespace bench::meshing {
namespace {

// `mesh_all` is given a function to call after each glyph. The triangles show that both sides do the same job.
void time_glyphs(benchmark::State& state, const Sample& sample, gm::Mesh& mesh, const auto& mesh_all) {
    std::size_t indices = 0;
    for ([[maybe_unused]] auto round : state) {
        indices = 0;
        mesh_all([&] {
            benchmark::DoNotOptimize(mesh.vertices.data());
            indices += mesh.indices.size();
            mesh.clear();
        });
    }
    state.counters["glyphs"] = static_cast<double>(sample.glyphs.size());
    state.counters["triangles"] = static_cast<double>(indices) / 3;
}

void time_cold(benchmark::State& state, Typeface typeface, const gm::Options& options) {
    const Sample& sample = sample_of(typeface);
    gm::Mesher mesher;
    gm::Mesh mesh;
    time_glyphs(state, sample, mesh, [&](const auto& done) {
        mesher.clear_cache();
        const gm::Font font = checked(gm::Font::open(sample.bytes));
        for (const gm::GlyphId id : sample.glyphs) {
            check(mesher.glyph(font, id, options, mesh));
            done();
        }
    });
}

void cold_plain(benchmark::State& state, Typeface typeface) { time_cold(state, typeface, plain); }
void cold_bevelled(benchmark::State& state, Typeface typeface) { time_cold(state, typeface, bevelled); }
void cold_grown(benchmark::State& state, Typeface typeface) { time_cold(state, typeface, grown); }

void cold_peer(benchmark::State& state, Typeface typeface) {
    const Sample& sample = sample_of(typeface);
    PeerMesher mesher;
    gm::Mesh mesh;
    time_glyphs(state, sample, mesh, [&](const auto& done) {
        const PeerFont font(sample.bytes);
        for (const gm::GlyphId id : sample.glyphs) {
            mesher.glyph(font, id, mesh);
            done();
        }
    });
}

// Two lines, a Mesher that has seen them, and arrays of just their size.
struct CachedText {
    explicit CachedText(Typeface typeface)
        : font(sample_of(typeface).font),
          text(typeface == Typeface::cjk
                   ? "第十二圈，共四十圈，最快纪录一分零七秒\n清晨的第一班渡轮在鱼市开门之前离开港口。"
                   : "Lap 12 of 40, best time 1:07.394\nWaffles, quartz & jaded vixens: 98,765 points!") {
        const gm::Counts counts = checked(mesher.count(font, text, plain));
        vertices.resize(counts.vertices);
        indices.resize(3 * counts.triangles);
        write();
    }

    void write() { check(mesher.text(font, text, plain, gm::FixedMesh<std::uint32_t>(vertices, indices))); }

    gm::Font font;
    std::string_view text;
    gm::Mesher mesher;
    std::vector<gm::Vertex> vertices;
    std::vector<std::uint32_t> indices;
};

void cached_text(benchmark::State& state, Typeface typeface) {
    CachedText cached(typeface);
    for ([[maybe_unused]] auto round : state) {
        cached.write();
        benchmark::DoNotOptimize(cached.vertices.data());
    }
}

void cached_copy(benchmark::State& state, Typeface typeface) {
    const CachedText cached(typeface);
    std::vector<gm::Vertex> vertices = cached.vertices;
    std::vector<std::uint32_t> indices = cached.indices;
    for ([[maybe_unused]] auto round : state) {
        std::memcpy(vertices.data(), cached.vertices.data(), vertices.size() * sizeof(gm::Vertex));
        std::memcpy(indices.data(), cached.indices.data(), indices.size() * sizeof(std::uint32_t));
        benchmark::DoNotOptimize(vertices.data());
        benchmark::DoNotOptimize(indices.data());
    }
}

// Nothing is kept from one round to the next but the file's bytes.
constexpr char32_t first_character = U'\u6C38';

void first_glyph(benchmark::State& state) {
    const std::span<const std::byte> bytes = cjk_collection();
    for ([[maybe_unused]] auto round : state) {
        const gm::Font font = checked(gm::Font::open(bytes));
        gm::Mesh mesh;
        check(gm::Mesher().glyph(font, font.glyph_of(first_character), plain, mesh));
        benchmark::DoNotOptimize(mesh.vertices.data());
    }
}

void first_glyph_peer(benchmark::State& state) {
    const std::span<const std::byte> bytes = cjk_collection();
    for ([[maybe_unused]] auto round : state) {
        const PeerFont font(bytes);
        gm::Mesh mesh;
        PeerMesher().glyph(font, font.glyph_of(first_character), mesh);
        benchmark::DoNotOptimize(mesh.vertices.data());
    }
}

void parallel(benchmark::State& state) { time_cold(state, Typeface::glyf, plain); }

BENCHMARK_EACH_TYPEFACE(cold_plain);
BENCHMARK_EACH_TYPEFACE(cold_bevelled);
BENCHMARK_EACH_TYPEFACE(cold_grown);
BENCHMARK_EACH_TYPEFACE(cold_peer);
BENCHMARK_EACH_TYPEFACE(cached_text);
BENCHMARK_EACH_TYPEFACE(cached_copy);
BENCHMARK(first_glyph);
BENCHMARK(first_glyph_peer);
BENCHMARK(parallel)->Threads(1)->Threads(2)->UseRealTime();

}  // namespace
}  // namespace bench::meshing
