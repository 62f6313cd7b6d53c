// Jobs, their errors and their settings.
#include <cmath>
#include <glyphmesh/api/version.hpp>

#include "handles.hpp"

namespace c_interface {

namespace {

glyphmesh_status status_of(const job::Problem& problem) {
    using enum gm::ErrorCode;
    switch (problem.code) {
        case bad_option:
        case unknown_axis: return GLYPHMESH_BAD_SETTING;
        case face_out_of_range: return problem.setting.empty() ? GLYPHMESH_BAD_FONT : GLYPHMESH_BAD_SETTING;
        case bad_outline: return GLYPHMESH_BAD_OUTLINE;
        case limit_exceeded: return GLYPHMESH_TOO_LARGE;
        case out_of_memory: return GLYPHMESH_OUT_OF_MEMORY;
        case sink_full: return GLYPHMESH_NO_ROOM;
        case io_failed: return GLYPHMESH_CANNOT_WRITE;
        default: return GLYPHMESH_BAD_FONT;
    }
}

// A colour's number is 0xRRGGBB, whose decimal digits would be read as another colour.
std::string word_for(std::string_view name, float number) {
    const auto* const setting = job::find_setting(job::setting_groups(), name);
    if (setting == nullptr || setting->form != "COLOUR") return job::decimal(number);
    if (!(number >= 0 && number <= 0xFF'FFFF) || std::floor(number) != number)
        return "the number " + job::decimal(number);
    return '#' + job::hexadecimal(static_cast<std::uint32_t>(number), 6);
}

void drop_rectangle(job::Settings& settings) {
    settings.rectangle.reset();
    settings.given.erase("rectangle");
}

void drop_circle(job::Settings& settings) {
    settings.circle.reset();
    settings.given.erase("circle");
}

std::optional<job::Problem> set(glyphmesh_job& handle, std::string_view name, std::optional<std::string_view> value) {
    // With room for another element's input, nothing can fail once the request has changed.
    if (handle.inputs.size() == handle.inputs.capacity()) handle.inputs.reserve(2 * handle.inputs.size());
    if (auto problem = job::set(handle.request, name, value)) return problem;
    handle.inputs.resize(handle.request.elements.size());
    if (name == "rectangle") drop_circle(handle.request.elements.back());
    if (name == "circle") drop_rectangle(handle.request.elements.back());
    return {};
}

// It takes the place of whatever the last element had to mesh.
void use_source(glyphmesh_job& handle, std::optional<std::string> text, std::shared_ptr<const job::Drawing> drawing) {
    handle.inputs.back().text = std::move(text);
    handle.inputs.back().drawing = std::move(drawing);
    drop_rectangle(handle.request.elements.back());
    drop_circle(handle.request.elements.back());
}

std::vector<glyphmesh_setting> list_settings() {
    std::vector<glyphmesh_setting> list;
    for (const auto& group : job::setting_groups()) {
        for (const auto& setting : group.settings) {
            list.push_back({setting.name.data(), setting.form.data(), setting.help.data(), group.heading.data(),
                            job::is_of_whole(setting.name) ? 1 : 0});
        }
    }
    return list;
}

}  // namespace

Failure::Failure(job::Problem problem)
    : status(status_of(problem)),
      message(std::move(problem.message)),
      setting(std::move(problem.setting)),
      element(static_cast<std::uint32_t>(problem.element)) {}

}  // namespace c_interface

using namespace c_interface;

const char* glyphmesh_version() { return GLYPHMESH_VERSION; }

glyphmesh_job* glyphmesh_job_new() {
    return unless_out_of_memory([] { return new glyphmesh_job; }, static_cast<glyphmesh_job*>(nullptr));
}

void glyphmesh_job_free(glyphmesh_job* job) { delete job; }

const glyphmesh_message* glyphmesh_error(const glyphmesh_job* job) {
    static constexpr glyphmesh_message no_job{"the job is null", "", 0};
    return job == nullptr ? &no_job : &job->error;
}

glyphmesh_status glyphmesh_use_canceller(glyphmesh_job* job, glyphmesh_canceller is_cancelled, void* context) {
    return attempt(job, [&]() -> Outcome {
        job->cancellation = {is_cancelled, context};
        job->mesher.set_canceller(
            {&job->cancellation, [](void* held) { return static_cast<Cancellation*>(held)->ask(); }});
        return {};
    });
}

const glyphmesh_setting* glyphmesh_setting_at(size_t index) {
    const auto find = [index] {
        static const std::vector<glyphmesh_setting> list = list_settings();
        return index < list.size() ? &list[index] : nullptr;
    };
    return unless_out_of_memory(find, static_cast<const glyphmesh_setting*>(nullptr));
}

glyphmesh_status glyphmesh_set(glyphmesh_job* job, const char* name, const char* value) {
    return attempt(job, [&]() -> Outcome {
        if (name == nullptr) return is_null("the setting's name");
        return set(*job, name, value == nullptr ? std::nullopt : std::optional<std::string_view>(value));
    });
}

glyphmesh_status glyphmesh_set_number(glyphmesh_job* job, const char* name, float value) {
    return attempt(job, [&]() -> Outcome {
        if (name == nullptr) return is_null("the setting's name");
        return set(*job, name, word_for(name, value));
    });
}

glyphmesh_status glyphmesh_reset(glyphmesh_job* job) {
    return attempt(job, [&]() -> Outcome {
        job->request = {};
        job->inputs.resize(1);
        return {};
    });
}

glyphmesh_status glyphmesh_use_text(glyphmesh_job* job, const char* text) {
    return attempt(job, [&]() -> Outcome {
        if (text == nullptr) return is_null("the text");
        if (auto problem = job::check_utf8(text, "the text")) return problem;
        use_source(*job, text, nullptr);
        return {};
    });
}

glyphmesh_status glyphmesh_use_svg(glyphmesh_job* job, const void* bytes, size_t size) {
    return attempt(job, [&]() -> Outcome {
        if (bytes == nullptr) return is_null("the drawing's data");
        job::Drawing drawing;
        if (auto problem = job::take_svg({static_cast<const char*>(bytes), size}, drawing)) return problem;
        use_source(*job, {}, std::make_shared<const job::Drawing>(std::move(drawing)));
        return {};
    });
}

glyphmesh_status glyphmesh_use_path(glyphmesh_job* job, const char* path_data, int fill_rule) {
    return attempt(job, [&]() -> Outcome {
        if (path_data == nullptr) return is_null("the path data");
        if (fill_rule != GLYPHMESH_NON_ZERO && fill_rule != GLYPHMESH_EVEN_ODD) {
            return Failure{GLYPHMESH_BAD_ARGUMENT, "there is no fill rule " + std::to_string(fill_rule)};
        }
        const gm::FillRule rule = fill_rule == GLYPHMESH_EVEN_ODD ? gm::FillRule::even_odd : gm::FillRule::non_zero;
        job::Drawing drawing;
        if (auto problem = job::take_path(path_data, rule, drawing)) return problem;
        use_source(*job, {}, std::make_shared<const job::Drawing>(std::move(drawing)));
        return {};
    });
}
