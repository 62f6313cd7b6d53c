// What lies behind the handles of glyphmesh.h, and the one way in which a call reports failure.
#pragma once

#include <glyphmesh/glyphmesh.h>

#include <cstddef>
#include <functional>
#include <memory>
#include <new>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "../job/job.hpp"

namespace c_interface {

namespace gm = glyphmesh;

// It points into itself, and so is never moved.
struct OpenFont {
    std::vector<std::byte> bytes;
    gm::Font font;
    std::string label;

    gm::FontName family, style;
    std::vector<gm::FontAxis> axes;
    std::vector<gm::FontName> instances;
    std::vector<glyphmesh_axis> axis_views;
    std::vector<const char*> instance_views;
    glyphmesh_font_info info{};
};

using FontList = std::vector<std::shared_ptr<const OpenFont>>;

using WebFontUnpacker = std::function<gm::Result<std::vector<std::byte>>(std::span<const std::byte>)>;

// What the glyphmesh_use_ calls gave one element. A rectangle or a circle in its settings comes before both sources.
struct ElementData {
    std::optional<std::string> text;
    std::shared_ptr<const job::Drawing> drawing;  // In place of the text.
    std::optional<FontList> fonts;                // Unset: the first element's. Empty: the built-in font.
};

// A job with its own copy of all that it borrows, so that later calls change nothing in it.
struct Run {
    job::Request request;
    std::vector<ElementData> inputs;
    std::vector<job::Content> contents;
    std::unique_ptr<job::Job> job;
};

// All that one run hands out.
struct Results {
    std::unique_ptr<Run> run;
    std::vector<glyphmesh_message> warning_views;

    std::vector<glyphmesh_glyph> glyphs;
    glyphmesh_metrics metrics{};

    gm::Scene scene;
    std::vector<glyphmesh_solid> solids;
    std::vector<std::uint32_t> solid_elements;
    std::vector<glyphmesh_surface> surfaces;
    std::optional<glyphmesh_mesh> mesh;

    std::string bytes;
    glyphmesh_file file{};
};

// The caller's canceller. Its answer holds to the end of a call, because a run calls the Mesher many times, and goes on
// past a failure where it only looks for something to warn of.
struct Cancellation {
    bool ask() {
        if (!is_cancelled && canceller != nullptr) is_cancelled = canceller(context) != 0;
        return is_cancelled;
    }

    glyphmesh_canceller canceller = nullptr;
    void* context = nullptr;
    bool is_cancelled = false;
};

struct Failure {
    Failure(glyphmesh_status code, std::string text) : status(code), message(std::move(text)) {}
    Failure(job::Problem problem);

    glyphmesh_status status;
    std::string message;
    std::string setting;
    std::uint32_t element = 0;
};

// Empty on success.
using Outcome = std::optional<Failure>;

inline Failure is_null(const std::string& argument) { return {GLYPHMESH_BAD_ARGUMENT, argument + " is null"}; }

}  // namespace c_interface

struct glyphmesh_font {
    std::shared_ptr<const c_interface::OpenFont> open;
};

struct glyphmesh_job {
    glyphmesh::Mesher mesher;
    c_interface::FontList cached_fonts;            // Those whose glyphs the mesher may hold.
    c_interface::WebFontUnpacker unpack_web_font;  // Empty unless the caller gave a decompressor.
    c_interface::Cancellation cancellation;
    job::Request request;
    std::vector<c_interface::ElementData> inputs = std::vector<c_interface::ElementData>(1);  // One for each element.
    c_interface::Results results;
    c_interface::Outcome failure;
    glyphmesh_message error{"", "", 0};
};

namespace c_interface {

// What `work` returns, or `otherwise` if memory runs out. Nothing else that the library calls throws.
template <class Work, class Value>
Value unless_out_of_memory(const Work& work, [[maybe_unused]] Value otherwise) noexcept {
#ifdef __cpp_exceptions
    try {
        return work();
    } catch (...) {
        return otherwise;
    }
#else
    return work();
#endif
}

// Runs `work`, which returns an Outcome, and keeps its message in the job. A cancellation outranks the Outcome.
template <class Work>
glyphmesh_status attempt(glyphmesh_job* job, const Work& work) noexcept {
    if (job == nullptr) return GLYPHMESH_BAD_ARGUMENT;
    job->error = {"out of memory", "", 0};
    job->cancellation.is_cancelled = false;
    const auto reporting = [&] {
        job->failure = work();
        if (job->cancellation.is_cancelled) job->failure = Failure{GLYPHMESH_CANCELLED, "the call was cancelled"};
        const Outcome& failure = job->failure;
        job->error = {"", "", 0};
        if (failure) job->error = {failure->message.c_str(), failure->setting.c_str(), failure->element};
        return failure ? failure->status : GLYPHMESH_OK;
    };
    return unless_out_of_memory(reporting, GLYPHMESH_OUT_OF_MEMORY);
}

}  // namespace c_interface
