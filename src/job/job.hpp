// The one way from a request to a mesh. Nothing in this folder throws, prints, or touches a file.
#pragma once

#include <cstddef>
#include <glyphmesh/glyphmesh.hpp>
#include <glyphmesh/io/encode/output.hpp>
#include <glyphmesh/io/scene.hpp>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "content.hpp"
#include "format.hpp"
#include "prepared_element.hpp"
#include "scene_sink.hpp"
#include "settings.hpp"

namespace job {

namespace limits {

// A mesh and its file take up to 300 bytes of memory for each triangle.
inline constexpr std::size_t triangles = 10'000'000;

// A larger mesh is counted before it is kept, so that one past the limit is refused before it takes the memory.
inline constexpr std::size_t uncounted_triangles = 500'000;

}  // namespace limits

// Takes its steps in the order below, and none after a problem. It borrows all that it is given.
class Job {
public:
    // `contents` has one item for each of the request's elements.
    Job(gm::Mesher& mesher, std::span<Content> contents, const Request& request, Format format);

    // Checks the request and places the glyphs. With --markup, it first takes the tags out of the contents' texts.
    std::optional<Problem> lay_out();
    [[nodiscard]] const PreparedElement& element(std::size_t index) const { return *elements_[index]; }

    // Whether the lengths are known to be that. If not, they have no unit.
    [[nodiscard]] bool in_millimetres() const { return in_millimetres_; }
    // What a GLB's positions are multiplied by.
    [[nodiscard]] float metres_per_unit() const { return in_millimetres_ ? 0.001F : 1; }

    // Makes the layers and the shape for a flat format, and else the scene.
    std::optional<Problem> build();
    [[nodiscard]] const gm::Shape& shape() const { return shape_; }
    [[nodiscard]] const gm::Scene& scene() const { return scene_; }
    [[nodiscard]] const std::vector<SolidPlace>& solid_places() const { return solid_places_; }
    [[nodiscard]] const gm::Box& bounds() const { return bounds_; }
    // As Mesher::loose_parts. It does the work of a build again.
    [[nodiscard]] gm::Result<std::size_t> loose_parts() const;
    [[nodiscard]] bool has_plate() const { return options().plate.has_value(); }
    // Why the result is empty, if it is.
    [[nodiscard]] std::optional<Problem> check_drawn() const;

    // For one of the file_formats.
    gm::Result<> encode(const gm::ByteSink& sink) const;
    gm::Scene take_scene() { return std::move(scene_); }

    // Those of the steps so far.
    [[nodiscard]] const std::vector<Warning>& warnings() const { return warnings_; }

    // Names the element, and the font and the character or the setting, behind an error of the library.
    [[nodiscard]] Problem explain(const gm::Error& error) const;

private:
    std::optional<Problem> settle_units();
    std::optional<Problem> apply_tags();
    std::optional<Problem> fill_plate();
    std::optional<Problem> lay_out_elements();
    std::optional<Problem> settle_quality();
    void keep_plate_apart_for_colours();
    void renew_model();
    [[nodiscard]] const gm::Options& options() const { return element(0).options(); }
    [[nodiscard]] gm::Source source() const;
    gm::Result<> build_layers();
    gm::Result<> build_scene();
    gm::Result<> fill_scene(std::size_t most_triangles);
    [[nodiscard]] bool is_drawn() const;
    std::optional<Problem> warn_of_elements();
    void warn_of_lost_islands();
    void warn_of_shared_bevels(const std::vector<bool>& is_idle);

    // These three put the name of the element at `index` before a message that is about it, if there are several.
    void name_in(std::string& message, const std::string& setting, std::size_t index) const;
    [[nodiscard]] Problem of_element(std::size_t index, Problem problem) const;
    void warn(std::size_t index, Warning warning);

    gm::Mesher& mesher_;
    std::span<Content> contents_;
    const Request& request_;
    Format format_;
    bool in_millimetres_ = false;
    std::vector<std::unique_ptr<PreparedElement>> elements_;
    std::vector<gm::Element> model_;  // empty unless the request is a model
    std::vector<gm::FlatLayer> layers_;
    gm::Shape shape_;  // round all of those
    gm::Scene scene_;
    std::vector<SolidPlace> solid_places_;
    gm::Box bounds_;
    std::vector<Warning> warnings_;
};

}  // namespace job
