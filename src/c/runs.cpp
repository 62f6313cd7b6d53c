// Measuring, building and encoding.
#include <glyphmesh/default_font.hpp>

#include "../job/variation.hpp"
#include "handles.hpp"

namespace c_interface {

namespace {

static_assert(sizeof(glyphmesh_vertex) == sizeof(gm::Vertex) &&
              offsetof(glyphmesh_vertex, normal) == offsetof(gm::Vertex, normal) &&
              offsetof(glyphmesh_vertex, uv) == offsetof(gm::Vertex, uv));
static_assert(GLYPHMESH_WALL == static_cast<int>(gm::Part::wall) &&
              GLYPHMESH_PLATE == static_cast<int>(gm::Part::plate));

std::optional<job::Problem> fill_content(Run& run, std::size_t index) {
    const job::Settings& settings = run.request.elements[index];
    const ElementData& input = run.inputs[index];
    job::Content& content = run.contents[index];
    if (settings.is_figure()) return {};
    content.drawing = input.drawing.get();
    if (index > 0 && !input.text && !input.drawing) return job::lacks_source(index);

    content.text = input.text.value_or("");
    content.inherits_font = index > 0 && !input.fonts;
    const FontList fonts = (content.inherits_font ? run.inputs.front() : input).fonts.value_or(FontList{});
    const job::Variation variation =
        job::laid_over(content.inherits_font ? run.request.whole().variation : job::Variation{}, settings.variation);
    job::FamilyMember main = fonts.empty() ? job::as_opened(gm::default_font(), "the built-in font")
                                           : job::as_opened(fonts[0]->font, fonts[0]->label);
    if (auto problem = job::vary(main, variation)) {
        problem->element = index;
        if (run.request.has_several())
            problem->message.insert(0, job::name_element(index, settings, content.text) + ": ");
        return problem;
    }
    content.add(main);
    for (std::size_t at = 1; at < fonts.size(); ++at) {
        content.add(job::following(job::as_opened(fonts[at]->font, fonts[at]->label), main.style, variation));
    }
    return {};
}

// The cache knows a font by its address, which another may take once it is freed.
void keep_cache_true(glyphmesh_job& handle) {
    FontList used;
    for (const ElementData& input : handle.inputs) {
        if (input.fonts) used.insert(used.end(), input.fonts->begin(), input.fonts->end());
    }
    if (used != handle.cached_fonts) handle.mesher.clear_cache();
    handle.cached_fonts = std::move(used);
}

// Lays out the job's elements, and has `finish` take the further steps and fill the results.
template <class Finish>
Outcome run(glyphmesh_job& handle, job::Format format, const Finish& finish) {
    keep_cache_true(handle);
    Results& results = handle.results;
    results.run = std::make_unique<Run>();
    Run& run = *results.run;
    run.request = handle.request;
    run.inputs = handle.inputs;
    run.contents.resize(run.inputs.size());
    for (std::size_t index = 0; index < run.inputs.size(); ++index) {
        if (auto problem = fill_content(run, index)) return problem;
    }
    run.job = std::make_unique<job::Job>(handle.mesher, run.contents, run.request, format);
    job::Job& job = *run.job;
    std::optional<job::Problem> problem = job.lay_out();
    if (!problem) problem = finish(job, results);
    for (const job::Warning& warning : job.warnings()) {
        results.warning_views.push_back(
            {warning.message.c_str(), warning.setting.c_str(), static_cast<std::uint32_t>(warning.element)});
    }
    return problem;
}

// As `attempt`, for a call that hands out results. Those of the run before are gone, however this one ends.
template <class Result, class Work>
glyphmesh_status attempt_run(glyphmesh_job* job, const Result** result, const Work& work) {
    if (result != nullptr) *result = nullptr;
    return attempt(job, [&]() -> Outcome {
        job->results = Results();
        if (result == nullptr) return is_null("the place for the result");
        Outcome failure = work();
        if (job->cancellation.is_cancelled) {
            job->results = Results();
            *result = nullptr;
        }
        return failure;
    });
}

std::optional<job::Problem> keep_metrics(job::Job& job, Results& results) {
    const job::PreparedElement& text = job.element(0);
    for (const gm::PlacedGlyph& glyph : text.glyphs()) {
        results.glyphs.push_back({.font = static_cast<std::uint32_t>(text.content().index_of(glyph.font)),
                                  .id = static_cast<std::uint32_t>(glyph.id),
                                  .x = glyph.position.x,
                                  .y = glyph.position.y,
                                  .advance = glyph.advance,
                                  .text_begin = glyph.text_begin,
                                  .text_end = glyph.text_end,
                                  .line = glyph.line});
    }
    const gm::TextMetrics& metrics = text.metrics();
    const auto [low, high] = metrics.advance_box;
    results.metrics = {.low = {low.x, low.y},
                       .high = {high.x, high.y},
                       .em_size = metrics.em_size,
                       .line_count = metrics.line_count,
                       .missing_characters = metrics.missing_characters,
                       .glyphs = results.glyphs.data(),
                       .glyph_count = results.glyphs.size()};
    return {};
}

// job::limits::triangles keeps every count within 32 bits.
glyphmesh_surface surface_of(const gm::SceneSurface& surface, std::size_t solid) {
    const auto narrow = [](std::size_t count) { return static_cast<std::uint32_t>(count); };
    const gm::Colour colour = surface.colour.value_or(gm::Colour{});
    return {.range = {narrow(surface.first_vertex), narrow(surface.vertex_count), narrow(surface.first_index),
                      narrow(surface.index_count)},
            .solid = narrow(solid),
            .part = static_cast<std::uint32_t>(surface.part),
            .colour = {colour.red, colour.green, colour.blue, static_cast<std::uint8_t>(surface.colour ? 255 : 0)}};
}

void keep_ranges(std::span<const job::SolidPlace> places, Results& results) {
    glyphmesh_range range{};
    for (const gm::SceneSolid& solid : results.scene.solids()) {
        const std::size_t index = results.solids.size();
        range = {range.first_vertex + range.vertex_count, 0, range.first_index + range.index_count, 0};
        for (const gm::SceneSurface& surface : solid.surfaces) {
            const glyphmesh_range& added = results.surfaces.emplace_back(surface_of(surface, index)).range;
            range.vertex_count += added.vertex_count;
            range.index_count += added.index_count;
        }
        results.solid_elements.push_back(places[index].element);
        const auto [low, high] = places[index].bounds;
        results.solids.push_back(
            {range, places[index].text_begin, places[index].text_end, {low.x, low.y, low.z}, {high.x, high.y, high.z}});
    }
}

std::optional<job::Problem> keep_mesh(job::Job& job, Results& results) {
    if (auto problem = job.build()) return problem;
    results.scene = job.take_scene();
    keep_ranges(job.solid_places(), results);
    const gm::Mesh& mesh = results.scene.mesh();
    const auto [low, high] = job.bounds();
    results.mesh = {.vertices = reinterpret_cast<const glyphmesh_vertex*>(mesh.vertices.data()),
                    .vertex_count = mesh.vertices.size(),
                    .indices = mesh.indices.data(),
                    .index_count = mesh.indices.size(),
                    .solids = results.solids.data(),
                    .solid_count = results.solids.size(),
                    .surfaces = results.surfaces.data(),
                    .surface_count = results.surfaces.size(),
                    .low = {low.x, low.y, low.z},
                    .high = {high.x, high.y, high.z},
                    .solid_elements = results.solid_elements.data()};
    return {};
}

std::optional<job::Problem> keep_file(job::Job& job, Results& results, Cancellation& cancellation) {
    if (auto problem = job.build()) return problem;
    if (auto problem = job.check_drawn()) return problem;
    const gm::Result<> encoded = job.encode([&](std::string_view bytes) {
        results.bytes += bytes;
        return !cancellation.ask();
    });
    if (!encoded) return job::problem_of(encoded.error());
    results.file = {reinterpret_cast<const std::uint8_t*>(results.bytes.data()), results.bytes.size()};
    return {};
}

}  // namespace
}  // namespace c_interface

using namespace c_interface;

const glyphmesh_message* glyphmesh_warning_at(const glyphmesh_job* job, size_t index) {
    return job != nullptr && index < job->results.warning_views.size() ? &job->results.warning_views[index] : nullptr;
}

glyphmesh_status glyphmesh_measure(glyphmesh_job* job, const glyphmesh_metrics** metrics) {
    return attempt_run(job, metrics, [&]() -> Outcome {
        if (job->request.is_model() || job->request.whole().is_figure()) {
            return Failure{GLYPHMESH_BAD_ARGUMENT, "only a lone text can be measured; build a model for its size"};
        }
        if (job->inputs.front().drawing)
            return Failure{GLYPHMESH_BAD_ARGUMENT, "only a text can be measured; build a drawing for its size"};
        Outcome failure = run(*job, job::Format::none, keep_metrics);
        if (!failure) *metrics = &job->results.metrics;
        return failure;
    });
}

glyphmesh_status glyphmesh_build(glyphmesh_job* job, const glyphmesh_mesh** mesh) {
    return attempt_run(job, mesh, [&] {
        Outcome failure = run(*job, job::Format::none, keep_mesh);
        if (job->results.mesh) *mesh = &*job->results.mesh;
        return failure;
    });
}

glyphmesh_status glyphmesh_encode(glyphmesh_job* job, const char* format, const glyphmesh_file** file) {
    return attempt_run(job, file, [&]() -> Outcome {
        if (format == nullptr) return is_null("the format");
        const std::optional<job::Format> known = job::format_named(job::lower_case(format));
        if (!known) {
            return Failure{GLYPHMESH_BAD_ARGUMENT,
                           "the format " + job::in_quotes(format) + " is not one of " + job::list_formats("")};
        }
        Outcome failure = run(*job, *known, [job](job::Job& laid_out, Results& results) {
            return keep_file(laid_out, results, job->cancellation);
        });
        if (!failure) *file = &job->results.file;
        return failure;
    });
}
