// Fits the bends into the pipeline: letters are turned as items, and all else acts on what comes out.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "../framing.hpp"
#include "bender.hpp"
#include "turning.hpp"

namespace glyphmesh::detail {

// Comes after `settle`. Has the job turn its letters if it should, and gives the bend that is then left to do. A
// drawing has no letters, and is curved.
inline Result<Bend> turn_letters(MeshJob& job) {
    Bend bend = job.given.bend;
    GLYPHMESH_TRY(check_bend(bend));
    if (bend.arc == 0 || bend.arc_letters != ArcLetters::turned || job.source.is_drawing) return bend;
    const Result<Ink> ink = measure_ink(job);
    if (!ink) return ink.error();
    if (ink->box.empty()) return Bend{};
    const auto in_units = [&](Pen place) { return to_floats(in_space(place) * double{ink->step}); };
    GLYPHMESH_TRY(check_radius(Wrap::Kind::arc, bend.arc, {in_units(ink->box.low), in_units(ink->box.high)},
                               ink->step * grid_per_em));
    job.item_stage = turn_item;
    bend.arc = 0;
    return bend;
}

inline Result<TextMetrics> make_bent_solids(MeshJob& job, const Consumer& consumer) {
    const Result<Bend> bend = turn_letters(job);
    if (!bend) return bend.error();
    if (!is_bent(*bend)) return make_solids(job, extrude_flats, consumer);
    Bender bender(*bend, job.given, consumer, job.workspace.arena);
    const auto take = [&](const Solid& solid) { return bender.take(solid); };
    const Result<TextMetrics> metrics = make_solids(job, extrude_flats, {take, Hold::until_scope_ends});
    if (!metrics) return metrics;
    GLYPHMESH_TRY(bender.finish());
    return metrics;
}

// Lays a silhouette, which has only lines, along an arc.
inline Result<> curve_outline(std::vector<PathStep>& steps, float radius, const Canvas& canvas) {
    if (steps.empty() || radius == 0) return {};
    const auto place = [](const PathStep& step) { return Vec3{step.to.x, step.to.y, 0}; };
    Box box{place(steps[0]), place(steps[0])};
    for (const PathStep& step : steps) include(box, place(step));
    GLYPHMESH_TRY(check_radius(Wrap::Kind::arc, radius, box, canvas.em_size));

    const Wrap arc(Wrap::Kind::arc, double{radius}, double{canvas.em_size}, canvas.tracing.quality);
    std::vector<PathStep> curved;
    Verb verb = Verb::move;
    const auto add = [&](const Vec3& to) {
        curved.push_back({.verb = std::exchange(verb, Verb::line), .to = {to.x, to.y}});
        return curved.size() <= limits::loop_points;
    };
    for (std::size_t i = 0, start = 0; i < steps.size(); ++i) {
        const bool closes = i + 1 == steps.size() || steps[i + 1].verb == Verb::move;
        if (!wrap_edge(arc, to_doubles(place(steps[i])), to_doubles(place(steps[closes ? start : i + 1])), add))
            return too_many_loop_points;
        if (!closes) continue;
        start = i + 1;
        verb = Verb::move;
    }
    steps.swap(curved);
    return {};
}

}  // namespace glyphmesh::detail
